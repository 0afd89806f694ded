import { readFileSync } from "node:fs";
import { otherPhone } from "./dealer-helpers.js";
import { button, everySave, expect, status, tap, test, winAHand } from "./fixtures.js";
import { fixture, fixturePath, restoreFixture, storeFixture, VERSIONS } from "./released.js";

const chooseFile = (page, buffer) => page.locator("input[type=file]").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer });

test("everything but the unrevealed deal comes back from a file, or from text", async ({ page, press }) => {
  await page.goto("#/deal/table");
  await press("Next deal");
  await winAHand(page);
  await page.goto("#/storage");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save a file")]);
  const { "puzzlebox:deal:table": table, ...others } = await everySave(page);
  const saves = Object.fromEntries(Object.entries(others).filter(([key]) => !key.startsWith("puzzlebox:device:")));
  const file = readFileSync(await download.path(), "utf8");
  expect(file).not.toContain(table.match(/secret=(\w+)/)[1]);
  await press("Show as text");
  expect(await page.locator(".copyable code").textContent()).toBe(file);
  await press("Close");

  const asNotepadSavesIt = () => chooseFile(page, Buffer.from(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  const asText = async () => {
    await press("Restore text");
    await page.getByRole("textbox").fill(file);
    await press("Check");
  };
  for (const offer of [asNotepadSavesIt, asText]) {
    await page.evaluate(() => localStorage.clear());
    await offer();
    await press("Restore");
    await expect.poll(() => everySave(page)).toEqual(saves);
  }
  await page.goto("#/deal/table");
  await expect(page.locator("p.figure")).toHaveText("Deal 2");
});

test("a bad file changes nothing, and a restore can be undone", async ({ page, press }) => {
  await page.goto("#/sudoku");
  await winAHand(page);
  await page.goto("#/storage");
  await expect(button(page, "Save a file")).toBeVisible();
  const [before, good] = [await everySave(page), fixture("backup.txt")];
  for (const [bad, fault] of [
    ["<b>hello</b>", "not a Puzzlebox backup"],
    [good.slice(0, 900), "end of this backup is missing"],
    [good.replace("played~1", "played~2"), "checksum"],
    [good.replace("backup 1", "backup 7"), "newer version, format 7"],
  ]) {
    await chooseFile(page, Buffer.from(bad));
    await expect(status(page)).toContainText(fault);
    expect(await everySave(page)).toEqual(before);
  }
  await restoreFixture(page);
  expect(await everySave(page)).not.toEqual(before);
  await press("Undo");
  expect(await everySave(page)).toEqual(before);
});

test("a restore that fills the storage halfway changes nothing", async ({ page, press }) => {
  await page.goto("#/storage");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 500; key++) {
      try {
        localStorage.setItem(`ballast${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.locator("input[type=file]").setInputFiles(fixturePath("backup.txt"));
  await press("Restore");
  await expect(status(page)).toContainText("nothing was changed");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("puzzlebox")))).toEqual([]);
});

/** This switch is now in the sheet of hands. */
const CHILDREN = 'button "Children" [pressed]';
/** What the fixtures expect, where a screen now says it differently. */
const REWORDED = { "B b 19 cards Took the kitty": "B b 19 cards Landlord", "Daily 31 Dec": "31 Dec · Hand 3", [CHILDREN]: 'button "No fractions or negatives" [pressed]' };
/** The last worksheet of version 2 has a hand of a game under way, so its answers wait for a tap. */
const warnsFirst = (link, version) => version === 2 && link === "#/24/print";

async function expectLinksToOpen(page, version) {
  for (const line of fixture("links.tsv", version).trim().split("\n")) {
    const [link, shown] = line.split("\t");
    await page.goto("about:blank");
    await page.goto(link);
    if (warnsFirst(link, version)) await tap(button(page, "Show it anyway"));
    if (shown === CHILDREN) await tap(page.locator(".menu-chip"));
    await expect.poll(() => page.getByRole(shown === CHILDREN ? "dialog" : "main").ariaSnapshot(), link).toContain(REWORDED[shown] ?? shown);
  }
  expect(Object.keys(await everySave(page)).filter((key) => key.includes("aside:"))).toEqual([]);
  await expect(button(page, "Close")).toHaveCount(0);
}

test("the saves and links of version 1 open from a backup", { tag: "@all" }, async ({ page }) => {
  await restoreFixture(page);
  await page.evaluate((save) => localStorage.setItem("puzzlebox:deal:table", save), fixture("table.txt"));
  await expectLinksToOpen(page, 1);
});

for (const version of VERSIONS) {
  test(`the saves and links of version ${version} open on the device that stored them`, async ({ page }) => {
    await storeFixture(page, version);
    await expectLinksToOpen(page, version);
  });
}

test("a restore joins two devices", async ({ page, press, browser, site }) => {
  const other = await otherPhone(browser, site);
  for (const cards of ["1,2,3,4", "4,3,2,1"]) {
    await other.goto(`${site}#/24?cards=${cards}`);
    await expect(other.locator("button.number-card").first()).toHaveAccessibleName(cards[0]);
    await winAHand(other, null);
  }
  await other.goto(`${site}#/storage`);
  await button(other, "Show as text").click();
  const backup = await other.locator(".copyable code").textContent();
  await other.context().close();
  await winAHand(page);
  for (let round = 0; round < 2; round++) {
    await page.goto("#/storage");
    await chooseFile(page, Buffer.from(backup));
    await press("Restore");
    await expect(status(page)).toContainText("Restored");
    await page.goto("#/records");
    await expect(page.getByRole("table")).toContainText("From a link3");
  }
});
