// Loads the parts of the page: see "Parts" in docs/architecture.md. scripts/packager puts
// FILES_OF_PART above this, and below it the export by which the page asks for each.
/* global FILES_OF_PART */
import { initSync } from "./page.js";

/**
 * Does the work once for each file, or again after a failure.
 * @template T
 * @param {(file: string) => Promise<T>} work
 */
function once(work) {
  /** @type {Map<string, Promise<T>>} */
  const started = new Map();
  return (/** @type {string} */ file) => {
    const promise = started.get(file) ?? work(file);
    started.set(file, promise);
    promise.catch(() => started.delete(file));
    return promise;
  };
}

const compile = once(async (file) => {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  // Browsers stream, and keep the machine code, only if the host names the type.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
});

// A second instance would put its data back as it was at the start.
const link = once(async (file) => WebAssembly.instantiate(await compile(file), { __wasm_split: initSync() }));

const addSheet = once((file) => {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(file, import.meta.url).href });
  return new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
});

/** Resolves to whether the part is ready. @param {string} part @param {(file: string) => Promise<unknown>} prepare */
function get(part, prepare) {
  const files = (FILES_OF_PART[part] ?? []).map((file) => (file.endsWith(".css") ? addSheet(file) : prepare(file)));
  return Promise.all(files).then(() => true, () => false);
}

/** @param {string} part @param {number} callback Its place in the page's table of functions. @param {number} waiter */
async function load(part, callback, waiter) {
  const isLoaded = await get(part, link);
  initSync().__indirect_function_table.get(callback)(waiter, isLoaded);
}

export const loaderOf = (/** @type {string} */ part) => load.bind(null, part);

// The part that the address names is downloaded beside the page, not after it.
const [, game, subpage] = location.hash.match(/^#\/(\w+)(\/\w)?/) ?? [];
get(game ? `${subpage ? "more" : "play"}_${game}` : "home", compile);
