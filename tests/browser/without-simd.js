/** Makes the worker's script see a browser such as Safari 16.3. @param {ReturnType<import("./chromium.js").Page["context"]>} context */
export const withoutSimd = (context) =>
  context.route("**/worker-start.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: `WebAssembly.validate = () => false;\n${script}` });
  });
