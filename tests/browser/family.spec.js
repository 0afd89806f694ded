import AxeBuilder from "@axe-core/playwright";
import { addPlayer, player, switchTo, switcher, withVoices } from "./family-helpers.js";
import { button, doubleTap, everySave, expect, figure, partTaps, setDay, status, tap, test, winAHand, winPanel } from "./fixtures.js";
import { winBoard } from "./sliding-helpers.js";
import { cardsIn, winHand } from "./twenty-four-helpers.js";

const NAME = "<b>美</b>";

async function expectWins(page, hasWins) {
  await page.goto("#/records");
  await expect(page.getByRole("main")).toContainText(hasWins ? "From a link" : "No wins yet");
}

test("a second player has their own records and their stage's defaults, and shares the language and the dealer", async ({ page, press }) => {
  await winAHand(page);
  await expect(figure(page, "Took")).toBeVisible();
  await page.goto("#/deal");
  await expect(page.locator(".playing-card").first()).toBeVisible();
  await page.goto("#/");
  await expect(page.locator(".today")).toBeVisible();
  await expect(switcher(page)).toHaveCount(0);
  const before = await everySave(page);

  await addPlayer(page, press, NAME, "Young child");
  await switchTo(page, press, NAME);
  await expect(page.locator(".session-card")).toBeVisible();
  await expectWins(page, false);
  await page.goto("#/sudoku");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await page.goto("#/24");
  await expect(cardsIn(page)).toHaveCount(3);
  await winHand(page, press);
  await expect(winPanel(page)).toContainText("You did it!");
  await expect(figure(page, "Time").or(figure(page, "Took"))).toHaveCount(0);
  await page.goto("#/deal");
  await expect(page.locator(".playing-card").first()).toBeVisible();
  expect(await everySave(page)).toMatchObject(before);
  expect(Object.keys(await everySave(page)).filter((key) => key.endsWith("deal:current"))).toHaveLength(1);

  await page.goto("#/settings");
  for (const name of ["Dark", "中文"]) await press(name);
  await page.goto("#/");
  for (const control of [page.locator(".present-player"), player(page, "我")]) await press(control);
  await page.reload();
  await expect(page.locator(".today")).toContainText("每日一题");
  await expect(page.locator("html")).not.toHaveAttribute("data-theme", "dark");
});

test("two tabs on two players keep to their own, also after a reload", async ({ page, context, press }) => {
  await addPlayer(page, press, "Mei", "Adult");
  const other = await context.newPage();
  await switchTo(other, (control) => partTaps(other).then(() => tap(control)), "Mei");
  await page.reload();
  await winAHand(page);
  await other.reload();
  await expectWins(other, false);
  await expectWins(page, true);
  const third = await context.newPage();
  await third.goto("#/");
  await expect(switcher(third)).toContainText("Mei");
});

test("deleting asks first and can be undone after a reload, and a backup brings all players to a new device", async ({ page, press }) => {
  await addPlayer(page, press, "Mei", "Older child");
  await press("Play now");
  await winAHand(page);
  await page.goto("#/players");
  for (const control of [player(page, "Mei"), "Delete"]) await press(control);
  await expect(page.getByRole("dialog")).toContainText("Delete Mei?");
  await press("Delete");
  await expectWins(page, false);
  await page.goto("#/players");
  await page.reload();
  await press("Undo");
  await expect(player(page, "Mei")).toBeVisible();

  await page.goto("#/storage");
  await press("Show as text");
  const backup = await page.locator(".selectable").textContent();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await press("Restore text");
  await page.getByRole("textbox").fill(backup);
  for (const name of ["Check", "Restore"]) await press(name);
  await expectWins(page, false);
  await switchTo(page, press, "Mei");
  await expectWins(page, true);
});

test("a double tap adds one player, and a name that is missing or taken is refused", async ({ page, press }) => {
  await page.goto("#/players");
  for (const name of ["Add a player", "Save"]) await press(name);
  await expect(status(page)).toContainText("Type a name");
  await page.getByRole("textbox").fill("Bo");
  await doubleTap(page, button(page, "Save"));
  await expect(page.locator(".player")).toHaveCount(2);
  await press("Add a player");
  await page.getByRole("textbox").fill(" Bo ");
  await press("Save");
  await expect(status(page)).toContainText("has this name");
});

