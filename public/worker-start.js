// Loads the worker's wasm. A rejected promise does not reach the page, so a failure is thrown
// again from a timer, where the page sees it as the worker's `error` event.
/* global WORKER */
let loaded = WORKER;
try {
  importScripts(`./${loaded}.js`);
} catch {
  // A browser that has just gained SIMD still has the plain worker in its offline copy.
  loaded = "worker";
  importScripts(`./${loaded}.js`);
}
wasm_bindgen({ module_or_path: `./${loaded}_bg.wasm` }).catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
