// Makes one tap act once. These listeners come before all others, so they hold while Python loads,
// afterwards, and in every dialog. They drop:
// - the click that follows a press on a card, since cards act when the pointer lifts;
// - the second half of a double tap, if it would act on something that appeared after the first;
// - the clicks of a held Enter key.
//
// A click is matched to its press by their order. Its time is no guide, since iOS stamps it apart.

import { pressedPlace } from "./aim.js";
import { button, root } from "./page.js";

// A second tap this soon and this near is half of a double tap: milliseconds, and pixels.
const DOUBLE_TAP = { time: 300, steadyTime: 500, distance: 20 };

const presses = new Map(); // by pointer id
let lifted = null; // the latest press to end, unless its click has been cancelled
let lastTap = null;

export const pointOf = (event) => ({ x: event.clientX, y: event.clientY, isFinger: event.pointerType === "touch" });

function drop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

// What a press lands on. Its `meaning` changes when the button shows another card, is selected, or
// answers another `data-question`.
function thingAt(element, point) {
  const place = pressedPlace(element, point);
  const control = place ? button(place) : (element?.closest?.("button, label, a, select, summary") ?? element);
  const question = control?.closest?.("[data-question]")?.dataset.question;
  const { card, shows } = control?.dataset ?? {};
  return { place, control, meaning: [card, shows, control?.getAttribute?.("aria-pressed"), question].join() };
}

const isSame = (one, other) => one.control === other.control && one.meaning === other.meaning;
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_TAP.distance;
const wantsNoClick = (press) => press.isDropped || press.place;

function isAccidental(press) {
  const { tapBefore } = press;
  if (!tapBefore) return false;
  const gap = press.time - tapBefore.time;
  if (root.dataset.steadyTaps === "on") {
    return gap < DOUBLE_TAP.steadyTime && (isNear(press, tapBefore) || press.control === tapBefore.control);
  }
  if (gap > DOUBLE_TAP.time || !isNear(press, tapBefore) || isSame(press, tapBefore)) return false;
  return !isSame(thingAt(document.elementFromPoint(tapBefore.x, tapBefore.y), tapBefore), tapBefore);
}

function onPointerDown(event) {
  // VoiceOver's pointer has no size, and its point can lie on another card. Its click acts instead.
  if (event.width < 1 && event.height < 1 && !event.pressure) return event.stopImmediatePropagation();
  const point = pointOf(event);
  const press = { ...point, time: event.timeStamp, tapBefore: lastTap, ...thingAt(event.target, point) };
  press.isDropped = isAccidental(press);
  presses.set(event.pointerId, press);
  if (press.isDropped) drop(event);
}

function onPointerUp(event) {
  const press = presses.get(event.pointerId);
  presses.delete(event.pointerId);
  lifted = event.button === 0 ? press : null; // no other button clicks
  if (press?.isDropped) return drop(event);
  const isTap = press && isNear(press, pointOf(event));
  lastTap = isTap ? { ...press, time: event.timeStamp, tapBefore: null } : null;
}

// A finger's click can come long after it lifts, so it is cancelled here, before it is made.
function onTouchEnd(event) {
  if (!lifted || !wantsNoClick(lifted) || !event.cancelable) return;
  event.preventDefault();
  lifted = null;
}

function onClick(event) {
  if (!lifted || !event.detail) return; // a click by a key or a script has no `detail`
  // The page may have changed since the press, if the tap before it was answered late.
  if (wantsNoClick(lifted) || isAccidental({ ...lifted, ...thingAt(event.target, lifted) })) {
    drop(event);
    lifted = null;
  }
}

function onKeyDown(event) {
  if (event.repeat && event.key === "Enter" && event.target.closest("button")) drop(event);
}

export function guardTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId), true);
  addEventListener("touchend", onTouchEnd, { capture: true, passive: false });
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
