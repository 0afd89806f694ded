/** Defined by the `worker.js` or `reader.js` that wasm-bindgen generates: loads the wasm and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
/** Defined by scripts/packager: the folder of this build's code, and every file but the page. */
declare const RELEASE: { build: string; files: string[] };
declare const WORKER: string;
