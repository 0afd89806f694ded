import { button, centre, expect, figure, setDay, status, tap, test, winAHand, winPanel } from "./fixtures.js";
import { cardsIn, chooseHands, handIn, playSteps, stepsFor, winHand } from "./twenty-four-helpers.js";

const link = (page, name) => page.getByRole("link", { name });
const main = (page) => page.getByRole("main");
/** Taps are ignored for a moment after the screen has changed by itself. */
const settle = (page) => page.waitForTimeout(750);

test.use({ reducedMotion: "reduce" });

test("a round opens with a worked hand, and ends with stars, its missed hands and a challenge", async ({ page, press, browser, site }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await page.goto("#/24");
  for (const name of ["Learn", "Start"]) await press(link(page, name));
  for (const name of ["Next step", "Next step"]) await press(name);
  await expect(status(page)).toContainText("= 24");
  await press("My turn");

  await expect(page.locator(".hand-marks")).toBeVisible();
  await expect(figure(page, "Time")).toHaveCount(0);
  const hands = [await handIn(page)];
  await press("Skip");
  await press("Hint");
  await expect(status(page)).toContainText("How far is their sum from 24?");
  await page.reload();
  for (let played = 1; played < 10; played++) {
    await expect(page.locator("[data-ending]")).toHaveCount(played);
    hands.push(await winHand(page, press));
  }
  await expect(page.locator(".stars")).toHaveAccessibleName("2 of 3 stars");
  await expect(page.locator(".hand-list li")).toHaveText(hands.slice(0, 2).map((hand) => new RegExp(`^${hand.join(" ")} .* = 24$`)));
  await settle(page);
  await press("Challenge a friend");
  const address = await page.evaluate(() => window.shared);
  await page.goBack();
  await expect(main(page)).toContainText("2 of 30 stars");
  await page.goto("#/24/missed");
  await expect(main(page)).toContainText("Missed hands: 2");
  await expect(page.locator(".idea").first()).toContainText("8 of 10 unaidedMastered");

  const friend = await (await browser.newContext({ locale: "en-GB", serviceWorkers: "block" })).newPage();
  await friend.goto(address.slice(0, -2));
  await expect(main(friend)).toContainText("cut short");
  await friend.goto(address);
  await expect(main(friend)).toContainText("8 of 10 hands unaided");
  await tap(button(friend, "Start"));
  for (const [played, hand] of hands.entries()) {
    await expect(friend.locator("[data-ending]")).toHaveCount(played);
    await expect.poll(() => handIn(friend)).toEqual(hand);
    await friend.keyboard.press("s");
  }
  await expect(main(friend)).toContainText("Your friend wins");
  await expect(friend.getByRole("row", { name: "Unaided" })).toHaveText("Unaided08");
  await friend.goto(site);
  await friend.goto(address);
  await expect(main(friend)).toContainText("Your friend wins");
  await friend.evaluate(() => void (navigator.share = async ({ url }) => (window.shared = url)));
  await tap(button(friend, "Send my result"));
  await page.goto(await friend.evaluate(() => window.shared));
  await expect(main(page)).toContainText("The first player wins");
  await expect(page.getByRole("row", { name: "Unaided" })).toHaveText("Unaided80");
  await friend.context().close();
});

test("a missed hand comes back the next day, is printed and replayed, and goes once it is won", async ({ page, press }) => {
  await setDay(page, "2027-01-05");
  await page.goto("#/24?cards=1,2,3,4");
  await press("Hint");
  await expect(button(page, "More help")).toBeVisible();
  await winAHand(page, "");
  await page.goto("#/24?cards=2,3,4");
  await expect(cardsIn(page)).toHaveCount(3);
  await page.keyboard.type("2+35+4");
  await page.goto("#/24/missed");
  await expect(page.locator(".list-item:has(.small-cards)")).toHaveText([/^1 2 3 4 Back on/, /^2 3 4 Back on/]);
  await press(link(main(page), "Print"));
  await expect(page.locator(".questions > div")).toHaveText(["1.1234", "2.234"]);

  await setDay(page, "2027-01-06");
  await page.goto("#/24");
  await page.reload();
  await press("New hand");
  await expect(status(page)).toContainText("You missed this hand before");
  await winAHand(page, "");
  await page.goto("#/24/missed");
  await press("Replay 1 hand");
  expect(await winHand(page, press)).toEqual([2, 3, 4]);
  await settle(page);
  await press(link(page, "Done"));
  await expect(main(page)).toContainText("Missed hands: 0");
});

