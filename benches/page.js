// The page on a slow phone: weight, start, taps, long tasks, memory, long saves and a full storage.
// usage: scripts/bench page [start|taps|solving|thinking|memory|saves|storage]...
import { setTimeout as pause } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { report } from "./harness.js";
import { GAMES, SLOWDOWN, close, newPhone, settle, slowTab, watchFor } from "./page/phone.js";
import { start } from "./page/start.js";
import { taps } from "./page/taps.js";

const HARD_SUDOKU = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

/** Tasks of over 50 ms, from the first paint of a page until its solver has run for some seconds. */
async function solving() {
  for (const [link, ready] of [
    ["24/solve?cards=9973,9967,9949,9941,9931,9929,9923,9907&target=1", ".entry"],
    [`sudoku/solve?p=${HARD_SUDOKU}`, ".cell"],
    ["sliding/solve?board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1", ".tile"],
  ]) {
    const phone = await newPhone();
    const { page } = await slowTab(phone);
    await settle(page, "", ".game-card");
    await page.evaluate(watchFor, ready);
    await page.evaluate("tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })");
    await page.goto(`#/${link}`);
    await pause(8000);
    const long = await page.evaluate("shown.then((time) => tasks.filter((task) => task.startTime > time).map((task) => task.duration))");
    console.log(`${link.split("?")[0]}: tasks over 50 ms: [${long}]`);
    await phone.close();
  }
}

