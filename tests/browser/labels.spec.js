import { button, expect, figure, goBesideTheApp, openOwnBoard, test, turnOnSpeedMode, winPanel } from "./fixtures.js";
import { enter, fromMore, newGame } from "./sudoku-helpers.js";

const tab = (page, name) => page.getByRole("link", { name, exact: true });

test("the level describes the hand on the table", async ({ page, press }) => {
  await page.goto("#/24");
  const places = page.locator("button.number-card");
  for (const control of [places.nth(0), "Add", places.nth(1), "Mixed", "Hard", "No fractions or negatives"]) await press(control);
  await expect(button(page, "Use these hands")).toBeEnabled();
  await press("Use these hands");
  await expect(page.locator(".menu-chip")).toHaveText("Hard");
  await press("Resume it");
  await expect(page.locator(".menu-chip")).toHaveText("Mixed");

  await press(tab(page, "Print"));
  for (const control of [page.locator(".summary"), "Easy"]) await press(control);
  await expect(button(page, "Use these hands")).toBeEnabled();
  await press("Use these hands");
  await press(tab(page, "Play"));
  await press("New hand");
  await expect(page.locator(".menu-chip")).toHaveText("Mixed");
  await page.goto("#/24?cards=1,2,3,4&rules=whole");
  await expect(page.locator(".menu-chip")).toHaveText("From a link");
});

test("a size that is chosen and then cancelled takes no effect, and one that is started lasts", async ({ page, press }) => {
  await openOwnBoard(page);
  for (const name of ["3×3", "5×5", "Close", "New"]) await press(name);
  await expect(page.locator(".tile")).toHaveCount(8);
  await page.goto("#/sliding?board=8,6,7/2,5,4/3,0,1");
  for (const name of ["3×3", "5×5", "Start"]) await press(name);
  await expect(page).toHaveURL(/sliding$/);
  await page.goto("#/sliding?daily=today");
  await expect(page.locator(".tile")).toHaveCount(15);
  await press("New");
  await expect(page.locator(".tile")).toHaveCount(24);
});

test("the solver and the lab say first that a look is help, and the result says so too", async ({ page, press }) => {
  const start = "puzzlebox 1\nsetup 1,2,3/4,5,6/0,7,8>1,2,3/4,5,6/7,8,0\nmoves L\nplayed 0\nms 0\nhints 0\nlevel 3×3\n";
  const playback = button(page, "Next");
  for (const [isLooking, result] of [[false, /Best\s[\d.]+2 moves.*No help/], [true, /With a look at the solution.*worst time in your averages/]]) {
    await goBesideTheApp(page);
    await page.evaluate((start) => (localStorage.clear(), (localStorage["puzzlebox:sliding:current"] = start)), start);
    await turnOnSpeedMode(page, press);
    await page.goto("#/sliding");
    await expect(figure(page, "Moves")).toHaveText("0");
    for (const link of ["#/sliding/lab?board=1,2,3/4,5,6/0,7,8", "#/sliding/solve"]) {
      await page.goto(link);
      await expect(page.getByRole("main")).toContainText("counts as help");
      await expect(playback).toHaveCount(0);
    }
    await expect(page.getByRole("main")).toContainText("Shortest: 2");
    if (isLooking) {
      await press("Show it anyway");
      await expect(playback).toBeVisible();
    }
    await press(tab(page, "Play"));
    await expect(figure(page, "Moves")).toHaveText("0");
    await page.keyboard.type("aa");
    await expect(winPanel(page)).toHaveText(result);
  }
});

test("how far a game under way is from its goal is behind that warning too", async ({ page, press }) => {
  await page.goto("#/sliding?board=1,2,3/4,5,6/0,7,8");
  await expect(figure(page, "Moves")).toHaveText("0");
  await page.keyboard.type("a");
  await press(tab(page, "Solve"));
  await expect(page.getByRole("heading", { name: "Your game" })).toBeVisible();
  await press("Show it anyway");
  await expect(page.getByRole("main")).toContainText("Shortest: 1");
});

test("Sudoku's solver and its answer sheet warn first too", async ({ page, press }) => {
  const { blanks } = await newGame(page);
  await enter(page, blanks[0], "1");
  await fromMore(press, "Share, print or solve", "Print");
  await expect(page.locator(".paper")).toHaveCount(1);
  await page.goBack();
  await fromMore(press, "Share, print or solve", "Open in the solver");
  await expect(button(page, "Solution")).toBeEnabled();
  for (const name of ["Solution", "Cancel"]) await press(name);
  await expect(page.locator(".cell b")).not.toHaveCount(81);
  for (const name of ["Solution", "Show it anyway"]) await press(name);
  await expect(page.locator(".cell b")).toHaveCount(81);
  await page.goBack();
  await fromMore(press, "Share, print or solve", "Print");
  await expect(page.locator(".paper")).toHaveCount(2);
});

test("a worksheet's answer to a hand under way is behind the warning, and counts", async ({ page, press }) => {
  const [hand, sheet] = ["#/24?cards=4,6,1,1", "#/24/print?level=easy&cards=4&highest=13&target=24&rules=&count=10&hands=1,1,4,6"];
  await page.goto(hand);
  await expect(page.locator("button.number-card")).toHaveCount(4);
  await page.keyboard.type("4*6");
  await page.goto(sheet);
  await expect(page.locator(".paper")).toHaveCount(1);
  await press("Show it anyway");
  await expect(page.locator(".paper")).toHaveCount(2);
  await page.goto(hand);
  await expect(button(page, "Undo")).toBeEnabled();
  await page.keyboard.type("24*124*1");
  await expect(winPanel(page)).toContainText("With a look at the solution");
});

test("a solution that could not be loaded is no help", async ({ page, context, press }) => {
  await context.route("**/*worker_bg.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("#/24?cards=4,6");
  for (const name of ["More", "Solution"]) await press(name);
  await expect(button(page.getByRole("dialog"), "Reload")).toBeVisible();
  await press("Close");
  await page.keyboard.type("4*6");
  await expect(winPanel(page)).toContainText("4 × 6 = 24");
  await expect(winPanel(page)).toContainText("No help.");
});