async function startDuel(page, press, ...choices) {
  await page.goto("#/24/duel");
  await press(page.locator(".summary"));
  for (const name of ["3", "Only + and −"]) await press(button(page.getByRole("dialog"), name));
  await expect(button(page, "Use these hands")).toBeEnabled();
  for (const name of ["Use these hands", "20 s", ...choices, "Start"]) await press(name);
  return [1, 2].map((number) => page.getByRole("region", { name: `Player ${number}` }));
}

const buzzer = (half) => half.locator(".buzzer");
const points = (half) => half.locator("[data-ending]");

test("a duel goes to five, with a handicap, a miss and a reload", { tag: "@all" }, async ({ page, press, hasTouch }) => {
  const [first, second] = await startDuel(page, press, "Player 1", "12 s");
  const buzz = async (half, key) => {
    await expect(buzzer(half)).toBeEnabled();
    await (hasTouch ? buzzer(half).tap() : page.keyboard.press(key));
  };
  await expect(buzzer(first)).toContainText("Buzz in");
  await page.keyboard.press("z");
  await expect(page.locator(".building")).toHaveCount(0);
  await buzz(second, "m");
  await expect(second.locator("[aria-pressed=true]")).toHaveCount(0);
  const hand = await handIn(second);
  const [[left, , right]] = stepsFor(hand);
  const third = 3 - left - right;
  // The smaller from the larger, twice, is never 24.
  await playSteps(second, press, [[left, "-", right], [third, "-", right]]);
  await expect(first).toContainText("missed. Your turn!");
  await page.reload();
  expect(await winHand(first, press)).toEqual(hand);
  await expect(points(first)).toHaveCount(1);

  for (let point = 1; point <= 5; point++) {
    await settle(page);
    await press(button(second, "Next hand"));
    await buzz(second, "m");
    await winHand(second, press);
    await expect(points(second)).toHaveCount(point);
  }
  await expect(first).toContainText("Player 2 wins, 5–1");
  await page.reload();
  await expect(main(page)).toContainText("Last match: Player 2 wins");
});

test("two fingers at once are a tie, and one that stays down does not block the other player", { tag: "@phone" }, async ({ page, press }) => {
  const halves = await startDuel(page, press);
  await expect(buzzer(halves[0])).toBeEnabled();
  const device = await page.context().newCDPSession(page);
  const finger = async (control, id) => ((([x, y]) => ({ x, y, id }))(await centre(control)));
  const touch = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fingers = [await finger(buzzer(halves[0]), 0), await finger(buzzer(halves[1]), 1)];
  await touch("touchStart", fingers);
  await expect(halves[0]).toContainText("Both at once");
  const builder = (await halves[0].getAttribute("class")).includes("building") ? 0 : 1;
  await touch("touchEnd", [fingers[builder]]);
  const onCard = await finger(cardsIn(halves[builder]).first(), 2);
  await touch("touchStart", [fingers[1 - builder], onCard]);
  await touch("touchEnd", [onCard]);
  await expect(cardsIn(halves[builder]).first()).toHaveAttribute("aria-pressed", "true");
});

test("two fingers that lift together each press their button", { tag: "@phone" }, async ({ page, press }) => {
  const halves = await startDuel(page, press);
  await expect(buzzer(halves[0])).toBeEnabled();
  const points = await Promise.all(halves.map((half) => centre(button(half, "Skip"))));
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(halves[0]).toContainText("No point.");
});

