// Sudoku in the browser.
import { readFile } from "node:fs/promises";
import { WORLDS_HARDEST } from "../tests/browser/sudoku-puzzles.js";
import { latestWaits, report, withPage } from "./harness.js";

const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Classic"];
const OTHER_KINDS = ["4×4", "6×6", "Diagonal", "Jigsaw 6×6", "Jigsaw", "Killer 6×6", "Killer"];
const SEED = 13;

/**
 * Wins the puzzle by hints, and gives each one's title and wait.
 * @param {import("../tests/browser/chromium.js").Page} page @param {string} link
 */
async function hintsThrough(page, link) {
  await page.goto("#/");
  await page.locator(".game-card").first().waitFor();
  await page.goto(link);
  await page.locator(".cell").first().waitFor();
  const hints = [];
  while (!(await page.locator(".win").count())) {
    await page.keyboard.press("h");
    const title = (await page.locator(".coach h2", { hasNotText: "Thinking" }).textContent()) ?? "";
    hints.push(...(await latestWaits(page)).map((wait) => ({ title, wait })));
    while (await page.locator(".coach").count()) await page.keyboard.press("h");
  }
  return hints;
}

/** A link to a puzzle as a printout writes it. @param {string} line */
function linkTo(line) {
  const [cells, diagonal = "", regions = "", cages = "", sums = ""] = line.split("/");
  return `#/sudoku?p=${cells}&diagonal=${diagonal}&regions=${regions}&cages=${cages}&sums=${sums.replaceAll("-", ",")}`;
}

/**
 * Killers with random sums, as links to the solver.
 * @param {number} count
 */
function wrongKillers(count) {
  let seed = SEED;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const letters = "abcdefghijklmnopqrstuvwxyzA";
  return Array.from({ length: count }, () => {
    // Three cells in a row or in a column. Each box's sums still make 45, so no quick check refuses them.
    const isUpright = Array.from({ length: 9 }, () => below(2));
    const cages = Array.from({ length: 81 }, (_, cell) => {
      const [row, column] = [Math.floor(cell / 9), cell % 9];
      const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
      return box * 3 + ((isUpright[box] ? column : row) % 3);
    });
    const sums = isUpright.flatMap(() => {
      const [first, second] = [12 + below(7), 12 + below(7)];
      return [first, second, 45 - first - second];
    });
    const inOrder = [...new Set(cages)].map((cage) => sums[cage]);
    return `#/sudoku/solve?p=${"0".repeat(81)}&cages=${cages.map((cage) => letters[cage]).join("")}&sums=${inOrder}`;
  });
}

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

  /** @type {[string, string[]][]} Each kind's first puzzles at its hardest level. */
  const others = [];
  for (const kind of OTHER_KINDS) {
    await press(kind, "Kind of Sudoku");
    for (const level of await page.getByRole("group", { name: "Level" }).getByRole("button").allTextContents()) {
      await press(level, "Level");
      await page.locator(".paper figcaption", { hasText: `60. ${kind} · ${level}` }).first().waitFor();
      report(`new puzzle, ${kind}, ${level}`, await latestWaits(page));
    }
    others.push([kind, page.url().split("puzzles=")[1].split(",").slice(0, 2)]);
  }

  const rare = await readFile(new URL("../src/games/sudoku/learn/rare.txt", import.meta.url), "utf8");
  const hardest = [...rare.matchAll(/^(?:dynamic-)?forcing\S* (\S+)/gm)].map((match) => match[1]);
  await page.goto("#/sudoku");
  await page.waitForFunction(() => localStorage.getItem("puzzlebox:sudoku:next")?.includes("classic"));
  /** @type {[number[], number[]]} */
  const [plain, forcing] = [[], []];
  for (const puzzle of [...masters.slice(0, 4), ...hardest.slice(0, 3)]) {
    for (const { title, wait } of await hintsThrough(page, `#/sudoku?p=${puzzle}`)) {
      (/forcing|Contradiction|Beyond/i.test(title) ? forcing : plain).push(wait);
    }
  }
  report("hint", plain);
  report("hint with a forcing chain", forcing);
  for (const [kind, puzzles] of others) {
    const hints = [];
    for (const puzzle of puzzles) hints.push(...(await hintsThrough(page, linkTo(puzzle))));
    report(`hint, ${kind}`, hints.map((hint) => hint.wait));
  }

  const verdicts = [];
  for (const link of wrongKillers(40)) {
    await page.goto("#/");
    await page.locator(".game-card").first().waitFor();
    await page.goto(link);
    await page.locator(".status [data-tone]").waitFor();
    verdicts.push((await latestWaits(page))[0]);
  }
  report("verdict on a killer of random sums", verdicts);

  const walkthroughs = [];
  for (let round = 0; round < 5; round++) {
    await page.goto(`#/sudoku/solve?p=${WORLDS_HARDEST}`);
    await page.reload();
    await page.getByText(/One solution. Master, rated/).waitFor();
    walkthroughs.push(Number(await page.evaluate("performance.now()")));
  }
  report("the whole walkthrough of the world's hardest, from a reload", walkthroughs);
});
