import { button, centre, everySave, expect, figure, status, test } from "./fixtures.js";
import { readGrid } from "./sudoku-helpers.js";
import { EASTER_MONSTER, WORLDS_HARDEST } from "./sudoku-puzzles.js";

const SLOW = { timeout: 40_000 };
const shown = (page) => page.locator(".reason:visible");

async function goToAnInnerProof(page, press) {
  while (!(await button(page, "Open this proof").count())) {
    const before = await shown(page).textContent();
    await press("Next");
    await expect(shown(page)).not.toHaveText(before);
  }
  return shown(page).textContent();
}

test("the world's hardest Sudoku is explained, and an inner proof opens and returns", async ({ page, press }) => {
  test.slow();
  await page.goto(`#/sudoku/solve?p=${WORLDS_HARDEST}`);
  await expect(status(page)).toContainText(/Master, rated 10\.\d: Nested/, SLOW);
  await press("Steps");
  await press("Hardest step");
  await expect(shown(page)).toContainText("beyond what people find unaided");
  const outer = await goToAnInnerProof(page, press);
  await press("Open this proof");
  await expect(shown(page)).toContainText("The outer chain supposes that r3c1 is 5");
  await page.keyboard.press("ArrowRight");
  await expect(shown(page)).toContainText("Inner proof · 1/");
  await page.reload();
  await expect(shown(page)).toContainText("Inner proof · 1/", SLOW);
  await page.goBack();
  await expect(shown(page)).toHaveText(outer);
  await press("Open this proof");
  await expect(shown(page)).toContainText("The outer chain supposes");
  while (!(await button(page, "Return").count())) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".cell i.removed")).toHaveCount(1);
  await press("Return");
  await expect(shown(page)).toHaveText(outer);
  await page.getByRole("slider").press("End");
  await expect(shown(page)).toContainText("Solved");
  expect(await readGrid(page)).not.toContain(".");
});

test("the first steps can be read while the rest are sought, and the search can be stopped", async ({ page, press }) => {
  // The worker's later answers are held back, as on a slow phone.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      set onmessage(hear) {
        let count = 0;
        super.onmessage = (event) => ++count <= 9 && hear(event);
      }
    };
  });
  await page.goto(`#/sudoku/solve?p=${WORLDS_HARDEST}`);
  await expect(status(page)).toContainText(/Steps found so far: [1-9]/, SLOW);
  await press("Steps");
  await expect(figure(page, "Step")).toHaveText(/^1\/\d…$/);
  await page.getByRole("slider").press("End");
  await expect(shown(page)).toContainText("not found yet");
  await press("Stop");
  await press("Close");
  await expect(status(page)).toContainText("Stopped at step");
  await expect(button(page, "Search again")).toBeVisible();
});

test("a hint in play opens its inner proofs, and counts once", async ({ page, press }) => {
  test.slow();
  await page.goto(`#/sudoku?p=${EASTER_MONSTER}`);
  await press("Hint");
  await expect(button(page, "Why?")).toBeEnabled(SLOW);
  await press("Why?");
  const outer = await goToAnInnerProof(page, press);
  await press("Open this proof");
  await expect(shown(page)).toContainText("Inner proof");
  await press("Close");
  await expect(shown(page)).toHaveText(outer);
  expect(Object.values(await everySave(page)).join()).toContain("\nhints 1\n");
});

test("quick taps go through a long chain", async ({ page, press }) => {
  await page.goto(`#/sudoku?p=${EASTER_MONSTER}`);
  await press("Hint");
  await expect(button(page, "Why?")).toBeEnabled(SLOW);
  for (const name of ["Why?", "Next", "Next"]) await press(name);
  const onNext = await centre(button(page, "Next"));
  for (let count = 0; count < 6; count++) await page.touchscreen.tap(...onNext);
  await expect(shown(page)).toContainText("· 9/");
});
