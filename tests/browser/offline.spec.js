import { drawnPicture } from "./drawn-picture.js";
import { expect, expectSolverToAnswer, figure, test } from "./fixtures.js";
import { OTHER_RELEASE } from "./matrix.js";
import { SCREENS } from "./screens.js";
import { DIST } from "./server.js";
import { EXPERT_PUZZLE } from "./sudoku-puzzles.js";

const GAME = "#/sliding?board=8,6,7/2,5,4/3,0,1";

const build = (page) => page.evaluate(() => window.puzzlebox.folder());
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(page, link) {
  await page.goto(link);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
}

test.use({ serviceWorkers: "allow" });

test("after one visit to home, the app can be installed and every page works offline", async ({ page, context, server }) => {
  await visit(page, "");
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // Test browsers are always private.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  server.stop();
  await page.goto("index.html?from=chat");
  for (const { link, ready } of SCREENS) {
    await page.goto(link);
    await expect(page.locator(ready).first()).toBeVisible();
  }
  await expectSolverToAnswer(page);
});

test("the offline copy holds only the worker that this browser runs", async ({ page }) => {
  await visit(page, "#/24");
  const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url.split("/").at(-1)));
  expect(kept.filter((file) => /worker|(^|-)landlord(\.js|_bg|-start)/.test(file)).sort()).toEqual(["simd-worker.js", "simd-worker_bg.wasm", "worker-start.js"]);
});

test("the reader of pictures is kept from its first use on, and through an update", { tag: "@all" }, async ({ page, server, press }) => {
  const readerFiles = () =>
    page.evaluate(async () => (await Promise.all(["reader-start.js", "reader.js", "reader_bg.wasm"].map((file) => caches.match(window.puzzlebox.folder() + file)))).filter(Boolean).length);
  const read = async () => {
    await page.goto("#/sudoku/photo");
    await page.getByLabel("Choose a picture").setInputFiles(await drawnPicture(page, { givens: EXPERT_PUZZLE }));
    await expect(page.locator(".board-room canvas")).toBeVisible();
  };
  await visit(page, "");
  expect(await readerFiles()).toBe(0);
  await read();
  await expect.poll(readerFiles).toBe(3);

  server.publish(OTHER_RELEASE);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("new version", { timeout: 30_000 });
  server.stop();
  await Promise.all([page.waitForEvent("load"), press("Update")]);
  await read();
});

test("Dou Dizhu is played offline after a visit to home", async ({ page, server, press }) => {
  await visit(page, "");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match(`${window.puzzlebox.folder()}simd-landlord_bg.wasm`)))).toBe(true);
  server.stop();
  await page.goto("#/landlord");
  await page.reload();
  for (const name of ["Bid 3", "Hint"]) await press(name);
  await expect(page.locator(".status")).toContainText("to win");
});

test("a browser that gains SIMD while offline goes on with the plain worker", async ({ page, server }) => {
  await visit(page, "");
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const { url } of (await cache.keys()).filter(({ url }) => url.includes("simd-"))) {
      await cache.add(url.replace("simd-", ""));
      await cache.delete(url);
    }
  });
  server.stop();
  await page.reload();
  await expectSolverToAnswer(page);
});

test("an offline copy that another app has deleted is filled again at the next visit", async ({ page, server }) => {
  await visit(page, "");
  const count = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
  const whole = await count();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(count, { timeout: 30_000 }).toBe(whole);
  server.stop();
  await page.reload();
  await expectSolverToAnswer(page);
});

test("a new release waits to be accepted, and an old tab keeps its own worker", { tag: "@all" }, async ({ page, context, server, press }) => {
  await visit(page, GAME);
  await page.evaluate(() => caches.open("another project"));
  await page.keyboard.press("ArrowDown");
  const old = await build(page);
  server.publish(OTHER_RELEASE);
  const oldTab = await context.newPage();
  await oldTab.goto("#/");
  await expect(page.getByRole("alert")).toContainText("new version", { timeout: 30_000 });
  await page.keyboard.press("ArrowDown");
  expect([await build(page), await build(oldTab)]).toEqual([old, old]);

  server.stop();
  await Promise.all([page.waitForEvent("load"), press("Update")]);
  await expect(figure(page, "Moves")).toHaveText("2");
  const current = await build(page);
  expect(current).not.toBe(old);
  for (const [tab, folder] of [[page, current], [oldTab, old]]) {
    await expectSolverToAnswer(tab);
    expect(tab.workers().map((worker) => worker.url())).toEqual([`${folder}worker-start.js`]);
  }

  await oldTab.close();
  await page.reload();
  // The old tab opened home, which asks for Dou Dizhu's computer to be kept from release to release.
  const kept = ["another project", expect.stringMatching(/^puzzlebox-landlord:/), expect.stringContaining(current.split("/").at(-2))];
  await expect.poll(() => cacheNames(page)).toEqual(kept);
});

test("a picture waits for a reader that could not be downloaded, and is read once it can be", async ({ page, server, press, problems }) => {
  await visit(page, "#/sudoku/photo");
  server.publish(new URL("nothing/", DIST));
  await page.getByLabel("Choose a picture").setInputFiles(await drawnPicture(page, { givens: EXPERT_PUZZLE }));
  await expect(page.getByRole("main")).toContainText("needs a connection the first time");
  server.publish(DIST);
  await press("Try again");
  await expect(page.locator(".board-room canvas")).toBeVisible();
  expect(problems.splice(0).filter((problem) => !problem.includes("404"))).toEqual([]);
});
