// Puzzles from elsewhere: hard killers, other programs' forms, and corrections that lose nothing.
import { drawnPicture } from "./drawn-picture.js";
import { button, expect, status, tap, test } from "./fixtures.js";
import { blanksOf, choose, enter, readGrid, solutionsOf } from "./sudoku-helpers.js";
import { EXPERT_PUZZLE, HARD_KILLER, KILLER } from "./sudoku-puzzles.js";

const [SOLUTION] = solutionsOf(EXPERT_PUZZLE);
const BLANKS = blanksOf(EXPERT_PUZZLE);
const withAnswers = (count) => [...EXPERT_PUZZLE].map((sign, index) => (BLANKS.slice(0, count).includes(index) ? SOLUTION[index] : sign)).join("");

/** The worker's verdicts are lost until `window.release()`, so that a search seems to go on. */
const holdVerdicts = (page) =>
  page.addInitScript(() => {
    let isHeld = true;
    window.release = () => (isHeld = false);
    window.Worker = class extends window.Worker {
      constructor(...parts) {
        super(...parts);
        // Only an answer with a grid in it is this long.
        this.addEventListener("message", (event) => isHeld && event.data.length > 160 && event.stopImmediatePropagation());
      }
    };
  });

test("a hard killer is played while it is solved, and a check waits for the solution", async ({ page, press }) => {
  await holdVerdicts(page);
  await page.goto(`#/sudoku?${HARD_KILLER}`);
  await expect(status(page)).toContainText("Still solving");
  await enter(page, 0, "2");
  await page.keyboard.press("k");
  await expect(status(page)).toContainText("Still solving");
  await press("Stop");
  await expect(status(page)).toContainText("not known yet");
  await page.evaluate(() => window.release());
  await press("Search again");
  await expect(status(page)).toContainText("One digit is wrong");
});

test("the solver blames nobody for a hard killer", { tag: "@desktop" }, async ({ page }) => {
  await page.goto(`#/sudoku/solve?${HARD_KILLER}`);
  await expect(status(page)).toContainText("One solution", { timeout: 30_000 });
  await expect(button(page, "Lock & play")).toBeEnabled();
});

test("a killer that proves to have several solutions leads to the solver", async ({ page }) => {
  await page.goto("#/sudoku?p=0000000000000000&cages=aabbaabbccddccdd&sums=10,10,10,10");
  await expect(status(page)).toContainText("Several solutions");
  expect(page.url()).toContain("sudoku/solve");
});

test("the killers of a print link are solved in the worker", async ({ page }) => {
  const line = KILLER.replace("p=", "").replace("&cages=", "///").replace("&sums=", "/").replaceAll(",", "-");
  await page.goto(`#/sudoku/print?level=killer-9-hard&puzzles=${line},${line}&per-page=2&pages=1`);
  await expect(page.locator(".paper").last().locator("svg").first()).toHaveAttribute("aria-label", /^\d{81}$/);
});

test("another program's diagonal puzzle keeps its rule, and a link to a server is refused", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  await press("Import");
  const read = async (text) => {
    await page.getByRole("textbox").fill(text);
    await page.getByRole("textbox").press("Enter");
  };
  await read("https://sudokupad.app/abc123");
  await expect(page.getByRole("dialog")).toContainText("Only the server of SudokuPad");
  await read(`https://www.sudokuwiki.org/sudokux.aspx?bd=123${"0".repeat(78)}`);
  await expect(page.locator(".menu-chip")).toHaveText("Diagonal");
});

test("the solver shows imported digits, and has them on the next visit", async ({ page }) => {
  await page.goto(`#/sudoku/solve?p=${EXPERT_PUZZLE}&moves=r1c1=${SOLUTION[0]}`);
  await expect.poll(() => readGrid(page)).toBe(withAnswers(1));
  await enter(page, BLANKS[1], SOLUTION[BLANKS[1]]);
  await page.goto("#/");
  await page.reload();
  await page.goto("#/sudoku/solve");
  await expect.poll(() => readGrid(page)).toBe(withAnswers(2));
});

test("drawing cages lasts through a reload, and a wrong total names its box", async ({ page, press }) => {
  await page.goto("#/sudoku/solve?p=0000000000000000&cages=aabbccddeeffgghh&sums=3,7,7,3,3,7,7,3");
  await press("Draw cages");
  await page.reload();
  await expect(button(page, "Draw cages")).toHaveAttribute("aria-pressed", "true");
  await tap(page.locator("#r4c4"));
  await press("4");
  await expect(status(page)).toContainText("The cages in box 4 make 11, but must make 10");
});

test("a new file opens at its first puzzle", async ({ page, press }) => {
  const open = (count) =>
    page.getByLabel("Open a file").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(`${EXPERT_PUZZLE}\n`.repeat(count)) });
  await page.goto("#/sudoku/solve");
  await press("Import");
  await open(5);
  await press("Next");
  await expect(button(page, "Open puzzle 2")).toBeVisible();
  await open(6);
  await expect(page.getByRole("dialog")).toContainText("Found 6 puzzles");
  await expect(button(page, "Open puzzle 1")).toBeVisible();
});

test("a correction in the photo can be undone, and keeps the digits played since", async ({ page, press }) => {
  await page.goto("#/sudoku/photo");
  await page.getByLabel("Choose a picture").setInputFiles(await drawnPicture(page, { givens: EXPERT_PUZZLE, own: withAnswers(3) }));
  await press("Play on");
  await expect(button(page, "Hint")).toBeVisible();
  await enter(page, BLANKS[3], SOLUTION[BLANKS[3]]);
  await page.goBack();
  await expect(button(page, "Corners")).toBeVisible();
  await choose(page, BLANKS[0]);
  await press("Erase");
  await press("Undo");
  await expect.poll(() => readGrid(page)).toBe(withAnswers(3));
  await enter(page, BLANKS[4], SOLUTION[BLANKS[4]]);
  await press("Play on");
  await expect(button(page, "Hint")).toBeVisible();
  await expect.poll(() => readGrid(page)).toBe(withAnswers(5));
});