async function winByHints(page) {
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  const pressHint = () => page.keyboard.press("h").then(() => winPanel(page).count());
  await expect.poll(pressHint, { intervals: [20], timeout: 30_000 }).toBe(1);
}

test("a session leads from step to step, ends by itself, keeps the streak and shows on the parent's page", async ({ page, press }) => {
  await setDay(page, "2026-12-24");
  await addPlayer(page, press, "Mei", "Young child");
  for (const control of ["Play now", page.locator(".session-card")]) await press(control);
  const [step, played] = [page.locator(".today-page .lobby"), []];
  while (!(await step.textContent()).includes("All done")) {
    const [game, isLesson] = [await step.getAttribute("data-game"), (await step.textContent()).includes("Learn something")];
    await expect(button(page, "Start")).toBeEnabled();
    await press("Start");
    await expect(page.locator(".stage")).toBeVisible();
    played.push(isLesson ? "lesson" : game);
    if (isLesson) {
      await page.goBack();
      await page.reload();
      await press("Too hard: give me another");
      await expect(button(page, "Start")).toBeVisible();
      continue;
    }
    await { 24: winHand, sliding: winBoard, sudoku: winByHints }[game](page, press);
    await press("Go on");
  }
  expect(played.join(" ")).toBe("24 lesson sudoku sliding 24 sudoku sliding 24 sudoku");
  await expect(step).toContainText(/1-day streak.*8 puzzles/);
  await page.goBack();
  await expect(page.locator(".session-card")).toContainText("Done");

  await setDay(page, "2026-12-25");
  await page.reload();
  await expect(page.locator(".session-card")).toContainText(/1-day streak.*Start/);
  for (const control of [switcher(page), "For parents"]) await press(control);
  await expect(page.getByRole("main")).toContainText("Played on 1 of the last 7 days, and finished 8 puzzles. Did the whole ten minutes on 1 day.");
  await expect(page.locator(".days-chart b")).toHaveText([..."0000080"]);
  await expect(page.locator(".findings")).toContainText([/Firm24: Level/, /ShakySudoku: Level 1 · 4×4/]);
  await press(page.getByRole("button", { name: /^Sudoku/ }));
  await expect(page.locator(".paper").first()).toContainText("4×4");
});

test("hints are read by a local voice of the language, and without one there is no button", async ({ page, press }) => {
  const voices = [
    { name: "server", lang: "en-GB", localService: false, default: true },
    { name: "server", lang: "zh-CN", localService: false },
    { name: "device", lang: "en-US", localService: true },
  ];
  await page.addInitScript(withVoices, voices);
  await page.goto("#/24?cards=1,2,3,4");
  await expect(cardsIn(page)).toHaveCount(4);
  await expect(button(page, "Read aloud")).toHaveCount(0);
  await addPlayer(page, press, "Mei", "Young child");
  await press("Play now");
  await page.goto("#/sliding");
  for (const name of ["Read aloud", "Hint"]) await press(name);
  await expect(page.locator(".tile.marked")).toBeVisible();
  await press("Read aloud");
  expect(await page.evaluate(() => window.said)).toEqual([
    expect.stringMatching(/^device: .* to put the picture together\.$/),
    expect.stringMatching(/^device: Next, slide tile 2 right/),
  ]);
  await page.goto("#/sliding?lang=zh");
  await expect(button(page, "提示")).toBeVisible();
  await expect(button(page, "朗读")).toHaveCount(0);
});

test("a child's home and board fit the screen, and the family's pages pass axe", async ({ page, press }) => {
  const expectNoViolation = async () => {
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(withVoices, [{ name: "device", lang: "en-US", localService: true }]);
  await addPlayer(page, press, "Wolfeschlegelsteinha", "Young child");
  await press("Play now");
  for (const [link, ready] of [["#/sliding?level=20", ".pictured"], ["#/sudoku", ".cell"], ["#/", ".session-card"]]) {
    await page.goto(link);
    await expect(page.locator(ready).first()).toBeVisible();
    expect(await page.evaluate(() => ({ width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight }))).toEqual(page.viewportSize());
    await expectNoViolation();
  }
  for (const control of [switcher(page), "For parents"]) {
    await press(control);
    await expectNoViolation();
  }
  await page.goto("#/players");
  await press(player(page, "Wolfe"));
  await expectNoViolation();
});
