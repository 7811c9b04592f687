// Taps and drags on the cards while Python loads.

import { DRAG_FROM, TAP_UP_TO } from "cairn:facts";
import { button, carry, letGo } from "../motion.js";
import { canPlay, isFreeNow, play, touch } from "./actions.js";
import { placeOf } from "./focus.js";
import { isSlot } from "./follow.js";
import { drop } from "./table.js";

let press = null;
let hasTapped = false;

export const isPressing = () => press !== null;

// The click that follows a tap on a card has been acted on already.
export const isEcho = (click) => hasTapped && click.detail > 0;

export function onPointer(event) {
  const { type, isPrimary, clientX, clientY } = event;
  if (type === "pointerdown") {
    const place = placeOf(event.target);
    hasTapped = false;
    if (place && isPrimary && !event.button) press = { place, x: clientX, y: clientY, farthest: 0 };
  }
  if (!press || !isPrimary) return;
  const [across, down] = [clientX - press.x, clientY - press.y];
  press.farthest = Math.max(press.farthest, Math.hypot(across, down));
  if (type === "pointerup" || type === "pointercancel") release(event);
  else if (press.farthest > DRAG_FROM && canPlay() && isFreeNow(press.place)) carry(button(press.place), across, down);
}

function release({ type, clientX, clientY }) {
  const { place: source, farthest } = press;
  press = null;
  hasTapped = true;
  let hasLanded = false;
  if (type === "pointerup" && farthest <= TAP_UP_TO) touch(source);
  else if (type === "pointerup") hasLanded = dropOn(source, placeOf(document.elementFromPoint(clientX, clientY)));
  letGo(button(source), !hasLanded);
}

// A drop that has to wait does so as taps.
function dropOn(source, target) {
  if (!target || target === source) return false;
  if (canPlay()) return play(() => drop(source, target));
  touch(source);
  if (button(target).hasAttribute("aria-pressed") || isSlot(target)) touch(target);
  return false;
}
