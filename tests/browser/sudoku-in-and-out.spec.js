import { button, expect, status, test } from "./fixtures.js";
import { blanksOf, choose, enter, fromMore, marksIn, newGame, readGrid, solutionsOf } from "./sudoku-helpers.js";
import { EXPERT_PUZZLE, HARD_PUZZLE } from "./sudoku-puzzles.js";

const expectGrid = (page, grid) => expect.poll(() => readGrid(page)).toBe(grid);

async function paste(page, text, times = 1) {
  await readGrid(page);
  await page.evaluate(
    ([text, times]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text.repeat(times));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [text, times],
  );
}

test("a newspaper puzzle is typed in, locked, played on and hinted", { tag: "@all" }, async ({ page, press, hasTouch }) => {
  await page.goto("#/sudoku/solve");
  await readGrid(page);
  if (hasTouch) for (const cell of EXPERT_PUZZLE) await press(cell === "." ? "Blank" : cell);
  else await page.keyboard.type(EXPERT_PUZZLE.replace(".", "0").replaceAll(".", " "));
  await page.goto("#/sudoku/solve");
  await page.reload();
  await expectGrid(page, EXPERT_PUZZLE);
  await expect(status(page)).toContainText("One solution. Expert");
  await press("Lock & play");
  await expect(button(page, "Hint")).toBeVisible();
  const [index] = blanksOf(EXPERT_PUZZLE);
  await enter(page, index, solutionsOf(EXPERT_PUZZLE)[0][index]);
  for (const name of ["Hint", "Why?"]) await press(name);
  await expect(button(page, "Apply")).toBeVisible();
});

test("a play link that is not unique opens the diagnosis", async ({ page }) => {
  await page.goto(`#/sudoku?p=55${"0".repeat(79)}`);
  await expect(status(page)).toContainText("givens clash");
  await expect(page.locator(".cell.conflict")).toHaveCount(2);
  await page.goto(`#/sudoku?p=${HARD_PUZZLE.replace(/[1-9]/, "0")}`);
  await expect(status(page)).toContainText("Several solutions");
  await expect(page).toHaveURL(/sudoku\/solve/);
  const differing = await page.locator(".cell.pattern").count();
  expect(differing).toBeGreaterThanOrEqual(4);
  expect(await marksIn(page.locator(".cell.pattern"))).toHaveLength(2 * differing);
  await expect(button(page, "Lock & play")).toBeDisabled();
});

test("pasted text is read, or refused with the reason and kept", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  await paste(page, `Tuesday\n${HARD_PUZZLE.match(/.{9}/g).join("\n")}`);
  await expectGrid(page, HARD_PUZZLE);
  await paste(page, EXPERT_PUZZLE.slice(1));
  await expect(page.getByRole("dialog")).toContainText("81 cells, but this has 80");
  await expect(page.getByRole("textbox")).toHaveValue(EXPERT_PUZZLE.slice(1));
  await page.getByRole("textbox").fill(EXPERT_PUZZLE);
  await press("Read");
  await expectGrid(page, EXPERT_PUZZLE);
  await press("Undo");
  await expectGrid(page, HARD_PUZZLE);
  await paste(page, `${HARD_PUZZLE}\n`, 100_000);
  await expect(page.getByRole("dialog")).toContainText("Found 100,000 puzzles", { timeout: 60_000 });
});

test("a file with many puzzles offers a choice, and one above 10 MB is refused", async ({ page, press }) => {
  const open = (buffer) => page.getByLabel("Open a file").setInputFiles({ name: "puzzles.sdm", mimeType: "text/plain", buffer });
  await page.goto("#/sudoku/solve");
  await press("Import");
  await open(Buffer.alloc(10_000_001, "."));
  await expect(page.getByRole("dialog")).toContainText("limit is 10 MB");
  await open(Buffer.from(`\uFEFF${HARD_PUZZLE}\r\n${EXPERT_PUZZLE}\r\n`, "utf16le"));
  for (const name of ["Next", "Open puzzle 2"]) await press(name);
  await expectGrid(page, EXPERT_PUZZLE);

  // The file is still there after a reload, at the same puzzle.
  await page.reload();
  for (const name of ["Import", "Previous", "Open puzzle 1"]) await press(name);
  await expectGrid(page, HARD_PUZZLE);
});

test("a puzzle keeps its number after one that cannot be read", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  await paste(page, `${HARD_PUZZLE}\n${HARD_PUZZLE.slice(1)}\n${EXPERT_PUZZLE}`);
  await expect(page.getByRole("dialog")).toContainText("Puzzle 2 cannot be read");
  await press("Next");
  await expect(button(page, "Open puzzle 2")).toBeDisabled();
  for (const name of ["Next", "Open puzzle 3"]) await press(name);
  await expectGrid(page, EXPERT_PUZZLE);
});

test("a position that is pasted onto the play page is played on, and the earlier game is kept", async ({ page, press }) => {
  const { puzzle, solution } = await newGame(page);
  const [own] = blanksOf(puzzle);
  await enter(page, own, solution[own]);
  const before = await readGrid(page);

  const [index] = blanksOf(HARD_PUZZLE);
  const digit = solutionsOf(HARD_PUZZLE)[0][index];
  await paste(page, `Stuck here: ${HARD_PUZZLE.replace(".", `+${digit}`)}`);
  await expectGrid(page, HARD_PUZZLE.replace(".", digit));
  await page.reload();
  await expectGrid(page, HARD_PUZZLE.replace(".", digit));
  await press("Hint");
  await expect(button(page, "Why?")).toBeVisible();
  await page.goto("#/sudoku");
  await expectGrid(page, before);
});

