// What a tap or a command does while Python loads. What the early table cannot do waits, with all
// that follows it.

import { MOST_EARLY_ORDERS } from "cairn:facts";
import { button } from "../motion.js";
import { root, say } from "../page.js";
import { t } from "../words.js";
import { focusBy, placeOf } from "./focus.js";
import { isFree, isSlot } from "./follow.js";
import { select, step, table, tap } from "./table.js";

const COMMANDS = {
  undo: () => step("undo"),
  redo: () => step("redo"),
  draw: () => tap("stock"),
  cancel: () => table.selected && select(null),
};

const waiting = []; // what to do again once Python listens
let wantedDialog = null; // it changes no game, so it holds nothing up

export const canPlay = () => table.line && !waiting.length;
export const isFreeNow = (place) => isFree(table.line.book, table.line.now, place);
export const isFocusWaiting = () => waiting.at(-1)?.followsFocus;

function acknowledge(element) {
  element?.setAttribute("data-queued", "");
  if (root.dataset.state === "loading") say(t("Got it. That happens as soon as the game has loaded."));
}

export function wait(again, { element, followsFocus }) {
  waiting.push({ again, followsFocus });
  acknowledge(element);
}

export function waitWithOrder(again) {
  waiting.push({ again, isOrder: true });
  const orders = waiting.filter(({ isOrder }) => isOrder);
  if (orders.length > MOST_EARLY_ORDERS) waiting.splice(waiting.indexOf(orders[0]), 1);
}

export function waitForDialog(opener) {
  wantedDialog = opener;
  acknowledge(opener);
}

// The focus moves on when its card has left.
export function play(action) {
  const focused = placeOf(document.activeElement);
  const hasMoved = action();
  if (isSlot(focused) && !isFreeNow(focused) && table.selected === null) focusBy("ArrowUp", focused);
  if (hasMoved) wantedDialog = null;
  return hasMoved;
}

export function touch(place) {
  if (canPlay()) play(() => tap(place));
  else wait(() => button(place)?.click(), { element: button(place) });
}

export function command(name, again, howToWait) {
  if (COMMANDS[name] && canPlay()) play(COMMANDS[name]);
  else wait(again, howToWait);
}

export function doWhatWaited() {
  for (const element of document.querySelectorAll("[data-queued]")) element.removeAttribute("data-queued");
  for (const { again } of waiting) again();
  wantedDialog?.click();
}
