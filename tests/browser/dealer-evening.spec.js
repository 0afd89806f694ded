import { cardNames, otherPhone, scan, setUp, touchCards } from "./dealer-helpers.js";
import { button, drag, expect, partTaps, passedOn, status, test } from "./fixtures.js";

const seat = (page, index) => page.locator(".seat").nth(index);
const cards = (page) => page.locator(".hand button");
const sheet = (page) => page.getByRole("dialog");
const choice = (page, group, name) => page.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true });

/** On a phone other than the test's own. */
async function tapEach(phone, ...targets) {
  for (const target of targets) {
    await partTaps(phone);
    await (typeof target === "string" ? button(phone, target) : target).tap();
  }
}

async function chooseAll(page) {
  // A phone of a player has a touch screen on the desktop too.
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) return touchCards(page);
  await expect(cards(page).first()).toBeVisible();
  for (const card of await cards(page).all()) await card.press("Enter");
}

test.use({ reducedMotion: "reduce" });

test("three deals of Dou Dizhu are played and scored on one phone, through reloads", async ({ page, press }) => {
  test.slow();
  const names = ["甲", "乙", "丙"];
  await setUp(page, press, { names });
  // The landlord goes out at once: a spring, which the table sees for itself.
  for (const control of ["Name the landlord", "甲", "Close"]) await press(control);
  await expect(status(page)).toHaveText("Pass the phone to 甲.");
  await press("甲: look");
  await chooseAll(page);
  await press("Play");
  await expect(button(page, "Spring")).toHaveAttribute("aria-pressed", "true");
  for (const control of [choice(page, "Bid", "3"), "Spring", "Bombs: more", "Rocket"]) await press(control);
  await expect(status(page)).toHaveText("甲: +24 · 乙: −12 · 丙: −12");
  await press("Save, and deal again");

  for (const [landlord, totals] of [[1, ["+26", "−16", "−10"]], [2, ["+28", "−14", "−14"]]]) {
    const [own, second, third] = [0, 1, 2].map((step) => names[(landlord + step) % 3]);
    for (const control of ["Name the landlord", own, "Show my cards", cards(page).last()]) await press(control);
    await expect(status(page)).toHaveText("Single");
    const played = (await cardNames(page)).at(-1);
    await press("Play");
    await expect(page.locator(".hand")).toHaveCount(0);
    await page.reload();
    await expect(seat(page, landlord)).toContainText("19 cardsLandlord");
    await press("Pass");
    await expect(button(page, `Undo ${second}’s pass`)).toBeVisible();
    await expect(page.locator(".played p")).toHaveText("Pass");
    await press(`${third}: look`);
    await expect(sheet(page).locator(".pile .face")).toHaveAccessibleName(played);
    await chooseAll(page);
    await expect(status(page)).toContainText("These form no combination");
    await press("Play");
    await page.reload();
    await expect(seat(page, (landlord + 2) % 3)).toContainText("Out no. 1");
    await expect(status(page)).toHaveText("The farmers win.");
    await press("Score this deal");
    await expect(choice(page, "The landlord", "Lost")).toHaveAttribute("aria-pressed", "true");
    await expect(button(page, "Save, and deal again")).toBeDisabled();
    for (const control of [choice(page, "Bid", "1"), "Save, and deal again"]) await press(control);
    await expect(page.locator(".seat em")).toHaveText(totals);
  }

  await page.goto("#/");
  await press(page.locator('.game-card[data-game="deal"]'));
  await expect(page.locator("p.figure")).toHaveText("Deal 4");
  await setUp(page, press, { names: ["甲", "乙", "丁"] });
  await press(page.getByRole("link", { name: "Scores" }));
  await expect(page.locator("thead th")).toHaveText(["Deal", "甲", "乙", "丙", "丁"]);
  for (const control of ["Correct deal 1", "Rocket", "Save"]) await press(control);
  await page.reload();
  await expect(page.locator(".totals td")).toHaveText(["+16", "−8", "−8", "0"]);
  expect(await passedOn(page)).toMatch(/3 deals\s+甲: \+16 · 乙: −8 · 丙: −8 · 丁: 0\s+1\. 甲: \+12/);
});

test("a form closes when another tab deletes its line, and changes no other", { tag: "@phone" }, async ({ page, context, press }) => {
  await page.goto("#/deal/scores");
  const addDeal = async (bid) => {
    for (const control of ["Add a deal", choice(page, "Landlord", "Seat 1"), choice(page, "The landlord", "Won"), choice(page, "Bid", bid), "Save"]) await press(control);
  };
  for (const bid of ["1", "3"]) await addDeal(bid);
  await press("Correct deal 1");
  const other = await context.newPage();
  await other.goto(page.url());
  await tapEach(other, "Correct deal 1", "Delete", "Delete");
  await expect(page.getByText("changed in another tab").first()).toBeVisible();
  await expect(sheet(page)).toHaveCount(0);
  await expect(page.locator(".totals td")).toHaveText(["+6", "−3", "−3"]);
});

