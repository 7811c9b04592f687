// Where the arrow keys take the focus while Python loads.

import { button } from "../motion.js";
import { isFree } from "./follow.js";
import { table } from "./table.js";

export const placeOf = (element) => element?.closest?.("[data-place]")?.dataset.place;

export function focusBy(key, from) {
  button(placeAfter(key, from) ?? "stock").focus({ preventScroll: true });
}

function placeAfter(key, from) {
  const { book, now } = table.line;
  const slots = book.leftToRight.map(String);
  const free = slots.filter((slot) => isFree(book, now, slot));
  if (key === "ArrowDown") return "stock";
  if (key === "ArrowUp") return reachableParent(from) ?? nearest(from, free, slots);
  if (key === "End") return free.at(-1);
  if (key === "Home" || !from) return free[0];
  const piles = [...book.playablePiles].reverse().concat("stock");
  const row = piles.includes(from) ? piles : free;
  return row[row.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)] ?? from;
}

// A covered card that the selected one could pair with takes input, but cannot be selected.
function reachableParent(from) {
  if (from !== table.selected) return undefined;
  const slots = [...table.line.book.children.keys()];
  return slots.find((slot) => button(slot).matches("[tabindex='0']:not([aria-pressed])"));
}

function nearest(from, free, leftToRight) {
  const distance = (slot) => Math.abs(leftToRight.indexOf(slot) - leftToRight.indexOf(from));
  return [...free].sort((one, other) => distance(one) - distance(other))[0];
}
