import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectSolverToAnswer, test, winAHand, winPanel } from "./fixtures.js";
import { OTHER_RELEASE } from "./matrix.js";
import { DECK } from "./screens.js";
import { DIST, TYPES } from "./server.js";

const BUDGET_BYTES = 400_000;
/** What home adds for a player who comes by way of it. */
const HOME_BUDGET_BYTES = 40_000;

const winByKeys = (link, ready, keys) => async (page) => {
  await page.goto(link);
  await expect(page.locator(ready[0])).toHaveCount(ready[1]);
  for (const key of keys) await page.keyboard.press(key);
  await expect(winPanel(page)).toBeVisible();
};

/** Each game's board, its buttons that open something, a quick win, and a mark of its code and of its style sheet. */
const GAMES = [
  { game: "24", ready: ".number-card", openers: ["Mixed", "Type it", "More", "Hint"], win: winAHand, marks: ["Type the whole expression", ".number-card"] },
  { game: "deal", ready: ".felt .playing-card", openers: [], marks: ["One card fewer", ".dealt"] },
  {
    game: "sudoku",
    ready: ".cell",
    openers: ["New", "More", "Hint"],
    win: winByKeys("#/sudoku?p=0234341221434321", [".cell", 16], ["ArrowRight", "1"]),
    marks: ["Choose a cell first", ".cell"],
  },
  {
    game: "sliding",
    ready: ".tile",
    openers: ["Level 1", "Goal", "More", "Hint"],
    win: winByKeys("#/sliding?board=1,2/0,3", [".tile", 3], ["ArrowLeft"]),
    marks: ["slide the tiles into the pattern", ".tile"],
  },
  {
    game: "landlord",
    ready: ".fan .face",
    openers: ["Regular", "More", "Counter"],
    win: winByKeys(`#/landlord?level=easy&first=0&moves=.3,CDEFGHIJKLMA,-,-&deck=${DECK}`, [".fan .face", 8], [..."34567890", "Enter"]),
    marks: ["The highest bidder is the landlord", ".card-table"],
  },
];

/** The names of the files that the page asks for. The workers never come, since no win may need one. The computer player of Dou Dizhu has its own figure. */
async function downloadsOf(page, site) {
  const names = new Set();
  page.on("request", (request) => /worker|landlord-start/.test(request.url()) || names.add(request.url().slice(site.length) || "index.html"));
  await page.context().route("**/{worker,landlord}-start.js", () => {});
  return names;
}

const contents = (names) => [...names].map((name) => readFileSync(new URL(name, DIST)));
const weight = (names) => contents(names).reduce((sum, file) => sum + gzipSync(file).length, 0);

for (const { game, ready, openers, win } of GAMES) {
  test(`${game} loads within the budget, with all that play needs up to its win`, async ({ page, press, site }) => {
    const names = await downloadsOf(page, site);
    await page.goto(`#/${game}`);
    await expect(page.locator(ready).first()).toBeVisible();
    const atFirstSight = [...names];
    for (const name of ["How to play", ...openers]) {
      await press(name);
      await page.keyboard.press("Escape");
    }
    await win?.(page);
    expect([...names]).toEqual(atFirstSight);
    expect(atFirstSight.join()).toContain(`play_${game}.wasm`);
    expect(weight(names)).toBeLessThanOrEqual(BUDGET_BYTES);
    await page.goto("#/");
    await expect(page.locator(".game-card").first()).toBeVisible();
    expect(weight(names) - weight(atFirstSight)).toBeLessThanOrEqual(HOME_BUDGET_BYTES);
  });

  test(`a link to ${game} loads no other game's code or style`, async ({ page, site }) => {
    const names = await downloadsOf(page, site);
    await page.goto(`#/${game}`);
    await expect(page.locator(ready).first()).toBeVisible();
    const loaded = Buffer.concat(contents(names));
    const marks = GAMES.flatMap((any) => any.marks).filter((mark) => loaded.includes(mark.startsWith(".") ? `${mark}{` : mark));
    expect(marks).toEqual(GAMES.find((any) => any.game === game).marks);
  });
}

test("with no offline copy, a tab that has outlasted its release reloads into the next", { tag: "@all" }, async ({ page, server, press, problems }) => {
  await page.goto("#/24/solve");
  await page.getByRole("textbox").first().fill("4 1 8 7");
  server.publish(OTHER_RELEASE);
  await press("Solve");
  await press("Reload");
  await expect(page.locator(".answer")).toContainText("can make 24");
  expect(problems.splice(0).filter((problem) => !problem.includes("404"))).toEqual([]);
});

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
