// Waits for the worker: each of them ends.
import { button, expect, setHidden, status, test } from "./fixtures.js";
import { HARD_PUZZLE } from "./sudoku-puzzles.js";

const EIGHTY_MOVES = "board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";

/** A worker that starts, and dies at its first message. */
const DYING = 'postMessage(Uint8Array.of(0)); onmessage = () => { throw new Error("killed"); };';

for (const [index, [link, presses, done, { isSilent, staysOpen } = {}]] of [
  ["#/24?cards=3,3,8,8", ["Hint"], "text=a fraction on the way"],
  [`#/sudoku/photo?p=${HARD_PUZZLE}`, [], "text=Ready to play"],
  ["#/sudoku", ["Check"], "text=Not started"],
  ["#/24", ["More", "Solution"], ".solution"],
  ["#/24", ["Mixed"], "dialog .primary:not([aria-disabled])", { isSilent: true }],
  ["#/24/solve?cards=4,1,8,7", [], ".solution"],
  ["#/24/sprint", ["Start"], ".number-card"],
  ["#/24/course?round=sums", [], ".number-card"],
  ["#/24/duel", ["Start"], ".number-card"],
  ["#/24/print", [], ".paper"],
  ["#/sudoku", ["Hint"], ".cell.area", { staysOpen: true }],
  ["#/sudoku", ["New", "Hard Triples, wings, rectangles"], ".menu-chip:has-text('Hard')"],
  [`#/sudoku/solve?p=${HARD_PUZZLE}`, [], "text=One solution", { isSilent: true }],
  ["#/sudoku/practice?technique=naked-pair", [], "text=Your turn"],
  ["#/sudoku/print", [], ".paper"],
  ["#/sliding", ["Hint"], ".tile.marked"],
  ["#/sliding/solve", [], "h2:has-text('Shortest')"],
  ["#/sliding/solve?board=412583706&way=person", [], ".routes"],
  ["#/sliding/lab", [], ".tree g"],
  ["#/landlord/endgame?hands=557TKB,668TAA", ["Hint"], "text=The way to win"],
  ["#/landlord/solve?hands=557TKB,668TAA", [], ".spot .face", { isSilent: true }],
  ["#/deal/lab", ["Many"], ".heat-map path"],
  ["#/deal/lab", ["Was that luck?"], "td:has-text('%')", { isSilent: true }],
].entries()) {
  test(`without the worker, ${[link, ...presses].join(" ")} stops waiting and offers to reload`, async ({ page, context, press }) => {
    let fail;
    const failure = new Promise((resolve) => (fail = resolve));
    await context.route("**/*worker_bg.wasm", (route) => failure.then(() => route.fulfill({ status: 404 })));
    await page.goto(link);
    for (const name of presses) await press(name);
    // A wait is known by its dots, which are seen first, so that no change of words can disarm the test.
    const waits = page.locator(".message, .coach, h2").filter({ hasText: "…" });
    if (!isSilent) await expect(waits.first()).toBeVisible();
    fail();
    await expect(button(page, "Reload")).toBeVisible();
    if (!isSilent) await expect(waits).toHaveCount(0);
    await context.unrouteAll();
    await Promise.all([page.waitForEvent("load"), press("Reload")]);
    for (const name of staysOpen ? [] : presses) await press(name);
    await expect(page.locator(done).first()).toBeAttached();
  });

  test(`if the worker dies twice, ${[link, ...presses].join(" ")} can be tried again`, { tag: index === 0 ? [] : "@all" }, async ({ page, context, press }) => {
    await context.route("**/worker-start.js", (route) => route.fulfill({ contentType: "text/javascript", body: DYING }));
    await page.goto(link);
    for (const name of presses) await press(name);
    await expect(button(page, "Try again")).toBeVisible();
    await context.unrouteAll();
    await press("Try again");
    await expect(page.locator(done).first()).toBeAttached();
  });
}

test("a worker that never arrives is given up", async ({ page, context }) => {
  await context.route("**/*worker_bg.wasm", () => {});
  await page.clock.install();
  await page.goto("#/24/solve?cards=4,1,8,7");
  await expect(page.locator(".answer")).toContainText("Searching…");
  await page.clock.runFor(31_000);
  await expect(page.locator(".answer")).toHaveText("The solver could not be downloaded.Reload");
});

test("so is a page's part, which still opens if it comes after all", async ({ page }) => {
  const download = new Promise((held) => page.route("**/more_24.wasm", held));
  await page.clock.install();
  await page.goto("#/24/course");
  await expect(page.locator("main .placeholder")).toBeAttached();
  await page.clock.runFor(31_000);
  await expect(page.getByRole("main")).toContainText("could not be downloaded");
  await expect(button(page, "Reload")).toBeVisible();
  await (await download).continue();
  await expect(page.locator(".stars").first()).toBeVisible();
});

/** Whether the worker is running slices of a job, which it does by messages to itself. */
const isBusy = (page) =>
  page.workers()[0].evaluate(async () => {
    const send = MessagePort.prototype.postMessage;
    let slices = 0;
    MessagePort.prototype.postMessage = function (message) {
      slices += 1;
      send.call(this, message);
    };
    await new Promise((done) => setTimeout(done, 500));
    MessagePort.prototype.postMessage = send;
    return slices > 0;
  });

test("a search pauses while its tab is hidden", async ({ page }) => {
  await page.goto(`#/sliding/solve?${EIGHTY_MOVES}`);
  await expect(page.getByRole("heading", { name: "Best found" })).toBeVisible();
  for (const isHidden of [true, false]) {
    await setHidden(page, isHidden);
    await expect.poll(() => isBusy(page)).toBe(!isHidden);
  }
});

test("a hint stops looking for a proof, and stays on show", { tag: "@all" }, async ({ page, press }) => {
  await page.goto(`#/sliding?${EIGHTY_MOVES}`);
  await press("Hint");
  await press("Shortest");
  await expect(status(page)).toContainText("best way found");
  await expect.poll(() => isBusy(page)).toBe(false);
  await expect(status(page)).toContainText("best way found");
});
