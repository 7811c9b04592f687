// Which place a finger or a dragged card means. This is geometry alone, and knows no rule.

import { button } from "./motion.js";

const FINGER_REACH = 10; // pixels by which a finger may miss a card
// A place that pulls twice as hard wins from twice as far.
const PULL = { home: 1.5, likely: 1, unlikely: 0.5 };
const NOT_THE_TABLE = "button:not([data-place]), a, input, dialog, .win";

export const placeOf = (element) => element?.closest?.("[data-place]")?.dataset.place;

function boxOf(place) {
  const { x, y, width, height } = button(place).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

const measured = (place, pull) => ({ place, pull, ...boxOf(place) });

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
// means a free card within its reach, unless another card that shows is within reach too.
export function pressedPlace(element, { x, y, isFinger }) {
  const place = placeOf(element);
  const isMiss = !place || button(place).hasAttribute("aria-hidden");
  if (!isFinger || !isMiss || element?.closest(NOT_THE_TABLE)) return place;
  const showing = [...document.querySelectorAll("[data-place]:not([hidden], [aria-hidden])")];
  const fingertip = { x, y, width: 2 * FINGER_REACH, height: 2 * FINGER_REACH };
  const [near, rival] = aim(fingertip, showing.map((each) => measured(placeOf(each), PULL.likely)));
  return near && !rival && !button(near).hasAttribute("aria-disabled") ? near : place;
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