test("two deals of Guandan are played on four phones, with tribute and the level card", { tag: ["@phone", "@all"] }, async ({ page, press, browser }) => {
  test.slow();
  const phones = [];
  const scanHands = async () => {
    for (const index of [0, 1, 2, 3]) {
      for (const control of [seat(page, index), "To my own phone"]) await press(control);
      const link = await passedOn(page);
      await press("Close");
      if (phones[index]) await phones[index].goto(link);
      else phones[index] = await otherPhone(browser, link);
      await expect(phones[index].locator(".stock")).toHaveText("27");
      await expect(phones[index].locator(".doubt, .fingerprint")).toHaveCount(0);
    }
  };
  const goOutAndScore = async (order) => {
    for (const phone of order.map((index) => phones[index])) {
      await tapEach(phone, "Show my cards");
      await chooseAll(phone);
      await tapEach(phone, "Play", "Done");
      await phone.reload();
      await expect(phone.locator(".stock")).toHaveText("0");
    }
    await page.reload();
    await press("Score this deal");
    for (const [place, index] of order.entries()) await press(choice(page, ["First out", "Second", "Third"][place], `Seat ${index + 1}`));
    await press("Save, and deal again");
  };
  const handOver = async (from, to, place) => {
    await tapEach(from, "Show my cards", cards(from).nth(place));
    const name = (await cardNames(from)).at(place);
    await tapEach(from, "Hand over", `Seat ${phones.indexOf(to) + 1}`);
    const link = await scan(from);
    await tapEach(from, "Close");
    await phones[1].goto(link);
    await expect(phones[1].locator(".gift")).toContainText("for another player");
    await expect(phones[1].locator(".gift :is(.primary, .face)")).toHaveCount(0);
    await phones[1].goBack();
    for (let scans = 0; scans < 2; scans++) {
      await to.goto(link);
      await expect(to.locator(".gift .face")).toHaveAccessibleName(name);
      await tapEach(to, to.locator(".gift .primary"));
      await expect(to.locator(".stock")).toBeVisible();
    }
  };

  await setUp(page, press, { game: "Guandan" });
  await scanHands();
  await goOutAndScore([0, 1, 2]);
  await expect(status(page)).toHaveText("Seat 4 owes tribute to Seat 1. Holding both big jokers cancels it.");
  await expect(button(page, "Level 4")).toBeVisible();
  await scanHands();
  await handOver(phones[3], phones[0], 0);
  await phones[0].reload();
  await expect(phones[0].locator(".stock")).toHaveText("28");
  await expect(phones[0].getByRole("main")).toContainText("Seat 4 handed you 1 card.");
  await handOver(phones[0], phones[3], -1);
  for (const phone of [phones[0], phones[3]]) await expect(phone.locator(".stock")).toHaveText("27");

  for (const phone of phones) {
    await tapEach(phone, "Show my cards");
    await expect(cards(phone)).toHaveCount(27);
    const rows = await phone.locator(".hand > div").evaluateAll((all) => all.map((row) => [...new Set([...row.querySelectorAll(".face:not(.joker) b")].map((index) => index.textContent))]));
    const ranks = rows.flat();
    expect(ranks).toEqual("4 A K Q J 10 9 8 7 6 5 3 2".split(" ").filter((rank) => ranks.includes(rank)));
    await expect(button(phone, "Take back")).toBeDisabled();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await tapEach(phone, "Hide");
  }
  await goOutAndScore([1, 3]);
  await expect(page.locator(".seat em")).toHaveText(["Level 4", "Level 5", "Level 4", "Level 5"]);
  await expect(status(page)).toContainText("Seat 1 and Seat 3 owe tribute");
  for (const phone of phones) await phone.context().close();
});

test("a swipe chooses cards, and Shengji buries its kitty unseen", async ({ page, press, hasTouch }) => {
  await setUp(page, press, { game: "Shengji" });
  for (const control of ["Level 2", "7", "Give the kitty to…", "Seat 2", "Show my cards"]) await press(control);
  await expect(cards(page)).toHaveCount(33);
  const corner = async (place) => cards(page).nth(place).evaluate((card) => (({ x, y }) => [x + 10, y + 10])(card.getBoundingClientRect()));
  await partTaps(page);
  const [from, to] = [await corner(0), await corner(4)];
  if (hasTouch) await drag(page, from, to);
  else {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  }
  await expect(status(page)).toHaveText("Level 7 · 33 cards left, 5 chosen");
  for (const control of [cards(page).nth(30), cards(page).nth(31), cards(page).nth(32), "Face down"]) await press(control);
  await expect(cards(page)).toHaveCount(25);
  await page.reload();
  await expect(button(page, "Undo Seat 2’s face-down cards")).toBeVisible();
  await expect(page.locator(".felt .face")).toHaveCount(0);
  await press("Seat 2: look");
  await expect(button(page, "Hand over")).toHaveCount(0);
});

