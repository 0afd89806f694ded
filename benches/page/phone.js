// A slow phone, and the release build served to it.
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "../../tests/browser/chromium.js";
import { serve } from "../../tests/browser/server.js";

/** @typedef {import("../../tests/browser/chromium.js").Page} Page */

export const SLOWDOWN = 4;
export const GAMES = { 24: ".number-card", deal: ".felt .playing-card", sudoku: ".cell", sliding: ".tile" };

const { url, stop } = await serve({ gzips: true });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

export const newPhone = () => browser.newContext({ baseURL: url, locale: "en", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** @param {import("../../tests/browser/chromium.js").BrowserContext} phone */
export async function slowTab(phone, rate = SLOWDOWN) {
  const page = await phone.newPage();
  const device = await phone.newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate });
  // Opening the tab is the browser's work, and would be counted as the page's.
  await pause(1000);
  return { page, device };
}

/** Resolves `window.shown` with the time of the first paint that has the selector. Runs in the page. @param {string} selector */
export function watchFor(selector) {
  const shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  Object.assign(window, { shown });
}

/** @param {Page} page @param {string} link @param {string} ready */
export async function settle(page, link, ready) {
  await page.goto(link);
  await page.locator(ready).first().waitFor();
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await pause(3000);
}

export async function close() {
  await browser.close();
  stop();
}
