// Makes one tap act once. These listeners come before all others, so they hold while Python loads,
// afterwards, and in every dialog. They drop:
// - the click that follows a press on a card, since cards act when the pointer lifts;
// - the second half of a double tap, if it would act on something that appeared after the first;
// - the clicks of a held Enter key.

import { DOUBLE_TAP } from "cairn:facts";
import { root } from "./page.js";

const CLICK_FOLLOWS_WITHIN_MS = 1000;
const LIFTS_KEPT = 20;

const presses = new Map(); // by pointer id
let lifts = []; // the latest first
let lastTap = null;

function drop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

// A button is another thing once it shows another card, is selected, or answers another question.
function thingAt(element) {
  const control = element?.closest?.("button, label, a, select, summary") ?? element;
  const question = control?.closest?.("[data-question]")?.dataset.question;
  return { control, meaning: [control?.dataset?.card, control?.getAttribute?.("aria-pressed"), question].join() };
}

const isSame = (one, other) => one.control === other.control && one.meaning === other.meaning;
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_TAP.distance;

function isAccidental(press) {
  const { tapBefore } = press;
  if (!tapBefore) return false;
  const gap = press.time - tapBefore.time;
  if (root.dataset.steadyTaps === "on") {
    return gap < DOUBLE_TAP.steadyTime && (isNear(press, tapBefore) || press.control === tapBefore.control);
  }
  if (gap > DOUBLE_TAP.time || !isNear(press, tapBefore) || isSame(press, tapBefore)) return false;
  return !isSame(thingAt(document.elementFromPoint(tapBefore.x, tapBefore.y)), tapBefore);
}

function onPointerDown(event) {
  // VoiceOver's pointer has no size, and its point can lie on another card. Its click acts instead.
  if (event.width < 1 && event.height < 1 && !event.pressure) return event.stopImmediatePropagation();
  const press = { x: event.clientX, y: event.clientY, time: event.timeStamp, tapBefore: lastTap, ...thingAt(event.target) };
  press.isDropped = isAccidental(press);
  presses.set(event.pointerId, press);
  if (press.isDropped) drop(event);
}

function onPointerUp(event) {
  const [press, time] = [presses.get(event.pointerId), event.timeStamp];
  presses.delete(event.pointerId);
  lifts = [{ press, time }, ...lifts.slice(0, LIFTS_KEPT)];
  if (press?.isDropped) return drop(event);
  const isTap = press && isNear(press, { x: event.clientX, y: event.clientY });
  lastTap = isTap ? { ...press, time, tapBefore: null } : null;
}

// A busy browser delivers a click after the next tap has begun, so its press is found by its time.
// A click by a key or a script has no `detail`, and a screen reader's has no press.
function pressBehind(click) {
  const lift = lifts.find(({ time }) => time <= click.timeStamp);
  return click.detail && lift && click.timeStamp - lift.time < CLICK_FOLLOWS_WITHIN_MS ? lift.press : null;
}

function onClick(event) {
  const press = pressBehind(event);
  if (!press) return;
  // The page may have changed since the press, if the tap before it was answered late.
  if (press.isDropped || press.control.dataset?.place || isAccidental({ ...press, ...thingAt(event.target) })) drop(event);
}

function onKeyDown(event) {
  if (event.repeat && event.key === "Enter" && event.target.closest("button")) drop(event);
}

export function guardTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
