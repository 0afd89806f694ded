import { button, centre, changeSettings, drag, expect, figure, hold, setHidden, status, tap, test, winPanel } from "./fixtures.js";
import { another, blanksOf, candidates, cell, choose, enter, expectMarks, fromMore, newGame, readGrid, sees } from "./sudoku-helpers.js";

test("a new puzzle is played to a win, across a reload", async ({ page }) => {
  const { solution, blanks } = await newGame(page);
  await expect(page.locator(".figures")).toContainText("Easy");
  expect(blanks.length).toBeGreaterThanOrEqual(40);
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
  await fromMore(press, "Check");
  await expect(status(page)).toContainText("One digit is wrong");
  await expect(cell(page, second)).toHaveAccessibleName(/wrong/);
  await enter(page, second, "0");
  await fromMore(press, "Check");
  await expect(status(page)).toContainText(`right so far: ${blanks.length - 1} cells`);

  await fromMore(press, "Start over");
  await expect.poll(() => readGrid(page)).toBe(puzzle);
  await press("Undo");
  await expect(cell(page, first)).toHaveText(solution[first]);
  await page.keyboard.press("Control+y");
  await expect.poll(() => readGrid(page)).toBe(puzzle);
});

test("marks are filled on request and cleared by a digit, and one undo restores them", async ({ page, press }) => {
  const { puzzle, solution, blanks } = await newGame(page);
  const sharesDigit = (a, b) => sees(a, b) && candidates(puzzle, b).includes(solution[a]);
  const index = blanks.find((a) => blanks.some((b) => sharesDigit(a, b)));
  const [digit, peer] = [solution[index], blanks.find((b) => sharesDigit(index, b))];
  const left = 9 - [...puzzle].filter((given) => given === digit).length;
  await fromMore(press, "Fill in marks");
  await expectMarks(cell(page, peer), candidates(puzzle, peer));
  await enter(page, index, digit);
  await expectMarks(cell(page, peer), candidates(puzzle, peer).filter((mark) => mark !== digit));
  await expect(button(page, `${digit}, ${left - 1} left`)).toBeVisible();
  await expect(page.locator(".cell.peer")).toHaveCount(20);
  await expect(page.locator(".cell.same")).toHaveCount(10 - left);
  await press("Undo");
  for (const restored of [index, peer]) await expectMarks(cell(page, restored), candidates(puzzle, restored));
});

test("a drag or Shift marks several cells at once", async ({ page, hasTouch }) => {
  const { blanks } = await newGame(page);
  const first = blanks.find((index) => index % 9 < 8 && blanks.includes(index + 1));
  if (hasTouch) {
    await drag(page, await centre(cell(page, first)), await centre(cell(page, first + 1)));
    await page.locator(".digit").nth(3).tap();
  } else {
    await choose(page, first);
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+Digit4");
  }
  await expectMarks(page.locator(".cell"), ["4", "4"]);
});

test("with the digit first, taps on cells enter it", async ({ page, press }) => {
  const { blanks } = await newGame(page);
  await changeSettings(page, press, "Digit first, then cells");
  await press(page.locator(".digit").nth(6));
  for (const index of [blanks[0], blanks[1], blanks[0]]) await tap(cell(page, index));
  await expect(page.locator(".cell:not(.given) b")).toHaveText(["7"]);
  await expect(cell(page, blanks[1])).toHaveText("7");
});

test("conflicts and wrong digits have a setting each, and the first mistake can be gone back to", async ({ page, press }) => {
  const { puzzle, solution, blanks } = await newGame(page);
  const quiet = blanks.find((index) => candidates(puzzle, index).length > 1);
  const [right, clashing] = blanks.filter((index) => index !== quiet && !sees(index, quiet));
  await enter(page, right, solution[right]);
  const sound = await readGrid(page);
  await enter(page, quiet, candidates(puzzle, quiet).find((digit) => digit !== solution[quiet]));
  await enter(page, clashing, [..."123456789"].find((digit) => !candidates(puzzle, clashing).includes(digit)));
  await expect(cell(page, clashing)).toHaveAccessibleName(/in conflict/);
  await expect(cell(page, quiet)).toHaveAccessibleName(/: \d$/);
  await changeSettings(page, press, "Show rule conflicts", "Show wrong digits at once");
  await expect(page.locator(".cell.conflict")).toHaveCount(0);
  await expect(page.locator(".cell.wrong")).toHaveCount(2);
  await fromMore(press, "Back to my first mistake");
  await expect.poll(() => readGrid(page)).toBe(sound);
});

