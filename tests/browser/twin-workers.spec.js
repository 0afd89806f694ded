import { expect, status, test } from "./fixtures.js";
import { WORLDS_HARDEST } from "./sudoku-puzzles.js";
import { withoutSimd } from "./without-simd.js";

/** What the solvers say, and which of the workers' files that took. */
async function answersIn(context, site) {
  const [page, answers, files] = [await context.newPage(), [], new Set()];
  context.on("request", (request) => /worker_bg/.test(request.url()) && files.add(request.url().split("/").at(-1)));
  for (const game of ["24", "sudoku", "sliding"]) {
    for (const day of ["2026-03-01", "2026-03-06", "2026-03-07"]) {
      await page.goto(`${site}#/${game}?daily=${day}`);
      await expect.poll(() => page.url(), { timeout: 20_000 }).toMatch(new RegExp(`&daily=${day}$`));
      answers.push(page.url());
    }
  }
  await page.goto(`${site}#/sudoku/solve?p=${WORLDS_HARDEST}`);
  await expect(status(page)).toContainText("rated", { timeout: 40_000 });
  answers.push(await status(page).textContent());
  await page.goto(`${site}#/sliding/solve?board=8,6,7/2,5,4/3,0,1`);
  await page.getByRole("heading", { name: /Shortest/ }).waitFor();
  answers.push(await page.locator(".stage").textContent());
  return { answers, files: [...files] };
}

test("a browser without SIMD loads only the plain worker, and gets the same answers", async ({ browser, context, site, hasTouch }) => {
  test.skip(hasTouch, "the screen plays no part");
  test.slow();
  const older = await browser.newContext();
  await withoutSimd(older);
  const [simd, plain] = [await answersIn(context, site), await answersIn(older, site)];
  await older.close();
  expect([simd.files, plain.files]).toEqual([["simd-worker_bg.wasm"], ["worker_bg.wasm"]]);
  expect(plain.answers).toEqual(simd.answers);
});
