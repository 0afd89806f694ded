import { expect, seeded, test } from "./fixtures.js";
import { IS_WHOLE_MATRIX } from "./matrix.js";
import { restoreFixture } from "./released.js";

const [ACTIONS, VISITS] = IS_WHOLE_MATRIX ? [2000, 40] : [100, 6];
const KEYS = [..."0123456789+-*/hmtwasd ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Shift+ArrowRight", "Shift+Digit4"];
KEYS.push("Enter", "Escape", "Backspace", "PageDown", "Control+z", "Control+y");

/** Where to tap: mostly on a control, at times on a tab, or anywhere. Brings the monkey back if it has left the game. */
function aim([game, kind, choice, x, y]) {
  if (!location.hash.startsWith(`#/${game}`)) location.hash = `#/${game}`;
  const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const controls = kind < 0.02 ? document.querySelectorAll(".tabs a, .tabs a:first-child, .bar button") : within.querySelectorAll("button, a, .cell, input[type=range]");
  const control = kind < 0.9 ? controls[Math.floor(choice * controls.length)] : null;
  control?.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control?.getBoundingClientRect() ?? { left: 0, top: 0, width: innerWidth, height: innerHeight };
  return [left + x * width, top + y * height];
}

/** The board as a screen reader hears it, and whether there is a move to undo and to redo. */
const state = (page) =>
  page.evaluate(() => [
    [...document.querySelectorAll(".board-room [aria-label]:not([aria-hidden] *, .counter)")].map((part) => part.ariaLabel.replace(/, (wrong|in conflict)|，(填错了|有冲突)/, "")),
    [...document.querySelectorAll('.action:has([href$="do"])')].map((action) => action.ariaDisabled),
  ]);

test("random taps about home, the calendar, the records and the settings cause no error", async ({ page }) => {
  test.setTimeout(400_000);
  const random = seeded(9);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await restoreFixture(page);
  for (let visit = 0; visit < VISITS; visit++) {
    await page.goto(`#/${["", "daily", "daily?date=0001-01-01", "records", "unfinished", "storage"][visit % 6]}`);
    await expect(page.locator("main :is(a, button)").first()).toBeVisible();
    for (let action = 0; action < 10; action++) await page.touchscreen.tap(...(await page.evaluate(aim, ["", random(), random(), random(), random()])));
  }
  await expect(page.locator(".frame, .banner")).toHaveCount(0);
});

for (const [index, game] of ["24", "deal", "sudoku", "sliding", "landlord"].entries()) {
  test(`${ACTIONS} random taps and keys in ${game} cause no error, and survive a reload`, async ({ page }) => {
    test.setTimeout(400_000);
    const random = seeded(index + 1);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(`{
      const random = (${seeded})(${index + 11});
      crypto.getRandomValues = (bytes) => (bytes.forEach((_, place) => (bytes[place] = random() * 256)), bytes);
    }`);
    await page.goto(`#/${game}`);
    await expect(page.locator(".board-room")).toBeVisible();
    for (let action = 0; action < ACTIONS; action++) {
      // The last fifth is spent on the game itself.
      const isLate = action >= ACTIONS * 0.8;
      if (isLate && !new RegExp(`#/${game}(\\?|$)`).test(page.url())) await page.goto(`#/${game}`);
      if (random() < 0.5) await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
      else await page.touchscreen.tap(...(await page.evaluate(aim, [game, random(), random(), random(), random()])));
    }
    if (!new RegExp(`#/${game}(\\?|$)`).test(page.url())) await page.goto(`#/${game}`);
    await expect(page.locator(".board-room").first()).toBeVisible();
    await expect(page.locator(".frame, .banner")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    // A new puzzle may be on its way from the worker.
    await page.waitForTimeout(2000);
    if (game === "landlord") await expect(page.locator(".near .badge[aria-current], .win")).toBeVisible({ timeout: 20_000 });
    const before = await state(page);
    expect(before[0].length).toBeGreaterThan(0);
    await page.reload();
    await expect.poll(() => state(page)).toEqual(before);
  });
}
