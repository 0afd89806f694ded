/** Defined by the `worker.js` that wasm-bindgen generates: loads the wasm and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
