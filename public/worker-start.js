// Loads the worker's wasm. A rejected promise does not reach the page, so a failure is thrown
// again from a timer, where the page sees it as the worker's `error` event.
/* global WORKER */
importScripts(`./${WORKER}.js`);
wasm_bindgen({ module_or_path: `./${WORKER}_bg.wasm` }).catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
