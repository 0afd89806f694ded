// What is in the same place in every game, and the ways in from home.
import { button, changeSettings, expect, passedOn, status, test } from "./fixtures.js";
import { cell, choose } from "./sudoku-helpers.js";
import { HARD_PUZZLE, KILLER } from "./sudoku-puzzles.js";

const link = (page, name) => page.getByRole("link", { name });
const heightOfText = (element) => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().height;
};
const litLine = (page) => page.locator(".pseudocode [aria-current=true]");

test("the puzzles have the same tabs, and More is last, with seven actions at most and no switch", async ({ page, press }) => {
  for (const [path, tabs] of [["24", "Play Learn Solve Print"], ["sudoku", "Play Learn Solve Print"], ["sliding", "Play Learn Solve"], ["landlord", "Play Learn Solve"], ["deal/table", "Deal Table Scores"]]) {
    await page.goto(`#/${path}`);
    await expect(page.locator(".tabs a")).toHaveText(tabs.split(" "));
    await expect(page.locator(".controls button").last()).toHaveText("More");
    await press("More");
    await expect(page.locator(".sheet-body button").first()).toBeVisible();
    expect(await page.locator(".sheet-body button").count()).toBeLessThanOrEqual(7);
    await expect(page.locator(".sheet-body [aria-pressed]")).toHaveCount(0);
    await press("Close");
  }
});

test("a sprint and a duel are chosen like a level, and the old list of modes opens Play", async ({ page, press }) => {
  for (const mode of ["Sprint", "Duel"]) {
    await page.goto("#/24/modes");
    for (const control of [page.locator(".menu-chip"), mode]) await press(control);
    await expect(page.getByRole("heading", { name: mode })).toBeVisible();
    await expect(page.locator(".tabs [aria-current]")).toHaveText("Play");
  }
});

test("a larger text size enlarges cards, digits, marks and sums too, and lasts", async ({ page, press }) => {
  const heights = async () => {
    const found = [];
    for (const [address, selector] of [
      ["24?cards=1,2,3,4", ".number-card .value"],
      ["deal", ".playing-card text"],
      ["landlord", ".fan .face:not(.joker) b"],
      ["deal/lab", ".numbered .face"],
      [`sudoku?${KILLER}`, ".lines .sum"],
      [`sudoku?p=${HARD_PUZZLE}`, ".cell b"],
    ]) {
      await page.goto(`#/${address}`);
      await page.reload();
      found.push(await page.locator(selector).first().evaluate(heightOfText));
    }
    return found;
  };
  const usual = await heights();
  await changeSettings(page, press, "Largest");
  for (const [place, height] of (await heights()).entries()) expect(height / usual[place], `size ${place}`).toBeGreaterThanOrEqual(1.1);
});

test("More is last in Sudoku's solver and in the search lab too", async ({ page, press }) => {
  for (const path of ["sudoku/solve", "sliding/lab"]) {
    await page.goto(`#/${path}`);
    await expect(page.locator(".controls button").last()).toHaveText("More");
    await press("More");
    await expect(page.locator(".sheet-body button").first()).toBeVisible();
    expect(await page.locator(".sheet-body button").count()).toBeLessThanOrEqual(7);
    await press("Close");
  }
});

test("home leads to the next lesson, to each lab ready to play, and to the dealer's last tab", async ({ page, press }) => {
  await page.goto("#/deal/scores");
  await expect(page.locator(".totals")).toBeVisible();
  for (const [name, address] of [[/^Dealer/, /deal\/scores$/], [/^Next lesson/, /24\/course\?round=/]]) {
    await press(link(page, "All games"));
    await press(link(page, name));
    await expect(page).toHaveURL(address);
  }
  for (const control of [link(page, "All games"), link(page, "Search lab")]) await press(control);
  await expect(litLine(page)).toHaveText("open = [start]");
  await press("Next");
  await expect(litLine(page)).toContainText("at the end");
  await expect(page.locator(".boards.open li")).toHaveCount(3);
  await press("To the end");
  await expect(status(page)).toContainText("shortest way: 5 moves");
  for (const control of [link(page, "All games"), link(page, "Shuffle lab"), "Next"]) await press(control);
  await expect(page.locator(".swaps .face")).toHaveText([..."12345678"]);
  await expect(litLine(page)).toContainText("draw j at random, from i to 8");
  await press("Next");
  await expect(litLine(page)).toContainText("swap");
});

