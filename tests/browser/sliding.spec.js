import { button, centre, drag, expect, figure, freezeAnimations, status, test, winPanel } from "./fixtures.js";

const SOLVED = "1,2,3/4,5,6/7,8,0";
const HARDEST = "8,6,7/2,5,4/3,0,1";

const board = async (page) => (await page.locator(".sliding").getAttribute("aria-label")).replace(/Board: | /g, "");
const expectBoard = (page, expected) => expect.poll(() => board(page)).toBe(expected);
const place = (page, index) => page.locator(".places button").nth(index);

/** The places that the blank visits on a shortest way to the goal. */
function shortestPath(start) {
  const paths = new Map([[start.replace(/\D/g, ""), []]]);
  for (const [tiles, path] of paths) {
    if (tiles === "123456780") return path;
    const blank = tiles.indexOf("0");
    for (const next of [blank - 3, blank + 3, blank % 3 > 0 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1]) {
      const moved = tiles[next] && [...tiles].with(blank, tiles[next]).with(next, "0").join("");
      if (moved && !paths.has(moved)) paths.set(moved, [...path, next]);
    }
  }
  throw new Error(`${start} cannot be solved`);
}

/** Taps the places, or presses the arrows that do the same, without waiting for anything. */
async function follow(page, path) {
  let blank = (await board(page)).replace(/\D/g, "").indexOf("0");
  for (const next of path) {
    if (test.info().project.use.hasTouch) await page.touchscreen.tap(...(await centre(place(page, next))));
    else await page.keyboard.press({ 3: "ArrowUp", "-3": "ArrowDown", 1: "ArrowLeft", "-1": "ArrowRight" }[next - blank]);
    blank = next;
  }
}

test("a scramble is played to a win, across a reload", async ({ page }) => {
  await page.goto("#/sliding");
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

test("Solve plays a shortest path from the present position, and steps both ways", async ({ page, press }) => {
  await page.goto(`#/sliding?board=${HARDEST}`);
  await follow(page, shortestPath(HARDEST).slice(0, 1));
  const present = await board(page);
  await press("Solve");
  await expect(page.getByRole("heading", { name: "Shortest solution: 30 moves" })).toBeVisible();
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

test("typed boards are solved, or refused with the reason and kept", async ({ page }) => {
  const field = page.getByRole("textbox");
  await page.goto(`#/sliding/solve?board=${HARDEST}`);
  await expect(page.getByRole("main")).toContainText("31 moves");
  for (const [typed, answer] of [
    ["123456780", "0 moves"],
    ["1 2 3/4 5 6/8 7 0", "cannot be solved. Read row by row, it has 1 pair"],
    ["1 2 3/4 5 6/7 7 0", "tile 7 more than once, and tile 8 is missing"],
    ["1 2 3\n4 0 6\n7 5 8", "Shortest solution: 2 moves"],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    await expect(page.getByRole("main")).toContainText(answer);
    await expect(field).toHaveValue(typed);
  }
});

test("the search is watched layer by layer", async ({ page, press }) => {
  await page.goto(`#/sliding/lab?board=${HARDEST}&step=1`);
  await expect(page.locator(".sample .thumbnail")).toHaveCount(3);
  await press("Next");
  await expect(figure(page, "Expanded")).toHaveText("4");
  await expect(figure(page, "Waiting")).toHaveText("5");
  await page.getByRole("slider").press("End");
  await expect(status(page)).toContainText("shortest way is 31 moves");
  await expect(figure(page, "Expanded")).toHaveText("181,438");
});
