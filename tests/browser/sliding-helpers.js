import { centre, expect, test } from "./fixtures.js";

export const board = async (page) => (await page.locator(".sliding").getAttribute("aria-label")).replace(/Board: | /g, "");
export const expectBoard = (page, expected) => expect.poll(() => board(page)).toBe(expected);
export const place = (page, index) => page.locator(".places button").nth(index);

/** The places that the blank visits on a shortest way to the goal, on a board of up to nine places. */
export function shortestPath(start) {
  const [width, first] = [start.split("/")[0].split(",").length, start.replace(/\D/g, "")];
  const paths = new Map([[first, []]]);
  for (const [tiles, path] of paths) {
    if (tiles === `${"12345678".slice(0, first.length - 1)}0`) return path;
    const blank = tiles.indexOf("0");
    for (const next of [blank - width, blank + width, blank % width > 0 ? blank - 1 : -1, blank % width < width - 1 ? blank + 1 : -1]) {
      const moved = tiles[next] && [...tiles].with(blank, tiles[next]).with(next, "0").join("");
      if (moved && !paths.has(moved)) paths.set(moved, [...path, next]);
    }
  }
  throw new Error(`${start} cannot be solved`);
}

/** Taps the places, or presses the arrows that do the same, without waiting for anything. */
export async function follow(page, path) {
  let blank = (await board(page)).replace(/\D/g, "").indexOf("0");
  for (const next of path) {
    if (test.info().project.use.hasTouch) await page.touchscreen.tap(...(await centre(place(page, next))));
    else await page.keyboard.press({ 1: "ArrowLeft", "-1": "ArrowRight" }[next - blank] ?? (next > blank ? "ArrowUp" : "ArrowDown"));
    blank = next;
  }
}

export async function winBoard(page) {
  await page.locator(".places").waitFor();
  await page.keyboard.press("Shift");
  await follow(page, shortestPath(await board(page)));
}
