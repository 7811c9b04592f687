// From iOS 18.3, running wasm-gc code crashes the tab (pyodide/pyodide#5428). Pyodide has two small
// modules that use it, and does the same work in JavaScript wherever they fail to compile.

const REF_TEST = [0xfb, 0x14]; // the wasm-gc instruction that both modules exist for

function isAffected() {
  const { userAgent, maxTouchPoints } = navigator;
  const isIpadPosingAsMac = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || isIpadPosingAsMac;
  return isIos && !WebAssembly.Suspending; // which only much later versions have
}

function checked(source) {
  const bytes = new Uint8Array(source);
  if (bytes.some((byte, at) => byte === REF_TEST[0] && bytes[at + 1] === REF_TEST[1])) {
    throw new WebAssembly.CompileError("wasm-gc is not safe on this device");
  }
  return source;
}

export function avoidWasmGcOnIos() {
  if (!isAffected()) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (source) => compile(checked(source));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(checked(source)) });
}
