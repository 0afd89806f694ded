import { button, expect } from "./fixtures.js";

const SIGNS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };
const NAMES = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };

/** Steps that make 24 in whole numbers, each as the first card's place, a sign and the second card's place. */
export function stepsFor(cards) {
  const places = [...cards.keys()].filter((place) => cards[place] !== null);
  if (places.length === 1) return cards[places[0]] === 24 ? [] : null;
  for (const left of places) {
    for (const right of places.filter((place) => place !== left)) {
      for (const [sign, apply] of Object.entries(SIGNS)) {
        const result = apply(cards[left], cards[right]);
        const rest = Number.isInteger(result) && result >= 0 && stepsFor(cards.with(left, null).with(right, result));
        if (rest) return [[left, sign, right], ...rest];
      }
    }
  }
  return null;
}

export const cardsIn = (within) => within.locator("button.number-card");

export async function handIn(within) {
  await expect(cardsIn(within).first()).toBeVisible();
  return cardsIn(within).evaluateAll((all) => all.map((card) => Number(card.ariaLabel)));
}

export async function playSteps(within, press, steps) {
  for (const [left, sign, right] of steps) {
    for (const control of [cardsIn(within).nth(left), within.getByRole("button", { name: NAMES[sign], exact: true }), cardsIn(within).nth(right)]) await press(control);
  }
}

/** Returns its cards. */
export async function winHand(within, press) {
  const hand = await handIn(within);
  await playSteps(within, press, stepsFor(hand));
  return hand;
}

/** Presses these in the sheet of hands, and takes the choice. */
export async function chooseHands(page, press, ...names) {
  await press(page.locator(".menu-chip"));
  for (const name of names) await press(button(page.getByRole("dialog"), name));
  await expect(button(page, "Use these hands")).toBeEnabled();
  await press("Use these hands");
}
