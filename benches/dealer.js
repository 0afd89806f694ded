// The shuffle lab in the browser: a million shuffles, and the slowest odds.
import { latestWaits, report, withPage } from "./harness.js";

await withPage(async (page) => {
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  const total = async () => (await latestWaits(page)).reduce((a, b) => a + b, 0);
  await page.goto("#/deal/lab");
  await press("Many");
  const times = [];
  for (let round = 0; round < 9; round++) {
    for (const runs of ["10,000", "1,000,000"]) {
      await press(runs);
      await page.locator("[data-tone]").waitFor();
    }
    times.push(await total());
  }
  report("a million Fisher–Yates shuffles", times);
  for (const name of ["Was that luck?", "Four of a kind", "Dou Dizhu for 4"]) await press(name);
  await page.locator("td", { hasText: "%" }).first().waitFor();
  console.log(`odds of four of a kind with two decks: ${(await total()).toFixed(0)} ms`);
});
