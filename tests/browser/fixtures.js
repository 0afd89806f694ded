// What every browser test gets: the served build, a watch on the console, and a player's hands.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

/** Runs in the page. A click skips the events of a touch, and so the faults that only a finger meets. */
function refuseMouse() {
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "mouse" && console.error("a phone has no mouse: use `tap`"), true);
}

export const test = base.extend({
  /** How the build is served: see `serve`. */
  hosting: [{}, { option: true }],

  server: async ({ hosting }, use) => {
    const server = await serve(hosting);
    await use(server);
    server.stop();
  },

  site: ({ server }, use) => use(server.url),

  baseURL: ({ site }, use) => use(site),

  /** Errors, breaches of the security policy, requests to other places and a mouse on a phone fail the test, unless it takes them out. */
  problems: [
    async ({ context, site, hasTouch }, use) => {
      const problems = [];
      if (hasTouch) await context.addInitScript(refuseMouse);
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("request", (request) => request.url().startsWith(site) || problems.push(`request to ${request.url()}`));
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  /** Presses a control, given as a locator, a way to find one or a button's name: by touch on the phone, by keyboard on the desktop. */
  press: ({ page, hasTouch }, use) =>
    use(async (target) => {
      const control = { string: () => button(page, target), function: () => target(page), object: () => target }[typeof target]();
      await partTaps(page);
      if (hasTouch) return control.tap();
      // A new view moves the focus at its first frame, which must not come between the focus and the key.
      await control.evaluate(() => new Promise(requestAnimationFrame));
      return control.press("Enter");
    }),
});

/** A test is quicker than any finger, and two of its taps could be taken for a double tap. A key between them prevents that. */
export const partTaps = (page) => page.keyboard.press("Shift");

/** Points at a control: with a finger on the phone, and with the mouse on the desktop. */
export const tap = (control) => (base.info().project.use.hasTouch ? control.tap() : control.click());

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status").last();
export const winPanel = (page) => page.locator(".win");
export const figure = (page, label) => page.locator(".figure", { hasText: label }).locator("b");

/** Presses these in the settings, and comes back to the game. */
export async function changeSettings(page, press, ...names) {
  for (const name of ["Settings", ...names, page.getByRole("link", { name: "Go back" })]) await press(name);
  await expect(page.locator(".stage")).toBeVisible();
}

export const dayChip = (page) => page.locator(".figures a.menu-chip");
export const everySave = (page) => page.evaluate(() => ({ ...localStorage }));

/** Presses a button that shares or copies, on a device with a clipboard but no share sheet, and returns the text. */
export async function passedOn(page, name = "Share") {
  await page.evaluate(() => {
    navigator.share = window.copied = undefined;
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await partTaps(page);
  await tap(button(page, name).last());
  return (await page.waitForFunction(() => window.copied)).jsonValue();
}

/** An empty page on the app's origin, from which its storage can be changed while it is not running. */
export async function goBesideTheApp(page) {
  await page.route("**/beside", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icons/icon.svg">' }));
  await page.goto("beside");
}

/** The key of the save of the player's own game. */
export const currentKey = (page, game) => page.evaluate((game) => localStorage.getItem(`puzzlebox:device:current:${game}:own`).match(/key (.*)/)[1], game);

/** Wins a hand of 24 in three moves. */
export async function winAHand(page, cards = "1,2,3,4", keys = "1*22*36*4") {
  if (cards) await page.goto(`#/24?cards=${cards}`);
  await expect(page.locator("button.number-card")).toHaveCount(4);
  await page.keyboard.type(keys);
  await expect(winPanel(page)).toBeVisible();
}

export async function turnOnSpeedMode(page, press) {
  await page.goto("#/settings");
  await press(page.getByRole("button", { name: /^Speed mode/ }));
}

/** A first visit opens a level of the sliding puzzle. This leaves it for a scrambled 3×3 of the player's own. */
export async function openOwnBoard(page) {
  await page.goto("#/sliding");
  await expect(page.locator(".tile")).toHaveCount(3);
  await page.keyboard.press("n");
  await expect(page.locator(".sliding")).toHaveAttribute("aria-label", /8/);
  await expect(page.locator(".figures .menu-chip")).toHaveText("3×3");
  // The page then opens anew, as that of the player's own game.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
}

export async function expectSolverToAnswer(page) {
  await page.goto("#/24/solve?cards=4,1,8,7");
  await expect(page.locator(".answer")).toContainText("can make 24");
}

/** Stops the date. Playwright's own clock gives timers numbers beyond 32 bits, which the page cannot cancel. */
export const lateOn = (day) => `Date = class extends Date { constructor(time = "${day}T23:50:00+08:00") { super(time); } }; 0`;

/** From the next load on. */
export const setDay = (page, day) => page.addInitScript(lateOn(day));

/** Numbers from 0 to 1, the same for the same seed (Park and Miller's generator). */
export const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two taps, or clicks, on the spot where the control is now. The second comes once the page has answered the first. */
export async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  await (base.info().project.use.hasTouch ? control.tap({ trial: true }) : control.click({ trial: true }));
  await partTaps(page);
  const [[x, y], device, start] = [await centre(control), await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [index, delay] of [0, 0.15].entries()) {
    // The times are given, so that a slow machine still makes a double tap.
    const timestamp = start + delay;
    if (base.info().project.use.hasTouch) {
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of ["mousePressed", "mouseReleased"]) await device.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: index + 1, timestamp });
    }
    await page.waitForTimeout(250);
  }
}

export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);

/** Presses a control for so long, with a finger or with the mouse. */
export async function hold(page, control, ms) {
  if (!base.info().project.use.hasTouch) return control.click({ delay: ms });
  const [[x, y], device] = [await centre(control), await page.context().newCDPSession(page)];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.waitForTimeout(ms);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Drags a finger along the points. */
export async function drag(page, ...points) {
  const device = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await device.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Holds every animation and transition at its start, so that any input comes faster than they do. */
export async function freezeAnimations(page) {
  const device = await page.context().newCDPSession(page);
  await device.send("Animation.setPlaybackRate", { playbackRate: 0 });
}
