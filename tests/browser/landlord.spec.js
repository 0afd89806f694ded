// Dou Dizhu against the computer.
import { button, centre, doubleTap, drag, everySave, expect, passedOn, setHidden, status, tap, test, winPanel } from "./fixtures.js";
import { DECK, card, cards, choose, chosen, dealLink, hand, play, playATurn, seat, waitForTurn } from "./landlord-helpers.js";

const table = (page) => page.locator(".card-table").innerText();

/** Plays to the end, with a reload before every third turn. */
async function playOut(page, press) {
  for (let turn = 0; await waitForTurn(page); turn++) {
    if (turn % 3 === 1) {
      const before = [await hand(page), await table(page)];
      await page.reload();
      await expect.poll(async () => [await hand(page), await table(page)]).toEqual(before);
    }
    await playATurn(page, press);
  }
}

for (const [role, bid, column] of [["Landlord", "Bid 3", 0], ["Farmer", "No bid", 1]]) {
  test(`one tap on home deals, and a whole deal as ${role} is scored and recorded`, async ({ page, press }) => {
    test.slow();
    await page.goto("#/");
    await press(page.locator(".game-card[data-game=landlord]"));
    await expect(cards(page)).toHaveCount(17);
    // Where nobody bids, the cards are dealt again.
    while ((await waitForTurn(page)) && (await button(page, bid).count())) {
      await press(bid);
      await page.waitForTimeout(100);
    }
    await expect(seat(page, "near")).toContainText(role);
    await expect(page.locator(".kitty .face")).toHaveCount(3);
    await playOut(page, press);

    const points = await winPanel(page).locator(".figure b").allTextContents();
    expect(points.reduce((sum, each) => sum + Number(each.replace("−", "-")), 0)).toBe(0);
    await page.reload();
    await expect(winPanel(page).locator(".figure b")).toHaveText(points);
    await doubleTap(page, button(page, "Next deal"));
    await expect(cards(page)).toHaveCount(17);
    await expect(seat(page, "near").locator(".badge b")).toHaveText(`You ${points[0]}`);
    await page.goto("#/records");
    const figures = page.getByRole("row", { name: /^Regular/ }).getByRole("cell");
    await expect(figures.nth(column)).toHaveText(points[0].startsWith("+") ? "1/1" : "0/1");
    await expect(figures.nth(2)).toHaveText(points[0]);
  });
}

test("twenty cards fit a narrow phone, and taps and swipes complete a run", { tag: "@phone" }, async ({ page, press }) => {
  await page.goto(dealLink());
  await expect(cards(page)).toHaveCount(20);
  for (const box of await cards(page).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))) {
    expect(box.width >= 28 && box.left >= 0 && box.right <= 360 && box.bottom <= 640).toBe(true);
  }
  await choose(page, "3", "7");
  await expect(chosen(page)).toHaveText([..."76543"]);
  await expect(status(page)).toHaveText("Straight (3–7)");
  await page.keyboard.press("Escape");
  // Whoever taps every card gets just those, although more were suggested on the way.
  await choose(page, ..."45678");
  await expect(chosen(page)).toHaveText([..."87654"]);
  await page.keyboard.press("Escape");
  await drag(page, await centre(card(page, "9")), await centre(card(page, "4")));
  await expect(chosen(page)).toHaveText([..."987654"]);
  await choose(page, "A");
  await press("Play");
  await expect(status(page)).toContainText("is no combination");
  await expect(cards(page)).toHaveCount(20);
});

test("part of an answer is completed, a low one is refused, and without any Pass is the main button", async ({ page, press }) => {
  await page.goto(dealLink("33 -", { landlord: 1 }));
  await choose(page, "9");
  await expect(chosen(page)).toHaveText(["9", "9"]);
  await page.keyboard.press("Escape");
  await play(page, "8");
  await expect(status(page)).toContainText("Pair (3) takes a higher one of the same kind");

  await page.goto(dealLink("BR", { level: "easy-23" }));
  await press("I am Player 2: show my cards");
  await expect(status(page)).toHaveText("You have nothing that beats the table.");
  const colour = (name) => button(page, name).evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await colour("Play")).toBe(await colour("Hint"));
  expect(await colour("Pass")).not.toBe(await colour("Hint"));
});

test("a bomb doubles the stake, the last cards are announced, and a spring ends it; a friend gets the same deal", async ({ page, press, browser }) => {
  await page.goto(dealLink("3456789 - - KKK7 - - A - - 2 - -"));
  await expect(page.locator(".kitty")).toContainText("Stake 3");
  for (const [keys, moment, stake] of [["qqqq", "bomb", 6], ["br", "rocket", 12]]) {
    await page.keyboard.type(keys);
    await page.keyboard.press("Enter");
    await expect(page.locator(`.moment.${moment}`)).toBeAttached();
    await expect(page.locator(".kitty")).toContainText(`Stake ${stake}`);
    await waitForTurn(page);
  }
  await expect(seat(page, "near")).toContainText("Last card!");
  await play(page, "9");
  await expect(winPanel(page)).toContainText("You win!");
  await expect(winPanel(page)).toContainText("Bid 3 · 2 bombs · Spring");
  await expect(page.locator(".moment.spring")).toBeAttached();
  await expect(seat(page, "left").locator(".open-cards .face")).toHaveCount(17);

  const friend = await (await browser.newContext({ locale: "en" })).newPage();
  const link = (await passedOn(page)).split("\n")[1];
  expect(link).toContain("score=48&");
  await friend.goto(link);
  await expect(cards(friend)).toHaveCount(20);
  await friend.context().close();
  await page.goto(`${dealLink("3456789 - - BR - - KKK7 - - QQQQ - - 2 - - A - -")}&score=6`);
  await play(page, "9");
  await expect(winPanel(page)).toContainText("The sender made +6. You did better!");
  await press("Play again");
  await expect(cards(page)).toHaveCount(1);
});

