import { button, everySave, expect, figure, status, tap, test, winPanel } from "./fixtures.js";
import { another, candidates, cell, enter, expectMarks, fromMore, marksTool, newGame, readGrid } from "./sudoku-helpers.js";
import { EXPERT_PUZZLE, HARD_PUZZLE, KILLER, TINY_PUZZLE } from "./sudoku-puzzles.js";

const reason = (page) => page.locator(".coach .reason");

test("three taps a hint lead through an expert puzzle, and no step comes twice", { tag: "@all" }, async ({ page, press }) => {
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
  const marks = candidates(HARD_PUZZLE, blanks[0]);
  await expectMarks(cell(page, blanks[0]), marks);
  await press(marksTool(page));
  await enter(page, blanks[0], solution[blanks[0]]);
  await press("Hint");
  await expect(reason(page)).toContainText(`You removed the mark ${solution[blanks[0]]}`);
  await press("Put it back");
  await expectMarks(cell(page, blanks[0]), marks);
});

test("the walkthrough tells a forcing chain one inference at a time, and ends in the solution", async ({ page, press }) => {
  await page.goto(`#/sudoku/solve?p=${HARD_PUZZLE}`);
  await expect(status(page)).toContainText(/One solution. Master, rated \d\.\d: Dynamic forcing chain/);
  await press("Steps");
  await press("Hardest step");
  await expect(page.locator(".reason")).toContainText(/Suppose that|Case 1 of/);
  const step = await figure(page, "Step").textContent();
  await press("Next");
  await expect(page.locator(".reason")).toContainText(/· 2\/10Since r7c3 is 2, 2 is ruled out of r7c9/);
  await expect(figure(page, "Step")).toHaveText(step);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".reason")).toContainText("Solved");
  expect(await readGrid(page)).not.toContain(".");
});

test("practice accepts a removal that the technique gives, and no other", async ({ page, press }) => {
  await page.goto("#/sudoku/practice");
  await press(page.getByText("Practise any technique"));
  await press(page.locator("details").getByRole("link", { name: "Naked pair" }));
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

/** A tap waits until the coach has answered, but a key would not. */
async function pressEach(page, press, names) {
  for (const name of names) {
    await expect(button(page, name)).toBeEnabled();
    await press(name);
  }
}

/** The cell and the digit that the open explanation places. */
async function placed(page) {
  const mark = page.locator(".cell.placed");
  return [page.locator(`#${await mark.getAttribute("id")}`), await mark.textContent()];
}

test("a hint is answered on its own pad, stays open under a note, and counts once", async ({ page, press }) => {
  await page.goto(`#/sudoku?${TINY_PUZZLE}`);
  await pressEach(page, press, ["Hint", "Why?"]);
  const [target, digit] = await placed(page);
  const coach = page.locator(".coach");
  await tap(target);
  for (const name of ["Marks", digit, "Marks"]) await press(button(coach, name));
  await expect(button(page, "Apply")).toBeVisible();
  for (const name of ["Close", "Hint"]) await press(name);
  await press(button(coach, digit));
  await expect(coach).toHaveCount(0);
  await expect(target.locator("b")).toHaveText(digit);
  expect(Object.values(await everySave(page)).join()).toContain("\nhints 1\n");
});

test("a wrong answer to a hint is called wrong", async ({ page, press }) => {
  await page.goto(`#/sudoku?${TINY_PUZZLE}`);
  await pressEach(page, press, ["Hint", "Why?"]);
  const [target, digit] = await placed(page);
  await tap(target);
  await page.keyboard.press(String((digit % 4) + 1));
  await expect(status(page)).toContainText("One digit is wrong");
});

test("a hint that removes candidates is answered with a mark, and the pad then writes digits again", async ({ page, press }) => {
  await page.goto(`#/sudoku?${KILLER}`);
  const removed = page.locator(".cell i.removed").first();
  await pressEach(page, press, ["Hint", "Why?"]);
  while (!(await removed.count())) await pressEach(page, press, ["Apply", "Hint", "Why?"]);
  const [id, digit] = await removed.evaluate((mark) => [mark.closest(".cell").id, mark.textContent]);
  await tap(page.locator(`#${id}`));
  await page.keyboard.press(digit);
  await expect(page.locator(".coach")).toHaveCount(0);
  await expect(page.locator(`#${id}`)).toHaveAccessibleName(new RegExp(`: marks [^${digit};]+;`));
  await expect(marksTool(page)).toHaveAttribute("aria-pressed", "false");
});

test("a hidden single has lines from its blockers, and a child's words before the term", async ({ page, press }) => {
  await page.goto("#/sudoku/practice?lesson=hidden-single-box");
  await expect(reason(page).locator("h2")).toHaveText("Only one place");
  await pressEach(page, press, ["Why?"]);
  await expect(reason(page).locator("h2")).toHaveText("Only one place (hidden single in a box)");
  await expect(page.locator(".rays")).toHaveAttribute("d", /^M\d/);
});

async function winByHints(page, press) {
  await expect(button(page, "Hint")).toBeVisible();
  while (await page.getByRole("gridcell", { name: "empty" }).count()) {
    await pressEach(page, press, ["Hint", "Why?", "Apply"]);
    await expect(page.locator(".coach")).toHaveCount(0);
  }
}

test("a lesson is an example, three exercises and a puzzle, and survives a reload", async ({ page, press }) => {
  await page.goto("#/sudoku/practice");
  await press(page.getByRole("link", { name: "Start", exact: true }));
  await pressEach(page, press, ["Why?", "My turn"]);
  for (const number of [1, 2, 3]) {
    await page.reload();
    await expect(page.locator(".figures")).toContainText(`Exercise ${number}/3`);
    await expect(status(page)).toContainText("Your turn");
    for (const name of ["Show me", "Why?"]) await press(name);
    const [target, digit] = await placed(page);
    await press("Close");
    await tap(target);
    await page.keyboard.press(digit);
    // A stray digit does not take the answer back.
    await page.keyboard.press(String((digit % 4) + 1));
    await press("Go on");
  }
  await expect(button(page, "Play this puzzle")).toBeEnabled();
  await press("Play this puzzle");
  await winByHints(page, press);
  await expect(winPanel(page).locator(".primary")).toHaveText(["Next lesson"]);
  await press("Next lesson");
  await expect(reason(page)).toContainText("Only one place");
  await press("Course");
  await expect(page.locator(".next-lesson")).toContainText("1 of 28 lessons");
  await page.goto("#/records");
  await expect(page.getByRole("table")).toContainText("From a lesson1");
});

test("a win names the techniques that needed help, each a tap from its practice", async ({ page, press }) => {
  await page.goto(`#/sudoku?${TINY_PUZZLE}`);
  await winByHints(page, press);
  await press(winPanel(page).getByRole("link", { name: "Last cell with a hint" }));
  await expect(reason(page)).toContainText("One gap left");
});

test("practice leaves its candidates as large as play does", async ({ page }) => {
  const widths = [];
  for (const link of ["#/sudoku", "#/sudoku/practice?technique=x-wing"]) {
    await page.goto(link);
    await expect(page.locator(link.includes("practice") ? ".reason" : ".actions")).toBeVisible();
    widths.push((await page.getByRole("grid").boundingBox()).width);
  }
  expect(widths[1]).toBe(widths[0]);
});
