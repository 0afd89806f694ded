import { button, centre, changeSettings, drag, expect, figure, freezeAnimations, openOwnBoard, status, tap, test, turnOnSpeedMode, winPanel } from "./fixtures.js";
import { board, expectBoard, follow, place, shortestPath } from "./sliding-helpers.js";

const SOLVED = "1,2,3/4,5,6/7,8,0";
const HARDEST = "8,6,7/2,5,4/3,0,1";

test("a scramble is played to a win, across a reload", async ({ page }) => {
  await openOwnBoard(page);
  const path = shortestPath(await board(page));
  await follow(page, path.slice(0, -1));
  await page.reload();
  await expect(figure(page, "Moves")).toHaveText(String(path.length - 1));
  await follow(page, path.slice(-1));
  await expect(winPanel(page)).toContainText(`${path.length} move`);
});

test("input faster than the tiles slide is neither lost nor doubled", async ({ page }) => {
  await page.goto(`#/sliding?board=${HARDEST}`);
  await freezeAnimations(page);
  await follow(page, shortestPath(HARDEST));
  await expectBoard(page, SOLVED);
  await expect(figure(page, "Moves")).toHaveText("31");
});

test("a swipe moves once, and a tap moves a run", async ({ page, hasTouch, press }) => {
  const swipe = async (index, right, down) => {
    const [x, y] = await centre(place(page, index));
    if (hasTouch) return drag(page, [x, y], [x + right / 2, y + down / 2], [x + right, y + down]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y + down, { steps: 3 });
    await page.mouse.up();
  };
  await page.goto(`#/sliding?board=${HARDEST}`);
  await swipe(8, -44, 0);
  await expectBoard(page, "8,6,7/2,5,4/3,1,0");
  await swipe(0, 0, 44);
  await expectBoard(page, "8,6,7/2,5,0/3,1,4");
  await press(place(page, 3));
  await expectBoard(page, "8,6,7/0,2,5/3,1,4");
  await expect(figure(page, "Moves")).toHaveText("4");
});

test("any size and goal can be chosen, and hints lead all the way there", async ({ page, press }) => {
  await openOwnBoard(page);
  for (const name of ["3×3", page.locator("summary"), "Width: more", "Height: less", "Spiral", "Start"]) await press(name);
  await expect(page.locator(".tile")).toHaveCount(7);
  await press("Hint");
  await expect(status(page)).toContainText(/The goal is \d+ moves? away/);
  const distance = Number((await status(page).textContent()).match(/(\d+) move/)[1]);
  for (let left = distance; left > 0; left--) {
    await expect(status(page)).toContainText(`is ${left} move`);
    await press("Play it");
    if (left > 1) await press("Hint");
  }
  await expectBoard(page, "1,2,3,4/0,7,6,5");
  await expect(winPanel(page)).toContainText(`Shortest: ${distance} move`);
});

test("a hint on 10×10 claims no proof, and the next one is nearer", async ({ page }) => {
  await page.goto(`#/sliding?board=${[...Array(100).keys()].with(0, 2).with(2, 0).reverse()}`);
  let before = Infinity;
  for (let hint = 0; hint < 3; hint++) {
    await page.locator(".tile").first().waitFor();
    await page.keyboard.press("h");
    if (hint === 0) await tap(button(page, "Shortest"));
    await expect(status(page)).toContainText("best way found");
    const left = Number((await status(page).textContent()).match(/([\d,]+) moves/)[1].replace(",", ""));
    expect(left).toBeLessThan(before);
    before = left;
    await page.keyboard.press("h");
    await expect(figure(page, "Moves")).toHaveText(String(hint + 1));
  }
});

test("a chosen distance is exact, and the spiral's greatest is 30", async ({ page, press }) => {
  await openOwnBoard(page);
  for (const control of ["3×3", page.locator("summary")]) await press(control);
  await page.getByRole("slider").press("End");
  await expect(figure(page, "Distance")).toHaveText("31");
  for (const name of ["Spiral", "Start"]) await press(name);
  await expect(button(page, "Goal").getByRole("img")).toHaveAccessibleName("1, 2, 3, 8, 0, 4, 7, 6, 5");
  await press("Hint");
  await expect(status(page)).toContainText("30 moves away");
});

test("W A S D move the tile, or with the setting the blank", async ({ page, press }) => {
  await page.goto(`#/sliding?board=${HARDEST}`);
  await page.locator(".tile").first().waitFor();
  await page.keyboard.press("s");
  await expectBoard(page, "8,6,7/2,0,4/3,5,1");
  await changeSettings(page, press, "Keys move the blank");
  await page.keyboard.press("a");
  await expectBoard(page, "8,6,7/0,2,4/3,5,1");
});

test("in speed mode, five scrambles give a best time and an average, and a win can be replayed", { tag: "@all" }, async ({ page, press }) => {
  await turnOnSpeedMode(page, press);
  await openOwnBoard(page);
  for (let game = 0; game < 5; game++) {
    if (game > 0) await press(winPanel(page).getByRole("button", { name: "New" }));
    await expect(figure(page, "Moves")).toHaveText("0");
    await follow(page, shortestPath(await board(page)));
    await expect(winPanel(page)).toBeVisible();
    await expect(figure(page, "Average of 5")).toHaveText(game < 4 ? [] : [/^\d+\.\d\d$/]);
  }
  const best = await figure(page, "Best").textContent();
  await page.reload();
  await expect(figure(page, "Best")).toHaveText(best);
  await expect(winPanel(page)).toContainText("Shortest");
  await press("Replay");
  await expect(page.getByRole("dialog").locator(".figure b")).toHaveText(/^[1-9]/);
});

test("Solve plays a shortest path from the present position, and steps both ways", { tag: "@all" }, async ({ page, press }) => {
  await page.goto(`#/sliding?board=${HARDEST}`);
  await follow(page, shortestPath(HARDEST).slice(0, 1));
  const present = await board(page);
  for (const name of ["More", "Open in the solver"]) await press(name);
  await press("Show it anyway");
  await expect(page.getByRole("heading", { name: "Shortest: 30 moves" })).toBeVisible();
  await expect(figure(page, "Move")).not.toHaveText("0 / 30");
  await press("Pause");
  await press("Rewind");
  await expectBoard(page, present);
  for (const name of ["Next", "Next", "Back"]) await press(name);
  await expect(figure(page, "Move")).toHaveText("1 / 30");
  for (const name of ["Speed 1×", "Speed 2×", "Play"]) await press(name);
  await expect(button(page, "Pause")).toBeVisible();
  await expect.poll(() => board(page), { timeout: 30_000 }).toBe(SOLVED);
  await press(page.getByRole("link", { name: "Play" }));
  await expectBoard(page, present);
});
