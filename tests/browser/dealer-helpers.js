import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, partTaps } from "./fixtures.js";

/** What a camera would read from the QR code on screen. */
export async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.locator(".qr svg").screenshot({ animations: "disabled" }));
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

export const cardNames = (within) => within.locator(".hand [role=img]").evaluateAll((all) => all.map((card) => card.ariaLabel));

/** Chooses the first cards of the hand by touch. Cards overlap, so each is touched at its top. */
export async function touchCards(page, count = Infinity) {
  await expect(page.locator(".hand")).toBeVisible();
  await partTaps(page);
  const cards = await page.locator(".hand button").all();
  for (const card of cards.slice(0, count)) {
    const { x, y } = await card.evaluate((card) => (card.scrollIntoView({ block: "nearest" }), card.getBoundingClientRect().toJSON()));
    await page.touchscreen.tap(x + 8, y + 8);
  }
}

/** A device of its own, with nothing stored. */
export async function otherPhone(browser, link) {
  const phone = await (await browser.newContext({ locale: "en", serviceWorkers: "block", viewport: { width: 360, height: 640 }, hasTouch: true })).newPage();
  await phone.goto(link);
  return phone;
}

export async function setUp(page, press, { game = "Dou Dizhu", names = [], sealed = false }) {
  await page.goto("#/deal/table");
  await press(page.locator(".menu-chip"));
  const sheet = page.getByRole("dialog");
  await press(sheet.getByRole("button", { name: game, exact: true }));
  for (const [seat, name] of names.entries()) await sheet.getByRole("textbox").nth(seat).fill(name);
  if (sealed) await press("Show a seal and cut before each deal");
  await press("Begin a new deal");
  await expect(sheet).toBeHidden();
}

export async function cut(page, words) {
  await page.getByRole("textbox").fill(words);
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator(".cuts p").last()).toHaveText(words);
}

/** Ends the deal, and returns its record's link. One that is in play asks first. */
export async function reveal(page, press, { isInPlay }) {
  const before = await page.locator("p.figure").textContent();
  await press("Next deal");
  if (isInPlay) await press("End the deal");
  await expect(page.locator("p.figure")).not.toHaveText(before);
  for (const name of ["More", "History"]) await press(name);
  return page.locator(".history a").first().evaluate((link) => link.href);
}
