// What releases have stored and linked to, in tests/fixtures/<format version>.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { button, expect, goBesideTheApp, partTaps, tap } from "./fixtures.js";

export const VERSIONS = [1, 2];

export const fixturePath = (name, version = 1) => fileURLToPath(new URL(`../fixtures/${version}/${name}`, import.meta.url));
export const fixture = (name, version = 1) => readFileSync(fixturePath(name, version), "utf8");

export async function restoreFixture(page, version = 1) {
  await page.goto("#/storage?lang=en");
  await page.locator("input[type=file]").setInputFiles(fixturePath("backup.txt", version));
  await partTaps(page);
  await tap(button(page, "Restore"));
  await expect(page.locator("[data-tone=good]")).toBeVisible();
}

/** Fills the storage as that version left it, while the app is not running. */
export async function storeFixture(page, version = 1) {
  const unescape = (word) => decodeURIComponent(word.replaceAll("~", " "));
  const entries = fixture("backup.txt", version).trim().split("\n").slice(1, -1).map((line) => line.split("=").slice(0, 2).map(unescape));
  // What no backup holds.
  entries.push(...(version === 1 ? [["deal:table", fixture("table.txt")]] : Object.entries(JSON.parse(fixture("device.json", version)))));
  await goBesideTheApp(page);
  await page.evaluate((entries) => entries.forEach(([key, save]) => localStorage.setItem(`puzzlebox:${key}`, save)), entries);
}
