const SCRIPT = "**/worker-start.js";

/** @param {import("@playwright/test").Route} route */
async function hideSimd(route) {
  const script = await (await route.fetch()).text();
  await route.fulfill({ contentType: "text/javascript", body: `WebAssembly.validate = () => false;\n${script}` });
}

/**
 * Makes the worker's script see a browser such as Safari 16.3, until the result is called.
 * @param {import("./chromium.js").BrowserContext} context
 */
export async function withoutSimd(context) {
  await context.route(SCRIPT, hideSimd);
  return () => context.unroute(SCRIPT, hideSimd);
}
