// Starts PyScript on Pyodide. The build chooses the edition: site.js or one-file.js.

import { afterStart, canLoad, fetchAsset, loadRuntime } from "cairn:edition";
import { afterNextFrame, byId, dialog, root, whenParsed } from "../page.js";
import { turnOffJspi } from "./jspi.js";
import { replaceIndexedDB } from "./memory-db.js";
import { causeOf, PROBLEMS } from "./problems.js";
import { endProgress, giveUp, showProgress, withdrawProblem } from "./progress.js";
import { watchForTaps } from "./turns.js";
import { avoidWasmGcOnIos } from "./wasm-gc.js";

export { fetchAsset } from "cairn:edition";

// The runtime's own scripts, as an error's stack names them. The one-file edition's are blobs.
const OUR_SCRIPTS = /\/py(odide|script)-\d|blob:|wasm:/;

const DIALOGS = "dialogs.txt"; // not .html, which hosts rewrite

let filesChecked;
let dialogsAdded;

// Starts loading the runtime. `signal` is aborted when Python takes over.
export function startPython(signal) {
  if (!canLoad) return leadToOneFile();
  if (!window.WebAssembly) return giveUp(PROBLEMS.noWebAssembly());
  if (!WebAssembly.Tag || !window.DecompressionStream) return giveUp(PROBLEMS.oldBrowser());
  listenForErrors(signal);
  watchForTaps(signal);
  showProgress(0);
  avoidWasmGcOnIos(); // first, since it tells the version of iOS by JSPI
  turnOffJspi();
  replaceIndexedDB();
  const firstFrame = afterNextFrame(); // the cards get the network first
  firstFrame.then(loadDialogs);
  filesChecked = firstFrame.then(loadRuntime).catch(fail);
}

// Adds the dialogs' markup to the page, once. If that fails, so does the start, and this never resolves.
export function loadDialogs() {
  return (dialogsAdded ??= new Promise((resolve) => addDialogs().then(resolve, giveUp)));
}

async function addDialogs() {
  const lost = () => Promise.reject(PROBLEMS.connection(DIALOGS));
  const response = await fetchAsset(DIALOGS).catch(lost);
  if (!response.ok) throw PROBLEMS.httpError(DIALOGS, response.status);
  const [markup] = await Promise.all([response.text().catch(lost), whenParsed()]);
  document.body.insertAdjacentHTML("beforeend", markup);
}

export function finishLoading() {
  endProgress();
  withdrawProblem();
  afterStart();
}

export async function fail(error) {
  // A damaged download does not compile either, and is the better explanation.
  if (error instanceof WebAssembly.CompileError) await filesChecked;
  giveUp(causeOf(error));
}

// Shows the crash dialog. Python cannot go on after a WebAssembly trap, so closing it reloads the page.
export function showFatalError(error) {
  if (root.dataset.state === "loading") return fail(error);
  document.querySelector("dialog[open]")?.close();
  const crash = dialog("crash");
  byId("crash-detail").textContent = error;
  crash.onclick = ({ target }) => target.closest("[data-closes]") && crash.close();
  crash.onclose = () => location.reload();
  crash.showModal();
}

// Ends the start on an error in the runtime's scripts, but not in those that extensions and hosts add.
function listenForErrors(signal) {
  const failIfOurs = (error, source) => {
    const isUnreadableModule = error instanceof SyntaxError && !source?.includes("://"); // it names no source
    if (OUR_SCRIPTS.test(source) || isUnreadableModule) fail(error);
  };
  addEventListener("error", ({ error, message, filename }) => failIfOurs(error ?? message, filename), { signal });
  addEventListener("unhandledrejection", ({ reason }) => failIfOurs(reason, reason?.stack), { signal });
  // When its WebAssembly cannot start, Pyodide only logs the error, and then waits for ever.
  for (const level of ["warn", "error"]) {
    const log = console[level];
    console[level] = (...parts) => {
      log(...parts);
      if (parts[0] instanceof Error) failIfOurs(parts[0], new Error().stack);
    };
    signal.addEventListener("abort", () => (console[level] = log));
  }
}

function leadToOneFile() {
  root.dataset.state = "failed";
  byId("app").hidden = byId("not-loaded").hidden = true;
  byId("not-started").hidden = byId("from-disk").hidden = false;
}
