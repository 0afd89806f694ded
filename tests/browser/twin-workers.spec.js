// The SIMD worker and the plain one.
import { button, expect, status, test } from "./fixtures.js";
import { playInWorker } from "./landlord-worker.js";
import { KILLER, WORLDS_HARDEST } from "./sudoku-puzzles.js";
import { withoutSimd } from "./without-simd.js";

async function madePuzzle(page) {
  await expect(page).toHaveURL(/\?(p|cards)=/, { timeout: 30_000 });
  return new URL(page.url()).hash;
}

const textOnce = (words, place) => async (page) => {
  await expect(place(page)).toContainText(words, { timeout: 40_000 });
  return place(page).textContent();
};

/** Links whose pages wait for the worker, and how each shows its answer. */
const QUESTIONS = [
  ...["2026-03-01", "2026-03-06"].flatMap((day) => [
    [`#/24?daily=${day}&part=5`, madePuzzle],
    [`#/sudoku?daily=${day}&part=1`, madePuzzle],
    [`#/sudoku?daily=${day}&part=2`, madePuzzle],
  ]),
  ["#/24/solve?cards=2,4,6,12", textOnce("10 distinct solutions", (page) => page.locator(".answer"))],
  [`#/sudoku/solve?p=${WORLDS_HARDEST}`, textOnce("rated", status)],
  [`#/sudoku/solve?${KILLER}`, textOnce("rated", status)],
  ["#/sliding/solve?board=8,6,7/2,5,4/3,0,1", textOnce("Shortest: 31", (page) => page.locator(".stage"))],
];

/** What the solvers say, and which of the workers' files that took. */
async function answersIn(context, site) {
  const [page, answers, files] = [await context.newPage(), [], new Set()];
  context.on("request", (request) => /worker_bg/.test(request.url()) && files.add(request.url().split("/").at(-1)));
  for (const [link, read] of QUESTIONS) {
    await page.goto(`${site}#/`);
    await expect(page.locator(".home")).toBeVisible();
    await page.goto(site + link);
    answers.push(await read(page));
  }
  return { answers, files: [...files] };
}

test("a browser without SIMD loads only the plain worker, and gets the same answers", async ({ browser, context, site }) => {
  test.slow();
  const older = await browser.newContext();
  await withoutSimd(older);
  const [simd, plain] = [await answersIn(context, site), await answersIn(older, site)];
  await older.close();
  expect([simd.files, plain.files]).toEqual([["simd-worker_bg.wasm"], ["worker_bg.wasm"]]);
  expect(plain.answers).toEqual(simd.answers);
});

test("Dou Dizhu has twins of its own, which make the same plays and load for no other game", async ({ browser, context, site }) => {
  const older = await browser.newContext();
  await withoutSimd(older);
  const results = [];
  for (const each of [context, older]) {
    const [page, files] = [await each.newPage(), []];
    each.on("request", (request) => /landlord_bg/.test(request.url()) && files.push(request.url().split("/").at(-1)));
    await page.goto(`${site}#/24/solve?cards=4,1,8,7`);
    await expect(page.locator(".answer")).toContainText("can make 24");
    expect(files).toEqual([]);
    const turns = await page.evaluate(playInWorker, { level: 2, deals: 2 });
    results.push({ files, plays: turns.map(({ play }) => play) });
  }
  await older.close();
  expect(results.map(({ files }) => files)).toEqual([["simd-landlord_bg.wasm"], ["landlord_bg.wasm"]]);
  expect(results[0].plays.length).toBeGreaterThan(20);
  expect(results[1].plays).toEqual(results[0].plays);
});

test("the page can answer none of those questions by itself", async ({ page, context }) => {
  await context.route("**/*worker_bg.wasm", (route) => route.fulfill({ status: 404 }));
  for (const [link] of QUESTIONS) {
    await page.goto("#/");
    await expect(page.locator(".home")).toBeVisible();
    await page.goto(link);
    await expect(button(page, "Reload"), link).toBeVisible();
  }
});

test("a WebKit that accepts SIMD but miscompiles it gets the plain worker", async ({ page, context }) => {
  await withoutSimd(context, "delete Promise.withResolvers");
  const loaded = context.waitForEvent("request", (request) => request.url().includes("worker_bg"));
  await page.goto("#/24/solve?cards=4,1,8,7");
  expect((await loaded).url()).toMatch(/\/worker_bg.wasm$/);
  await expect(page.locator(".answer")).toContainText("can make 24");
});
