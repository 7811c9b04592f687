// Which place a finger or a dragged card means. This is geometry alone, and knows no rule.

import { button } from "./page.js";

const FINGER_REACH = { table: 20, back: 10 }; // pixels by which a finger may miss, by what it lands on
const CLEAR_LEAD = 4; // pixels by which the card that it means must be nearer than any other
// A place that pulls twice as hard wins from twice as far.
const PULL = { home: 1.5, likely: 1, unlikely: 0.5 };
const NOT_THE_TABLE = "button:not([data-place]), a, input, dialog, .target, .ending";

export const placeOf = (element) => element?.closest?.("[data-place]")?.dataset.place;

function boxOf(place) {
  const { x, y, width, height } = button(place).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

const measured = (place, pull) => ({ place, pull, ...boxOf(place) });

// How far a point is from the edge of a box.
const gapTo = (box, x, y) =>
  Math.hypot(Math.max(Math.abs(x - box.x) - box.width / 2, 0), Math.max(Math.abs(y - box.y) - box.height / 2, 0));

// The places that a box touches, the nearest first. A box's x and y are its centre.
function aim(box, targets) {
  const touches = ({ x, y, width, height }) =>
    2 * Math.abs(x - box.x) < width + box.width && 2 * Math.abs(y - box.y) < height + box.height;
  const distance = ({ x, y, pull }) => Math.hypot(x - box.x, y - box.y) / pull;
  return targets
    .filter(touches)
    .sort((one, other) => distance(one) - distance(other))
    .map(({ place }) => place);
}

// The place that a press on this element means. A finger on the bare table or on a face-down card
// means a free card within its reach, unless another card that shows is about as near.
export function pressedPlace(element, { x, y, isFinger }) {
  const place = placeOf(element);
  const isMiss = !place || button(place).hasAttribute("aria-hidden");
  if (!isFinger || !isMiss || element?.closest(NOT_THE_TABLE)) return place;
  const showing = [...document.querySelectorAll("[data-place]:not([hidden], [aria-hidden])")];
  const [near, rival] = showing
    .map((card) => ({ card, gap: gapTo(boxOf(placeOf(card)), x, y) }))
    .sort((one, other) => one.gap - other.gap);
  const isInReach = near?.gap < (place ? FINGER_REACH.back : FINGER_REACH.table);
  const isMeant = isInReach && rival.gap - near.gap >= CLEAR_LEAD;
  return isMeant && !near.card.hasAttribute("aria-disabled") ? placeOf(near.card) : place;
}

// Returns a function from how far the card has been carried to where it would land, which may be
// its own place or none. The table is measured only once.
export function aimerFor(source, { likely, unlikely }) {
  const home = measured(source, PULL.home);
  const targets = [
    home,
    ...likely.map((place) => measured(place, PULL.likely)),
    ...unlikely.map((place) => measured(place, PULL.unlikely)),
  ];
  return (across, down) => aim({ ...home, x: home.x + across, y: home.y + down }, targets)[0];
}
