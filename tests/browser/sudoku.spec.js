import { expect, status, test, winPanel } from "./fixtures.js";
import { blanksOf, cell, enter, readGrid, solutionsOf } from "./sudoku-helpers.js";

async function newGame(page) {
  await page.goto("#/sudoku");
  const puzzle = await readGrid(page);
  const solutions = solutionsOf(puzzle);
  expect(solutions).toHaveLength(1);
  return { puzzle, solution: solutions[0], blanks: blanksOf(puzzle) };
}

const another = (digit) => String((digit % 9) + 1);

test("a new puzzle is played to a win, across a reload", async ({ page }) => {
  const { solution, blanks } = await newGame(page);
  expect(blanks).toHaveLength(48);
  const last = blanks.pop();
  for (const index of blanks) await enter(page, index, solution[index]);
  const before = await readGrid(page);
  await page.reload();
  expect(await readGrid(page)).toBe(before);
  await enter(page, last, another(solution[last]));
  await expect(status(page)).toContainText("full, but not right");
  await enter(page, last, solution[last]);
  await expect(winPanel(page)).toBeVisible();
});

test("givens are locked; check, erase, reset, undo and redo do what they say", async ({ page, press }) => {
  const { puzzle, solution, blanks } = await newGame(page);
  const [first, second] = blanks;
  const given = puzzle.search(/\d/);
  await enter(page, given, another(puzzle[given]));
  await expect(status(page)).toContainText("can’t be changed");
  expect(await readGrid(page)).toBe(puzzle);

  await enter(page, first, solution[first]);
  await enter(page, second, another(solution[second]));
  await press("Check");
  await expect(status(page)).toContainText("One digit is wrong");
  await expect(cell(page, second)).toHaveAccessibleName(/wrong/);
  await enter(page, second, "0");
  await press("Check");
  await expect(status(page)).toContainText(`right so far: ${blanks.length - 1} cells`);

  await press("Reset");
  await expect.poll(() => readGrid(page)).toBe(puzzle);
  await press("Undo");
  await expect(cell(page, first)).toHaveText(solution[first]);
  await page.keyboard.press("Control+y");
  await expect.poll(() => readGrid(page)).toBe(puzzle);
});
