// The keyboard while Python loads.

import { KEYS } from "cairn:facts";
import { setting } from "../stored.js";
import { canPlay, command, isFocusWaiting } from "./actions.js";
import { focusBy, placeOf } from "./focus.js";

function commandOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const letter = key > "~" && code.startsWith("Key") ? code.at(-1) : key; // by position, in another alphabet
  if (ctrlKey || metaKey) return KEYS.withControl[shiftKey ? letter.toUpperCase() : letter.toLowerCase()];
  const letters = setting("letter-keys") === "on" ? KEYS.letters : {};
  return KEYS.always[key] ?? letters[letter.toLowerCase()];
}

function sendAgain({ key, code, ctrlKey, metaKey, shiftKey }) {
  const copy = new KeyboardEvent("keydown", { key, code, ctrlKey, metaKey, shiftKey, bubbles: true });
  document.activeElement.dispatchEvent(copy);
}

export function onKey(event) {
  const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
  if (altKey || document.querySelector("dialog[open]")) return;
  const name = commandOf(event);
  const isArrow = KEYS.arrows.includes(key) && !ctrlKey && !metaKey;
  // A key that waits acts wherever the keys before it will have taken the focus.
  const presses = (key === "Enter" || key === " ") && (repeat || isFocusWaiting());
  if (!name && !isArrow && !presses) return;
  event.preventDefault();
  if (repeat && !isArrow) return;
  const again = presses ? () => document.activeElement.click() : () => sendAgain(event);
  if (isArrow && canPlay()) focusBy(key, placeOf(target));
  else command(name, again, { followsFocus: isArrow || presses });
}
