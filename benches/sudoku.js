// Sudoku in the browser. Each argument is a file with a puzzle a line, to be solved in bulk.
import { readFile } from "node:fs/promises";
import { latestWaits, report, withPage } from "./harness.js";

const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Classic"];

await withPage(async (page) => {
  const press = (/** @type {string} */ name, group = "") =>
    (group ? page.getByRole("group", { name: group, exact: true }) : page).getByRole("button", { name, exact: true }).click();

  await page.goto("#/sudoku/print");
  await press("6", "Puzzles per page");
  await press("10", "Pages");
  /** @type {string[]} */
  let masters = [];
  for (const level of LEVELS) {
    await press(level);
    await page.locator(".paper figcaption", { hasText: `60. ${level}` }).first().waitFor();
    report(`new puzzle, ${level}`, await latestWaits(page));
    if (level === "Master") masters = await page.locator(".paper svg").evaluateAll((all) => all.map((grid) => grid.ariaLabel ?? ""));
  }

  const rare = await readFile(new URL("../src/games/sudoku/rare.txt", import.meta.url), "utf8");
  const hardest = [...rare.matchAll(/^(?:dynamic-)?forcing\S* (\S+)/gm)].map((match) => match[1]);
  await page.goto("#/sudoku");
  await page.waitForFunction(() => localStorage.getItem("puzzlebox:sudoku:next")?.includes("classic"));
  /** @type {[number[], number[]]} */
  const [plain, forcing] = [[], []];
  for (const puzzle of [...masters.slice(0, 4), ...hardest.slice(0, 3)]) {
    await page.goto(`#/sudoku?p=${puzzle}`);
    await page.getByText("Own puzzle").waitFor();
    while (!(await page.locator(".win").count())) {
      await page.keyboard.press("h");
      const title = await page.locator(".coach h2", { hasNotText: "Thinking" }).textContent();
      (/forcing|Contradiction|Beyond/i.test(title ?? "") ? forcing : plain).push(...(await latestWaits(page)));
      while (await page.locator(".coach").count()) await page.keyboard.press("h");
    }
  }
  report("hint", plain);
  report("hint with a forcing chain", forcing);

  await page.route("**/solvers*", (route) => route.fulfill({ path: `benches/peers/target/${route.request().url().split("/").at(-1)}` }));
  for (const path of process.argv.slice(2)) {
    const microseconds = await page.evaluate(async ([module, lines]) => {
      const solvers = await import(new URL(module, location.href).href);
      await solvers.default();
      const puzzles = new solvers.Sudokus(lines);
      const round = () => {
        const [start, count] = [performance.now(), puzzles.solve()];
        return ((performance.now() - start) * 1000) / count;
      };
      return Math.min(...Array.from({ length: 9 }, round));
    }, ["solvers.js", await readFile(path, "utf8")]);
    console.log(`${path}: ${microseconds.toFixed(2)} µs a puzzle in the browser`);
  }
});
