// Printed sheets, in both games.
import { otherPhone } from "./dealer-helpers.js";
import { button, expect, passedOn, test } from "./fixtures.js";

const papers = async (page) => {
  await expect(button(page, "Print")).toBeEnabled();
  return page.locator(".papers").textContent();
};

for (const [game, tab, setting, other] of [["24", "Print", "40", "Other hands"], ["sudoku", "Print", "6", "Others"]]) {
  test(`a sheet of ${game} outlasts a reload and a later visit, and its link opens it elsewhere`, async ({ page, press, browser }) => {
    await page.goto(`#/${game}/print`);
    await press(setting);
    await expect(button(page, setting)).toHaveAttribute("aria-pressed", "true");
    const sheet = await papers(page);
    await page.reload();
    expect(await papers(page)).toBe(sheet);
    await page.goto("about:blank");
    await page.goto(`#/${game}`);
    await press(page.getByRole("link", { name: tab }));
    expect(await papers(page)).toBe(sheet);
    await expect(button(page, setting)).toHaveAttribute("aria-pressed", "true");

    // As in WeChat.
    await page.evaluate(() => (window.print = () => {}));
    for (const name of ["Print", "Print elsewhere"]) await press(name);
    const phone = await otherPhone(browser, await passedOn(page, "Share with answers"));
    expect(await papers(phone)).toBe(sheet);
    await phone.context().close();
    for (const name of ["Close", other]) await press(name);
    await expect.poll(() => papers(page)).not.toBe(sheet);
    await press("Earlier sheets: 1");
    await press(page.getByRole("dialog").getByRole("button", { name: /starting with/ }));
    await expect.poll(() => papers(page)).toBe(sheet);
  });
}
