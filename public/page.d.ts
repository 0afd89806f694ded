/** Defined by the `page.js` that wasm-bindgen generates: the exports of the page, once it runs. */
export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
