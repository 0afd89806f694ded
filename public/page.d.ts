/** Defined by the `page.js` that wasm-bindgen generates: the exports of the page, once it runs. */
export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };

declare global {
  /** Defined by scripts/packager: the wasm files and the style sheet that each part needs. */
  const FILES_OF_PART: Record<string, string[] | undefined>;
}