test("the same play gets the same answer after it is taken back, which counts as help", async ({ page, press }) => {
  await page.goto(dealLink("", { level: "medium" }));
  const answers = [];
  for (const round of [0, 1]) {
    await play(page, "3");
    await expect(cards(page)).toHaveCount(19);
    await waitForTurn(page);
    answers.push(await table(page));
    if (round === 0) await page.reload();
    await press("Take back");
    await expect(cards(page)).toHaveCount(20);
  }
  expect(answers[1]).toBe(answers[0]);
  await expect.poll(async () => Object.values(await everySave(page)).join()).toContain("hints 2");
});

test("hints step through the best plays with their reasons, and the counter has only the unseen cards", async ({ page, press }) => {
  await page.goto(dealLink());
  const seen = [];
  for (const which of ["Best", "Choice 2", "Choice 3", "Best"]) {
    await press("Hint");
    await expect(status(page)).toHaveText(new RegExp(`^${which}: .*% to win\\. \\w`));
    seen.push((await chosen(page).allTextContents()).join());
  }
  expect([new Set(seen).size, seen[3]]).toEqual([3, seen[0]]);
  await press("Counter");
  await page.reload();
  await expect(page.locator(".counter b")).toHaveText([..."003310442323333"]);
});

test("two people pass the phone, and a hand shows only to its owner", async ({ page, press }) => {
  await page.goto("#/landlord");
  for (const name of ["Regular", "A person sits on your right", "Start"]) await press(name);
  const hands = [];
  for (const name of ["Player 2", "Player 1"]) {
    await expect(status(page)).toHaveText(`Pass the phone to ${name}.`);
    await expect(page.locator(".fan .face, .open-cards .face, .counter")).toHaveCount(0);
    await press(`I am ${name}: show my cards`);
    await expect(cards(page)).toHaveCount(17);
    hands.push(...(await hand(page)));
    await setHidden(page, true);
    await expect(cards(page)).toHaveCount(0);
    await setHidden(page, false);
    await press(`I am ${name}: show my cards`);
    if (name === "Player 2") await press("No bid");
  }
  expect(new Set(hands).size).toBe(34);
});

test("the review finds a thrown win, replays the open hands, and lets the player try again", async ({ page, press }) => {
  // The landlord has a 2 left to go out with, but passes to the end.
  await page.goto(dealLink("3456789 - - KKK7 - - BR - - QQQQ - - A - - 9", { level: "master" }));
  while (await waitForTurn(page)) await ((await button(page, "Pass").getAttribute("aria-disabled")) ? playATurn(page, press) : press("Pass"));
  await expect(winPanel(page)).toContainText("The farmers win");
  await press(page.getByRole("link", { name: "Review" }));
  await expect(status(page)).toContainText(/You chose .*Better was/);
  const dearest = await table(page);
  await press("Rewind");
  await expect(page.locator(".open-cards .face")).toHaveCount(54);
  await press(page.locator(".figures .chip").first());
  await page.reload();
  await expect.poll(() => table(page)).toBe(dearest);
  await press("Try again");
  await expect(page.locator(".near .badge[aria-current]")).toBeVisible();
  await expect(page.locator(".open-cards .face")).toHaveCount(0);
  await page.goBack();
  await expect.poll(() => table(page)).toBe(dearest);
});

test("if the worker fails, the deal waits, and goes on when it is tried again", async ({ page, context, press }) => {
  const dying = 'postMessage(Uint8Array.of(0)); onmessage = () => { throw new Error("killed"); };';
  await context.route("**/landlord-start.js", (route) => route.fulfill({ contentType: "text/javascript", body: dying }));
  await page.goto(dealLink("3"));
  await expect(status(page)).toContainText("Your cards are kept");
  await context.unrouteAll();
  await press("Try again");
  expect(await waitForTurn(page)).toBe(true);
  await expect(cards(page)).toHaveCount(19);
});

test("a broken link says what is wrong, and the player's own deal is as it was", async ({ page, press }) => {
  await page.goto("#/landlord");
  await expect(cards(page)).toHaveCount(17);
  const own = await hand(page);
  for (const [link, fault] of [
    [dealLink().slice(0, -1), "“deck” part"],
    [dealLink().replace(".3", ".3,-"), "“moves” part"],
    [`#/landlord/review?level=easy&first=0&moves=.3&deck=${DECK}`, "“moves” part"],
    ["#/landlord/endgame?hands=33333,4", "Too many of one rank"],
  ]) {
    await page.goto(link);
    await expect(page.locator(".dead-end")).toContainText(fault);
  }
  await press(page.getByRole("link", { name: "Open Dou Dizhu" }));
  await expect.poll(() => hand(page)).toEqual(own);
  await tap(page.locator(".menu-chip"));
  for (const name of ["Master", "Start"]) await press(name);
  await expect(page.locator(".menu-chip")).toHaveText("Master");
  expect(await hand(page)).toEqual(own);
});
