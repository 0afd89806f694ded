// Firefox and WebKit as the system has them, which Playwright cannot drive.
import { spawn, spawnSync } from "node:child_process";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { GRID_SHARE, draw } from "./drawn-picture.js";
import { expect, test } from "./fixtures.js";
import { EXPERT_PUZZLE } from "./sudoku-puzzles.js";

/** Runs in the page. */
function dropPicture(base64) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "photo.png", { type: "image/png" }));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

const find = (...names) => names.map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout.trim()).find(Boolean);

async function firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return { open: (url) => page.goto(url), click: (selector) => page.click(selector), run: (script) => page.evaluate(script), close: () => browser.close() };
}

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

async function webkit(executablePath) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", executablePath, `--port=${port}`], { detached: true, stdio: "ignore" });
  const close = () => process.kill(-driver.pid);
  const post = async (path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  await expect(async () => (session = `/${(await post("", { capabilities: {} })).sessionId}`))
    .toPass({ timeout: 60_000 })
    .catch((error) => Promise.reject((close(), error)));
  const element = async (value) => Object.values(await post(`${session}/element`, { using: "css selector", value }))[0];
  return {
    open: (url) => post(`${session}/url`, { url }),
    click: async (selector) => post(`${session}/element/${await element(selector)}/click`, {}),
    run: (script) => post(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    close,
  };
}

for (const [launch, ...programs] of [[firefox, "firefox-esr", "firefox"], [webkit, "WebKitWebDriver"]]) {
  test(`a game is won, and both workers answer, in ${launch.name}`, { tag: "@all" }, async ({ site }) => {
    test.skip(!find(...programs), `${programs[0]} is not installed`);
    test.slow();
    const browser = await launch(find(...programs));
    const expectText = (text) => expect.poll(() => browser.run("document.body.textContent"), { timeout: 30_000 }).toContain(text);
    try {
      await browser.open(`${site}#/sliding?board=1,2,3/0,5,6/4,7,8&lang=en`);
      await expectText("Click or use the arrow keys");
      for (const place of [7, 9]) await browser.click(`.places button:nth-child(${place})`);
      await expectText("Solved!");
      await browser.run(`location.hash = "#/24/solve?cards=3,3,8,8"`);
      await expectText("8 ÷ (3 − 8 ÷ 3)");
      await browser.run(`location.hash = "#/sudoku/photo"`);
      await expectText("Choose a picture");
      await browser.run(`(${dropPicture})((${draw})(${JSON.stringify({ givens: EXPERT_PUZZLE, pixels: [2400, 1800], share: GRID_SHARE })}))`);
      await expectText("Play on");
      expect(await browser.run("location.hash")).toContain(EXPERT_PUZZLE.replaceAll(".", "0"));
    } finally {
      await browser.close();
    }
  });
}