test("the solver page passes a pasted position on to play", async ({ page, press }) => {
  const [index] = blanksOf(HARD_PUZZLE);
  const digit = solutionsOf(HARD_PUZZLE)[0][index];
  await page.goto("#/sudoku/solve");
  await paste(page, HARD_PUZZLE.replace(".", `+${digit}`));
  await expectGrid(page, HARD_PUZZLE.replace(".", digit));
  await press("Play on");
  await expect(button(page, "Hint")).toBeVisible();
  await expectGrid(page, HARD_PUZZLE.replace(".", digit));
  await press("Undo");
  await expectGrid(page, HARD_PUZZLE);
});

test("a large text says that it is being read", async ({ page }) => {
  await newGame(page);
  await paste(page, "\n", 9_000_000);
  await expect(page.getByRole("main")).toContainText("Reading 9.0 MB");
  await expect(page.getByRole("main")).toContainText("no Sudoku in this", { timeout: 60_000 });
});

test("the copied link opens the same puzzle", async ({ page, context, press }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { puzzle } = await newGame(page);
  await fromMore(press, "Share, print or solve", "Copy as text");
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(puzzle);
  await page.evaluate(() => (navigator.share = undefined));
  await press("Share");
  await expect(button(page, "Share")).toHaveCount(0);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/sudoku\?p=\d{81}$/);
  await page.goto(link);
  await expect(page.locator(".figures")).toContainText("Own puzzle");
  await expectGrid(page, puzzle);
});

test("each layout prints on one page, with its answers on another", async ({ page, press }) => {
  await page.goto("#/sudoku/print");
  for (const count of [1, 2, 4, 6]) {
    await press(page.getByRole("group", { name: "Puzzles per page" }).getByRole("button", { name: String(count) }));
    await expect(page.locator(".paper svg")).toHaveCount(2 * count);
    const grids = await page.locator(".paper svg").evaluateAll((all) => all.map((grid) => grid.ariaLabel));
    expect(grids.slice(0, count).flatMap(solutionsOf)).toEqual(grids.slice(count));
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A4", landscape: true }]) {
      expect((await page.pdf(paper)).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  }
});

test("printed pages have no dark margins in the dark theme", async ({ page }) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const link of ["#/sudoku/print", "#/24/print"]) {
    await page.goto(link);
    await expect(page.locator(".paper").first()).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  }
});

test("a slip in typing is erased or undone, and a skipped cell is put in", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  await readGrid(page);
  const skipped = EXPERT_PUZZLE.indexOf(".", 10);
  await page.keyboard.type(EXPERT_PUZZLE.slice(0, skipped) + EXPERT_PUZZLE.slice(skipped + 1));
  await choose(page, skipped);
  await fromMore(press, "Insert a skipped cell here");
  await expectGrid(page, EXPERT_PUZZLE);

  await enter(page, 1, "5");
  await press("Erase");
  await expectGrid(page, EXPERT_PUZZLE.replace("1", "."));
  for (const name of ["Undo", "Undo"]) await press(name);
  await expectGrid(page, EXPERT_PUZZLE);
});

test("editing a linked puzzle offers the draft that it overwrites", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  await paste(page, HARD_PUZZLE);
  await expectGrid(page, HARD_PUZZLE);
  await page.goto(`#/sudoku/solve?p=${EXPERT_PUZZLE}`);
  await expectGrid(page, EXPERT_PUZZLE);
  await enter(page, 0, solutionsOf(EXPERT_PUZZLE)[0][0]);
  await press("Previous grid");
  await expectGrid(page, HARD_PUZZLE);
});

test("a puzzle without a solution offers the given that would mend it", async ({ page, press }) => {
  await page.goto(`#/sudoku/solve?p=${EXPERT_PUZZLE.replace("1", "5")}`);
  await press("Mend it");
  await press(page.getByRole("button", { name: "1 instead of 5 row 1, column 2" }));
  await expectGrid(page, EXPERT_PUZZLE);
  await expect(status(page)).toContainText("One solution");
});

test("the player's digits outlast a corrected given, and a full grid cannot be played", async ({ page, press }) => {
  const { solution, blanks } = await newGame(page, EXPERT_PUZZLE);
  await enter(page, blanks[0], solution[blanks[0]]);
  await fromMore(press, "Share, print or solve", "Open in the solver");
  await expect(status(page)).toContainText("One solution");
  await enter(page, blanks[1], solution[blanks[1]]);
  await expect(button(page, "Lock & play")).toBeEnabled();
  await press("Lock & play");
  await expect(button(page, "Hint")).toBeVisible();
  await expect(page.locator(".cell:not(.given) b")).toHaveText([solution[blanks[0]]]);

  await page.goto(`#/sudoku?p=${solution}`);
  await expect(status(page)).toContainText("nothing to play");
  await expect(button(page, "Lock & play")).toBeDisabled();
});

test("a plain puzzle that the worker finds faulty goes to the solver with its digits, and is not left unfinished", async ({ page }) => {
  await page.goto(`#/sudoku?p=${"0".repeat(54)}123456789456789123789123456&moves=r1c1=2`);
  await expect(page).toHaveURL(/sudoku\/solve.*moves=r1c1/);
  await page.goto("#/unfinished");
  await expect(page.getByRole("main")).toContainText("No game is unfinished");
});
