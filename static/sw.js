// Serves one whole version of the site from the cache. The build puts VERSION, FILES and
// STAMPED above: the digest of each path's contents, and the paths that the page asks for with it.
//
// A file is stored under its path and digest. So versions share what did not change, an update
// adds to the cache without touching the version in use, and an interrupted one harms nothing.

const SCOPE = self.registration.scope;
const CACHE = `cairn-solitaire:${SCOPE}`;

const keyOf = (path) => new URL(`${path}?${FILES[path]}`, SCOPE).href;

async function digestOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The page has usually just fetched the file, so the browser's own cache is tried first.
async function download(path) {
  const address = new URL(STAMPED.includes(path) ? `${path}?v=${FILES[path]}` : path, SCOPE);
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(address, { cache });
    const bytes = await response.arrayBuffer();
    if (response.ok && (await digestOf(bytes)) === FILES[path]) {
      // A new response, since a redirected one cannot answer a navigation.
      const headers = new Headers(response.headers);
      for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
      return new Response(bytes, { headers });
    }
  }
  throw new Error(`${path} on the server is not part of version ${VERSION}`);
}

async function stored(path) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(path));
  if (found) return found;
  const response = await download(path);
  await cache.put(keyOf(path), response.clone());
  return response;
}

async function dropOtherVersions() {
  if (self.registration.installing || self.registration.waiting) return; // a later one needs its files
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

// A page sends this once it has loaded all that it needs. Another tab may not have.
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(SCOPE)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(Promise.all(Object.keys(FILES).map(stored))));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => self.clients.claim())));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(SCOPE.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(SCOPE) && Object.hasOwn(FILES, path)) {
    // If the cache was cleared and the server has moved on, its newer file is better than none.
    event.respondWith(stored(path).catch(() => fetch(event.request)));
  }
});
