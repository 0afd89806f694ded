import { button, centre, changeSettings, currentKey, everySave, expect, figure, status, tap, test, turnOnSpeedMode, winPanel } from "./fixtures.js";

/** With 1 2 3 home and 4 outside. */
const STUCK = "1,2,3,7/5,6,11,8/9,4,10,0/14,13,15,12";
const EIGHTY_MOVES = "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";

const board = async (page) => (await page.locator(".sliding").first().getAttribute("aria-label")).replace(/Board: | /g, "");
const link = (page, name) => page.getByRole("link", { name });

/** Slides the outlined tile by its arrow key, until the guide has no more to say. */
async function followGuide(page, afterEach = async () => {}) {
  await expect(page.locator(".tile.marked")).toBeVisible();
  while (await page.locator(".tile.marked").count()) {
    const [before, way] = [await board(page), (await page.locator(".advice .visually-hidden").textContent()).split(" ").at(-1)];
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await expect.poll(() => board(page), { intervals: [10] }).not.toBe(before);
    await afterEach();
  }
}

test.use({ reducedMotion: "reduce" });

test("the hint says why 3 must move, leaves 1 and 2 alone, and the win is split into its lines", async ({ page, press }) => {
  await turnOnSpeedMode(page, press);
  await page.goto(`#/sliding?board=${STUCK}`);
  const size = await page.locator(".sliding").boundingBox();
  await press("Hint");
  await expect(status(page)).toContainText("4 cannot go in alone without moving 3");
  await expect(page.locator(".tile.carried")).toHaveText("3");
  await expect(page.locator(".routes path")).toHaveCount(2);
  expect(await page.locator(".sliding").boundingBox()).toEqual(size);
  await press("Shortest");
  await expect(status(page)).toContainText(/goal is \d+ moves away|best way found/, { timeout: 30_000 });
  await press("Method");
  await press("Play it");
  await expect(figure(page, "Moves")).toHaveText("1");
  await followGuide(page, async () => expect(await board(page)).toMatch(/^1,2,/));
  await expect(winPanel(page)).toContainText(/[\d.]+ a second/);
  await expect(figure(page, "Time")).toHaveText(/^\d+\.\d\d$/);
  await page.reload();
  await press("Stages");
  await expect(page.getByRole("dialog").locator("tbody th")).toHaveText(["Row 1", "Row 2", "Column 1", "Column 2", "Final turn"]);
  await expect(page.getByRole("row", { name: "Row 1" }).locator("td").nth(2)).toHaveText(/^\d+\.\d\d$/);
});

test("a new board after a hint starts unaided", async ({ page, press }) => {
  await page.goto("#/sliding?daily=today");
  await press("Hint");
  await expect(page.locator(".routes")).toBeVisible();
  await page.keyboard.press("n");
  await expect(page.locator(".routes")).toHaveCount(0);
  expect((await everySave(page))[`puzzlebox:${await currentKey(page, "sliding")}`]).toContain("\nhints 0\n");
});

test("a lesson is guided first and then done alone, and keeps its board and progress", async ({ page, press }) => {
  await page.goto("#/sliding");
  for (const control of [link(page, "Learn"), link(page, "Start")]) await press(control);
  for (const next of ["One on your own", "One on your own", "Next lesson"]) {
    await expect(button(page, "Guide")).toBeVisible();
    if ((await figure(page, "Board").textContent()) !== "1 / 3") {
      await expect(page.locator(".routes")).toHaveCount(0);
      const before = await board(page);
      await page.reload();
      expect(await board(page)).toBe(before);
      await press("Guide");
    }
    await followGuide(page);
    await page.waitForTimeout(750);
    await press(next);
    await expect(page.locator(".win")).toHaveCount(0);
  }
  await expect.poll(() => board(page)).toMatch(/^1,2,3,/);
  await page.goBack();
  await expect(page.locator(".chapters a").first()).toContainText("Done");
});

