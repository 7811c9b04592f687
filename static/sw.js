// Serves one whole version of the site from the cache. The build puts FILES and STAMPED above:
// the digest of each path's contents, and the paths that the page asks for with it.
//
// A file is stored under its path and digest. So versions share what did not change, an update
// adds to the cache without touching the version in use, and an interrupted one harms nothing.

/* global FILES, STAMPED */

const SCOPE = self.registration.scope;
const CACHE = `cairn-solitaire:${SCOPE}`;

const keyOf = (path) => new URL(`${path}?${FILES[path]}`, SCOPE).href;
const pathOf = (address) => address.split(/[?#]/)[0].slice(SCOPE.length);
const languageOf = (path) => path.match(/^lang\/([\w-]+)\./)?.[1];

// Whether these bytes match the path's digest. Hosts rewrite HTML, so a page carries its digest inside.
async function isOfThisVersion(path, bytes) {
  if (path.endsWith(".html")) return new TextDecoder().decode(bytes).includes(FILES[path]);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path];
}

// Fetches this version of a file. The page has usually just done so, so the browser's cache is tried first.
async function download(path) {
  const address = new URL(STAMPED.includes(path) ? `${path}?v=${FILES[path]}` : path, SCOPE);
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(address, { cache });
    const bytes = await response.arrayBuffer();
    if (response.ok && (await isOfThisVersion(path, bytes))) {
      // A new response, since a redirected one cannot answer a navigation.
      const headers = new Headers(response.headers);
      for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
      return new Response(bytes, { headers });
    }
  }
  throw new Error(`${path} on the server is not part of this version`);
}

async function stored(path) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(path));
  if (found) return found;
  const response = await download(path);
  await cache.put(keyOf(path), response.clone());
  return response;
}

function storeSiteIn(languages) {
  const isWanted = (path) => !languageOf(path) || languages.includes(languageOf(path));
  return Promise.all(Object.keys(FILES).filter(isWanted).map(stored));
}

// Stores this version of the site, in only the languages that have been used here.
async function install() {
  const cache = await caches.open(CACHE);
  await storeSiteIn((await cache.keys()).map(({ url }) => languageOf(pathOf(url))));
}

async function dropOtherVersions() {
  if (self.registration.installing || self.registration.waiting) return; // a later one needs its files
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

// Answers the message that a page sends once it has loaded: stores its language, and says if that worked.
// A new worker takes over only if no other tab is open, since one may still be loading the old version.
async function answerGreeting({ data, ports: [port] }) {
  const isReady = await storeSiteIn([data.language]).then(() => true, () => false);
  port?.postMessage(isReady);
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (isReady && pages.filter((page) => page.url.startsWith(SCOPE)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => self.clients.claim())));
self.addEventListener("message", (event) => event.waitUntil(answerGreeting(event)));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const asked = pathOf(url) || "index.html";
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(FILES, name));
  if (method === "GET" && url.startsWith(SCOPE) && path) {
    // If the cache was cleared and the server has moved on, its newer file is better than none.
    event.respondWith(stored(path).catch(() => fetch(event.request)));
  }
});
