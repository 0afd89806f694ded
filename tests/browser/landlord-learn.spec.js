// Dou Dizhu's course, endgames and solver.
import { expect, figure, status, tap, test, winPanel } from "./fixtures.js";
import { cards, chosen, play, seat, waitForTurn } from "./landlord-helpers.js";

/** Only a lead of the 7 wins. */
const ENDGAME = "#/landlord/endgame?hands=557TKB,668TAA";

async function winByHints(page, press) {
  while (await waitForTurn(page)) {
    await press("Hint");
    await expect(status(page)).toContainText("The way to win");
    await press((await chosen(page).count()) ? "Play" : "Pass");
    await expect(status(page)).not.toContainText("The way to win");
  }
}

test("a lesson refuses a wrong play, explains the right one, and resumes after a reload", async ({ page, press }) => {
  await page.goto("#/landlord/learn");
  await press(page.getByRole("link", { name: "Keeping the lead" }));
  await play(page, "4");
  await expect(status(page)).toContainText("Not that");
  await press("Hint");
  await press("Play");
  await expect(winPanel(page)).toContainText("No pair beats the jacks");
  await page.reload();
  await expect(figure(page, "Exercise")).toHaveText("2 / 3");
  await play(page, "5");
  await press("Next");
  await play(page, "8", "8");
  await press("Next lesson");
  await expect(page.getByRole("heading", { name: "Counting the high cards" })).toBeVisible();
  await page.goto("#/landlord/learn?lesson=bidding");
  await press("Bid 3");
  await expect(winPanel(page)).toContainText("Right!");
});

test("the defender punishes a slip, an undo mends it, and the win is recorded", async ({ page, press }) => {
  await page.goto(ENDGAME);
  await play(page, "K");
  await expect(cards(page)).toHaveCount(5);
  await waitForTurn(page);
  await page.reload();
  await press("Hint");
  await expect(status(page)).toContainText("No play wins from here");
  await press(status(page).getByRole("button", { name: "Undo" }));
  await expect(cards(page)).toHaveCount(6);
  await winByHints(page, press);
  await expect(winPanel(page)).toContainText("hints");
  await page.goto("#/records");
  await expect(page.locator("[data-game=landlord]")).toContainText("From a link");
});

test("the day's endgame is on home and keeps the streak, and a course's endgame leads to the next", async ({ page, press }) => {
  await page.goto("#/");
  await press(page.locator(".today [data-game=landlord]"));
  await winByHints(page, press);
  await expect(figure(page, "Streak")).toHaveText("1 day");
  await page.goto("#/landlord/learn?lesson=easy");
  await winByHints(page, press);
  await press("Next");
  await expect(page).toHaveURL(/hands=446K,459AR/);
  await page.goto("#/landlord/learn");
  await expect(page.getByRole("link", { name: "Easy endgames" })).toContainText("1 / 3");
  await press(page.locator(".page-card"));
  for (const control of [page.locator(".menu-chip"), page.getByRole("button", { name: "Hard" })]) await press(control);
  await expect(page.locator(".menu-chip")).toHaveText("Endgames · Hard");
  expect(await cards(page).count()).toBeGreaterThanOrEqual(8);
});

test("the solver takes typed and tapped hands, says who wins, and answers any reply", async ({ page, press }) => {
  await page.goto("#/landlord/solve");
  await page.getByLabel("First hand").fill("小王 K 10 7 5 5 王");
  await expect(status(page)).toContainText("“王” is no card");
  await press("Erase");
  await tap(page.locator(".entered-hand .faces").last());
  for (const rank of ["6", "6", "8", "10", "A", "A"]) await press(rank);
  await page.reload();
  await press("Who wins?");
  await expect(page.getByRole("heading", { name: "The first hand wins" })).toBeVisible();
  await expect(seat(page, "far").locator(".spot b")).toHaveText(["7"]);
  await play(page, "8");
  await expect(cards(page)).toHaveCount(5);
  await waitForTurn(page);
  await page.reload();
  await expect(cards(page)).toHaveCount(5);
  await press("Undo");
  await expect(cards(page)).toHaveCount(6);
  await page.goBack();
  await expect(page.getByLabel("Second hand")).toHaveValue("6 6 8 10 A A");

  await page.goto("#/landlord/solve?hands=34,5");
  await expect(page.getByRole("heading", { name: "The second hand wins" })).toBeVisible();
  await play(page, "4");
  await expect(status(page)).toHaveText("Second hand: out of cards.");
});

test("the solver asks before it gives away an endgame that is under way", async ({ page, press }) => {
  await page.goto(ENDGAME);
  await play(page, "7");
  await expect(cards(page)).toHaveCount(5);
  await waitForTurn(page);
  for (const name of ["More", "Open in the solver", "Show it anyway"]) await press(name);
  await expect(page.getByRole("heading", { name: "The first hand wins" })).toBeVisible();
  await page.goBack();
  await winByHints(page, press);
  await expect(winPanel(page)).toContainText("a look at the solution");
});
