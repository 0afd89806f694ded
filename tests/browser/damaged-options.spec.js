// The saves whose readers lie in views, where the native tests of arbitrary input cannot reach.
import { everySave, expect, seeded, test } from "./fixtures.js";
import { restoreFixture } from "./released.js";

const SPLINTERS = ["", "0", "9", "-1", "65536", " ", "\n", "/", ",", ".", "数", "true", "9".repeat(99)];

for (const [index, [key, link, ready]] of [
  ["settings", "#/", ".game-card"],
  ["deal:options", "#/deal", ".felt"],
  ["sliding:options", "#/sliding", ".tile"],
  ["sudoku:options", "#/sudoku", ".cell"],
  ["sudoku:next", "#/sudoku", ".cell"],
  ["sudoku:draft", "#/sudoku/solve", ".cell"],
].entries()) {
  test(`no damage to ${key} keeps its page from opening`, async ({ page, hasTouch }) => {
    const random = seeded(index + (hasTouch ? 1000 : 2000));
    const below = (count) => Math.floor(random() * count);
    await restoreFixture(page);
    const good = (await everySave(page))[`puzzlebox:${key}`];
    for (let round = 0; round < 10; round++) {
      const start = below(good.length);
      const damaged = good.slice(0, start) + SPLINTERS[below(SPLINTERS.length)] + good.slice(start + below(6));
      await page.goto("#/records");
      await expect(page.locator(".records-page")).toBeVisible();
      await page.evaluate((entry) => localStorage.setItem(...entry), [`puzzlebox:${key}`, damaged]);
      await page.goto("about:blank");
      await page.goto(link);
      await expect(page.locator(ready).first(), damaged).toBeVisible();
    }
  });
}
