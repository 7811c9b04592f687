// The edition that is one HTML file. Each file that it needs lies at its end, gzipped and in base64.

import { RUNTIME } from "cairn:facts";
import { byId, root, whenParsed } from "../page.js";
import { showProgress } from "./progress.js";
import { addressOf, addToHead, isModule, nameOf, supply } from "./runtime.js";

export const canLoad = true;

export async function loadRuntime() {
  const imports = {};
  for (const [index, { path }] of RUNTIME.entries()) {
    const response = await fetchAsset(path);
    if (isModule(path)) imports[addressOf(path)] = imports[nameOf(path)] = moduleAddress(await response.text());
    else supply(path, response);
    byId(`packed:${path}`).remove();
    showProgress((index + 1) / RUNTIME.length);
  }
  addToHead("script", { type: "importmap", textContent: JSON.stringify({ imports }) });
  addToHead("script", { type: "module", src: imports["core.js"] });
}

export async function fetchAsset(path) {
  await whenParsed();
  const packed = byId(`packed:${path}`);
  if (!packed) return new Response(null, { status: 404 });
  const stream = new Response(decoded(packed.textContent)).body.pipeThrough(new DecompressionStream("gzip"));
  const type = path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(stream, { headers: { "content-type": type } });
}

export function afterStart() {
  root.dataset.offline = "ready";
}

function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

// A blob address for this module. Relative imports do not work there, so they become bare names.
function moduleAddress(source) {
  const relinked = source.replace(/(["'])\.\/([\w.-]+\.m?js)\1/g, '"$2"');
  return URL.createObjectURL(new Blob([relinked], { type: "text/javascript" }));
}
