import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectSolverToAnswer, test, winAHand } from "./fixtures.js";
import { DIST, TYPES } from "./server.js";

// Sudoku's first view plays every kind of grid: see "Size" in docs/architecture.md.
const BUDGET_BYTES = { 24: 250_000, deal: 250_000, sudoku: 280_000, sliding: 250_000 };

for (const [game, ready] of [["24", ".number-card"], ["deal", ".felt .playing-card"], ["sudoku", ".cell"], ["sliding", ".tile"]]) {
  test(`home and then ${game} load within the budget, and without the worker`, async ({ page, context, site }) => {
    const names = new Set();
    page.on("request", (request) => names.add(request.url().slice(site.length) || "index.html"));
    await context.route("**/worker-start.js", () => {});
    // What a timer fetches later cannot be needed for play.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto("");
    await page.locator(`.game-card[data-game="${game}"]`).click();
    await expect(page.locator(ready).first()).toBeVisible();
    const files = [...names].filter((name) => !name.includes("worker"));
    expect(files.join()).toContain("page_bg.wasm");
    expect(files.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, DIST))).length, 0)).toBeLessThanOrEqual(BUDGET_BYTES[game]);
  });
}

test("the page's own policy stops inline scripts", async ({ page, problems }) => {
  await page.goto("");
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => problems.splice(0).join()).toContain("Content Security Policy");
});

test.describe("at the root of a plain http server that does not know wasm", () => {
  test.use({
    hosting: { base: "/", types: { ...TYPES, ".wasm": undefined } },
    site: ({ server }, use) => use(server.url.replace("127.0.0.1", "lan.test")),
    serviceWorkers: "allow",
  });

  test("games, solvers and sharing work", async ({ page, press, site }) => {
    await winAHand(page);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await press("Share");
    await expect(page.getByRole("dialog")).toContainText(`${site}#/24?cards=1,2,3,4`);
    await expectSolverToAnswer(page);
  });
});
