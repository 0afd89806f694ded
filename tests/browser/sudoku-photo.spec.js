import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GRID_SHARE, drawnPicture } from "./drawn-picture.js";
import { button, centre, drag, everySave, expect, status, test } from "./fixtures.js";
import { DIST } from "./server.js";
import { another, blanksOf, candidates, cell, choose, enter, readGrid, solutionsOf } from "./sudoku-helpers.js";
import { EXPERT_PUZZLE as GIVENS } from "./sudoku-puzzles.js";

const [SOLUTION] = solutionsOf(GIVENS);
const BLANKS = blanksOf(GIVENS);
const withDigit = (grid, index, digit) => grid.slice(0, index) + digit + grid.slice(index + 1);
/** The first six blanks are filled in, and rightly. */
const BEGUN = BLANKS.slice(0, 6).reduce((grid, index) => withDigit(grid, index, SOLUTION[index]), GIVENS);

const pick = (page, file) => page.getByLabel("Choose a picture").setInputFiles(file);

async function read(page, drawing) {
  await page.goto("#/sudoku/photo");
  await pick(page, await drawnPicture(page, drawing));
}

async function expectReading(page, cells, givens = GIVENS) {
  await expect.poll(() => readGrid(page)).toBe(cells);
  const labels = await page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.className.includes("given")));
  expect([...cells].map((digit, index) => (labels[index] ? digit : ".")).join("")).toBe(givens);
}

/** Pastes or drops a file onto the page. */
const handOver = (page, how, { name, mimeType, buffer }, text = "") =>
  page.evaluate(
    ([how, name, type, bytes, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name, { type }));
      if (text) data.setData("text", text);
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
    },
    [how, name, mimeType, buffer.toString("base64"), text],
  );

test("a photo on its side is read, and the coach finds the player's mistake", async ({ page, press }) => {
  const slip = blanksOf(BEGUN).findLast((index) => candidates(BEGUN, index).length > 1);
  const position = withDigit(BEGUN, slip, candidates(BEGUN, slip).find((digit) => digit !== SOLUTION[slip]));
  await page.goto("#/sudoku");
  await press("New");
  await press("From a photo");
  await pick(page, await drawnPicture(page, { givens: GIVENS, own: position, turn: 1.65, type: "image/jpeg", pixels: [3000, 2250] }));
  await expectReading(page, position);
  await expect(page.locator(".board-room canvas")).toBeVisible();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("reader"))).toEqual([]);

  await press("Play on");
  await expect(button(page, "Hint")).toBeVisible();
  await expectReading(page, position);
  await press("Hint");
  await expect(page.locator(".reason")).toContainText(/wrong|mistake/i);
  await page.goBack();
  await expect(page.locator(".reason")).toHaveCount(0);
  await page.goBack();
  await press("Corners");
  await expect(page.locator(".outlined")).toBeVisible();
  await page.goBack();
  await expectReading(page, position);
  await expect(page.locator(".board-room > canvas")).toBeVisible();
  expect(JSON.stringify(await everySave(page)).length).toBeLessThan(5000);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).filter((name) => name !== "puzzlebox:cache"))).toEqual([]);
});

test("digits that are only thinner are the player's", async ({ page }) => {
  await read(page, { givens: GIVENS, own: BEGUN, ownInk: "#181818", ownWeight: "normal" });
  await expectReading(page, BEGUN);
});

test("clashing cells are marked, a tap corrects one, and a reload keeps the digits", async ({ page, press }) => {
  const [slip, clashing] = [BLANKS[0], "1"];
  await read(page, { givens: withDigit(GIVENS, slip, clashing) });
  await expect(cell(page, slip)).toHaveAccessibleName(/doubtful/);
  await expect(button(page, "Play on")).toBeDisabled();
  await press("Check");
  await expect(status(page)).toContainText("Is this digit 1?");
  await press("My own digit");
  await expect(button(page, "Play on")).toBeEnabled();
  await enter(page, slip, another(clashing));
  await expect(cell(page, slip)).not.toHaveAccessibleName(/doubtful/);
  await press("Yes");
  await expect(status(page)).toContainText("Ready to play");

  await page.reload();
  await expectReading(page, withDigit(GIVENS, slip, another(clashing)));
  await expect(button(page, "Corners")).toBeDisabled();
  await choose(page, slip);
  await press("My own digit");
  await expect(status(page)).toContainText("No solution");
});

test("a grid that is not found is read from its corners", async ({ page, press, hasTouch }) => {
  await read(page, { givens: GIVENS, hasLines: false });
  await expect(status(page)).toContainText("No grid was found");
  const frame = await page.locator(".outlined").boundingBox();
  const [middleX, middleY, half] = [frame.x + frame.width / 2, frame.y + frame.height / 2, (GRID_SHARE * frame.height) / 2];
  const move = async (from, to) => {
    if (hasTouch) return drag(page, from, to);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  };
  const handles = page.locator(".outlined button");
  await page.waitForTimeout(500);
  await move(await centre(handles.first()), [middleX + half / 2, middleY + half / 2]);
  await expect(status(page)).toContainText("crossed");
  await expect(button(page, "Read")).toBeDisabled();
  for (const [index, [x, y]] of [[-1, -1], [1, -1], [1, 1], [-1, 1]].entries()) {
    await move(await centre(handles.nth(index)), [middleX + x * half, middleY + y * half]);
  }
  const [before] = await centre(handles.first());
  await handles.first().press("ArrowLeft");
  expect((await centre(handles.first()))[0]).toBeLessThan(before);
  await press("Read");
  await expectReading(page, GIVENS);
});

