import { button, centre, drag, expect, passedOn, status, tap, test, winPanel } from "./fixtures.js";
import { fromMore, marksIn } from "./sudoku-helpers.js";
import { KILLER } from "./sudoku-puzzles.js";

const KINDS = { "4×4": 16, "6×6": 36, Diagonal: 81, "Jigsaw 6×6": 36, Jigsaw: 81, "Killer 6×6": 36, Killer: 81 };

const labels = (page) => page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.ariaLabel));

for (const [kind, cells] of Object.entries(KINDS)) {
  // A large grid takes long, and is played by keys on either device.
  test(`${kind} is chosen, coached to a win, recorded and shared`, { tag: cells === 81 ? ["@desktop", "@all"] : [] }, async ({ page, press }) => {
    await page.goto("#/sudoku");
    for (const name of ["New", kind]) await press(name);
    await press(page.getByRole("button", { name: "Beginner" }));
    await expect(page.locator(".figures")).toContainText(`${kind} · Beginner`);
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    const start = await labels(page);
    await press("More");
    await press("Share, print or solve");
    const link = await passedOn(page);
    await press("Close");

    await expect(async () => {
      await page.keyboard.press("h");
      expect(await winPanel(page).count()).toBe(1);
    }).toPass({ intervals: [0], timeout: 60_000 });
    await page.goto("#/records");
    await expect(page.getByRole("rowheader", { name: `${kind} · Beginner` })).toBeVisible();
    await page.goto(link);
    await expect.poll(() => labels(page)).toEqual(start);
  });
}

test("a chosen cage shows its combinations, and no mark touches a sum", async ({ page, press }) => {
  await page.goto("#/sudoku?p=0000000000000000&cages=aabcadbcedbfedff&sums=9,8,3,7,4,9");
  await tap(page.locator("#r1c1"));
  await expect(status(page)).toHaveText("9 in 3 cells: 2+3+4");

  await page.goto(`#/sudoku?${KILLER}`);
  await fromMore(press, "Fill in marks");
  await expect.poll(() => marksIn(page.locator(".cell"))).toHaveLength(729);
  const overlaps = await page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
    const covers = (sum, mark) => sum.right > mark.left + 0.5 && sum.left < mark.right && sum.top + sum.height / 2 > mark.top && sum.top + sum.height / 2 < mark.bottom;
    return boxes(".sum").filter((sum) => boxes(".has-sum pre").some((mark) => covers(sum, mark))).length;
  });
  expect(overlaps).toBe(0);
});

/** Goes over the cells with a finger, or with the mouse. */
async function stroke(page, names) {
  const points = [];
  for (const name of names.split(" ")) points.push(await centre(page.locator(`#${name}`)));
  if (test.info().project.use.hasTouch) return drag(page, ...points);
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

test("a killer is drawn by dragging, and an impossible sum is named", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  for (const control of [page.locator(".menu-chip"), "Killer 6×6"]) await press(control);
  await expect(status(page)).toContainText("Drag over a cage");
  await stroke(page, "r1c1 r1c2");
  for (const figure of "15") await press(figure);
  await expect(status(page)).toContainText("The cage at r1c1 cannot add up to 15");
  await stroke(page, "r1c2 r2c2");
  await stroke(page, "r3c1 r4c1");
  for (const figure of "10") await press(figure);
  await page.reload();
  await expect(page.locator(".sum")).toHaveText(["15", "10"]);
  await expect(page.locator("#r2c2")).toHaveAccessibleName(/cage of 15 in 3/);
});

test("a region of the wrong size is named, and is rubbed out", async ({ page, press }) => {
  await page.goto("#/sudoku/solve");
  for (const control of [page.locator(".menu-chip"), "Jigsaw 6×6"]) await press(control);
  await expect(status(page)).toContainText("Drag over a region");
  await stroke(page, "r1c1 r1c2 r1c3 r2c3");
  await expect(status(page)).toContainText("The region at r1c1 has 4 cells, but needs 6");
  await stroke(page, "r2c3 r3c3 r3c4");
  await expect(status(page)).toContainText("30 cells are in no region yet");
  await press("Erase");
  await expect(status(page)).toContainText("Drag over a region");
  await expect(button(page, "Lock & play")).toBeDisabled();
});

test("a sheet of killers has its rule, and opens again from its link", async ({ page, press }) => {
  await page.goto("#/sudoku/print");
  await press("Killer 6×6");
  await expect(page.locator(".paper").first()).toContainText("dashed cage");
  const sums = await page.locator(".paper .sum").allTextContents();
  await page.reload();
  await expect(page.locator(".paper .sum")).toHaveText(sums);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
