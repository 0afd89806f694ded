import { expect, figure, test, winAHand, winPanel } from "./fixtures.js";

const LAST_OF_2026 = [
  "cards=2,8,9,3&target=24",
  "p=500072003000080670004000002030001090849207561060400020300000700028040000400810009",
  "board=8,11,3,1/7,2,0,12/4,6,13,9/14,5,10,15",
];

const today = (page) => page.locator(".today");
/** From the next load on. Playwright's own clock gives timers numbers beyond 32 bits, which the page cannot cancel. */
const setDay = (page, day) => page.addInitScript(`Date = class extends Date { constructor(time = "${day}T23:50:00+08:00") { super(time); } }`);
const rows = (page, heading) => page.locator("table", { hasText: heading }).locator("tbody tr");

async function winByHints(page, press) {
  await expect(page.locator("button.number-card")).toHaveCount(4);
  for (let move = 0; move < 3; move++) {
    await page.keyboard.type("hhh");
    await press("Play it");
  }
  await expect(winPanel(page)).toBeVisible();
}

test.use({ timezoneId: "Asia/Shanghai" });

test("home offers the games that are unfinished, and no others", async ({ page, press }) => {
  await page.goto("#/sudoku");
  await winAHand(page);
  await page.goto("#/sliding?board=8,6,7/2,5,4/3,0,1");
  await expect(figure(page, "Moves")).toHaveText("0");
  await page.keyboard.press("ArrowDown");
  await page.goto("#/sliding?daily=today");
  await expect(figure(page, "Daily")).toBeVisible();
  await page.goto("#/");
  const offered = page.locator(".shortcuts:not(.today) .shortcut");
  await expect(offered).toHaveText([/^Sliding puzzleFrom a link/]);
  await press(offered);
  await expect(figure(page, "Moves")).toHaveText("1");
});

test("a day's puzzles are pinned, outlast midnight, and make a streak", async ({ page, press }) => {
  await setDay(page, "2026-12-31");
  for (const [index, puzzle] of LAST_OF_2026.entries()) {
    await page.goto("#/");
    await press(today(page).getByRole("link").nth(index));
    await expect.poll(() => page.url()).toMatch(new RegExp(`${puzzle}&daily=2026-12-31$`));
  }
  await page.goto("#/24?daily=today");
  await expect(figure(page, "Daily")).toHaveText("31 Dec");
  await setDay(page, "2027-01-01");
  await page.reload();
  await winByHints(page, press);
  await page.goto("#/");
  await expect(today(page)).toContainText("· 1 Jan1-day streak24Play");
  await press(today(page).getByRole("link").first());
  await winByHints(page, press);
  await expect(winPanel(page)).toContainText("2-day streak");
  await page.goto("#/");
  await expect(today(page)).toContainText("2-day streak24Won");
  await setDay(page, "2027-01-03");
  await page.reload();
  await expect(today(page)).toContainText("· 3 Jan24Play");
});

test("wins from two tabs are each counted once, and hinted ones apart", async ({ page, context, press }) => {
  const other = await context.newPage();
  await other.goto("#/24?cards=1,2,3,4");
  await expect(other.locator("button.number-card")).toHaveCount(4);
  await winAHand(page);
  await expect(winPanel(other)).toBeVisible();
  await winAHand(other, "4,3,2,1");
  await page.reload();
  await page.goto("#/24");
  await winByHints(page, press);
  await page.goto("#/24?cards=2,1,3,4");
  await expect(page.locator("button.number-card")).toHaveCount(4);
  await page.keyboard.type("1*2");
  await page.goto("#/24/solve?cards=1,2,3,4");
  await press("Show it anyway");
  await expect(page.locator(".answer")).toContainText("can make 24");
  await winAHand(page, "2,1,3,4", "2*36*4");
  await page.goto("#/records");
  await expect(rows(page, "Unaided")).toHaveText([/^From a link2(0:\d\d ?){3}$/]);
  await expect(rows(page, "With help")).toHaveText([/^Mixed1/, /^From a link1/]);
});

test("a win is shared by the share sheet, else by the clipboard", async ({ page, context, press, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await winAHand(page);
  const link = `${site}#/24?cards=1,2,3,4&target=24`;
  await page.evaluate(() => (navigator.share = undefined));
  await press("Share");
  await expect(page.getByRole("alert")).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.evaluate(() => void (navigator.share = async (shared) => (window.shared = shared)));
  await press("Share");
  expect(await page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining("24: I took 0:"), url: link });
});
