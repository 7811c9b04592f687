// Says how far the start has come, or why it failed.

import { byId, root, say } from "../page.js";
import { t } from "../words.js";
import { PROBLEMS } from "./problems.js";

const PATIENCE_MS = 45_000;
const DOWNLOAD_SHARE = 0.85; // of the bar; the rest stands for Python starting

// The browser may have cached a bad answer, which a plain reload would meet again.
export const beforeRetry = [];

let isOver = false;
let watchdog, statusWatcher;

export function showProgress(fraction) {
  if (isOver) return;
  const percent = Math.floor(fraction * 20) * 5;
  const note = fraction < 1 ? t("Loading the game, {percent}%", { percent }) : t("Starting the game");
  if (byId("note").textContent !== note) {
    byId("note").textContent = note;
    byId("progress").style.setProperty("--loaded", fraction * DOWNLOAD_SHARE);
  }
  clearTimeout(watchdog);
  watchdog = setTimeout(() => giveUp(PROBLEMS.stalled()), PATIENCE_MS);
}

// Only the first cause is told. If Python gets there after all, it takes over as usual.
export function giveUp(problem) {
  if (isOver) return;
  endProgress();
  root.dataset.state = "failed";
  keepSaying(problem);
  Object.assign(byId("retry"), { hidden: false, onclick: retry });
}

export function endProgress() {
  isOver = true;
  clearTimeout(watchdog);
  statusWatcher?.disconnect();
  byId("note").textContent = "";
  byId("progress").hidden = byId("retry").hidden = true;
}

// The player can play on. Once a move has taken the status line, the note keeps the problem.
function keepSaying(problem) {
  say(problem);
  statusWatcher = new MutationObserver(() => (byId("note").textContent = problem));
  statusWatcher.observe(byId("status-text"), { childList: true });
}

async function retry() {
  await Promise.allSettled(beforeRetry.map((step) => step()));
  location.reload();
}
