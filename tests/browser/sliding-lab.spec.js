import { button, centre, changeSettings, expect, figure, status, test } from "./fixtures.js";

const HARDEST = "#/sliding/lab?board=8,6,7/2,5,4/3,0,1";

test("the textbook's A* is stepped through, and its link restores the step", async ({ page, press }) => {
  await page.goto("#/sliding/lab?board=283164705&goal=123804765&algorithm=astar&heuristic=misplaced&step=0");
  await expect(page.locator(".tree g")).toHaveCount(1);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("f = 0 + 4 = 4, adding 3");
  await changeSettings(page, press, "Lab: show the closed list too");
  await expect(page.locator(".boards.closed li")).toHaveCount(1);
  await expect(page).toHaveURL(/heuristic=misplaced&step=1$/);
  await page.reload();
  await expect(page.locator(".boards.open li")).toContainText(["f 4", "f 6", "f 6"]);
  await press("To the end");
  await expect(status(page)).toContainText("shortest way: 5 moves");
  await expect(page.locator(".tree .path")).toHaveCount(6);
});

test("the tree is panned and zoomed", async ({ page, press }) => {
  await page.goto(`${HARDEST}&step=20`);
  await expect(figure(page, "Expanded")).toHaveText("20");
  const viewBox = async () => (await page.locator(".tree").getAttribute("viewBox")).split(" ").map(Number);
  const [before, [x, y]] = [await viewBox(), await centre(page.locator(".tree"))];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y);
  await page.mouse.up();
  await expect.poll(async () => (await viewBox())[0]).toBeGreaterThan(before[0]);
  await press("Zoom in");
  await expect.poll(async () => (await viewBox())[2]).toBeLessThan(before[2]);
});

test("breadth-first search is shown by depth, to its end", async ({ page, press }) => {
  await page.goto(`${HARDEST}&algorithm=bfs`);
  await expect(figure(page, "Expanded")).toHaveText(/^[1-9]/);
  await press("To the end");
  await expect(status(page)).toContainText("shortest way: 31 moves");
  await expect(figure(page, "Expanded")).toHaveText("181,438");
  await expect(page.locator(".chart i")).toHaveCount(32);
});

test("a long run is stopped, and steps back from there", async ({ page, press }) => {
  await page.goto(`${HARDEST}&algorithm=iddfs&step=0`);
  await expect(status(page)).toContainText("Ready");
  await press("To the end");
  await expect(figure(page, "Expanded")).toHaveText(/,.*,/);
  await press("Stop");
  await expect(page).toHaveURL(/step=\d{7,}/);
  await expect(button(page, "To the end")).toBeEnabled();
  const step = Number(page.url().split("step=")[1]);
  await press("Back");
  await expect(page).toHaveURL(new RegExp(`step=${step - 1}$`));
});

test("the comparison runs all seven algorithms", async ({ page, press }) => {
  await page.goto("#/sliding/lab?board=724506831&step=0");
  await press("Compare");
  await expect(page.locator("tbody td:last-child")).toHaveText(["Yes", "No", "Yes", "No", "Yes", "Yes", "Yes"]);
});
