// Says how far the start has come, or why it failed.

import { byId, root, say, showText } from "../page.js";
import { t } from "../words.js";
import { PROBLEMS } from "./problems.js";

const PATIENCE_MS = 45_000;
const DOWNLOAD_SHARE = 0.85; // of the bar; the rest stands for Python starting

// Steps to run before Retry reloads the page. They replace any bad answer that the browser has cached.
export const beforeRetry = [];

let isOver = false;
let watchdog;
let toldProblem;

export function showProgress(fraction) {
  if (isOver) return;
  const percent = Math.floor(fraction * 20) * 5;
  const note = fraction < 1 ? t("Loading the game, {percent}%", { percent }) : t("Starting the game");
  if (byId("note").textContent !== note) {
    showText("note", note);
    byId("progress").style.setProperty("--loaded", fraction * DOWNLOAD_SHARE);
  }
  restartWatchdog();
}

export function restartWatchdog() {
  clearTimeout(watchdog);
  if (!isOver) watchdog = setTimeout(() => giveUp(PROBLEMS.stalled()), PATIENCE_MS);
}

// Tells the player that the start has failed, and why. Only the first cause is told.
// If Python starts after all, it takes over as usual.
export function giveUp(problem) {
  if (isOver) return;
  endProgress();
  toldProblem = problem;
  say(problem);
  root.dataset.state = "failed";
  Object.assign(byId("retry"), { hidden: false, onclick: retry });
}

// Takes the message of a failure off the screen, when Python has started after all.
export function withdrawProblem() {
  if (byId("status-text").textContent === toldProblem) showText("status-text", "");
}

export function endProgress() {
  isOver = true;
  clearTimeout(watchdog);
  showText("note", "");
  byId("progress").hidden = byId("retry").hidden = true;
}

async function retry() {
  await Promise.allSettled(beforeRetry.map((step) => step()));
  location.reload();
}
