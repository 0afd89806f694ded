import { button, expect, partTaps, test } from "./fixtures.js";

export const cell = (page, index) => page.getByRole("gridcell").nth(index);

export async function readGrid(page) {
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  return page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.ariaLabel.match(/: (\d)/)?.[1] ?? ".").join(""));
}

export const blanksOf = (grid) => [...grid].flatMap((digit, index) => (digit === "." ? [index] : []));

const place = (index) => [Math.floor(index / 9), index % 9, Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3)];
export const sees = (a, b) => a !== b && place(a).some((unit, kind) => unit === place(b)[kind]);
export const candidates = (grid, index) =>
  [..."123456789"].filter((digit) => ![...grid].some((other, at) => other === digit && sees(at, index)));

/** Every solution, by plain backtracking. */
export function solutionsOf(grid) {
  const open = blanksOf(grid).map((index) => [index, candidates(grid, index)]);
  if (open.length === 0) return [grid];
  const [index, digits] = open.reduce((best, next) => (next[1].length < best[1].length ? next : best));
  return digits.flatMap((digit) => solutionsOf(grid.slice(0, index) + digit + grid.slice(index + 1)));
}

/** Chooses a cell by a tap, or by arrow keys from the chosen one. */
export async function choose(page, index) {
  if (test.info().project.use.hasTouch) {
    // The cell may lie where a sheet's button was a moment ago.
    await partTaps(page);
    return cell(page, index).tap();
  }
  const chosen = () => page.getByRole("gridcell").evaluateAll((all) => all.findIndex((cell) => cell.ariaSelected === "true"));
  if ((await chosen()) < 0) await page.keyboard.press("ArrowRight");
  const [from, to] = [place(await chosen()), place(index)];
  for (const [axis, keys] of [["ArrowUp", "ArrowDown"], ["ArrowLeft", "ArrowRight"]].entries()) {
    const distance = to[axis] - from[axis];
    for (let step = 0; step < Math.abs(distance); step++) await page.keyboard.press(keys[Number(distance > 0)]);
  }
}

/** Enters a digit, or erases for "0". */
export async function enter(page, index, digit) {
  await choose(page, index);
  if (!test.info().project.use.hasTouch) await page.keyboard.press(digit);
  else await (digit === "0" ? button(page, "Erase") : page.locator(".digit").nth(digit - 1)).tap();
}

/** Opens the current game, or the given puzzle. */
export async function newGame(page, givens) {
  await page.goto(givens ? `#/sudoku?p=${givens}` : "#/sudoku");
  const puzzle = await readGrid(page);
  const solutions = solutionsOf(puzzle);
  expect(solutions).toHaveLength(1);
  return { puzzle, solution: solutions[0], blanks: blanksOf(puzzle) };
}

export const another = (digit) => String((digit % 9) + 1);

/** The marks that are drawn in a cell, or in all the cells of a locator. */
export const marksIn = (cells) => cells.locator("pre, p").evaluateAll((all) => all.flatMap((marks) => marks.textContent.match(/\d/g) ?? []));
export const expectMarks = (cells, marks) => expect.poll(() => marksIn(cells)).toEqual(marks);

export async function fromMore(press, ...names) {
  await press("More");
  for (const name of names) await press((page) => button(page.getByRole("dialog"), name));
}

/** The tool for marks: a phone's switch, or one of a desktop's row. */
export const marksTool = (page) => page.getByRole("button", { name: /^(Marks|Centre)$/ });
