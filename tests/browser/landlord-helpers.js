// Deals of Dou Dizhu with known cards, and a player who follows the coach.
import { button, expect, partTaps, status, tap, winPanel } from "./fixtures.js";

const RANKS = "A23456789TJQK";
const SUITS = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz"];

/** The three seats' cards and the kitty, by rank, in the letters of a link. */
function deckOf(...hands) {
  const used = {};
  const letter = (rank) => ({ B: "1", R: "2" })[rank] ?? SUITS[(used[rank] = (used[rank] ?? -1) + 1)][RANKS.indexOf(rank)];
  return [...hands.join("")].map(letter).join("");
}

/** With the kitty, the first seat has a straight, three kings, a bomb and the rocket. */
const HANDS = ["345677899QQQQKKBR", "33344455566TTJJ2A", "677888TTJJ99K22AA", "KA2"];
export const DECK = deckOf(...HANDS);

/** The deal after a bid of 3 from this seat, and then these plays, which are given by rank. */
export function dealLink(plays = "", { level = "easy", landlord = 0 } = {}) {
  const cards = [...HANDS.join("")].map((rank, place) => ({ rank, letter: DECK[place], seat: place < 51 ? Math.floor(place / 17) : landlord }));
  const take = (rank, seat) => cards.splice(cards.findIndex((each) => each.rank === rank && each.seat === seat), 1)[0].letter;
  const written = (play, turn) => (play === "-" ? play : [...play].map((rank) => take(rank, (landlord + turn) % 3)).join(""));
  const moves = [".3", ...plays.split(" ").filter(Boolean).map(written)];
  return `#/landlord?level=${level}&first=${landlord}&moves=${moves}&deck=${DECK}`;
}

export const cards = (page) => page.locator(".fan button[data-place]");
export const card = (page, rank, nth = 0) => cards(page).filter({ has: page.locator(`b:text-is("${rank}")`) }).nth(nth);
export const chosen = (page) => page.locator(".fan [aria-pressed=true] b");
export const seat = (page, side) => page.locator(`.player.${side}`);
export const hand = (page) => cards(page).locator(".face").evaluateAll((faces) => faces.map((face) => face.ariaLabel));

/** Hurries the computer until it is the player's turn. Returns false if the deal is over first. */
export async function waitForTurn(page) {
  const next = page.locator(".near .badge[aria-current], .win");
  await expect(async () => {
    if (!(await next.count())) await tap(page.locator(".card-table"));
    await expect(next).toBeVisible({ timeout: 300 });
  }).toPass();
  return !(await winPanel(page).count());
}

/** Makes the play that the coach chooses. */
export async function playATurn(page, press) {
  const mustPass = await page.locator(".must-pass").count();
  if (!mustPass) {
    await press("Hint");
    await expect(status(page)).toContainText("to win");
  }
  const before = await seat(page, "near").innerHTML();
  await press((await chosen(page).count()) ? "Play" : "Pass");
  await expect.poll(() => seat(page, "near").innerHTML()).not.toBe(before);
}

export async function choose(page, ...ranks) {
  for (const [place, rank] of ranks.entries()) await tap(card(page, rank, ranks.slice(0, place).filter((other) => other === rank).length));
}

export async function play(page, ...ranks) {
  await choose(page, ...ranks);
  await partTaps(page);
  await tap(button(page, "Play"));
}
