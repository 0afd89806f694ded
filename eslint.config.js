import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { files: ["public/start.js", "public/parts.js"], languageOptions: { globals: globals.browser } },
  { files: ["public/*worker*.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ["tests/**", "benches/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
