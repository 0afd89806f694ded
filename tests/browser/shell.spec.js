import { button, expect, test } from "./fixtures.js";

test("home opens each game with one tap, and each says how to play", async ({ page, press }) => {
  await page.goto("");
  for (const title of ["24", "Dealer", "Sudoku", "Sliding puzzle"]) {
    await press(page.getByRole("link").filter({ has: page.getByRole("heading", { name: title }) }));
    await expect(page).toHaveTitle(`${title} · Puzzlebox`);
    await press("How to play");
    await expect(page.getByRole("dialog")).toContainText("Keyboard");
    await press("Close");
    await expect(page.getByRole("dialog")).toBeHidden();
    await press(page.getByRole("link", { name: "All games" }));
  }
});

test.describe("in a Chinese browser with a dark theme", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("language and theme follow the browser, the link, then the switches", async ({ page, press }) => {
    await page.goto("#/24");
    await expect(page.locator(".operators button")).toHaveText(["加", "减", "乘", "除", "写算式"]);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 16, 21)");
    await page.goto("#/24?lang=en");
    for (const name of ["Settings", "Light", "中文"]) await press(name);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 244, 239)");
    for (const name of ["English", page.getByRole("link", { name: "Go back" })]) await press(name);
    await expect(page).toHaveURL(/#\/24$/);
    await page.reload();
    await expect(button(page, "New hand")).toBeVisible();
  });
});

test("a broken link says what is wrong and offers the game", async ({ page }) => {
  for (const [link, fault, offer] of [
    ["#/24?cards=1,2,3,4,5,6", "Up to 5 cards can be played", "#/24"],
    ["#/24?cards=1,1,1,1", "cannot make 24", "#/24"],
    ["#/24?cards=<b>x</b>", "“<b>x</b>” is not a card", "#/24"],
    [`#/sudoku?p=${"0".repeat(80)}`, "81 cells, but this has 80", "#/sudoku"],
    ["#/sliding?board=1,2,3/4,5,6/8,7,0", "cannot be solved", "#/sliding"],
    ["#/chess%ff", "There is no page", "#/"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("main")).toContainText(fault);
    await expect(page.getByRole("main").getByRole("link")).toHaveAttribute("href", offer);
  }
});

test("the Enter that confirms Safari's input method submits nothing, and a swipe cannot refresh the page", async ({ page }) => {
  await page.goto("#/24/solve");
  const field = page.getByRole("textbox").first();
  await field.fill("4 1 8 7");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });
  await expect(page).toHaveURL(/solve$/);
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 13, bubbles: true });
  await expect(page).toHaveURL(/cards=4,1,8,7/);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});
