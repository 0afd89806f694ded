import { cardNames, cut, otherPhone, reveal, scan, setUp } from "./dealer-helpers.js";
import { button, expect, test } from "./fixtures.js";

const seat = (page, index) => page.locator(".seat").nth(index);
const findings = (page) => page.locator(".findings");

test("Dou Dizhu is played by passing the phone, and hands stay private", async ({ page, press }) => {
  await page.goto("#/deal/table");
  for (const name of ["Turn up the kitty (3)", "Give the kitty to…", "Seat 2", "Show my cards"]) await press(name);
  await expect(page.locator(".hand button")).toHaveCount(20);
  const hand = await cardNames(page);
  for (const index of [0, 19]) await press(page.locator(".hand button").nth(index));
  await press("Play");
  await expect(page.locator(".shown-play [role=img]")).toHaveCount(2);
  await expect(page.locator(".shown-play [role=img]").last()).toHaveAccessibleName(hand[19]);
  await press("Done");
  await expect(seat(page, 1)).toContainText("18 cards");

  await press(seat(page, 1));
  await press("Show my cards");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.locator(".hand")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".felt [role=img]")).toHaveCount(5);
  for (const name of ["Next deal", "Cancel", "Undo"]) await press(name);
  await expect(seat(page, 1)).toContainText("20 cards");
  for (const name of ["Next deal", "End the deal"]) await press(name);
  await expect(seat(page, 1)).toContainText("Dealt first");
});

test("a player's phone keeps seal and hand, gets the aside, and checks the record", async ({ page, press, browser }) => {
  test.slow();
  await setUp(page, press, { names: ["<b>甲</b>"], sealed: true });
  const phone = await otherPhone(browser, await scan(page));
  await expect(phone.getByRole("main")).toContainText("kept on this device");
  await cut(page, "<img src=x> 7");
  await press("Deal");
  const scanHand = async (count) => {
    await press("To my own phone");
    const link = await scan(page);
    await expect(page.locator(".copyable code")).toHaveText(link);
    await press("Close");
    await phone.goto(link);
    await expect(phone.locator(".stock")).toHaveText(String(count));
    return link;
  };
  await press(seat(page, 0));
  const handLink = await scanHand(17);
  await expect(phone.getByRole("heading", { name: "<b>甲</b>" })).toBeVisible();
  for (const name of ["Give the kitty to…", "<b>甲</b>"]) await press(name);
  await scanHand(20);

  const record = await reveal(page, press, { isInPlay: true });
  expect(handLink).not.toContain(record.split("secret=")[1].slice(0, 16));
  await page.goto(record);
  await expect(findings(page)).toContainText("agrees with itself");
  await press("Share this record");
  expect(await scan(page)).toBe(record);
  await phone.goto(record.split("?")[0]);
  await phone.getByRole("textbox").fill(await page.locator(".copyable code").last().textContent());
  await button(phone, "Check").click();
  await expect(findings(phone)).toContainText(/matches your seal.*\(<b>甲<\/b>\): fits/);
  await expect(phone.locator(".cuts")).toHaveText("<img src=x> 7");
  await phone.goto(record.replace("cut1=", "cut1=8"));
  await expect(findings(phone)).toContainText(/does not check out.*\(<b>甲<\/b>\): does not fit/);
  await phone.context().close();
});

test("an abandoned seal stays in the history, and a bridge deal is copied as PBN", async ({ page, press }) => {
  await setUp(page, press, { game: "Bridge", sealed: true });
  await setUp(page, press, { game: "Bridge" });
  await press("Deal");
  const record = await reveal(page, press, { isInPlay: false });
  await expect(page.locator(".history a")).toContainText(["Deal 3", /Deal 2Abandoned/, "Deal 1"]);
  await page.goto(record);
  for (const name of ["Swap by swap", "Next"]) await press(name);
  await expect(page.getByRole("main")).toContainText(/Place 1 draws place \d+, one of 52/);
  await press("Share this record");
  await expect(page.locator(".copyable code").last()).toHaveText(/^\[Deal "N:([2-9TJQKA.]{16}[ "]){4}\]$/);
});

test("Hold'em shows each street on a tap, and a custom deal must fit its deck", async ({ page, press }) => {
  await setUp(page, press, { game: "Hold’em" });
  for (const [street, count] of [["flop", 3], ["turn", 4], ["river", 5]]) {
    await press(`Deal the ${street}`);
    await expect(page.locator(".middle .face")).toHaveCount(count);
  }
  for (const name of ["Hold’em", "Custom", ...Array(4).fill("Seats: more")]) await press(page.getByRole("button", { name, exact: true }).last());
  await expect(page.getByRole("dialog")).toContainText("needs 56 cards, but the deck has 52");
  await expect(button(page, "Begin a new deal")).toBeDisabled();
});

test("damaged and overlong links say what is wrong", async ({ page }) => {
  for (const [link, fault] of [
    ["hand?v=1&n=1&seal=12", "“seal” part is damaged"],
    ["verify?v=1&n=1", "no “table” part"],
    [`verify?v=1&cut1=${"x".repeat(60_000)}`, "limit is 50 KB"],
  ]) {
    await page.goto(`#/deal/${link}`);
    await expect(page.getByRole("main")).toContainText(fault);
  }
});

test("the lab convicts a biased shuffle, advises on riffles and gives exact odds", async ({ page, press }) => {
  const main = page.getByRole("main");
  await page.goto("#/deal/lab");
  for (const name of ["Many", "Swap with any"]) await press(name);
  await expect(main).toContainText("Biased: a typical square");
  await press("Riffles");
  await expect(page.locator("td")).toContainText(["0.924", "0.614", "0.334", "0.167"]);
  await press("Was that luck?");
  await expect(page.locator("td")).toContainText([/^0\.086%/, /%/, /%/, /^6\.\d%/]);
});
