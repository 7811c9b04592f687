// Brings the runtime from inside the one-file edition, where each file is gzipped and in base64.

async function inflated(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// A module at a blob address cannot import a relative one, so those become bare names.
function moduleAddress(bytes) {
  const source = new TextDecoder().decode(bytes).replace(/(["'])\.\/([\w-]+\.js)\1/g, '"$2"');
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

async function loadRuntime() {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const packed = Object.entries(JSON.parse(byId("packed").textContent));
  byId("packed").remove();
  const files = new Map();
  const imports = {};
  for (const [index, [path, base64]] of packed.entries()) {
    const bytes = await inflated(base64);
    if (/\.m?js$/.test(path)) imports[addressOf(path)] = imports[path.split("/").at(-1)] = moduleAddress(bytes);
    else files.set(addressOf(path), bytes);
    showProgress((index + 1) / packed.length);
  }
  window.fetch = async (resource) => {
    const address = addressOf(resource.url ?? resource);
    const [bytes, type] = [files.get(address), address.endsWith(".wasm") ? "application/wasm" : "text/plain"];
    files.delete(address);
    return new Response(bytes, { status: bytes ? 200 : 404, headers: { "content-type": type } });
  };
  const importMap = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), importMap));
  runModule(imports["core.js"]);
}

function afterStart() {
  byId("offline-ready").hidden = false;
}
