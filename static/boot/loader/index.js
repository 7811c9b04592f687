// Starts PyScript on Pyodide. The build chooses the edition: site.js or one-file.js.

import { afterStart, canLoad, loadRuntime } from "cairn:edition";
import { byId, root } from "../page.js";
import { replaceIndexedDB } from "./memory-db.js";
import { causeOf, PROBLEMS } from "./problems.js";
import { endProgress, giveUp, showProgress } from "./progress.js";
import { avoidWasmGcOnIos } from "./wasm-gc.js";

export { fetchAsset } from "cairn:edition";

const loading = new AbortController();
let filesChecked;

export function startPython() {
  if (!canLoad) return leadToOneFile();
  if (!window.WebAssembly) return giveUp(PROBLEMS.noWebAssembly());
  if (!WebAssembly.Tag || !window.DecompressionStream) return giveUp(PROBLEMS.oldBrowser());
  listenForErrors();
  showProgress(0);
  avoidWasmGcOnIos();
  replaceIndexedDB();
  filesChecked = afterAFrame().then(loadRuntime).catch(fail);
}

export function finishLoading() {
  loading.abort();
  endProgress();
  afterStart();
}

export async function fail(error) {
  // A damaged download does not compile either, and is the better explanation.
  if (error instanceof WebAssembly.CompileError) await filesChecked;
  giveUp(causeOf(error));
}

function listenForErrors() {
  const { signal } = loading;
  addEventListener("error", ({ error, message }) => fail(error ?? message), { signal });
  addEventListener("unhandledrejection", ({ reason }) => fail(reason), { signal });
  // When its WebAssembly cannot start, Pyodide only logs the error, and then waits for ever.
  for (const level of ["warn", "error"]) {
    const log = console[level];
    console[level] = (...parts) => {
      log(...parts);
      if (parts[0] instanceof Error) fail(parts[0]);
    };
    signal.addEventListener("abort", () => (console[level] = log));
  }
}

// The cards get the network and the processor first. A page out of sight draws no frame.
function afterAFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 1500);
  });
}

function leadToOneFile() {
  root.dataset.state = "failed";
  byId("app").hidden = byId("not-loaded").hidden = true;
  byId("not-started").hidden = byId("from-disk").hidden = false;
}