test("cards are handed over at the table, also to a seat on its own phone", async ({ page, press }) => {
  await setUp(page, press, { game: "Guandan" });
  for (const control of [seat(page, 1), "Show my cards", cards(page).first(), "Hand over", "Seat 4"]) await press(control);
  await expect(seat(page, 3)).toContainText("28 cards");
  for (const control of [seat(page, 2), "To my own phone", "Close", "Seat 2: look", cards(page).first(), "Hand over", "Seat 3"]) await press(control);
  await expect(sheet(page)).toContainText("brings the hand on their phone up to date");
});

test("people with real cards keep plain points, and an evening that has ended can go on", async ({ page, press }) => {
  await page.goto("#/deal/scores");
  for (const control of [page.locator(".menu-chip"), "Other game", "Seats: less", "Begin a new sheet", "Add a deal"]) await press(control);
  await page.getByRole("textbox", { name: "Seat 1" }).fill("5");
  await page.getByRole("textbox", { name: "Seat 2" }).fill("1.5");
  await expect(button(page, "Save")).toBeDisabled();
  await page.getByRole("textbox", { name: "Seat 2" }).fill("－３");
  for (const control of ["Close", "Add a deal", "Save"]) await press(control);
  await expect(page.locator(".totals td")).toHaveText(["+5", "−3"]);
  await press("End the evening");
  await expect(page.locator(".totals td")).toHaveText(["0", "0"]);
  for (const control of [page.locator(".evenings button"), "Go on with this sheet"]) await press(control);
  await expect(button(page, "Add a deal")).toBeVisible();
  await page.goto("#/");
  await press(page.getByRole("link", { name: "Scores · 1 deal" }));
  for (const control of ["Correct deal 1", "Delete", "Delete"]) await press(control);
  await expect(page.locator("tbody tr")).toHaveCount(1);
});

test("the screen stays awake at the table, and no longer", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  for (const [link, locks] of [["#/deal/table", 1], ["#/deal", 0]]) {
    await page.goto(link);
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
  }
});

test("a wake lock that was refused is asked for again at a tap", { tag: "@phone" }, async ({ page, press }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => (window.asked++ ? { released: false, release() {} } : Promise.reject(new Error("no gesture")));
  });
  await page.goto("#/deal/table");
  for (const control of ["More", "Close"]) await press(control);
  expect(await page.evaluate(() => window.asked)).toBe(2);
});

test("a second night of Guandan asks about the match, and reading the first changes nothing", async ({ page, press }) => {
  const win = ["First out", "Second"].map((place, index) => choice(page, place, ["Ann", "Cy"][index]));
  await setUp(page, press, { game: "Guandan", names: ["Ann", "Bo", "Cy", "Di"] });
  for (const control of ["Score", ...win, "Save, and deal again"]) await press(control);
  await expect(button(page, "Level 5")).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(status(page)).toContainText("Go on with the last match?");
  await expect(button(page, "Level 2")).toBeVisible();
  await press("Go on");
  await expect(button(page, "Level 5")).toBeVisible();

  for (const control of [seat(page, 0), "Close", page.getByRole("link", { name: "Scores" }), "Add a deal", ...win, "Save"]) await press(control);
  await press(page.locator(".evenings button"));
  await expect(page.locator(".totals td")).toHaveText(["Level 5", "Level 2"]);
  await press(page.getByRole("link", { name: "Table" }));
  await expect(status(page)).toHaveText("This deal is on the score sheet.");
  await press("Next deal");
  await expect(button(page, "Level 8")).toBeVisible();
});

test("people are renamed, join and change seats on the sheet, and the table follows", async ({ page, press }) => {
  await setUp(page, press, { names: ["Ann", "Bo", "Cy"] });
  await press(page.getByRole("link", { name: "Scores" }));
  for (const control of ["Add a deal", choice(page, "Landlord", "Ann"), choice(page, "The landlord", "Won"), choice(page, "Bid", "1"), "Save", "Players", "Add a player"]) await press(control);
  await page.getByRole("textbox", { name: "Player 1" }).fill("Anna");
  await page.getByRole("textbox", { name: "Player 4" }).fill("Di");
  for (const control of [choice(page, "Seat 3", "Anna"), choice(page, "Seat 2", "Di"), "Save"]) await press(control);
  await expect(page.locator("thead th")).toHaveText(["Deal", "Anna", "Bo", "Cy", "Di"]);
  await press(page.getByRole("link", { name: "Table" }));
  await expect(page.locator(".seat b")).toHaveText(["Cy", "Di", "Anna"]);
  await expect(page.locator(".seat em")).toHaveText(["−1", "0", "+2"]);
});
