import AxeBuilder from "@axe-core/playwright";
import { expect, partTaps, tap, test, winAHand } from "./fixtures.js";
import { IS_WHOLE_MATRIX } from "./matrix.js";
import { fixture, fixturePath, restoreFixture } from "./released.js";
import { CHALLENGE, SCREENS } from "./screens.js";
import { HARD_PUZZLE } from "./sudoku-puzzles.js";
import { faultsOfText } from "./text-faults.js";

const inLanguage = (link, language) => `${link}${link.includes("?") ? "&" : "?"}lang=${language}`;

async function expectNoViolation(page) {
  // Its legacy mode opens no second page, which only frames need.
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  // A theme changes nothing but colours.
  const rules = { dark: axe().withRules(["color-contrast", "link-in-text-block"]), light: axe().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]) };
  for (const colorScheme of IS_WHOLE_MATRIX ? ["dark", "light"] : ["light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await rules[colorScheme].analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

/** At the narrowest width and the usual one, with usual and doubled text. */
async function expectTextToFit(page) {
  const usual = page.viewportSize();
  const narrowest = { width: 320, height: 568 };
  const between = IS_WHOLE_MATRIX ? [[narrowest, ""], [usual, "200%"]] : [];
  for (const [viewport, fontSize] of [[narrowest, "200%"], ...between, [usual, ""]]) {
    await page.setViewportSize(viewport);
    const culprits = await page.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      const scrollers = [...document.querySelectorAll("html, dialog[open], dialog[open] .sheet-body")];
      const rightmost = (within) => [...within.querySelectorAll("*")].reduce((one, other) => (other.getBoundingClientRect().right > one.getBoundingClientRect().right ? other : one));
      return scrollers.filter((scroller) => scroller.scrollWidth > scroller.clientWidth).map((scroller) => rightmost(scroller).outerHTML.slice(0, 120));
    }, fontSize);
    culprits.push(...(await page.evaluate(faultsOfText)));
    expect.soft(culprits,  `${viewport.width} px, text ${fontSize || "100%"}`).toEqual([]);
  }
}

async function check(page) {
  await expectNoViolation(page);
  await expectTextToFit(page);
}

// The phone speaks Chinese and the desktop English; in the whole matrix, each tries both themes and every width.
const languageOf = (hasTouch) => (hasTouch ? "zh" : "en");
test.use({ reducedMotion: "reduce" });

for (const { link, ready, fits, sheets } of SCREENS) {
  test(`${link} fits the screen and passes axe`, async ({ page, hasTouch }) => {
    await page.goto(inLanguage(link, languageOf(hasTouch)));
    await expect(page.locator(ready).first()).toBeVisible();
    if (fits) expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(page.viewportSize().height);
    await check(page);
    const openers = '.bar button:has([href="#help"]), .figures .chip:not(.toggle), .seat:first-of-type, .action:has([href="#more"])';
    for (const opener of sheets ? await page.locator(openers).all() : []) {
      await tap(opener);
      await expect(page.getByRole("dialog")).toBeVisible();
      await check(page);
      await page.keyboard.press("Escape");
    }
  });
}

test("so do the win panel, and home, the records and the unfinished games after some play", async ({ page, hasTouch }) => {
  await restoreFixture(page);
  for (const [link, ready] of [["#/", "section.shortcuts:not(.today)"], ["#/records", "table"], ["#/daily?date=2026-12-25", ".parts .won"], ["#/unfinished", ".picture svg"]]) {
    await page.goto(inLanguage(link, languageOf(hasTouch)));
    await expect(page.locator(ready).first()).toBeVisible();
    await check(page);
  }
  await winAHand(page, "4,3,2,1");
  await check(page);
});

const released = (pattern) => fixture("links.tsv").match(pattern)[0];
const tapping = (...selectors) => async (page) => {
  for (const selector of selectors) {
    await partTaps(page);
    await tap(page.locator(selector));
  }
};

for (const [name, link, reach, ready] of [
  ["the coach", "#/sudoku", tapping('.action:has([href="#hint"])', ".coach .primary"), ".coach"],
  ["a walkthrough", `#/sudoku/solve?p=${HARD_PUZZLE}`, tapping('.action:has([href="#steps"])'), ".reason"],
  ["a sprint", "#/24/sprint", tapping(".lobby .primary"), ".number-card"],
  ["a round", "#/24/course?round=3x8", tapping(".worked-hand .button >> nth=1"), ".hand-marks"],
  ["a round's result", `#/24/challenge?${CHALLENGE}`, tapping(".lobby .primary", ...Array(2).fill('.action:has([href="#next"])')), ".hand-list"],
  ["a duel", "#/24/duel", tapping(".lobby .primary"), ".buzzer:not([aria-disabled])"],
  ["the method's hint", "#/sliding?daily=today", tapping('.action:has([href="#hint"])'), ".routes"],
  ["a seal", "#/deal/table", tapping(".menu-chip", ".sheet .switch >> nth=0", ".sheet .primary"), ".qr"],
  ["a hand", released(/#\/deal\/hand\S*cards\S*/), tapping(".private .button"), ".hand"],
  ["a checked deal", released(/#\/deal\/verify\S*/), tapping(), ".findings"],
  ["a restore", "#/storage", (page) => page.locator("input[type=file]").setInputFiles(fixturePath("backup.txt")), "dialog .primary"],
  ["the storage", "#/storage", tapping(".storage-page > .button"), "dialog .note"],
  ["a panic", "#/", (page) => page.evaluate(() => window.puzzlebox.reportPanic("a fault")), "#set-aside"],
]) {
  test(`so does ${name}`, async ({ page, hasTouch }) => {
    await page.goto(inLanguage(link, languageOf(hasTouch)));
    await expect(page.getByRole("main")).toBeVisible();
    await reach(page);
    await expect(page.locator(ready).first()).toBeVisible();
    await check(page);
  });
}

test("the check of text finds what it is meant to", async ({ page }) => {
  await page.setContent(`<p style="width: 2em; overflow-wrap: anywhere">Undone</p>
    <p style="width: 2em; overflow: hidden; white-space: nowrap">Seat 1</p>
    <p>Heading</p><p style="margin-top: -2em">Cards</p>`);
  expect(await page.evaluate(faultsOfText)).toEqual(["broken: Undone", "clipped: Seat 1", "overlap: Heading / Cards"]);
});
