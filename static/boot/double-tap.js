// The second half of a double tap never acts on something that appeared after the first. It is
// stopped here, before any other listener, so this holds while Python loads and in every dialog.

import { DOUBLE_TAP } from "cairn:facts";
import { root } from "./page.js";

let press = null; // where a pointer went down, and on what
let lastTap = null;
let isSwallowing = false;

// A button is another thing once it shows another card, is selected, or answers another question.
function thingAt(element) {
  const control = element?.closest?.("button, label, a, select, summary") ?? element;
  const question = control?.closest?.("[data-question]")?.dataset.question;
  return { control, meaning: [control?.dataset?.card, control?.getAttribute?.("aria-pressed"), question].join() };
}

const isSame = (one, other) => one.control === other.control && one.meaning === other.meaning;
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_TAP.distance;

function isSlip(second, time) {
  if (!lastTap) return false;
  const gap = time - lastTap.time;
  if (root.dataset.steadyTaps === "on") {
    return gap < DOUBLE_TAP.steadyTime && (isNear(second, lastTap) || second.control === lastTap.control);
  }
  if (gap > DOUBLE_TAP.time || !isNear(second, lastTap) || isSame(second, lastTap)) return false;
  return !isSame(thingAt(document.elementFromPoint(lastTap.x, lastTap.y)), lastTap);
}

function guard(event) {
  const point = { x: event.clientX, y: event.clientY };
  if (event.type === "pointerdown") {
    press = { ...point, ...thingAt(event.target) };
    isSwallowing = isSlip(press, event.timeStamp);
  } else if (event.type === "pointerup" && !isSwallowing) {
    lastTap = press && isNear(press, point) ? { ...press, time: event.timeStamp } : null;
  }
  // A click by a key or a script has no detail, and always counts.
  if (isSwallowing && (event.type !== "click" || event.detail)) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
  if (event.type === "click") isSwallowing = false;
}

export function guardAgainstDoubleTaps() {
  for (const kind of ["pointerdown", "mousedown", "pointerup", "click"]) addEventListener(kind, guard, true);
}
