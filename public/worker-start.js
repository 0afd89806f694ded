// Loads the wasm of the WORKER that scripts/packager names above this. A rejected promise does not reach
// the page, so a failure is thrown again from a timer, where the page sees it as the worker's `error` event.
/* global WORKER, HAS_SIMD */
let loaded = HAS_SIMD ? `simd-${WORKER}` : WORKER;
try {
  importScripts(`./${loaded}.js`);
} catch {
  // A browser that has just gained SIMD still has the plain worker in its offline copy.
  loaded = WORKER;
  importScripts(`./${loaded}.js`);
}
wasm_bindgen({ module_or_path: `./${loaded}_bg.wasm` }).catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
