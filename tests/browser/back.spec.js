import { expect, test } from "./fixtures.js";
import { marksTool } from "./sudoku-helpers.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const card = (page, game) => page.locator(`.game-card[data-game="${game}"]`);

/** How many of the app's entries lie before the present one, once the browser has caught up. */
const expectDepth = (page, depth) => expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(depth);

test("Back closes a sheet and nothing more, and a sheet closed otherwise leaves no entry", async ({ page, press }) => {
  await page.goto("");
  await press(card(page, "sudoku"));
  await press(marksTool(page));
  for (const name of ["More", "Share, print or solve"]) await press(name);
  await expectDepth(page, 2);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(marksTool(page)).toHaveAttribute("aria-pressed", "true");
  for (const close of [() => press("Close"), () => page.keyboard.press("Escape"), () => page.reload()]) {
    await press("More");
    await expectDepth(page, 2);
    await close();
    await expectDepth(page, 1);
  }
  await page.goBack();
  await expect(card(page, "24")).toBeVisible();
});

test("the arrow and the tabs pile up no history, even across a reload", async ({ page, press }) => {
  await page.goto("");
  for (const [game, tabs] of [["24", ["Solve", "Learn"]], ["sudoku", ["Print", "Learn"]], ["sliding", ["Solve", "Learn", "Play"]]]) {
    await press(card(page, game));
    for (const tab of tabs) await press(link(page, tab));
    await expectDepth(page, 1);
    await page.reload();
    await press(link(page, "All games"));
    await expectDepth(page, 0);
  }
  await expect(card(page, "24")).toBeVisible();
});

test("a page that was opened from a list leads back to it, and a link from outside leads home", async ({ page, press }) => {
  await page.goto("#/sudoku/practice");
  await press(page.getByRole("link", { name: "Naked pair" }));
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await page.goBack();
  await press(page.getByRole("link", { name: "Naked pair" }));
  await press(link(page, "All games"));
  await expect(card(page, "24")).toBeVisible();
  await expectDepth(page, 0);
});

test("home keeps its scroll position", async ({ page, press }) => {
  await page.setViewportSize({ width: 360, height: 365 });
  await page.goto("");
  const card = page.locator(".game-card", { hasText: "Sliding" });
  await card.evaluate((element) => element.scrollIntoView());
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(100);
  for (const leave of [() => page.goBack(), () => press(link(page, "All games"))]) {
    await press(card);
    await expect(page.locator(".tile").first()).toBeVisible();
    await leave();
    await expect(card).toBeVisible();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  }
});

test("home notices midnight", async ({ page }) => {
  await page.addInitScript(`window.day = "2026-12-31"; Date = class extends Date { constructor(time = day + "T12:00") { super(time); } }`);
  await page.goto("");
  await expect(page.locator(".today")).toContainText("31 Dec");
  await page.evaluate(() => (window.day = "2027-01-01"));
  await expect(page.locator(".today")).toContainText("1 Jan");
});
