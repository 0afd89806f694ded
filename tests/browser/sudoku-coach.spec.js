import { button, expect, figure, status, test, winPanel } from "./fixtures.js";
import { another, cell, enter, fromMore, marksOf, newGame, readGrid } from "./sudoku-helpers.js";
import { EXPERT_PUZZLE, HARD_PUZZLE } from "./sudoku-puzzles.js";

const reason = (page) => page.locator(".coach .reason");

test("three taps a hint lead through an expert puzzle, and no step comes twice", async ({ page, press }) => {
  test.slow();
  const { solution } = await newGame(page, EXPERT_PUZZLE);
  const reasons = [];
  let arrows = 0;
  while ((await readGrid(page)) !== solution) {
    await press("Hint");
    await expect(button(page, "Why?")).toBeEnabled();
    await expect(page.locator(".cell.placed, .cell i.removed")).toHaveCount(0);
    await press("Why?");
    await expect(page.locator(".cell.placed, .cell i.removed").first()).toBeVisible();
    reasons.push(await reason(page).textContent());
    arrows += await page.locator(".sudoku path.strong").count();
    await press("Apply");
  }
  expect(new Set(reasons).size).toBe(reasons.length);
  expect(arrows).toBeGreaterThan(0);
  await expect(winPanel(page)).toContainText(`${reasons.length} hints`);
});

test("a wrong digit, then a wrongly removed mark, come before any step", async ({ page, press }) => {
  const { solution, blanks } = await newGame(page, HARD_PUZZLE);
  await enter(page, blanks[0], another(solution[blanks[0]]));
  await press("Hint");
  await expect(reason(page)).toContainText("is wrong");
  await press("Erase it");
  await fromMore(press, "Fill in marks");
  const marks = await marksOf(page, blanks[0]).allTextContents();
  await press("Marks");
  await enter(page, blanks[0], solution[blanks[0]]);
  await press("Hint");
  await expect(reason(page)).toContainText(`You removed the mark ${solution[blanks[0]]}`);
  await press("Put it back");
  await expect(marksOf(page, blanks[0])).toHaveText(marks);
});

test("the walkthrough tells a forcing chain one inference at a time, and ends in the solution", async ({ page, press }) => {
  await page.goto(`#/sudoku/solve?p=${HARD_PUZZLE}`);
  await expect(status(page)).toContainText(/One solution. Master, rated \d\.\d: Dynamic forcing chain/);
  await press("Steps");
  await press("Hardest step");
  await expect(page.locator(".reason")).toContainText(/Suppose that|Case 1 of/);
  const step = await figure(page, "Step").textContent();
  await press("Next");
  await expect(page.locator(".reason")).toContainText(/· 2\/10Since r7c3 is 2, 2 cannot go into r7c9/);
  await expect(figure(page, "Step")).toHaveText(step);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".reason")).toContainText("Solved");
  expect(await readGrid(page)).not.toContain(".");
});

test("practice accepts a removal that the technique gives, and no other", async ({ page, press }) => {
  await page.goto("#/sudoku/practice");
  await press(page.getByRole("link", { name: "Naked pair" }));
  await expect(status(page)).toContainText("Your turn");
  for (const name of ["Show me", "Why?"]) await press(name);
  const find = async (role) => {
    const mark = page.locator(`.cell i.${role}`).first();
    const index = await mark.evaluate((mark) => [...document.querySelectorAll(".cell")].indexOf(mark.closest(".cell")));
    return [index, await mark.textContent()];
  };
  const [removed, [holder]] = [await find("removed"), await find("holds")];
  const marks = await cell(page, holder).textContent();
  await press("Close");
  await enter(page, holder, [..."123456789"].find((digit) => !marks.includes(digit)));
  await expect(status(page)).toContainText("Try again");
  await enter(page, ...removed);
  await expect(reason(page)).toContainText("Right!");
});
