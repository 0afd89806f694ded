// The sliding solver in the browser's worker. Each argument is a file with a 4×4 board in its first column.
import { readFile } from "node:fs/promises";
import { insideWorker, latestWaits, report, withPage } from "./harness.js";

const FIRST_BOARD = "14,9,5,7/8,15,1,2/10,4,13,6/12,0,11,3";
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

await withPage(async (page) => {
  const { memory, busy } = await insideWorker(page);
  const heading = (/** @type {RegExp} */ name) => page.getByRole("heading", { name }).waitFor();
  const open = async (/** @type {string} */ board) => {
    await page.goto("#/");
    await heading(/Sudoku/);
    await page.goto(`#/sliding/solve?board=${board}`);
  };

  await page.goto(`#/sliding/solve?board=${FIRST_BOARD}`);
  await heading(/Best found|Shortest/);
  console.log(`first visit: a solution after ${await page.evaluate("performance.now().toFixed(0)")} ms`);
  await heading(/Shortest/);
  console.log(`first visit: proven after ${sum(await latestWaits(page)).toFixed(0)} ms`);
  await memory("building 4×4 tables");
  await page.reload();
  await heading(/Shortest/);
  console.log(`second visit: proven after ${sum(await latestWaits(page)).toFixed(0)} ms`);

  for (const path of process.argv.slice(2)) {
    const lines = (await readFile(path, "utf8")).split("\n").filter((line) => /^\d/.test(line));
    const rounds = [];
    for (let round = 0; round < 3; round++) {
      const times = [];
      for (const line of lines) {
        await open(line.split("\t")[0].replaceAll(" ", ","));
        await heading(/Shortest/);
        times.push(await busy());
      }
      rounds.push(sum(times));
    }
    report(`all of ${path}`, rounds);
  }

  // The blank on an edge needs two sets of tables.
  await open(`${FIRST_BOARD}&goal=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15`);
  await heading(/Shortest/);
  await memory("4×4 with the goal's blank on an edge");

  for (const side of [5, 6, 10]) {
    const reversed = [...Array(side * side).keys()].reverse();
    await open(`${side % 2 ? reversed : [reversed[1], reversed[0], ...reversed.slice(2)]}`);
    await page.getByText("Next: slide").waitFor();
    await memory(`${side}×${side}, ${await page.locator(".stage h2").textContent()} in ${(sum(await latestWaits(page)) / 1000).toFixed(1)} s`);
  }
});
