import { button, dayChip, expect, figure, lateOn, passedOn, setDay, test, winAHand, winPanel } from "./fixtures.js";

const LAST_OF_2026 = [
  "cards=2,8,9,3&target=24",
  "p=500072003000080670004000002030001090849207561060400020300000700028040000400810009",
  "board=8,11,3,1/7,2,0,12/4,6,13,9/14,5,10,15",
];

const today = (page) => page.locator(".today");
const rows = (page, heading) => page.locator("table", { hasText: heading }).locator("tbody tr");

async function winByHints(page, press) {
  await expect(page.locator("button.number-card")).toHaveCount(4);
  // The hint for the last step has only two stages.
  for (const presses of ["hhh", "hhh", "hh"]) {
    await page.keyboard.type(presses);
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
  await expect(dayChip(page)).toBeVisible();
  await page.goto("#/");
  const offered = page.locator("section.shortcuts:not(.today) .shortcut");
  await expect(offered).toHaveText([/^Sliding puzzleFrom a link/]);
  await press(offered);
  await expect(figure(page, "Moves")).toHaveText("1");
});

test("a day's puzzles are pinned, outlast midnight, and make a streak", async ({ page, press }) => {
  await setDay(page, "2026-12-31");
  for (const [index, puzzle] of LAST_OF_2026.entries()) {
    await page.goto("#/daily");
    await press(page.getByRole("link", { name: ["Hand 3", "Easy", "4×4"][index] }));
    await expect.poll(() => page.url()).toMatch(new RegExp(`${puzzle}&daily=2026-12-31$`));
  }
  await page.goto("#/24?daily=today");
  await expect(dayChip(page)).toHaveText("31 Dec · Hand 3");
  await setDay(page, "2027-01-01");
  await page.reload();
  await winByHints(page, press);
  await page.goto("#/");
  await expect(today(page)).toContainText("· 1 Jan1-day streak24Hand 1SudokuEasy");
  await press(today(page).locator(".shortcut").first());
  await winByHints(page, press);
  await expect(figure(page, "Streak")).toHaveText("2 days");
  await page.goto("#/");
  await expect(today(page)).toContainText("2-day streak24Hand 2");

  await setDay(page, "2027-01-03");
  await page.reload();
  await expect(today(page)).toContainText("· 3 JanCalendar24Hand 1");
});

test("one daily leads to the next, is shared without spoilers, and a past day mends no streak", async ({ page, press, site }) => {
  await setDay(page, "2027-01-05");
  await page.goto("#/");
  for (const control of [page.getByRole("link", { name: "Calendar" }), "Earlier month", "31 Dec"]) await press(control);
  await press(page.getByRole("link", { name: "Hand 2" }));
  await winByHints(page, press);
  await page.reload();
  await press("Next: Hand 3");
  await expect.poll(() => page.url()).toContain(LAST_OF_2026[0]);
  await winByHints(page, press);
  const shared = (await passedOn(page)).replace(/in \d:\d\d/g, "in T");
  expect(shared).toBe(`Puzzlebox daily, 31 Dec\n24, 2 of 5: Hand 2 in T with help · Hand 3 in T with help\n${site}#/daily?date=2026-12-31`);
  await page.goBack();
  await expect(button(page, "31 Dec · won late")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".parts .won b")).toHaveText(["Hand 2", "Hand 3"]);
  await expect(page.locator(".streak")).toHaveCount(0);
  await press("Later month");
  await expect(button(page, "6 Jan")).toBeDisabled();
});

test("a further daily opens on another device, and a part that there is not says so", async ({ page, press }) => {
  await page.goto("#/sudoku?daily=2026-12-31&part=2");
  for (const name of ["More", "Share, print or solve"]) await press(name);
  const link = await passedOn(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(dayChip(page)).toHaveText("31 Dec · Killer");
  for (const part of ["7", "x"]) {
    await page.goto("#/");
    await page.goto(`#/sudoku?daily=today&part=${part}`);
    await expect(page.locator(".dead-end")).toContainText("part");
  }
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
  await expect(rows(page, "Unaided")).toHaveText([/^From a link2(0:\d\d){2}$/, /: 0:\d\d, 0:\d\d$/]);
  await expect(rows(page, "With help")).toHaveText([/^Mixed1.*–/, /latest/, /^From a link1.*–/, /latest/]);
});

test("a win is shared by the share sheet, else by the clipboard", async ({ page, context, press, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await winAHand(page);
  const link = `${site}#/24?cards=1,2,3,4&target=24`;
  await page.evaluate(() => (navigator.share = undefined));
  await press("Share");
  await expect(page.getByRole("alert")).toContainText("Copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([expect.stringContaining("Your turn"), link]);
  await page.evaluate(() => void (navigator.share = async (shared) => (window.shared = shared)));
  await press("Share");
  expect(await page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining("24: I took 0:"), url: link });
});

test("the calendar opens no day before it begins, and notices midnight", async ({ page }) => {
  await setDay(page, "2026-12-31");
  await page.goto("#/daily?date=2027-01-01");
  await expect(button(page, "31 Dec")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Later month")).toBeDisabled();
  await page.evaluate(lateOn("2027-01-01"));
  await expect(button(page, "Later month")).toBeEnabled();
});
