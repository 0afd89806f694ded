import { button, expect, test, winAHand } from "./fixtures.js";
import { storeFixture } from "./released.js";

const rows = (page) => page.locator(".unfinished-game");
const cards = (page) => page.locator("button.number-card").evaluateAll((all) => all.map((card) => card.ariaLabel).join());

async function makeAMove(page, press) {
  const places = page.locator("button.number-card");
  for (const control of [places.nth(0), "Add", places.nth(1)]) await press(control);
  await expect(button(page, "Undo")).toBeEnabled();
  return cards(page);
}

test("every link and replaced game is listed with its picture, outlasts a win, and can be resumed or discarded", async ({ page, press }) => {
  await page.goto("#/24");
  const replaced = await makeAMove(page, press);
  await press("New hand");
  await makeAMove(page, press);
  for (const link of ["#/24?cards=3,3,8,8", "#/24?cards=4,1,8,7"]) {
    await page.goto(link);
    await expect.poll(() => cards(page)).toBe(link.split("=")[1]);
    await makeAMove(page, press);
  }
  await winAHand(page);
  await page.goto("#/");
  await expect(page.locator("section.shortcuts:not(.today) .shortcut")).toHaveText([/4 1 8 7/, /3 3 8 8/, /\d+ \d+ \d+ \d+/]);
  await press(page.getByRole("link", { name: "All unfinished (4)" }));
  await expect(rows(page).locator(".picture")).toHaveText(["587", "688", /\d/, replaced.replace(/Empty|,/g, "")]);
  await press(rows(page).last().getByRole("link"));
  await expect.poll(() => cards(page)).toBe(replaced);
  await expect(page).toHaveURL(/#\/24$/);
  await page.goBack();
  await press(rows(page).first().getByRole("button"));
  await press("Discard");
  await page.reload();
  await expect(rows(page)).toHaveText([/4 1 8 7/, /3 3 8 8/, /\d+ \d+ \d+ \d+/]);
});

test("so are a sprint, a scanned hand and the table", async ({ page, press }) => {
  await storeFixture(page);
  await page.goto("#/unfinished");
  for (const [note, shown] of [["Sprint", "Time left"], ["My hand · 17 cards", "Show my cards"], ["At the table", "Landlord"], ["31 Dec", "Moves 4"]]) {
    await press(rows(page).getByRole("link", { name: note }));
    await expect(page.getByRole("main")).toContainText(shown);
    await page.goBack();
  }
});

test("storage is shown and cleared by kind, and the first win asks the browser to keep it", async ({ page, press }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.isKept = true)));
  await page.goto("#/24");
  await makeAMove(page, press);
  expect(await page.evaluate(() => window.isKept)).toBeUndefined();
  await winAHand(page);
  await expect.poll(() => page.evaluate(() => window.isKept)).toBe(true);
  for (const name of ["Settings", "Backup and storage", "Storage", "Clear: Unfinished games", "Clear"]) await press(name);
  await expect(page.locator(".stored").first()).toHaveText(/^Won and untouched games1 KB/);
  await page.goto("#/records");
  await expect(page.getByRole("table")).toContainText("From a link1");
  await page.goto("#/unfinished");
  await expect(page.getByRole("main")).toContainText("No game is unfinished");
});
