import { readFileSync } from "node:fs";
import { cardNames, cut, otherPhone, reveal, scan, setUp, touchCards } from "./dealer-helpers.js";
import { button, expect, passedOn, tap, test } from "./fixtures.js";

const seat = (page, index) => page.locator(".seat").nth(index);
const findings = (page) => page.locator(".findings");

test("Dou Dizhu is played by passing the phone, and hands stay private", async ({ page, press }) => {
  await page.goto("#/deal/table");
  for (const name of ["Turn up the kitty (3)", "Name the landlord", "Seat 2", "Show my cards"]) await press(name);
  await expect(page.locator(".hand button")).toHaveCount(20);
  const hand = await cardNames(page);
  for (const index of [0, 19]) await press(page.locator(".hand button").nth(index));
  await press("Play");
  await expect(page.locator(".played [role=img]")).toHaveCount(2);
  await expect(page.locator(".played [role=img]").last()).toHaveAccessibleName(hand[19]);
  await expect(seat(page, 1)).toContainText("18 cards");

  await press(seat(page, 1));
  await press("Show my cards");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.locator(".hand")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".felt [role=img]")).toHaveCount(5);
  for (const name of ["Next deal", "Cancel", "Undo Seat 2’s play"]) await press(name);
  await expect(seat(page, 1)).toContainText("20 cards");
  for (const name of ["Next deal", "End the deal"]) await press(name);
  await expect(seat(page, 1)).toContainText("Bids first");
});

test("a player's phone keeps seal and hand, gets the aside, and checks the record", async ({ page, press, browser }) => {
  test.slow();
  await setUp(page, press, { names: ["<b>甲</b>"], sealed: true });
  const phone = await otherPhone(browser, await scan(page));
  await expect(phone.getByRole("main")).toContainText("kept on this device");
  await cut(page, "<img src=x> 7");
  await press("Deal");
  const scanHand = async (count) => {
    const link = await scan(page);
    expect(await passedOn(page)).toBe(link);
    await press("Close");
    await phone.goto(link);
    await expect(phone.locator(".stock")).toHaveText(String(count));
    return link;
  };
  for (const control of [seat(page, 0), "To my own phone"]) await press(control);
  const handLink = await scanHand(17);
  await expect(phone.getByRole("heading", { name: "<b>甲</b>" })).toBeVisible();
  for (const name of ["Name the landlord", "<b>甲</b>"]) await press(name);
  await scanHand(20);

  const record = await reveal(page, press, { isInPlay: true });
  expect(handLink).not.toContain(record.split("secret=")[1].slice(0, 16));
  await page.goto(record);
  await expect(findings(page)).toContainText("agrees with itself");
  await press("Share this record");
  expect(await scan(page)).toBe(record);
  await phone.goto(record.split("?")[0]);
  const text = await passedOn(page, "Copy as text");
  await phone.getByRole("textbox").fill(text.replace(/(Seat 2: )(\w\w) (\w\w) /, "$1$3 $3 "));
  await tap(button(phone, "Check"));
  await expect(phone.getByRole("main")).toContainText("does not say what its link does");
  await phone.getByRole("textbox").fill(text);
  await phone.getByRole("textbox").press("Enter");
  await expect(findings(phone)).toContainText(/matches your seal.*\(<b>甲<\/b>\): fits/);
  await expect(phone.locator(".cuts")).toHaveText("<img src=x> 7");
  await phone.goto(record.replace("cut1=", "cut1=8"));
  await expect(findings(phone)).toContainText(/does not check out.*\(<b>甲<\/b>\): does not fit/);
  await phone.context().close();
});

test("a phone that sits at two tables accuses neither, but notices a hand under another seal", async ({ page, press, browser }) => {
  await setUp(page, press, { sealed: true });
  const seal = await passedOn(page, "Share the seal");
  for (const control of ["Deal", seat(page, 0), "To my own phone"]) await press(control);
  const hand = await passedOn(page);
  const under = (link, digit) => link.replace(/seal=\w+/, `seal=${digit.repeat(32)}`);
  const phone = await otherPhone(browser, under(seal, "1"));
  for (const [link, shown] of [[null, "1111 1111"], [under(hand, "1"), "Deal code"], [seal, "is kept"], [hand, "Deal code"], [under(seal, "2"), "2222 2222"]]) {
    if (link) await phone.goto(link);
    await expect(phone.getByRole("main")).toContainText(shown);
    await expect(phone.locator(".doubt, [data-tone=problem]")).toHaveCount(0);
  }
  await phone.goto(under(hand, "3").replace("n=1", "n=9"));
  await expect(phone.locator(".doubt")).toContainText("deal 1 (2222 2222…)");
  await tap(button(phone, "That was another deal"));
  await expect(phone.locator(".doubt")).toHaveCount(0);
  await phone.context().close();
});

