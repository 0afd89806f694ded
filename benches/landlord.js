// A master's plays in the worker, with SIMD and without.
import { playInWorker } from "../tests/browser/landlord-worker.js";
import { withoutSimd } from "../tests/browser/without-simd.js";
import { insideWorker, report, withPage } from "./harness.js";

const MASTER = 2;
const DEALS = 30;
/** A forced pass is answered sooner than this, and is left out. */
const NO_SEARCH_MS = 2;

for (const hasSimd of [true, false]) {
  await withPage(async (page) => {
    // Only one of the two can rewrite the worker's script.
    const worker = hasSimd ? await insideWorker(page, "landlord") : void (await withoutSimd(page.context()));
    await page.goto("#/");
    const turns = await page.evaluate(playInWorker, { level: MASTER, deals: DEALS });
    const searched = turns.map(({ ms }) => ms).filter((ms) => ms >= NO_SEARCH_MS);
    report(`a master's play ${hasSimd ? "with" : "without"} SIMD, where it searched (${turns.length} turns in all)`, searched);
    await worker?.memory(`${DEALS} deals`);
  });
}
