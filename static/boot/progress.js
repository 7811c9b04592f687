// Says how far the start has come, or why it failed.

const PATIENCE_MS = 45_000;
const DOWNLOAD_SHARE = 0.85; // of the bar; the rest stands for Python starting

const PROBLEMS = {
  noWebAssembly: () => "This browser has no WebAssembly, or has it turned off. The game needs it.",
  connection: (path) => `The connection was lost while loading ${path}.`,
  missing: (path, status) => `The file ${path} is missing from the server (error ${status}).`,
  wrongType: (path, type) => `The server sent ${path} with the wrong MIME type (${type || "none"}).`,
  damaged: (path) => `The file ${path} arrived damaged, or is from another version.`,
  stalled: () => "Loading has stalled. The connection may be lost.",
  unexpected: (detail) => `It met an error: ${String(detail).trim().split("\n").at(-1).slice(0, 140)}`,
};

const beforeRetry = []; // the browser may have cached a bad answer, which a reload would meet again
let watchdog;

function showProgress(fraction) {
  if (root.dataset.state !== "loading") return;
  const note = fraction < 1 ? `Loading the game, ${Math.floor(fraction * 20) * 5}%` : "Starting the game";
  if (byId("note").textContent !== note) {
    byId("note").textContent = note;
    byId("progress").style.setProperty("--loaded", fraction * DOWNLOAD_SHARE);
  }
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail(PROBLEMS.stalled()), PATIENCE_MS);
}

// Only the first cause is told. If Python gets there after all, it takes over as usual.
function fail(problem) {
  if (root.dataset.state !== "loading") return;
  endProgress();
  root.dataset.state = "failed";
  say(`The game could not start. ${problem}`);
  for (const offer of byId("retry").parentElement.children) offer.hidden = offer.id !== "retry";
}

function endProgress() {
  clearTimeout(watchdog);
  byId("note").textContent = "";
  byId("progress").hidden = byId("retry").hidden = true;
}

async function reload() {
  await Promise.allSettled(beforeRetry.map((step) => step()));
  location.reload();
}
