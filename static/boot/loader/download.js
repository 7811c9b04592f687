// Brings the runtime from the site, all of it at once. Left alone, PyScript and Pyodide would ask
// for one file after another, and fail in silence.

import { RUNTIME } from "cairn:facts";
import { whenParsed } from "../page.js";
import { PROBLEMS } from "./problems.js";
import { beforeRetry, giveUp, showProgress } from "./progress.js";
import { addressOf, addToHead, isModule, nameOf, realFetch, supply } from "./runtime.js";

// Safari 16 never says that a preloaded module has come, so progress counts the other files.
const totalSize = RUNTIME.filter(({ path }) => !isModule(path)).reduce((sum, file) => sum + file.size, 0);
let sizeLoaded = 0;
const worker = window.origin === "null" ? null : navigator.serviceWorker?.controller; // a sandbox may not ask
// Our service worker has checked its files, and gives them at once. To fetch them ahead, and read
// them again, would only hold up the first taps. The site around the game may have a worker too.
const isStored = worker?.scriptURL === addressOf("sw.js");

// Resolves when every download has been checked.
export async function loadRuntime() {
  const checks = RUNTIME.map((file) => (isModule(file.path) ? preload(file) : download(file)));
  const core = RUNTIME.find(({ path }) => nameOf(path) === "core.js");
  await whenParsed(); // PyScript looks for its script only once
  addToHead("script", { type: "module", src: core.path, onerror: () => explain(core) });
  await Promise.all(checks);
}

function preload(file) {
  addToHead("link", { rel: "modulepreload", href: file.path, onerror: () => explain(file) });
}

function download(file) {
  if (isStored) return count(file.size);
  const arriving = realFetch(file.path + file.stamp, { priority: "low" });
  supply(file.path, arriving);
  return check(file, arriving, count);
}

// Tells why a module failed to load. The browser gives no cause, so it is fetched again to find one.
async function explain(file) {
  await check(file, realFetch(file.path), () => {});
  giveUp(PROBLEMS.connection(nameOf(file.path)));
}

function count(bytes) {
  sizeLoaded += bytes;
  showProgress(sizeLoaded / totalSize);
}

async function check(file, arriving, onBytes) {
  const problem = await arriving
    .then((response) => problemWith(file, response.clone(), onBytes))
    .catch(() => PROBLEMS.connection(nameOf(file.path)));
  if (!problem) return;
  beforeRetry.push(() => realFetch(file.path + file.stamp, { cache: "reload" }).then((fresh) => fresh.blob()));
  giveUp(problem);
}

async function problemWith({ path, size }, { ok, status, headers, body }, onBytes) {
  const name = nameOf(path);
  const type = headers.get("content-type") ?? "";
  const wantedType = isModule(path) ? /(java|ecma)script/ : path.endsWith(".wasm") ? /^application\/wasm$/ : /^/;
  if (!ok) return PROBLEMS.httpError(name, status);
  if (!wantedType.test(type)) return PROBLEMS.wrongType(name, type);

  const reader = body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    onBytes(part.value.length);
  }
  // A host may minify or convert text, so only binary files have a known size.
  if (/\.(wasm|zip)$/.test(path) && received !== size) return PROBLEMS.damaged(name);
  onBytes(size - received);
}
