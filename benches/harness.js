// The release build in Chromium, with a record of the worker's traffic.
import { chromium } from "../tests/browser/chromium.js";
import { serve } from "../tests/browser/server.js";

/** Logs when each question leaves and when each answer to it arrives. Runs in the page. */
function watchWorker() {
  // A message begins with its kind, then its job's number as a varint; see src/work/mod.rs.
  const [START, ANSWER] = [0, 1];
  const jobOf = (/** @type {Uint8Array} */ bytes) => (bytes[1] < 128 ? bytes[1] : bytes[1] - 128 + bytes[2] * 128);
  /** @type {Map<number, number[]>} */
  const jobs = new Map();
  Object.assign(window, { jobs });
  window.Worker = class extends Worker {
    constructor(/** @type {string | URL} */ url) {
      super(url);
      this.addEventListener("message", ({ data }) => data[0] === ANSWER && jobs.get(jobOf(data))?.push(performance.now()));
    }

    postMessage(/** @type {Uint8Array} */ data) {
      if (data[0] === START) {
        jobs.set(jobOf(data), [performance.now()]);
        Object.assign(window, { latestQuestion: [...data] });
      }
      super.postMessage(data);
    }
  };
}

/** @param {(page: import("../tests/browser/chromium.js").Page) => Promise<void>} measure */
export async function withPage(measure) {
  const { url, stop } = await serve();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ baseURL: url, locale: "en", reducedMotion: "reduce", serviceWorkers: "block" });
  page.setDefaultTimeout(90_000);
  await page.addInitScript(watchWorker);
  await measure(page);
  await browser.close();
  stop();
}

/**
 * For the latest question, the milliseconds from it to its first answer and between the later ones.
 * @param {import("../tests/browser/chromium.js").Page} page
 * @returns {Promise<number[]>}
 */
export async function latestWaits(page) {
  /** @type {number[]} */
  const times = await page.evaluate("[...jobs.values()].at(-1)");
  return times.slice(1).map((time, index) => time - times[index]);
}

/** @param {string} name @param {number[]} times */
export function report(name, times) {
  const at = (/** @type {number} */ share) => percentile(times, share)?.toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${times.length}`);
}

/** Notes the wasm's memory, and when the last question came and the last message left. Runs in the worker. */
function watchInside() {
  const [make, post, seen] = [WebAssembly.instantiateStreaming, self.postMessage, { made: {}, asked: 0, told: 0 }];
  WebAssembly.instantiateStreaming = async (...parts) => (seen.made = await make(...parts));
  self.addEventListener("message", ({ data }) => data[0] === 0 && (seen.asked = performance.now()));
  Object.assign(self, { seen, postMessage: (/** @type {Uint8Array} */ data) => ((seen.told = performance.now()), post(data)) });
}

/** @param {import("../tests/browser/chromium.js").Page} page */
export async function insideWorker(page, name = "worker") {
  await page.context().route(`**/${name}-start.js`, async (route) => {
    await route.fulfill({ contentType: "text/javascript", body: `(${watchInside})();${await (await route.fetch()).text()}` });
  });
  const read = async (/** @type {string} */ expression) => Number(await page.workers()[0].evaluate(expression));
  return {
    /** The peak, since a wasm memory never shrinks. @param {string} after */
    memory: async (after) => console.log(`worker memory after ${after}: ${((await read("seen.made.instance.exports.memory.buffer.byteLength")) / 2 ** 20).toFixed(0)} MB`),
    /** Milliseconds spent on the latest question, without the page's drawing. */
    busy: () => read("seen.told - seen.asked"),
  };
}

/** @param {number[]} times @param {number} share */
export const percentile = (times, share) => [...times].sort((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** Reports each series, and its median as a multiple of the first one's. @param {Record<string, number[]>} series */
export function compare(series) {
  const [[baseName, base]] = Object.entries(series);
  for (const [name, times] of Object.entries(series)) {
    report(name, times);
    if (times !== base) console.log(`  ${(percentile(times, 0.5) / percentile(base, 0.5)).toFixed(2)}× ${baseName}`);
  }
}
