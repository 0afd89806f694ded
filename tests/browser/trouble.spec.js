import { button, everySave, expect, expectSolverToAnswer, figure, test, winAHand } from "./fixtures.js";

const alert = (page) => page.getByRole("alert");

test("the frame shows while the wasm loads, and a failed download is explained", async ({ page, press, problems }) => {
  const request = new Promise((held) => page.route("**/page_bg.wasm", held, { times: 1 }));
  await page.goto("#/sudoku", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading")).toHaveText("Puzzlebox 巧思盒");
  await page.route("**/play_sudoku.wasm", (route) => route.abort());
  await (await request).abort();
  await expect(alert(page)).toContainText(/could not be downloaded.*没有下载成功/s, { useInnerText: true });
  await press("Reload 刷新");
  await expect(page.getByRole("main")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await press("Reload");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  expect(problems.splice(0).join()).toContain("ERR_FAILED");
});

test("without WebAssembly, the page says so in both languages", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(alert(page)).toContainText(/cannot run.*无法运行/s, { useInnerText: true });
});

for (const [browser, lack] of [
  ["Safari 15", () => (WebAssembly.instantiateStreaming = WebAssembly.instantiate = () => Promise.reject(new EvalError("Refused")))],
  ["Safari 16.3", () => delete window.OffscreenCanvas],
  ["Chrome 104", () => (CSS.supports = () => false)],
  ["Firefox 120", () => (CSS.supports = (condition) => !condition.includes(":has("))],
]) {
  test(`a browser like ${browser} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(lack);
    await page.goto("");
    await expect(alert(page)).toContainText(/too old.*太旧/s, { useInnerText: true });
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in both languages", async ({ page }) => {
    await page.goto("");
    expect(await alert(page).innerText()).toMatch(/needs JavaScript.*需要 JavaScript/s);
  });
});

test("a save that makes the page panic can be set aside, and put back", async ({ page, press, problems }) => {
  // No save is known to cause a panic, so this one breaks the random source for as long as it is in its place.
  const poison = "puzzlebox 1\nfour-colours true\npoison yes\n";
  await winAHand(page);
  await page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => draw(window.isPoisoned ? null : bytes);
    window.isPoisoned = localStorage.getItem("puzzlebox:deal:options")?.includes("poison");
  });
  await page.evaluate((poison) => localStorage.setItem("puzzlebox:deal:options", poison), poison);
  await page.goto("about:blank");
  await page.goto("#/deal");
  await expect(alert(page)).toContainText(/has stopped.*出错停止/s, { useInnerText: true });
  await press("Set the saves aside 搁置存档");
  await expect(page.locator(".felt .playing-card")).toHaveCount(5);
  await page.goto("#/records");
  await expect(page.getByRole("table")).toContainText("From a link1");
  await page.goto("#/storage");
  await press("Put back");
  expect((await everySave(page))["puzzlebox:deal:options"]).toBe(poison);
  expect(problems.splice(0).join()).toContain("unreachable");
});

test("a worker that fails to load is reported, and the next question gets a new one", async ({ page, context, press }) => {
  await context.route("**/*worker_bg.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto("#/24/solve?cards=4,1,8,7");
  await expect(page.locator(".answer")).toContainText("could not be downloaded");
  await press("Solve");
  await expect(page.locator(".answer")).toContainText("can make 24");
});

test("a worker that dies over a question is restarted, and answers it", async ({ page, press }) => {
  await expectSolverToAnswer(page);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("killed");
    };
  });
  await page.getByRole("textbox").first().fill("1 2 1 2");
  await press("Solve");
  await expect(alert(page)).toContainText("has been restarted");
  await expect(page.locator(".answer")).toContainText("cannot make 24");
});

test("with storage blocked, play goes on, with one notice", async ({ page, press }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto("#/sliding");
  await expect(alert(page)).toContainText("full or blocked");
  await press("Close");
  await winAHand(page);
  await page.goto("#/records");
  await expect(page.getByRole("table")).toContainText("From a link1");
  await expect(button(page, "Close")).toHaveCount(0);
});

test("a tab that is closed without notice loses no move that it has painted", async ({ page, context }) => {
  await page.goto("#/sliding?board=8,6,7/2,5,4/3,0,1");
  await expect(figure(page, "Moves")).toHaveText("0");
  await page.keyboard.type("ssd");
  // A move is saved in the first task after its frame.
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  // As when a phone discards the tab: nothing that it writes from now on arrives.
  await page.evaluate(() => void (Storage.prototype.setItem = () => {}));
  const [address, next] = [page.url(), await context.newPage()];
  await page.close();
  await next.goto(address);
  await expect(figure(next, "Moves")).toHaveText("3");
});

test("a coach that cannot be downloaded says so, and leaves the pad in use", async ({ page, context, press }) => {
  await context.route("**/*worker_bg.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("#/sudoku");
  await press("Hint");
  await expect(page.locator(".coach")).toContainText("could not be downloaded");
  await press(button(page.locator(".coach"), "Marks"));
  await expect(button(page.locator(".coach"), "Marks")).toHaveAttribute("aria-pressed", "true");
});

test("a record that was set aside is merged when it is put back", async ({ page, press }) => {
  await winAHand(page);
  await page.evaluate(() => localStorage.setItem("puzzlebox:aside:1:records:24:link", "puzzlebox 1\nwins 7\nbest 99000\nrecent 99000\n"));
  await page.goto("#/storage");
  await press("Put back");
  await expect(button(page, "Put back")).toHaveCount(0);
  await page.goto("#/records");
  await expect(page.locator("td")).toHaveText(["8", /^0:0\d$/, /^0:[45]\d$/, "", /: 0:0\d, 1:39$/]);
});
