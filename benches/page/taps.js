// From the finger's lift to the end of the next frame. Only moves are timed, and each must change the board.
import { setTimeout as pause } from "node:timers/promises";
import { compare } from "../harness.js";
import { newPhone, settle, slowTab } from "./phone.js";

/** @typedef {import("../../tests/browser/chromium.js").Page} Page */
/** @typedef {{ open: (page: Page) => Promise<unknown>, taps: (page: Page, move: number) => Promise<string[]> }} Subject The last tap is the move. */

/** The pages take turns, so that a slow minute of the machine falls on all of them. */
const ROUNDS = 3;
const MOVES_A_ROUND = 30;
const UNDO = ".actions .action >> nth=0";
const BARE_PAGE = `data:text/html,<meta name="viewport" content="width=device-width">
  <div class="board-room"><button onclick="this.textContent++">0</button></div>`;
const DECK = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz12";
const SUDOKU = "000000010400000000020000000000050407008000300001090000300400200050100000000806000";

/** @type {Record<string, Subject>} */
export const SUBJECTS = {
  "a page with one button": { open: (page) => page.goto(BARE_PAGE), taps: async () => ["button"] },
  "the game of 24": {
    open: (page) => settle(page, "#/24?cards=3,3,8,8", ".board-room"),
    taps: async (_, move) => (move % 2 ? [UNDO] : ["button.number-card >> nth=0", ".operators .key >> nth=0", "button.number-card >> nth=1"]),
  },
  deal: {
    open: (page) => settle(page, "#/deal", ".board-room"),
    taps: async (_, move) => [[".slider button >> nth=1", ".slider button >> nth=0", ".button.primary"][move % 3]],
  },
  "sudoku, all marks filled in": {
    async open(page) {
      await settle(page, `#/sudoku?p=${SUDOKU}`, ".board-room");
      for (const name of ["More", "Fill in marks"]) {
        await page.getByRole("button", { name }).tap();
        await pause(1000);
      }
    },
    taps: async (_, move) => (move % 2 ? [UNDO] : [`.cell:not(.given) >> nth=${(move * 7) % 64}`, `.digit >> nth=${move % 9}`]),
  },
  sliding: {
    open: (page) => settle(page, "#/sliding?daily=2026-12-25", ".board-room"),
    // The far end of the blank's row, then of its column: two or three tiles slide.
    async taps(page, move) {
      const blank = await page.locator(".places button").evaluateAll((all) => all.findIndex((place) => place.ariaLabel?.startsWith("Blank")));
      const [row, column] = [Math.floor(blank / 4), blank % 4];
      const farEnd = (/** @type {number} */ line) => (line < 2 ? 3 : 0);
      return [`.places button >> nth=${move % 2 ? row * 4 + farEnd(column) : farEnd(row) * 4 + column}`];
    },
  },
  // Among three people, so that the table stands still between the taps. The first leads a card, and takes it back.
  landlord: {
    open: (page) => settle(page, `#/landlord?level=easy-23&first=0&moves=.3&deck=${DECK}`, ".board-room"),
    taps: async (_, move) => (move % 2 ? [UNDO] : [".cover .button", `.fan button >> nth=${move % 20}`, ".turn-buttons .primary"]),
  },
};

/** Notes how long the last tap took. Runs in the page. */
function watchTaps() {
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data }) => Object.assign(window, { lastTap: performance.now() - data });
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(window, { lastTap: undefined, lifted: timeStamp }), true);
  addEventListener("click", () => requestAnimationFrame(() => painted.port2.postMessage(Reflect.get(window, "lifted"))), true);
}

/** @param {Page} page @param {string} control */
async function tap(page, control) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(control).boundingBox()) ?? {};
  // Finding the control is work for the page too, and must be over.
  await pause(150);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await pause(300);
}

/** @param {Page} page @param {Subject} subject @param {number} move */
export async function timeMove(page, subject, move) {
  const board = () => page.locator(".board-room").innerHTML();
  const controls = await subject.taps(page, move);
  for (const control of controls.slice(0, -1)) await tap(page, control);
  const before = await board();
  await tap(page, controls[controls.length - 1]);
  const ms = await page.evaluate("lastTap");
  if (typeof ms !== "number" || (await board()) === before) throw new Error(`a tap on ${controls.at(-1)} made no move`);
  return ms;
}

export async function taps() {
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, subject] of Object.entries(SUBJECTS)) {
      const phone = await newPhone();
      const { page } = await slowTab(phone);
      await page.addInitScript(watchTaps);
      await subject.open(page);
      for (let move = 0; move < MOVES_A_ROUND; move++) (times[`${name}, tap to paint`] ??= []).push(await timeMove(page, subject, move));
      await phone.close();
    }
  }
  compare(times);
}
