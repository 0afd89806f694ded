// What releases have stored and linked to, in tests/fixtures/<format version>.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { button, expect } from "./fixtures.js";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/1/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), "utf8");

export async function restoreFixture(page) {
  await page.goto("#/records?lang=en");
  await page.locator("input[type=file]").setInputFiles(fixturePath("backup.txt"));
  await button(page, "Restore").click();
  await expect(page.locator("[data-tone=check]")).toBeVisible();
}
