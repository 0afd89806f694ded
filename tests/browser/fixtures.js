// What every browser test gets: the served build, a watch on the console, and a player's hands.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    async ({ browserName }, use) => {
      expect(browserName).toBe("chromium");
      const { url, stop } = await serve();
      await use(url);
      stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** Errors and requests to other places fail the test. */
  problems: [
    async ({ context, site }, use) => {
      const problems = [];
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("request", (request) => request.url().startsWith(site) || problems.push(`request to ${request.url()}`));
      await use();
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  /** Presses a control, given as a locator or a button's name: by touch on the phone, by keyboard on the desktop. */
  press: ({ page, hasTouch }, use) =>
    use((target) => {
      const control = typeof target === "string" ? button(page, target) : target;
      return hasTouch ? control.tap() : control.press("Enter");
    }),
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status").last();
export const winPanel = (page) => page.locator(".win");
export const figure = (page, label) => page.locator(".figure", { hasText: label }).locator("b");

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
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