test("a win with wrong digits shown at once is no unaided best", async ({ page, press }) => {
  await page.goto("#/sudoku?p=0034341221434321");
  await changeSettings(page, press, "Show wrong digits at once");
  for (const [index, digit] of ["1", "2"].entries()) await enter(page, index, digit);
  await expect(winPanel(page)).toContainText("With your digits checked along the way");
  await page.goto("#/records");
  await expect(page.getByRole("table")).toHaveText([/^With help/]);
});

test("Check offers to erase the wrong digits alone, and their cells get their marks back", async ({ page, press }) => {
  const { puzzle, solution, blanks } = await newGame(page);
  const [wrong, right] = [blanks[0], blanks.find((index) => index !== blanks[0] && !sees(index, blanks[0]))];
  await fromMore(press, "Fill in marks");
  await enter(page, wrong, another(solution[wrong]));
  await enter(page, right, solution[right]);
  await fromMore(press, "Check");
  await press("Erase it");
  await expectMarks(cell(page, wrong), candidates(puzzle, wrong));
  await expect(cell(page, right)).toHaveText(solution[right]);
});

test("a long press writes a mark, and the next tap a digit", async ({ page }) => {
  const { blanks } = await newGame(page);
  await choose(page, blanks[0]);
  await hold(page, page.locator(".digit").nth(3), 900);
  await expectMarks(cell(page, blanks[0]), ["4"]);
  await tap(page.locator(".digit").nth(4));
  await expect(cell(page, blanks[0]).locator("b")).toHaveText("5");
});

test("automatic candidates, corner marks and colours wait behind switches on a phone", { tag: "@phone" }, async ({ page, press }) => {
  const { puzzle, blanks } = await newGame(page);
  await changeSettings(page, press, "Automatic candidates", "Corner and centre marks", "Colours and links", "Show the clock");
  await expect(figure(page, "Time")).toHaveCount(0);
  await expectMarks(cell(page, blanks[0]), candidates(puzzle, blanks[0]));
  for (const name of ["Marks", "Centre"]) await press(name);
  await enter(page, blanks[0], "7");
  await press("Corner");
  await enter(page, blanks[0], "2");
  await page.reload();
  await expect(cell(page, blanks[0])).toHaveAccessibleName(/corner marks 7; colour 2$/);
  await changeSettings(page, press, "Automatic candidates");
  await expectMarks(page.locator(".cell"), []);
});

test("a pause covers the board, stops the clock and takes no digit", async ({ page, press }) => {
  await page.clock.install();
  const { puzzle, blanks } = await newGame(page);
  await choose(page, blanks[0]);
  await fromMore(press, "Pause");
  await expect(page.locator(".sudoku")).toBeHidden();
  await page.keyboard.press("5");
  await page.reload();
  await expect(button(page, "Go on")).toBeVisible();
  await page.clock.runFor(120_000);
  await press("Go on");
  expect(await readGrid(page)).toBe(puzzle);
  await expect(figure(page, "Time")).toHaveText(/^0:/);
});

test("the clock pauses while the tab is hidden", async ({ page }) => {
  await page.clock.install();
  await newGame(page);
  await page.clock.runFor(120_000);
  await setHidden(page, true);
  await page.clock.runFor(600_000);
  await setHidden(page, false);
  await page.clock.runFor(60_000);
  await page.reload();
  await expect(figure(page, "Time")).toHaveText(/^3:/);
});

test("New gives the chosen level, from stock without the worker", async ({ page, context, press }) => {
  await newGame(page);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("puzzlebox:sudoku:next")), { timeout: 60_000 }).toContain("classic");
  await context.route("**/worker*", () => {});
  await page.reload();
  await press("New");
  await press(page.getByRole("button", { name: "Classic" }));
  await expect(page.locator(".figures")).toContainText("Classic");
  expect(blanksOf(await readGrid(page))).toHaveLength(48);
});

test("the badge of a highlighted mark lies over that mark", async ({ page, press }) => {
  const { puzzle } = await newGame(page);
  await fromMore(press, "Fill in marks");
  for (const digit of new Set(puzzle.replaceAll(".", "").slice(0, 5))) {
    await choose(page, puzzle.indexOf(digit));
    const count = blanksOf(puzzle).filter((index) => candidates(puzzle, index).includes(digit)).length;
    await expect(page.locator(".cell i.same")).toHaveText(Array(count).fill(digit));
    const offsets = await page.locator(".cell i.same").evaluateAll((badges) =>
      badges.map((badge) => {
        const [mark, own] = [badge.parentElement.firstElementChild, badge].map(({ firstChild: text }) => {
          const [range, place] = [new Range(), text.data.indexOf(badge.textContent)];
          range.setStart(text, place);
          range.setEnd(text, place + 1);
          return range.getBoundingClientRect();
        });
        return Math.hypot(mark.left - own.left, mark.top - own.top);
      }),
    );
    expect(Math.max(0, ...offsets)).toBeLessThan(1.5);
  }
});
