import { expect } from "./fixtures.js";

export const switcher = (page) => page.getByRole("button", { name: /Switch player$/ });
export const player = (page, name) => page.locator(".player", { hasText: name });

/** Leaves the page of players on show. */
export async function addPlayer(page, press, name, stage) {
  await page.goto("#/players");
  await press("Add a player");
  await page.getByRole("textbox").fill(name);
  for (const control of [stage, "Save"]) await press(control);
  await expect(player(page, name)).toBeVisible();
}

export async function switchTo(page, press, name) {
  await page.goto("#/");
  for (const control of [switcher(page), player(page, name)]) await press(control);
  await expect(switcher(page)).toContainText(name);
}

/** Runs in the page. It stands in for the device's voices, which come late, and notes what is said in `window.said`. */
export function withVoices(voices) {
  let listed = [];
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesis = Object.assign(new EventTarget(), {
    speaking: false,
    cancel() {},
    speak: ({ text, voice }) => window.said.push(`${voice.name}: ${text}`),
    getVoices() {
      if (listed !== voices) setTimeout(() => ((listed = voices), synthesis.dispatchEvent(new Event("voiceschanged"))), 20);
      return listed;
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
}
