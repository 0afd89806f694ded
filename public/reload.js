// For scripts/dev alone: reloads the page once there is a new build, or a style sheet has changed.
const POLL_MS = 400;

/** @param {CSSStyleSheet | null} sheet @returns {string[]} Its address, and those of all that it imports. */
function addressesOf(sheet) {
  if (!sheet?.href) return [];
  const imports = [...sheet.cssRules].filter((rule) => rule instanceof CSSImportRule);
  return [sheet.href, ...imports.flatMap((rule) => addressesOf(rule.styleSheet))];
}

/** @param {string} address */
async function read(address) {
  // It also renews the browser's copy, which the reload will then use.
  const response = await fetch(address, { cache: "reload" });
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response.text();
}

async function watch() {
  const addresses = ["built-at", ...[...document.styleSheets].flatMap(addressesOf)];
  /** @type {string | undefined} */
  let first;
  for (;;) {
    // While a build is being put in place, or the server is down, some files are missing.
    const present = await Promise.all(addresses.map(read)).then(String, () => undefined);
    first ??= present;
    if (present !== undefined && present !== first) return location.reload();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

addEventListener("load", watch);
