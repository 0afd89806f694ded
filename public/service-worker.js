// Keeps one whole release for use offline. A newer one is downloaded beside it, and waits until
// the player accepts it or closes every tab. scripts/packager puts RELEASE above this.
/* global RELEASE, HAS_SIMD */

const BUILD = RELEASE.build;
/** Of a worker and its twin with SIMD, this browser runs one. */
const UNUSED_TWIN = HAS_SIMD ? /\/(worker|landlord)(\.js|_bg\.wasm)$/ : /\/simd-/;
const FILES = RELEASE.files.filter((file) => !UNUSED_TWIN.test(file));
/** These programs are large, and are kept only for those who have used them. */
const EXTRAS = ["reader", "landlord"];
const filesOf = (/** @type {string} */ extra) => FILES.filter((file) => new RegExp(`/(simd-)?${extra}(-start\\.js|\\.js|_bg\\.wasm)$`).test(file));
const COMMON_FILES = FILES.filter((file) => !EXTRAS.flatMap(filesOf).includes(file));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other projects, and other copies of this one, may share the origin.
const PREFIX = `puzzlebox:${scope}:`;

/** An empty cache, which outlasts the releases. It is there once this extra has been used. @param {string} extra */
const markOf = (extra) => `puzzlebox-${extra}:${scope}`;

async function usedExtraFiles() {
  const names = await caches.keys();
  return EXTRAS.filter((extra) => names.includes(markOf(extra))).flatMap(filesOf);
}

/** @param {string} file */
async function fetchWhole(file) {
  const response = await fetch(file, { cache: file.startsWith(BUILD) ? "default" : "reload" });
  if (!response.ok) throw new Error(`${response.status} ${file}`);
  await response.clone().blob();
  return response;
}

async function download() {
  const page = await fetch(scope, { cache: "reload" });
  // While a release is being uploaded, the host may serve parts of two. The browser tries again later.
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("index.html is of another build");
  const names = [...COMMON_FILES, ...(await usedExtraFiles())];
  const files = await Promise.all(names.map(fetchWhole));
  // Made anew, so that the order of the caches is that of the releases even after a rollback. It may
  // be in use then, so nothing is deleted until all is at hand.
  await caches.delete(PREFIX + BUILD);
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(files.map((response, index) => cache.put(names[index], response)));
  await cache.put(scope, new Response(await page.blob(), { headers: { "content-type": "text/html" } }));
}

/** @param {string[]} files */
async function areKept(files) {
  const kept = await Promise.all(files.map((file) => caches.match(file, { cacheName: PREFIX + BUILD, ignoreVary: true })));
  return kept.every(Boolean);
}

async function fetchExtras() {
  const files = await usedExtraFiles();
  if (!(await areKept(files))) await (await caches.open(PREFIX + BUILD)).addAll(files);
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Another app on the origin may have deleted the cache, or part of it. Without a connection, the next visit tries again. */
function refill() {
  const check = async () => {
    if (!(await areKept([scope, ...COMMON_FILES]))) await download();
    await fetchExtras();
  };
  refilling ??= check()
    .catch(() => {})
    .finally(() => (refilling = undefined));
  return refilling;
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const own = await caches.match(address, { cacheName: PREFIX + BUILD, ignoreVary: true });
  // A tab of an older release finds its files, which lie in that build's folder, in that build's cache.
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** Called when a tab of this release opens. If it is the only one, nobody needs the older releases. */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(PREFIX + BUILD)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === `${scope}${BUILD}/`) event.waitUntil(refill().then(dropOlderReleases));
  if (event.data === "refill") event.waitUntil(refill());
  const used = EXTRAS.find((extra) => event.data === `keep the ${extra}`);
  // Without a connection, the next refill fetches it.
  if (used) event.waitUntil(caches.open(markOf(used)).then(fetchExtras).catch(() => {}));
});
