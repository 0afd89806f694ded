// Killers in the worker: from the question to the verdict on each. The argument is a file with a link on each line.
import { readFile } from "node:fs/promises";
import { execFileSync } from "node:child_process";
import { HARD_KILLER } from "../tests/browser/sudoku-puzzles.js";
import { percentile, withPage } from "./harness.js";

const ROUNDS = 3;

const text = process.argv[2] ? await readFile(process.argv[2], "utf8") : `#/sudoku?${HARD_KILLER}`;
const puzzles = [...text.matchAll(/sudoku\?(\S+)/g)].map((match) => match[1]);

/** @param {string} where @param {number[]} totals */
const reportTotal = (where, totals) =>
  console.log(`${puzzles.length} killers ${where}: ${((percentile(totals, 0.5) ?? 0) / 1000).toFixed(2)} s, the median of ${ROUNDS} rounds`);

execFileSync("cargo", ["build", "--quiet", "--release", "--locked", "--example", "solve"]);
const input = puzzles.map((puzzle) => `#/sudoku?${puzzle}`).join("\n");
reportTotal(
  "by `solve`",
  Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    execFileSync("target/release/examples/solve", ["sudoku"], { input });
    return performance.now() - start;
  }),
);

await withPage(async (page) => {
  const totals = [];
  for (let round = 0; round < ROUNDS; round++) {
    let total = 0;
    for (const puzzle of puzzles) {
      await page.goto("#/");
      await page.locator(".game-card").first().waitFor();
      const asked = Number(await page.evaluate("jobs.size"));
      await page.goto(`#/sudoku/solve?${puzzle}`);
      await page.getByRole("button", { name: "Solution", disabled: false }).waitFor({ timeout: 120_000 });
      // The page's first question is the one for the verdict.
      total += Number(await page.evaluate(`((times) => times.at(-1) - times[0])([...jobs.values()][${asked}])`));
    }
    totals.push(total);
  }
  reportTotal("in the worker", totals);
});
