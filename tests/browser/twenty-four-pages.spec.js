import { button, expect, partTaps, figure, tap, test } from "./fixtures.js";
import { chooseHands } from "./twenty-four-helpers.js";

/** Three cards to 10 with + and −: seven hands, whose cards add up to 24. */
async function chooseSums(page, press) {
  await press(page.getByRole("button", { name: /^Mixed/ }));
  for (const name of ["3", "10", "Only + and −"]) await press(page.getByRole("dialog").getByRole("button", { name, exact: true }));
  await expect(button(page, "Use these hands")).toBeEnabled();
  await press("Use these hands");
}

test("the solver answers a link, typing and taps, and keeps what was mistyped", async ({ page, press }) => {
  const [field, answer] = [page.getByRole("textbox").first(), page.locator(".answer")];
  await page.goto("#/24/solve?cards=2,4,8,10&target=24");
  await expect(answer).toContainText("11 distinct solutions");
  await press(answer.locator("summary").last());
  await expect(answer.locator("li:visible")).toHaveCount(6);
  await field.fill("1 2 1 z");
  await field.press("Enter");
  await expect(page.locator(".entry .status")).toContainText("“z” is not a card");
  await expect(field).toHaveValue("1 2 1 z");
  for (const name of ["Remove the last card", "2"]) await press(name);
  await expect(answer).toContainText(/1, 2, 1, 2 cannot make 24.*= 9/);
  await page.getByRole("textbox", { name: "Target" }).fill("9");
  await expect(answer).toContainText("can make 9");
  await expect(page).toHaveURL(/cards=1,2,1,2&target=9/);
});

test("eight numbers get a first solution, and a long search can be stopped", async ({ page, press }) => {
  await page.goto("#/24/solve?cards=3,5,8,13,21,34,55,89&target=9001");
  await expect(page.locator("summary")).toContainText("= 9001");
  await page.goto("#/24/solve?cards=9973,9967,9949,9941,9931,9929,9923,9907&target=7001");
  await press("Stop");
  await expect(page.locator(".answer")).toContainText("Stopped");
});

test("a sprint counts wins and skips, repeats no hand, survives a reload and keeps a best", async ({ page, press }) => {
  const cards = page.locator("button.number-card");
  const hand = () => cards.evaluateAll((all) => all.map((card) => card.ariaLabel).sort().join());
  await page.goto("#/24/sprint");
  await chooseSums(page, press);
  await press("Start");
  await expect(cards).toHaveCount(3);
  const seen = [await hand()];
  for (const control of [cards.nth(0), "Add", cards.nth(1), cards.nth(1), "Add", cards.nth(2)]) await press(control);
  await page.reload();
  await expect(figure(page, "Won")).toHaveText("1");
  for (let skip = 0; skip < 6; skip++) {
    await expect.poll(async () => seen.includes(await hand())).toBe(false);
    seen.push(await hand());
    await press("Skip");
  }
  await expect(page.getByRole("main")).toContainText("1 hand won, 6 skipped. It ended early: there are no more such hands. A personal best!");
  await expect(page.locator(".hand-list li")).toHaveText(Array(6).fill(/= 24$/));
  await page.reload();
  await expect(figure(page, "Your best")).toHaveText("1");
});

test("a worksheet obeys the options, with answers on a page of their own", async ({ page, press }) => {
  await page.goto("#/24/print");
  await expect(page.locator(".questions > div")).toHaveCount(20);
  await press("40");
  await expect(page.locator(".paper")).toHaveCount(3);
  await chooseSums(page, press);
  await expect(page.locator(".answers p")).toHaveText(Array(7).fill(/^\d\.\s\d+ \+ \d+ \+ \d+ = 24$/));
  await expect(page.getByRole("main")).toContainText("only 7 different hands");
});

test("the choice of hands can be made after another tab has changed it", async ({ page, context, press }) => {
  await page.goto("#/24/sprint");
  await press(page.getByRole("button", { name: /^Mixed/ }));
  const other = await context.newPage();
  await other.goto("#/24");
  await chooseHands(other, (control) => partTaps(other).then(() => tap(typeof control === "string" ? button(other, control) : control)), "10");
  await expect(page.locator(".summary")).not.toHaveText(/to 13/);
  await press("Use these hands");
  await expect(page.locator(".summary")).toHaveText(/to 13/);
});

test("a sprint in two tabs keeps the progress of both", async ({ page, context, press }) => {
  await page.goto("#/24/sprint");
  await press("Start");
  await press("Skip");
  const other = await context.newPage();
  await other.goto("#/24/sprint");
  await tap(button(other, "End"));
  await button(other, "End the sprint").press("Enter");
  await expect(page.getByRole("main")).toContainText("0 hands won, 1 skipped");
});
