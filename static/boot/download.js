// Brings the runtime from the site, all of it at once. Left alone, PyScript and Pyodide would ask
// for one file after another, and fail in silence.

const realFetch = window.fetch.bind(window);
const totalSize = RUNTIME.reduce((sum, file) => sum + file.size, 0);
let sizeLoaded = 0;

const isModule = (path) => /\.m?js$/.test(path);

function count(bytes) {
  sizeLoaded += bytes;
  showProgress(sizeLoaded / totalSize);
}

async function check({ path, size, stamp }, arriving, onBytes) {
  const name = path.split("/").at(-1);
  const reject = (problem) => {
    beforeRetry.push(() => realFetch(path + stamp, { cache: "reload" }).then((fresh) => fresh.blob()));
    fail(problem);
  };
  try {
    const response = (await arriving).clone();
    const type = response.headers.get("content-type") ?? "";
    const wantedType = isModule(path) ? /(java|ecma)script/ : path.endsWith(".wasm") ? /^application\/wasm$/ : /^/;
    if (!response.ok) return reject(PROBLEMS.missing(name, response.status));
    if (!wantedType.test(type)) return reject(PROBLEMS.wrongType(name, type));
    const reader = response.body.getReader();
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      onBytes(part.value.length);
    }
    // A host may minify or convert text, so only binary files have a known size.
    if (/\.(wasm|zip)$/.test(path) && received !== size) reject(PROBLEMS.damaged(name));
    else onBytes(size - received);
  } catch {
    fail(PROBLEMS.connection(name));
  }
}

function preloadModule(file) {
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: file.path });
  link.onload = () => count(file.size);
  link.onerror = () => explain(file);
  document.head.append(link);
}

// A module that fails gives no cause, so it is fetched again to find one.
async function explain(file) {
  await check(file, realFetch(file.path), () => {});
  fail(PROBLEMS.connection(file.path));
}

function loadRuntime() {
  const arriving = new Map();
  for (const file of RUNTIME) {
    if (isModule(file.path)) {
      preloadModule(file);
    } else {
      const response = realFetch(file.path + file.stamp, { priority: "low" });
      arriving.set(addressOf(file.path), response);
      check(file, response, count);
    }
  }
  window.fetch = (resource, options) => {
    const address = addressOf(resource.url ?? resource);
    const response = arriving.get(address) ?? realFetch(resource, options);
    arriving.delete(address);
    return response;
  };
  const core = RUNTIME.find(({ path }) => path.endsWith("/core.js"));
  runModule(core.path).onerror = () => explain(core);
}
