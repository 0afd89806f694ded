import { expect, figure, test } from "./fixtures.js";

const cards = (page) => page.locator(".dealt").getByRole("img");
const names = (page) => cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));

test("the slider turns up one deck, which lasts until it is reshuffled", async ({ page, press, hasTouch }) => {
  const slider = page.getByRole("slider");
  await page.goto("#/deal");
  await expect(cards(page)).toHaveCount(5);
  await expect(figure(page, "Left")).toHaveText("47");
  const firstFive = await names(page);

  if (hasTouch) await slider.tap({ position: { x: (await slider.boundingBox()).width - 2, y: 22 } });
  else await slider.press("End");
  await expect(cards(page)).toHaveCount(52);
  await expect(figure(page, "Left")).toHaveText("0");
  const deck = await names(page);
  expect(new Set(deck).size).toBe(52);
  expect(deck.slice(0, 5)).toEqual(firstFive);
  await expect(page.locator(".playing-card.red")).toHaveCount(26);
  if (hasTouch) {
    const tops = await page.locator(".dealt li:not(.stock)").evaluateAll((all) => all.map((card) => card.offsetTop));
    expect(tops.filter((top) => top === tops[0])).toHaveLength(5);
  }

  await press("One card fewer");
  await page.reload();
  await expect.poll(() => names(page)).toEqual(deck.slice(0, 51));
  await press("Reshuffle");
  await expect.poll(() => names(page)).not.toEqual(deck.slice(0, 51));
  await expect(cards(page)).toHaveCount(51);
});

test("a card is white, under its ink", async ({ page }) => {
  await page.goto("#/deal");
  const card = page.locator(".felt .playing-card").first();
  await expect(card.locator("rect")).toHaveCSS("fill", "rgb(255, 254, 251)");
  await expect(card.locator("text").first()).toHaveCSS("fill", /rgb\((27, 32, 40|204, 34, 43)\)/);
});
