// Solves a file of Sudokus in the worker that ships, by its own messages; see src/work/mod.rs.
import { withoutSimd } from "../tests/browser/without-simd.js";

/** Runs in the page. @param {string[]} given @returns {Promise<number[]>} */
function solveInRounds([script, lines]) {
  const [START, JOB, QUESTION, ROUNDS] = [0, 1, 28, 22];
  const [READY, ANSWER] = [0, 1];
  /** @type {(number: number) => number[]} */
  const varint = (number) => (number < 128 ? [number] : [128 + (number % 128), ...varint(number >> 7)]);
  const withLength = (/** @type {number[]} */ bytes) => varint(bytes.length).concat(bytes);
  const question = [ROUNDS].concat(withLength([...new TextEncoder().encode(lines)]));
  const count = lines.split("\n").filter((line) => /^[\d.]/.test(line)).length;
  const rightAnswer = [ANSWER, JOB].concat(withLength(varint(count))).join();
  const worker = new Worker(script);
  /** @type {number[]} */
  const times = [];
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data[0] === READY) worker.postMessage(Uint8Array.from([START, JOB, QUESTION].concat(withLength(question))));
      else if (data.join() === rightAnswer) times.push(performance.now());
      else if (data[0] === ANSWER) reject(new Error(`the worker did not solve all ${count} puzzles`));
      else {
        worker.terminate();
        resolve(times.slice(1).map((time, index) => ((time - times[index]) * 1000) / count));
      }
    };
  });
}

/**
 * Microseconds a puzzle, in each round but the first, which reads the text and warms the code up.
 * @param {import("../tests/browser/chromium.js").Page} page @param {{ lines: string, hasSimd: boolean }} what
 */
export async function timeInWorker(page, { lines, hasSimd }) {
  const allowSimd = hasSimd ? null : await withoutSimd(page.context());
  const rounds = await page.evaluate(solveInRounds, [`${await page.evaluate("puzzlebox.folder()")}worker-start.js`, lines]);
  await allowSimd?.();
  return rounds;
}
