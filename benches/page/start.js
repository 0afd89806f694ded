// From the navigation, in a new tab, to the paint of a board.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST } from "../../tests/browser/server.js";
import { compare, report } from "../harness.js";
import { GAMES, newPhone, slowTab, watchFor } from "./phone.js";

/** @typedef {import("../../tests/browser/chromium.js").BrowserContext} Phone */

const ROUNDS = 7;
const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
/** The least that the service worker can serve. */
const ICON = "a cached icon";

/** @param {Phone} phone @param {string} address @param {string} ready */
async function visit(phone, address, ready) {
  const { page, device } = await slowTab(phone);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", LINK);
  await page.addInitScript(watchFor, ready);
  await page.goto(address, { waitUntil: "commit" });
  const ms = Number(await page.evaluate("shown"));
  const bytes = await page.evaluate(() => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
    return entries.filter((entry) => !entry.name.includes("worker")).reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
  });
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.close();
  return { ms, bytes };
}

/** A worker loads at the first question, so no visit counts it. The offline copy has one of the two, and at first no reader and no Dou Dizhu. */
function weighFiles() {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  const weigh = (/** @type {string} */ what, /** @type {RegExp} */ pattern) => {
    const sizes = files.filter((name) => pattern.test(name)).map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
    console.log(`${what}: ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB gzipped`);
  };
  weigh("the SIMD worker", /\/simd-worker/);
  weigh("the plain worker", /\/worker(_bg)?\./);
  weigh("the offline copy", /^(?!.*\/(reader|(simd-)?landlord|worker(_bg)?\.))/);
}

export async function start() {
  weighFiles();
  /** @type {Record<string, number[]>} */
  const returns = { [ICON]: [] };
  for (const [game, ready] of Object.entries({ "": ".game-card", ...GAMES, landlord: ".fan .face" })) {
    const [name, firsts] = [game || "home", /** @type {{ ms: number, bytes: number }[]} */ ([])];
    for (let round = 0; round < ROUNDS; round++) {
      const phone = await newPhone();
      firsts.push(await visit(phone, `#/${game}`, ready));
      (returns[`${name}, return visit`] ??= []).push((await visit(phone, `#/${game}`, ready)).ms);
      returns[ICON].push((await visit(phone, "icons/icon.svg", "svg")).ms);
      await phone.close();
    }
    console.log(`${name}: ${(firsts[0].bytes / 1000).toFixed(0)} KB gzipped`);
    report(`${name}, first visit`, firsts.map((first) => first.ms));
  }
  compare(returns);
}