test("typed names outlast their sheet, and a deal in play is revealed after the question", async ({ page, press }) => {
  await page.goto("#/deal/table");
  for (const control of [seat(page, 0), "Close", page.locator(".menu-chip")]) await press(control);
  await page.getByRole("textbox").first().fill("甲");
  for (const control of ["Close", page.locator(".menu-chip")]) await press(control);
  await expect(page.getByRole("textbox").first()).toHaveValue("甲");
  await expect(button(page, "End this deal, and begin a new one")).toBeVisible();
  for (const control of ["Close", "More", "History", "End deal 1 and reveal it", "End the deal"]) await press(control);
  await expect(findings(page)).toContainText("agrees with itself");
  await page.goBack();
  await expect(page.locator("p.figure")).toHaveText("Deal 2");
});

test("an abandoned seal stays in the history, and bridge deals are saved as PBN", async ({ page, press }) => {
  await setUp(page, press, { game: "Bridge", sealed: true });
  await setUp(page, press, { game: "Bridge" });
  await press("Deal");
  const record = await reveal(page, press, { isInPlay: false });
  await expect(page.locator(".history a")).toContainText(["Deal 2", /Deal 1Abandoned/]);
  await page.goto(record);
  for (const name of ["Swap by swap", "Next"]) await press(name);
  await expect(page.getByRole("main")).toContainText(/i = 1. The draw is j = \d+, one of 52/);
  await page.goto("#/deal/table");
  await press("Deal");
  await expect(page.locator(".middle")).toHaveText("Board 2 · North–South vulnerable");
  for (const name of ["Next deal", "More", "Save as PBN"]) await press(name);
  const [file] = await Promise.all([page.waitForEvent("download"), press("The evening: 2 boards")]);
  expect(file.suggestedFilename()).toBe("boards-1-2.pbn");
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^% PBN 2.1\r\n% EXPORT.*\[Date "\d{4}\.\d\d\.\d\d"\]\r\n\[Board "1"\].*\[Board "2"\].*\[Dealer "E"\]\r\n\[Vulnerable "NS"\]\r\n\[Deal "E:([2-9TJQKA.]{16}[ "]){4}\]/s);
  await page.goto("#/deal/lab");
  await press("Was that luck?");
  await expect(page.locator("td").first()).toContainText("%");
});

test("Hold'em shows each street on a tap, and a custom deal must fit its deck", async ({ page, press }) => {
  await setUp(page, press, { game: "Hold’em" });
  for (const [street, count] of [["flop", 3], ["turn", 4], ["river", 5]]) {
    await press(`Deal the ${street}`);
    await expect(page.locator(".middle .face")).toHaveCount(count);
  }
  await press("Seat 1: look");
  await expect(page.locator(".piles .face")).toHaveCount(5);
  for (const name of ["Show", "Seat 2: look", "Fold"]) await press(name);
  await expect(page.locator(".seat")).toContainText(["Shown", "Folded"]);
  await expect(button(page, "Seat 3: look")).toBeVisible();
  await expect(button(page, "Undo Seat 2’s fold")).toBeVisible();
  await press("Stay in");
  await expect(page.locator(".played p")).toHaveText("Stay in");
  await press("Seat 4: look");
  await expect(page.locator(".hand-footer [role=status]")).toHaveText("2 cards");
  await page.keyboard.press("Escape");
  for (const name of ["Hold’em", "Custom", ...Array(4).fill("Seats: more")]) await press(page.getByRole("button", { name, exact: true }).last());
  await expect(page.getByRole("dialog")).toContainText("needs 56 cards, but the deck has 52");
  await expect(button(page, "End this deal, and begin a new one")).toBeDisabled();
});

test("three long plays fit on a small phone's felt", async ({ page, press }) => {
  await page.goto("#/deal/table");
  for (const name of ["Name the landlord", "Seat 1", "Show my cards"]) await press(name);
  for (const seat of [1, 2, 3]) {
    if (seat > 1) await press(`Seat ${seat}: look`);
    await touchCards(page, 12);
    await press("Play");
  }
  await expect(page.locator(".played .face")).toHaveCount(36);
  await expect.poll(() => page.locator(".felt").evaluate((felt) => felt.scrollHeight - felt.clientHeight)).toBe(0);
});

test("the table changes to a game with more seats or fewer", async ({ page, press }) => {
  for (const [game, seats] of [["Hold’em", 6], ["Bridge", 4], ["Dou Dizhu", 3], ["Guandan", 4], ["Pao De Kuai", 3]]) {
    await setUp(page, press, { game });
    await expect(page.locator(".seat")).toHaveCount(seats);
  }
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

test("the lab finds a biased shuffle, advises on riffles and gives exact odds", async ({ page, press }) => {
  const main = page.getByRole("main");
  await page.goto("#/deal/lab");
  for (const name of ["Many", "Swap with any"]) await press(name);
  await expect(main).toContainText("Biased: a typical square");
  await press("Riffles");
  await expect(page.locator("td")).toContainText(["0.924", "0.614", "0.334", "0.167"]);
  await press("Was that luck?");
  await expect(page.locator("td")).toContainText([/^0\.086%/, /%/, /%/, /^6\.\d%/]);
});
