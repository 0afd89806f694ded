import { currentKey, expect, figure, openOwnBoard, test } from "./fixtures.js";

const board = (page) => page.locator(".sliding").getAttribute("aria-label");
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`puzzlebox:${key}`), key);

/** Wherever the blank is, at least one of the two keys moves a tile. */
async function makeProgress(page) {
  await expect(page.locator(".sliding")).toBeVisible();
  const before = await board(page);
  await page.keyboard.press("ArrowUp");
  if ((await board(page)) === before) await page.keyboard.press("ArrowDown");
  await expect.poll(() => board(page)).not.toBe(before);
  return board(page);
}

test("links overwrite neither the player's game nor each other", async ({ page }) => {
  const links = ["#/sliding", "#/sliding?board=8,6,7/2,5,4/3,0,1", "#/sliding?board=6,4,7/8,5,0/3,2,1"];
  const boards = [];
  await openOwnBoard(page);
  for (const link of links) {
    await page.goto(link);
    await expect(figure(page, "Moves")).toHaveText("0");
    boards.push(await makeProgress(page));
  }
  for (const [index, link] of links.entries()) {
    await page.goto(link);
    await expect.poll(() => board(page)).toBe(boards[index]);
  }
});

test("a game that New replaced can be brought back, even after another New and a reload", async ({ page, press }) => {
  await openOwnBoard(page);
  const unfinished = await makeProgress(page);
  await press("New");
  await press("New");
  await page.reload();
  await press("Resume it");
  await expect.poll(() => board(page)).toBe(unfinished);
  await expect(figure(page, "Moves")).toHaveText("1");
});

test("redo survives a reload", async ({ page, press }) => {
  await page.goto("#/sliding");
  const moved = await makeProgress(page);
  await page.keyboard.press("Control+z");
  await page.reload();
  await expect(figure(page, "Moves")).toHaveText("0");
  await press("Redo");
  await expect.poll(() => board(page)).toBe(moved);
});

test("a second tab follows the first", async ({ page, context }) => {
  await page.goto("#/sliding");
  await expect(page.locator(".sliding")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  const moved = await makeProgress(other);
  await expect.poll(() => board(page)).toBe(moved);
});

test("a save from a newer version is set aside intact", async ({ page }) => {
  const save = "puzzlebox 99\nsomething new\n";
  await page.goto("");
  await page.evaluate((save) => localStorage.setItem("puzzlebox:sliding:current", save), save);
  await page.goto("#/sliding");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await makeProgress(page);
  expect(await stored(page, "aside:1:sliding:current")).toBe(save);
});

test("what a newer version saves from another tab is left alone", async ({ page, context }) => {
  const save = "puzzlebox 99\nsomething new\n";
  await openOwnBoard(page);
  await makeProgress(page);
  const other = await context.newPage();
  await other.goto(page.url().split("#")[0]);
  const key = await currentKey(page, "sliding");
  await other.evaluate(([key, save]) => localStorage.setItem(`puzzlebox:${key}`, save), [key, save]);
  await expect.poll(() => stored(page, key)).toBe(save);
  await makeProgress(page);
  await expect(page.getByRole("alert")).toContainText("stopped saving");
  expect(await stored(page, key)).toBe(save);
});

test("with storage full, play goes on from memory", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("#/sliding");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  const moved = await makeProgress(page);
  await page.goto("#/");
  await expect(page.locator(".game-card")).toHaveCount(5);
  await page.goto("#/sliding");
  await expect.poll(() => board(page)).toBe(moved);
});
