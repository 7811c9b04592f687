// Taps and drags on the cards, by mouse, pen or finger. What they do is up to the referee:
// early/input.js while Python loads, and game/web/referee.py afterwards. A referee has:
// - tap(place) and drop(source, target), which return whether cards moved;
// - dropsFrom(source), which returns the `Drops` of game/play/gestures.py if the card can be lifted.
//
// A tap is taken when the pointer lifts, since browsers send no click for a finger that wandered.
// taps.js cancels the click that would follow it.

import { aimerFor, placeOf, pressedPlace } from "./aim.js";
import { carry, letGo } from "./motion.js";
import { button } from "./page.js";
import { pointOf } from "./taps.js";

const DRAG_FROM = 8; // pixels
const TAP_UP_TO = 24; // a drag that never went further was a shaky tap

const presses = new Map(); // by pointer id, since two thumbs' taps can overlap
let drag = null;
let referee = null;

// A card that follows the pointer, and marks where it would land.
class Drag {
  constructor(press, drops) {
    this.press = press;
    this.card = button(press.place);
    this.aimer = aimerFor(press.place, drops);
    this.lit = drops.lit;
  }

  move(across, down) {
    carry(this.card, across, down);
    this.#aimAt(this.aimer(across, down));
  }

  end(slidesBack) {
    this.#aimAt(undefined);
    letGo(this.card, slidesBack);
  }

  #aimAt(target) {
    this.target = target;
    this.marked?.removeAttribute("data-target");
    this.marked = this.lit.includes(target) ? button(target) : null;
    this.marked?.setAttribute("data-target", "");
  }
}

export function setReferee(next) {
  referee = next;
}

// Puts back a card that is being dragged. Call it when the table changes under the pointer.
export function cancelDrag() {
  if (drag) cancelPresses();
}

function cancelPresses() {
  presses.clear();
  drag?.end(true);
  drag = null;
}

function onPointerDown(event) {
  if (event.isPrimary) cancelPresses();
  if (event.button !== 0 || drag) return;
  const point = pointOf(event);
  const place = pressedPlace(event.target, point);
  if (place) presses.set(event.pointerId, { ...point, place, farthest: 0, mayDrag: event.isPrimary });
}

function onPointerMove({ pointerId, clientX, clientY }) {
  const press = presses.get(pointerId);
  if (!press) return;
  const [across, down] = [clientX - press.x, clientY - press.y];
  press.farthest = Math.max(press.farthest, Math.hypot(across, down));
  if (press.mayDrag && press.farthest > DRAG_FROM) {
    press.mayDrag = false;
    const drops = referee.dropsFrom(press.place);
    if (drops) drag = new Drag(press, drops);
  }
  if (drag?.press === press) drag.move(across, down);
}

function onPointerUp(event) {
  onPointerMove(event);
  const press = presses.get(event.pointerId);
  if (!press) return;
  presses.delete(event.pointerId);
  if (drag?.press === press) return endDrag();
  // Nothing was carried, as from the stock, so the pointer itself aims.
  const isShort = press.farthest <= TAP_UP_TO;
  const target = isShort ? press.place : placeOf(document.elementFromPoint(event.clientX, event.clientY));
  if (target === press.place) referee.tap(target);
  else referee.drop(press.place, target);
}

// A card that was carried far and brought home is only put back.
function endDrag() {
  const ended = drag;
  const { press, target } = ended;
  drag = null;
  let hasMoved = false;
  if (target !== press.place) hasMoved = referee.drop(press.place, target);
  else if (press.farthest <= TAP_UP_TO) hasMoved = referee.tap(target);
  ended.end(!hasMoved);
}

// Keys and screen readers tap by clicking.
function onClick({ target }) {
  if (placeOf(target)) referee.tap(placeOf(target));
}

function onKeyDown(event) {
  if (event.key !== "Escape" || !drag) return;
  event.stopPropagation();
  cancelDrag();
}

export function followPointer(firstReferee) {
  setReferee(firstReferee);
  addEventListener("pointerdown", onPointerDown);
  addEventListener("pointermove", onPointerMove);
  addEventListener("pointerup", onPointerUp);
  addEventListener("pointercancel", cancelPresses);
  addEventListener("resize", cancelPresses);
  addEventListener("click", onClick);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("contextmenu", (event) => placeOf(event.target) && event.preventDefault());
}
