// Python starts in short stages on the thread that answers taps. This decides when each may run.

import { afterNextFrame } from "../page.js";
import { restartWatchdog } from "./progress.js";

const IDLE_AFTER_MS = 2000; // with no press or lift for this long, stages run back to back
const SAFE_FOR_MS = 150; // until then, a stage begins only this soon after a tap has been shown

const pointersDown = new Set();
let pressedAt = -Infinity;
let tapShownAt = -Infinity;
let isUrgent = false;

// Says whether something is waiting for Python. If so, stages do not hold back for the next tap.
export function setUrgent(value) {
  isUrgent = value;
}

export function watchForTaps(signal) {
  const options = { signal, capture: true };
  addEventListener("pointerdown", notePress, options);
  for (const kind of ["pointerup", "pointercancel", "click"]) addEventListener(kind, noteTap, options);
}

function notePress({ button, pointerId }) {
  if (button !== 0) return;
  pointersDown.add(pointerId);
  pressedAt = performance.now();
}

async function noteTap({ pointerId, isTrusted }) {
  if (!isTrusted) return;
  pointersDown.delete(pointerId);
  tapShownAt = Infinity;
  await afterNextFrame();
  tapShownAt = performance.now();
}

function isPlayersTurn() {
  const sinceTap = performance.now() - tapShownAt;
  const expectsTap = sinceTap > SAFE_FOR_MS && sinceTap < IDLE_AFTER_MS && !isUrgent;
  const expectsLift = pointersDown.size > 0 && performance.now() - pressedAt < IDLE_AFTER_MS;
  return expectsLift || sinceTap < 0 || expectsTap;
}

// Resolves when the next stage may run. A hidden page gets no taps, and its timers are slowed.
export async function nextTurn() {
  while (!document.hidden) {
    await new Promise((resolve) => setTimeout(resolve, isPlayersTurn() ? 20 : 0));
    if (!isPlayersTurn()) break;
  }
  restartWatchdog();
}