test("a second tap on the buzzer presses nothing that has taken its place", { tag: "@phone" }, async ({ page, press }) => {
  const [first] = await startDuel(page, press);
  await expect(buzzer(first)).toBeEnabled();
  const [x, y] = await centre(buzzer(first));
  for (let count = 0; count < 2; count++) await page.touchscreen.tap(x, y);
  await expect(first).toHaveClass(/building/);
  await expect(first.locator('[aria-pressed="true"]')).toHaveCount(0);
});

test("one tap on Skip offers to skip, and the other player's agrees", async ({ page, press }) => {
  const [first, second] = await startDuel(page, press);
  await expect(buzzer(first)).toBeEnabled();
  await press(button(first, "Skip"));
  await expect(second).toContainText("Player 1 would skip this hand");
  // The browser's own click would come a moment later, and take the offer back.
  await settle(page);
  await expect(button(first, "Skip")).toHaveAttribute("aria-pressed", "true");
  await press(button(second, "Skip"));
  await expect(first).toContainText("No point.");
});

test("children start easy, keep their rules and see no clock, and the daily hand says that it differs", async ({ page, press }) => {
  await page.goto("#/24");
  await press("Mixed");
  await press("Only + and −");
  await page.getByRole("textbox").fill("20");
  await expect(button(page, "Use these hands")).toBeEnabled();
  await press("Use these hands");
  await expect(figure(page, "Make")).toHaveText("20");
  await chooseHands(page, press, "Easy", "No fractions or negatives");
  await expect(page.locator(".menu-chip")).toHaveText("Easy");
  await expect(figure(page, "Make")).toHaveText("20");
  await expect(button(page, "Multiply")).toHaveCount(0);
  await page.goto("#/24?daily=today");
  await expect(status(page)).toContainText("fractions are allowed");
  await page.goto("#/24/solve?cards=3,3,8,8");
  await expect(page.locator(".answer")).toContainText(/[Nn]o fractions.*With fractions, they can/);
});

test("numbers of two digits are typed whole, and the keys of Type it follow the caret", async ({ page, press }) => {
  await page.goto("#/24?cards=1,1,10,13");
  await expect(cardsIn(page)).toHaveCount(4);
  await page.keyboard.type("10+13 23+1 24*1");
  await expect(winPanel(page)).toContainText("(10 + 13 + 1) × 1 = 24");
  await page.goto("#/24?cards=1,2,3,12");
  await press("Type it");
  const field = page.getByRole("textbox");
  await field.fill("3×2");
  await field.press("Home");
  for (const name of ["12", "+", "12", "Erase", "1"]) await press(button(page.getByRole("dialog"), name));
  await expect(field).toHaveValue("12+13×2");
});

test("the solver's keys begin a second hand, and no old answer or cards remain", async ({ page, press }) => {
  await page.goto("#/24/solve?cards=4,1,8,7");
  await expect(page.locator(".answer")).toContainText("can make 24");
  await press("6");
  await expect(page.getByRole("textbox").first()).toHaveValue("6");
  await expect(page.locator(".answer")).toHaveText("");
  for (const name of ["Cards in a hand: more", "6", "6", "6", "1"]) await press(name);
  await expect(page.locator(".answer")).toContainText("6, 6, 6, 6, 1 can make 24");
  await page.getByRole("textbox").first().fill("1 2");
  await expect(page.locator(".answer")).toHaveText("");
  await press("Clear");
  await page.reload();
  await expect(page.getByRole("textbox").first()).toHaveValue("");
});

test("at 320 px a hint leaves the operators on screen, and a formula stays clear of its number", async ({ page, press }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/24?cards=9,10,11,12,13&rules=maybe");
  await press("Hint");
  await expect(button(page, "More help")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  await playSteps(page, press, [[0, "+", 1], [1, "*", 2], [2, "/", 3]]);
  const [value, formula] = [await cardsIn(page).nth(3).locator(".value").boundingBox(), await cardsIn(page).nth(3).locator("small").boundingBox()];
  expect(value.y + value.height).toBeLessThanOrEqual(formula.y + 0.5);
});
