import { button, centre, expect, tap, test, winAHand, winPanel } from "./fixtures.js";

const SOLVED_4X4 = "1234341221434321";

/** Counts the notes and the vibrations. */
const listen = (page) =>
  page.addInitScript(() => {
    window.cues = { notes: 0, vibrations: 0 };
    OscillatorNode.prototype.start = () => window.cues.notes++;
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => Boolean(++window.cues.vibrations);
  });
const cues = (page) => page.evaluate(() => window.cues);

test("sound is off until it is chosen, and only a touch screen vibrates", async ({ page, press, hasTouch }) => {
  await listen(page);
  await winAHand(page);
  expect(await cues(page)).toEqual({ notes: 0, vibrations: hasTouch ? 1 : 0 });
  for (const name of ["Settings", "Sounds", ...(hasTouch ? ["Vibration"] : [])]) await press(name);
  await expect(button(page, "Vibration")).toHaveCount(hasTouch ? 1 : 0);
  await page.goto("about:blank");
  await winAHand(page, "4,3,2,1");
  // One for each of two moves, and four for the win.
  await expect.poll(() => cues(page)).toEqual({ notes: 6, vibrations: 0 });
});

test("suspended audio keeps no notes for later, and a tap resumes it", async ({ page, press }) => {
  await listen(page);
  // As in Safari, only a gesture resumes it.
  await page.addInitScript(() => {
    localStorage.setItem("puzzlebox:settings", "puzzlebox 1\nlanguage en\ntheme system\nsound true\nvibration false\n");
    let resume;
    const running = new Promise((resolve) => (resume = resolve));
    window.audioState = "suspended";
    Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState });
    AudioContext.prototype.resume = () => {
      if (window.isAllowed && window.event?.isTrusted) resume((window.audioState = "running"));
      return running;
    };
  });
  await page.goto("#/deal");
  await press("Reshuffle");
  await page.waitForTimeout(400);
  await page.evaluate(() => (window.isAllowed = true));
  await tap(button(page, "One card more"));
  expect(await page.evaluate(() => [window.audioState, window.cues.notes])).toEqual(["running", 0]);
  await press("Reshuffle");
  await expect.poll(() => cues(page)).toEqual({ notes: 1, vibrations: 0 });
});

test("a winning card comes to the middle, and one that misses does not", async ({ page }) => {
  const offCentre = async () => {
    const [card, all] = [await centre(page.locator("button.number-card:not(.empty)")), await centre(page.locator(".number-cards"))];
    return Math.round(Math.hypot(card[0] - all[0], card[1] - all[1]));
  };
  await winAHand(page);
  await expect.poll(offCentre).toBe(0);
  await page.goto("#/24?cards=4,3,2,1");
  await expect(page.locator("button.number-card:not(.empty)")).toHaveCount(4);
  await page.keyboard.type("1+23+36+4");
  await expect(page.locator("[data-last-card=misses]")).toBeVisible();
  expect(await offCentre()).toBeGreaterThan(50);
});

test("a finished row and box ripple, and at the win the whole grid", async ({ page }) => {
  await page.goto(`#/sudoku?p=0${SOLVED_4X4.slice(1, -1)}0`);
  await tap(page.locator("#r1c1"));
  await page.keyboard.press("1");
  await expect(page.locator(".ripple i")).toHaveCount(8);
  await tap(page.locator("#r4c4"));
  await page.keyboard.press("1");
  await expect(page.locator(".ripple i")).toHaveCount(16);
  await expect(winPanel(page)).toContainText(/Took 0:\d\d.*No help\./);
});

test("the browser's own colour follows the chosen theme", async ({ page, press }) => {
  const colour = () => page.evaluate(() => [...document.querySelectorAll("meta[name=theme-color]")].find((meta) => matchMedia(meta.media).matches).content);
  await page.goto("#/");
  await press("Settings");
  for (const [theme, expected] of [["Dark", "#0d1015"], ["System", "#f6f4ef"]]) {
    await press(theme);
    await expect.poll(colour).toBe(expected);
  }
});

test("a notice stands above the page, and covers none of it", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("puzzlebox:sudoku:options", "damaged"));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/sudoku");
  const [banner, bar] = [await page.locator(".banner").boundingBox(), await page.locator(".bar:visible").boundingBox()];
  expect(banner.y + banner.height).toBeLessThanOrEqual(bar.y);
});