test("the solver gives a person's solution in stages, and comes back to it", async ({ page, press }) => {
  await page.goto(`#/sliding/solve?board=${STUCK}`);
  await press("As a person would");
  await expect(status(page)).toContainText("Park 3 where 4 belongs");
  await press("Stages");
  await press(page.getByRole("button", { name: /^Row 2/ }).first());
  await expect.poll(() => board(page)).toMatch(/^1,2,3,4\//);
  await expect(page).toHaveURL(/way=person.*step=/);
  const [step, advice] = [await figure(page, "Move").textContent(), await status(page).textContent()];
  await page.reload();
  await expect(figure(page, "Move")).toHaveText(step);
  await expect(status(page)).toHaveText(advice);
  await tap(button(page, "Shortest"));
  await expect(page).not.toHaveURL(/way=person/);
  await press("As a person would");
  await expect(figure(page, "Move")).toHaveText(step);
});

test("whoever follows a long way keeps their instructions, and is offered a better one from where they stand", async ({ page, press }) => {
  await page.goto("#/sliding/solve?board=1,2,3/4,5,6/7,0,8&moves=RLRLRLL&step=2");
  await expect(page.getByRole("heading", { name: "Shortest: 1 move" })).toBeVisible();
  await expect(status(page)).toContainText("Next: slide tile 7 right");
  await press("Save 4 moves from here");
  await expect(figure(page, "Move")).toHaveText("2 / 3");
  await expect(status(page)).toContainText("Next: slide tile 8 left");

  await page.goto(`#/sliding/solve?board=${EIGHTY_MOVES}`);
  await expect(button(page, "Next")).toBeEnabled();
  await press("Next");
  await expect(status(page)).toContainText("Next: slide");
});

test("a typed goal counts without its own button, and outlasts its sheet", async ({ page, press }) => {
  const field = page.getByRole("dialog").getByRole("textbox");
  await page.goto("#/sliding/solve?board=283104765");
  for (const name of ["Set up", "Typed"]) await press(name);
  await field.fill("12380476");
  await press("Use this board");
  await expect(page.getByRole("dialog").locator("[data-tone=problem]")).toBeVisible();
  for (const name of ["Close", "Set up"]) await press(name);
  await expect(field).toHaveValue("12380476");
  await field.fill("123804765");
  await press("Use this board");
  await expect(page.getByRole("heading", { name: "Shortest: 4 moves" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Goal: Spiral/ })).toBeVisible();
});

test("a spiral game says so, and its goal is not put on a board that is typed into the solver", async ({ page, press }) => {
  await page.goto("#/sliding?board=2,8,3/1,6,4/7,5,0&goal=1,2,3/8,0,4/7,6,5");
  await expect(status(page)).toContainText("the pattern under Goal");
  await press(link(page, "Solve"));
  await page.getByRole("textbox").fill("123456708");
  await press("Solve");
  await expect(page.getByRole("heading", { name: "Shortest: 1 move" })).toBeVisible();
});

test("a speed solver moves by hover, colours by fringe, scrambles by key and gets hundredths", { tag: "@desktop" }, async ({ page, press }) => {
  await page.goto("#/sliding?board=1,2,3/4,0,6/7,5,8");
  await changeSettings(page, press, "By row and column", "Move by hovering: the blank follows the mouse", "Speed mode: hundredths, averages and stages");
  const colour = (tile) => page.locator(".tile b").nth(tile - 1).evaluate((face) => getComputedStyle(face).backgroundColor);
  expect(await colour(7)).toBe(await colour(3));
  expect(await colour(6)).not.toBe(await colour(3));
  for (const place of [1, 4, 7, 8]) await page.mouse.move(...(await centre(page.locator(".places button").nth(place))));
  await expect(winPanel(page)).toContainText("2 moves");
  await page.keyboard.press("n");
  await expect(figure(page, "Moves")).toHaveText("0");
  await page.goto("#/records");
  await expect(page.getByRole("row", { name: "From a link" }).locator("td").nth(1)).toHaveText(/^\d\.\d\d$/);
});

test("a change of heuristic leaves a breadth-first search where it is", async ({ page, press }) => {
  await page.goto("#/sliding/lab?board=2,8,3/1,6,4/7,0,5&goal=1,2,3/8,0,4/7,6,5&algorithm=bfs&step=5");
  await expect(figure(page, "Step").first()).toHaveText("5");
  for (const control of ["Compare", page.getByRole("dialog").locator(".choice").first(), "Close"]) await press(control);
  await expect(page).toHaveURL(/heuristic=misplaced&step=5/);
});
