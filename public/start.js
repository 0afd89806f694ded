// Starts the page, and does what must work without it: explaining a failure, and changing release.
// src/browser/host.rs is the page's side of `window.puzzlebox`.
"use strict";

(() => {
  const PREFIX = "puzzlebox:";
  /** Leaves the connection to the first game for a moment. */
  const OFFLINE_DELAY_MS = 1500;
  /** A start from the offline copy is usually over by then. */
  const FRAME_DELAY_MS = 1500;
  /** When the frame asks "Still loading?", as style/shell.css times it. */
  const SLOW_MS = 8000;
  const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const frame = /** @type {HTMLElement} */ (document.querySelector(".frame"));
  /** @type {Set<string>} The keys read since the address last changed: one of them may be what panics. */
  const opened = new Set();
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {"browser" | "network" | "panic"} kind @param {unknown} cause */
  function showTrouble(kind, cause) {
    if (frame.dataset.trouble) return;
    frame.dataset.trouble = kind;
    frame.hidden = false;
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (frame.querySelectorAll("[data-for]"))) {
      part.hidden = !part.dataset.for?.includes(kind);
    }
    frame.querySelector("code")?.append(String(cause));
    document.querySelector(".app:not(.frame)")?.remove();
    document.body.append(frame);
  }

  function setSavesAside() {
    for (const key of opened) {
      const save = localStorage.getItem(PREFIX + key);
      if (save === null || key.startsWith("aside:")) continue;
      let number = 1;
      while (localStorage.getItem(`${PREFIX}aside:${number}:${key}`) !== null) number += 1;
      // Removed first, so that there is room even in a full storage.
      localStorage.removeItem(PREFIX + key);
      try {
        localStorage.setItem(`${PREFIX}aside:${number}:${key}`, save);
      } catch {
        localStorage.setItem(PREFIX + key, save);
      }
    }
  }

  /** Reloads, into the newest release that has been downloaded. */
  function reload() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over");
  }

  async function workOffline() {
    // There are no service workers on plain http, nor in some private windows.
    registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
    if (!registration) return;
    const { serviceWorker } = navigator;
    const offer = () => registration?.waiting && serviceWorker.controller && dispatchEvent(new Event("puzzlebox-release"));
    const watch = () => registration?.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    serviceWorker.controller?.postMessage(folder);
    // An installed app may stay open for weeks.
    const checkUp = () => {
      serviceWorker.controller?.postMessage("refill");
      registration?.update().catch(() => {});
    };
    addEventListener("visibilitychange", () => document.hidden || checkUp());
    addEventListener("online", checkUp);
  }

  const hasOfflineCopy = () => Boolean(navigator.serviceWorker?.controller);

  function keepStorage() {
    // Firefox would ask the player. The others decide by themselves.
    if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  }

  /** @param {string} extra */
  async function keepOffline(extra) {
    const ready = await navigator.serviceWorker?.ready;
    // A release that is waiting may take over without a connection.
    for (const release of [ready?.active, ready?.waiting]) release?.postMessage(`keep the ${extra}`);
  }

  /** The README lists the oldest browsers that pass. */
  function isSupported() {
    // Every board is laid out by these: Chrome 105 and Firefox 121.
    const hasLayout = CSS.supports("width", "1cqw") && CSS.supports("selector(:has(a))");
    // The reader of pictures needs this, from Safari 16.4. Earlier ones also trap in wasm-bindgen's table of references.
    const hasCanvas = typeof OffscreenCanvas === "function";
    return typeof WebAssembly === "object" && hasLayout && hasCanvas;
  }

  async function start() {
    if (!isSupported()) return showTrouble("browser", "");
    // Laying the frame out would only hold up a start that needs no download.
    frame.hidden = hasOfflineCopy();
    setTimeout(() => (frame.hidden = false), FRAME_DELAY_MS);
    setTimeout(() => frame.querySelector("#reload")?.removeAttribute("hidden"), SLOW_MS);
    try {
      const wasm = fetch(`${folder}page_bg.wasm`);
      wasm.catch(() => {});
      await (await import(`${folder}page.js`)).default({ module_or_path: wasm });
    } catch (error) {
      // A browser that does not know the policy's 'wasm-unsafe-eval' refuses wasm with an EvalError.
      const isTooNew = [WebAssembly.CompileError, SyntaxError, EvalError].some((kind) => error instanceof kind);
      showTrouble(isTooNew ? "browser" : "network", error);
    }
  }

  Object.assign(window, {
    puzzlebox: {
      folder: () => folder,
      removeFrame: () => frame.dataset.trouble || frame.remove(),
      hasOfflineCopy,
      reload,
      noteOpened: (/** @type {string} */ key) => opened.add(key),
      forgetOpened: () => opened.clear(),
      keepStorage,
      keepOffline,
      reportPanic: (/** @type {string} */ message) => showTrouble("panic", message),
      hasStopped: () => Boolean(frame.dataset.trouble),
    },
  });

  /** Running out of stack or memory stops the wasm without a panic. @param {unknown} error */
  const catchTrap = (error) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && showTrouble("panic", error);
  addEventListener("error", ({ error }) => catchTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => catchTrap(reason));
  addEventListener("hashchange", () => frame.dataset.trouble && reload());
  frame.querySelector("#reload")?.addEventListener("click", reload);
  frame.querySelector("#go-home")?.addEventListener("click", () => (location.hash === "#/" ? reload() : (location.hash = "#/")));
  frame.querySelector("#set-aside")?.addEventListener("click", () => {
    setSavesAside();
    reload();
  });

  // Even after a failure, since the next release may mend it.
  start().then(() => setTimeout(workOffline, OFFLINE_DELAY_MS));
})();