test("a picture is pasted or dropped onto the game or the solver, and text goes to the importer", async ({ page }) => {
  await page.goto("#/sudoku");
  await readGrid(page);
  const picture = await drawnPicture(page, { givens: GIVENS, own: BEGUN });
  await handOver(page, "paste", picture);
  await expect(page).toHaveURL(/sudoku\/photo\?p=/);
  await expectReading(page, BEGUN);

  await page.goto("#/sudoku/solve");
  await expect(button(page, "Photo")).toBeVisible();
  // As a spreadsheet copies its cells.
  await handOver(page, "paste", picture, SOLUTION);
  await expect.poll(() => readGrid(page)).toBe(SOLUTION);
  await handOver(page, "drop", { name: "puzzle.sdk", mimeType: "", buffer: Buffer.from(GIVENS) });
  await expect.poll(() => readGrid(page)).toBe(GIVENS);
  await handOver(page, "drop", picture);
  await expectReading(page, BEGUN);
});

test("each bad file is refused with its cause, and the last reading is kept", { tag: "@all" }, async ({ page, press }) => {
  await read(page, { givens: GIVENS });
  await expectReading(page, GIVENS);
  await press("Another");
  const [{ buffer: png }, { buffer: jpeg }] = [await drawnPicture(page, { givens: GIVENS }), await drawnPicture(page, { givens: GIVENS, type: "image/jpeg" })];
  const huge = Buffer.from(png);
  for (const sideAt of [16, 20]) huge.writeUInt32BE(10_001, sideAt);
  for (const [buffer, cause] of [
    [Buffer.from("Just some words."), "Try a JPEG or PNG"],
    [png.subarray(0, 60), "damaged"],
    [huge, "100 megapixels"],
    [jpeg.subarray(0, jpeg.length / 2), "damaged"],
    [Buffer.alloc(0), "Try a JPEG or PNG"],
    [Buffer.alloc(50_000_001), "50 MB"],
  ]) {
    await pick(page, { name: "photo.png", mimeType: "image/png", buffer });
    await expect(status(page)).toContainText(cause);
  }
  await pick(page, await drawnPicture(page, { givens: ".".repeat(81), hasLines: false, pixels: [300, 600] }));
  await press("Cancel");
  await expectReading(page, GIVENS);
  await press("Corners");
  await expect(page.locator(".outlined canvas")).toHaveAttribute("width", "1000");
  for (const name of ["Another", "Back to the last reading"]) await press(name);
  await expectReading(page, GIVENS);
});

const SMALL_PUZZLES = {
  4: ["2000000000040130", "0003200000400100", "1300000000040100", "0040000200031000"],
  6: ["006042000500600030000004560001102000", "100500005430600005050010300000010003", "320601601000040200200300000000402000", "010205050010103006000000001050004003"],
};

// A phone's preview is too small to stand for paper.
for (const [side, puzzles] of Object.entries(SMALL_PUZZLES)) {
  test(`the app's own printed page of ${side}×${side} puzzles is read`, { tag: "@desktop" }, async ({ page }) => {
    await page.goto(`#/sudoku/print?level=plain-${side}-easy&puzzles=${puzzles}&per-page=4&pages=1`);
    const sheet = page.locator(".paper").first();
    await expect(sheet.locator("svg")).toHaveCount(4);
    await page.emulateMedia({ media: "print" });
    const buffer = await sheet.screenshot();
    await page.emulateMedia({ media: "screen" });
    await page.goto("#/sudoku/photo");
    await pick(page, { name: "page.png", mimeType: "image/png", buffer });
    await expect(status(page)).toContainText("Ready to play");
    expect(puzzles).toContain(page.url().split("p=")[1]);
  });
}

test("the reader is within its budget, and a failed download offers a reload", async ({ page, context, press, site, problems }) => {
  const names = new Set();
  context.on("request", (request) => request.url().includes("/reader") && names.add(request.url().slice(site.length)));
  await context.route("**/reader_bg.wasm", (route) => route.abort(), { times: 1 });
  await read(page, { givens: GIVENS });
  await expect(status(page)).toContainText("needs a connection the first time");
  problems.splice(0);
  await Promise.all([page.waitForEvent("load"), press("Reload")]);
  await read(page, { givens: GIVENS });
  await expectReading(page, GIVENS);
  expect([...names].join()).toContain("reader_bg.wasm");
  expect([...names].reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, DIST))).length, 0)).toBeLessThanOrEqual(400_000);
});