/** The same, through three deals against two masters, with the coach's hint at every turn. */
async function thinking() {
  const phone = await newPhone();
  const { page } = await slowTab(phone);
  await settle(page, "#/landlord", ".fan .face");
  for (const name of ["Regular", "Master", "Start"]) {
    await page.getByRole("button", { name }).tap();
    await pause(600);
  }
  await page.evaluate("tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })");
  /** The player's own gestures, whose tasks are not the computer's. @type {number[][]} */
  const gestures = [];
  const press = async (/** @type {string} */ key) => {
    const from = Number(await page.evaluate("performance.now()"));
    await page.keyboard.press(key);
    gestures.push([from, Number(await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"))]);
  };
  // Looking for an element is work for the page too, so one plain look is taken now and then.
  const has = (/** @type {string} */ selector) => page.evaluate((selector) => Boolean(document.querySelector(selector)), selector);
  let turns = 0;
  for (let deals = 0; deals < 3; await pause(700)) {
    if (await has(".win")) {
      deals++;
      await press("Enter");
    } else if (await has(".near .badge[aria-current]")) {
      turns++;
      if (await has(".kitty i")) await press("3");
      else if (await has(".must-pass")) await press("p");
      else {
        await press("h");
        while (!(await page.evaluate("document.querySelector('.status').textContent.includes('%')"))) await pause(300);
        await press((await has(".fan [aria-pressed=true]")) ? "Enter" : "p");
      }
    }
  }
  /** @type {number[][]} */
  const tasks = await page.evaluate("tasks.map((task) => [task.startTime, task.duration])");
  const isOwn = (/** @type {number[]} */ [start, ms]) => gestures.some(([from, to]) => start < to && start + ms > from);
  const durations = (/** @type {number[][]} */ some) => some.map(([, ms]) => ms);
  console.log(`landlord, ${turns} turns: tasks over 50 ms in the computer's time: [${durations(tasks.filter((task) => !isOwn(task)))}]; at the player's own keys: [${durations(tasks.filter(isOwn))}]`);
  await phone.close();
}

/** Plays games: a few keys each, then a new one. Every tenth leaves for home and comes back. Runs in the page. @param {{ game: string, count: number }} order */
async function playGames({ game, count }) {
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  const click = async (/** @type {string} */ selector) => {
    /** @type {HTMLElement | null | undefined} */ (document.querySelector(selector)?.closest("button"))?.click();
    await tick();
  };
  const current = () => (localStorage.getItem(`puzzlebox:device:current:${game}:own`) ?? localStorage.getItem("puzzlebox:deal:current"))?.split("\n")[1];
  for (let played = 0; played < count; played++) {
    for (const key of ["ArrowDown", "ArrowRight", "5", "ArrowUp"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    const before = current();
    await click('main [href="#new"], main [href="#shuffle"]');
    while (current() === before) await click(".sheet :is(.list-item, .primary)");
    for (const [hash, ready] of played % 10 ? [] : [["#/", ".home"], [`#/${game}`, ".board-room"]]) {
      location.hash = hash;
      while (!document.querySelector(ready)) await tick();
    }
  }
}

async function memory() {
  for (const [game, ready] of Object.entries(GAMES)) {
    const phone = await newPhone();
    const { page, device } = await slowTab(phone, 1);
    await settle(page, `#/${game}`, ready);
    const readings = [];
    for (const count of [100, 400, 500]) {
      await page.evaluate(playGames, { game, count });
      await device.send("HeapProfiler.collectGarbage");
      const wasm = Number(await page.evaluate("import(puzzlebox.folder() + 'page.js').then((page) => page.initSync().memory.buffer.byteLength)"));
      const [{ usedSize }, { nodes }] = [await device.send("Runtime.getHeapUsage"), await device.send("Memory.getDOMCounters")];
      readings.push(`wasm ${(wasm / 1e6).toFixed(2)} MB, JavaScript ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes`);
    }
    console.log(`${game}, after 100, 500 and 1,000 games: ${readings.join("; ")}`);
    await phone.close();
  }
}

/** The start of a game's save. @param {string} id @param {string} progress */
const attempt = (id, progress) => `puzzlebox 2\nid ${id}\nlevel other\nrecipe \nprogress ${progress}\nms 0\nhints 0\nlooked false\n`;

async function saves() {
  for (const [game, ready, setup, moves] of [
    ["sudoku", ".cell", HARD_SUDOKU, "r1c2=1 r1c2=2"],
    ["sliding", ".tile", "8,6,7/2,5,4/3,0,1>1,2,3/4,5,6/7,8,0", "D U"],
  ]) {
    const phone = await newPhone();
    const { page } = await slowTab(phone);
    await settle(page, `#/${game}`, ready);
    for (const count of [2, 10_000]) {
      const save = `${attempt("long", "unfinished")}setup ${setup}\nmoves ${`${moves} `.repeat(count / 2)}\nplayed ${count}\n`;
      const times = [];
      for (let round = 0; round < 5; round++) {
        await page.goto("#/");
        await page.locator(".home").waitFor();
        await page.evaluate(([key, save]) => localStorage.setItem(key, save), [`puzzlebox:game:${game}:own.long`, save]);
        await page.evaluate(watchFor, ready);
        times.push(Number(await page.evaluate(`(async (from) => (location.hash = "#/${game}?saved=own.long", await shown - from))(performance.now())`)));
        if (await page.locator(".banner").count()) throw new Error("the save was refused");
      }
      report(`${game}, opening a save of ${count} moves`, times);
    }
    await phone.close();
  }
}

/** A backup of 8,000 hands from links, as version 1 saved them. Every other one is won. */
function largeBackup() {
  const escape = (/** @type {string} */ text) => text.replace(/[\n=]/g, encodeURIComponent).replaceAll(" ", "~");
  const entries = Array.from({ length: 8000 }, (_, number) => {
    const [setup, isWon] = [`${number},1,1=${number + 2}`, number % 2 === 0];
    const play = isWon ? "moves a+b b+c\nplayed 2" : "moves a+b\nplayed 1";
    return `${escape(`24:link:${setup}`)}=${escape(`puzzlebox 1\nsetup ${setup}\n${play}\nms 900\nhints 0\nlevel link\nsolved ${isWon}\n`)}=`;
  });
  return `puzzlebox-backup 1\n${entries.join("\n")}\nend=${crc32(entries.join("")).toString(16).padStart(8, "0")}\n`;
}

/** The longest task of a restore, and the pages that then read all those saves. */
async function storage() {
  const buffer = Buffer.from(largeBackup());
  for (const rate of [1, SLOWDOWN]) {
    /** @type {Record<string, number[]>} */
    const times = { restore: [], "": [], unfinished: [], 24: [] };
    for (let round = 0; round < 5; round++) {
      const phone = await newPhone();
      const { page } = await slowTab(phone, rate);
      await settle(page, "#/storage", ".menu");
      await page.evaluate("tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })");
      await page.locator("input[type=file]").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
      await page.locator("dialog .primary").click();
      await page.locator("[data-tone=good]").waitFor();
      await pause(500);
      times.restore.push(Number(await page.evaluate("Math.max(0, ...tasks.map((task) => task.duration))")));
      for (const [path, ready] of [["", ".to-all"], ["unfinished", ".unfinished-game"], ["24", GAMES[24]]]) {
        await page.evaluate(watchFor, ready);
        times[path].push(Number(await page.evaluate(`(async (from) => (location.hash = "#/${path}", await shown - from))(performance.now())`)));
      }
      await phone.close();
    }
    for (const [name, all] of Object.entries(times)) report(`8,000 saves, slowed ${rate}×, ${name || "home"}`, all);
  }
}

const wanted = process.argv.slice(2);
for (const measure of [start, taps, solving, thinking, memory, saves, storage]) {
  if (wanted.length === 0 || wanted.includes(measure.name)) await measure();
}
await close();
