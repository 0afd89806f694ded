import { button, centre, expect, freezeAnimations, passedOn, status, test, winPanel } from "./fixtures.js";
import { chooseHands } from "./twenty-four-helpers.js";

const PLACES = "qwas";
const OPERATORS = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };

const cards = (page) => page.locator("button.number-card");
const control = (page, key) => (key in OPERATORS ? button(page, OPERATORS[key]) : cards(page).nth(PLACES.indexOf(key)));
const values = (page) => cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel).join(" "));
const expectCards = (page, expected) => expect.poll(() => values(page)).toBe(expected);

/** Presses operators, and the cards at the places q w / a s, without waiting for anything. */
async function play(page, keys) {
  await expect(cards(page)).toHaveCount(4);
  for (const key of keys.replaceAll(" ", "")) {
    if (test.info().project.use.hasTouch) await page.touchscreen.tap(...(await centre(control(page, key))));
    else if (key in OPERATORS) await page.keyboard.press(key);
    else await control(page, key).press("Enter");
  }
}

test("cards are chosen by their numbers or by arrows, and a won link can be played again", async ({ page, press }) => {
  await page.goto("#/24?cards=4,1,8,7");
  await expect(cards(page)).toHaveCount(4);
  await page.keyboard.type("7-43*8");
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "*", "2"]) await page.keyboard.press(key);
  await expect(winPanel(page)).toContainText("= 24");
  await press("Play again");
  await expectCards(page, "4 1 8 7");
});

test("8 ÷ (3 − 8 ÷ 3) wins, across a reload", async ({ page, press }) => {
  await page.goto("#/24?cards=3,3,8,8&target=24");
  await play(page, "a/q");
  await expectCards(page, "8/3 3 Empty 8");
  await page.reload();
  await expectCards(page, "8/3 3 Empty 8");
  await play(page, "-wq s/q");
  await expect(winPanel(page)).toContainText("8 ÷ (3 − 8 ÷ 3) = 24");
  await press(winPanel(page).getByRole("button", { name: "New hand" }));
  await expect(page).toHaveURL(/#\/24$/);
  await expect(winPanel(page)).toHaveCount(0);
});

test("input faster than the flight of a card is neither lost nor doubled", async ({ page }) => {
  await page.goto("#/24?cards=1,2,3,4");
  await freezeAnimations(page);
  await play(page, "q+w w+a");
  await expect(page.locator(".flying")).toHaveCSS("opacity", "1");
  await play(page, "a*s");
  await expectCards(page, "Empty Empty Empty 24");
});

test("a choice can be moved and released", async ({ page }) => {
  const chosen = page.locator(":is(.number-card, .operators .key)[aria-pressed=true]");
  await page.goto("#/24?cards=1,2,3,4");
  await play(page, "qw");
  await expect(chosen).toHaveAccessibleName("2");
  await play(page, "+*");
  await expect(chosen).toHaveCount(2);
  await play(page, "*w");
  await expect(chosen).toHaveCount(0);
  await play(page, "q-s");
  await expectCards(page, "Empty 2 3 −3");
  await expect(chosen).toHaveCount(0);
});

test("division by zero is refused, and a loss offers undo", async ({ page, press }) => {
  await page.goto("#/24?cards=3,3,8,8");
  await play(page, "q-w a/w");
  await expect(status(page)).toContainText("divide by zero");
  await expectCards(page, "Empty 0 8 8");
  await play(page, "+w w+s");
  await expect(status(page)).toContainText("That makes 16, not 24");
  await press("Undo last step");
  await expectCards(page, "Empty 8 Empty 8");
  await press("Redo");
  await expectCards(page, "Empty Empty Empty 16");
});

test("the shown solution of a dealt hand wins it", async ({ page, press }) => {
  await page.goto("#/24");
  for (const name of ["More", "Solution"]) await press(name);
  await expect(page.locator(".solution[open] li")).toHaveCount(3);
  const steps = await page.locator(".solution[open] li").allTextContents();
  await press("Close");
  for (const step of steps) {
    const [left, sign, right] = step.replace(/[()]/g, "").split(" ");
    const table = (await values(page)).split(" ");
    const first = table.indexOf(left);
    const second = table.findIndex((value, place) => value === right && place !== first);
    await play(page, PLACES[first] + "+-*/"["+−×÷".indexOf(sign)] + PLACES[second]);
  }
  await expect(winPanel(page)).toBeVisible();
});

test("hints go from the idea, to what, to how, from the present position", async ({ page, press }) => {
  await page.goto("#/24?cards=3,3,8,8");
  await play(page, "q+w");
  for (const name of ["Hint", "Undo 1 step", "Hint"]) await press(name);
  await expect(status(page)).toContainText("There is a fraction on the way");
  await press("More help");
  await expect(status(page)).toContainText("Make 8 and 1/3, then divide");
  await press("More help");
  await expect(status(page)).toContainText("8 ÷ 3 = 8/3");
  await press("Play it");
  await expect.poll(() => values(page)).toContain("8/3");
});

test("a typed expression is told what is wrong, and a right one wins beside the other ways", async ({ page, press }) => {
  await page.goto("#/24?cards=2,4,8,10");
  await press("Type it");
  const field = page.getByRole("textbox");
  for (const [typed, why] of [["2+4+8", "Not used yet: 10"], ["(2+4", "still open"], ["2x4+8+10", "makes 26, not 24"]]) {
    await field.fill(typed);
    await field.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(why);
  }
  await field.fill("（２＋４）＋８");
  for (const name of ["+", "10", "Check"]) await press(page.getByRole("dialog").getByRole("button", { name, exact: true }));
  await expect(winPanel(page)).toContainText("2 + 4 + 8 + 10 = 24");
  await expect(winPanel(page)).toContainText("10 other ways");
});

test("hands without fractions can be chosen, and their rules and links follow", async ({ page, press }) => {
  await page.goto("#/24");
  await chooseHands(page, press, "Easy", "10", "No fractions or negatives");
  await expect(page.locator(".menu-chip")).toHaveText("Easy");
  expect(Math.max(...(await values(page)).split(" "))).toBeLessThanOrEqual(10);
  await press("More");
  expect(await passedOn(page)).toContain("rules=whole");
  await page.goto("#/24?cards=1,2,3,4&rules=whole");
  await expectCards(page, "1 2 3 4");
  await play(page, "q-w");
  await expect(status(page)).toContainText("below 0");
});

test("choices without hands cannot be made", async ({ page, press }) => {
  await page.goto("#/24");
  await press("Mixed");
  for (const name of ["3", "Only + and −"]) await press(button(page.getByRole("dialog"), name));
  await expect(button(page, "Needs fractions")).toBeDisabled();
  await page.getByRole("textbox").fill("40");
  await expect(page.getByRole("dialog")).toContainText("No hand fits");
  await expect(button(page, "Use these hands")).toBeDisabled();
  await page.getByRole("textbox").fill("39");
  await expect(button(page, "Use these hands")).toBeEnabled();
  await press("Use these hands");
  await expectCards(page, "13 13 13");
  await expect(button(page, "Multiply")).toHaveCount(0);
});

test("only a true claim of no solution wins", async ({ page, press }) => {
  await page.goto("#/24?cards=1,2,3,4,5&rules=maybe");
  await press("No solution");
  await expect(status(page)).toContainText("does have a solution");
  await page.goto("#/24?cards=1,1,1,1&rules=maybe");
  await expectCards(page, "1 1 1 1");
  await press("No solution");
  await expect(winPanel(page)).toContainText("cannot make 24");
});
