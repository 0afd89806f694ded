const SCRIPT = "**/{worker,landlord}-start.js";

/**
 * Makes the worker's script see an older browser, until the result is called.
 * @param {import("./chromium.js").BrowserContext} context
 * @param {string} lack A script that takes a feature away.
 */
export async function withoutSimd(context, lack = "WebAssembly.validate = () => false") {
  /** @param {import("@playwright/test").Route} route */
  const age = async (route) => route.fulfill({ contentType: "text/javascript", body: `${lack};\n${await (await route.fetch()).text()}` });
  await context.route(SCRIPT, age);
  return () => context.unroute(SCRIPT, age);
}