test("Back closes the coach and Steps, and a reload or a visit to the settings keeps the place in them", async ({ page, press }) => {
  for (const [address, controls, isOpen] of [[`#/sudoku?p=${HARD_PUZZLE}`, ["Hint", "Why?"], ".coach"], [`#/sudoku/solve?${KILLER}`, ["Steps", "Next", "Next", "Next"], ".reason"]]) {
    await page.goto(address);
    for (const control of controls) {
      await expect(button(page, control)).toBeEnabled();
      await press(control);
    }
    const said = await page.locator(".reason p").first().textContent();
    await page.reload();
    await expect(page.locator(".reason p").first()).toHaveText(said);
    await changeSettings(page, press, "Dark");
    await expect(page.locator(".reason p").first()).toHaveText(said);
    await page.goBack();
    await expect(page.locator(isOpen)).toHaveCount(0);
    await expect(button(page, controls[0])).toBeVisible();
  }
});

test("a hint's conclusion is in view beside Apply", { tag: "@phone" }, async ({ page, press }) => {
  await page.goto(`#/sudoku?${KILLER}`);
  for (let hints = 0; hints < 5; hints++) {
    await press("Hint");
    await expect(button(page, "Why?")).toBeEnabled();
    while (!(await button(page, "Apply").isVisible())) await page.keyboard.press("h");
    await expect(page.locator(".conclusion")).toBeInViewport({ ratio: 1 });
    await press("Apply");
  }
});

test("a desktop has a key and a button for each tool, colours candidates and draws links", { tag: "@desktop" }, async ({ page, press }) => {
  await page.goto(`#/sudoku?p=${HARD_PUZZLE}`);
  for (const name of ["Redo", "Check", "Pause"]) await expect(button(page, name)).toBeVisible();
  const [one, other] = [...HARD_PUZZLE.matchAll(/[0.]/g)].map(({ index }) => index);
  for (const index of [one, other]) {
    await choose(page, index);
    await page.keyboard.type("c123456x7");
  }
  const tops = await cell(page, one).locator("p i").evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().top));
  expect([tops.length, new Set(tops).size]).toEqual([6, 1]);
  await page.keyboard.type("b22");
  await press("Link");
  await page.keyboard.type("1");
  await choose(page, one);
  await page.keyboard.type("1");
  await page.reload();
  await expect(cell(page, other)).toHaveAccessibleName(/2 has colour 2/);
  await expect(page.locator(".overlay .strong")).toHaveCount(1);
});

for (const [game, question, step] of [["24", ".projected-cards", ".revealed li"], ["sudoku", ".question svg", ".revealed .sudoku"]]) {
  test(`a sheet of ${game} is projected a question at a time, and shared without its answers`, async ({ page, press }) => {
    await page.goto(`#/${game}/print`);
    await expect(button(page, "Project")).toBeEnabled();
    for (const name of ["Project", "Next question", "Countdown"]) await press(name);
    await expect(button(page, "0:29")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: /^Question 2 of/ })).toBeVisible();
    await expect(page.locator(step)).toHaveCount(0);
    await press("Next step");
    await expect(page.locator(step)).toHaveCount(1);
    const [asked, answered] = [await page.locator(question).boundingBox(), await page.locator(step).boundingBox()];
    expect(answered.x >= asked.x + asked.width || answered.y >= asked.y + asked.height).toBe(true);
    await page.goBack();
    await expect(page.locator(".paper h2").last()).toHaveText("Answers");
    await press("Share");
    const address = await passedOn(page, "Share without answers");
    await page.goto("about:blank");
    await page.goto(address);
    await page.reload();
    await expect(page.locator(".paper")).toHaveCount(1);
    await press("Project");
    await expect(button(page, "Next step")).toBeDisabled();
  });
}

test("typed steps of 24 go on from their result", async ({ page }) => {
  await page.goto("#/24?cards=1,2,10,13");
  await page.locator(".number-card").first().waitFor();
  await page.keyboard.type("10+13+2-1");
  await expect(page.locator(".win")).toBeVisible();
});
