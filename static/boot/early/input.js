// Takes input while Python loads. What the early table cannot do waits, with all that follows it.

import { DRAG_FROM, KEYS, MOST_EARLY_ORDERS, ORDERS, TAP_UP_TO } from "cairn:facts";
import { carry, letGo } from "../motion.js";
import { byId, dialog, root, say } from "../page.js";
import { parameter, setting } from "../stored.js";
import { t } from "../words.js";
import { isFree, isSlot } from "./follow.js";
import { readLink } from "./opening.js";
import { drop, open, select, step, table, tap } from "./table.js";

const listening = new AbortController();
let waiting = []; // what to do again once Python listens
let wantedDialog = null; // it changes no game, so it holds nothing up
let press = null;
let hasTapped = false;

const canPlay = () => table.line && !waiting.length;
const placeOf = (element) => element?.closest?.("[data-place]")?.dataset.place;
const button = (place) => byId(`place-${place}`);

function acknowledge(element) {
  element?.setAttribute("data-queued", "");
  if (root.dataset.state === "loading") say(t("Got it. That happens as soon as the game has loaded."));
}

function wait(again, element) {
  waiting.push({ again });
  acknowledge(element);
}

// The focus moves on when its card has left.
function play(action) {
  const focused = placeOf(document.activeElement);
  const hasMoved = action();
  if (isSlot(focused) && !isFree(table.line.book, table.line.now, focused) && table.selected === null) focusBy("ArrowUp", focused);
  if (hasMoved) wantedDialog = null;
  return hasMoved;
}

function touch(place) {
  if (canPlay()) play(() => tap(place));
  else wait(() => button(place)?.click(), button(place));
}

function command(name, again, element) {
  const action = { undo: () => step("undo"), redo: () => step("redo"), draw: () => tap("stock"), cancel: () => table.selected && select(null) }[name];
  if (action && canPlay()) play(action);
  else wait(again, element);
}

function focusBy(key, from) {
  const { book, now } = table.line;
  const free = book.leftToRight.map(String).filter((slot) => isFree(book, now, slot));
  const piles = [...book.playablePiles].reverse().concat("stock");
  const row = piles.includes(from) ? piles : free;
  const distance = (slot) => Math.abs(book.leftToRight.indexOf(+slot) - book.leftToRight.indexOf(+from));
  const parent = from === table.selected && book.under.findIndex((_, slot) => button(slot).matches("[tabindex='0']:not([aria-pressed])"));
  const nearest = [...free].sort((one, other) => distance(one) - distance(other))[0];
  const beside = (offset) => (from ? (row[row.indexOf(from) + offset] ?? from) : free[0]);
  const places = { Home: free[0], End: free.at(-1), ArrowDown: "stock", ArrowUp: parent !== false && parent >= 0 ? parent : nearest, ArrowLeft: beside(-1), ArrowRight: beside(1) };
  button(places[key] ?? "stock").focus({ preventScroll: true });
}

function onPointer(event) {
  const place = placeOf(event.target);
  if (event.type === "pointerdown") {
    hasTapped = false;
    if (place && event.isPrimary && !event.button) press = { place, x: event.clientX, y: event.clientY, farthest: 0 };
  }
  if (!press || !event.isPrimary) return;
  const { place: source, x, y } = press;
  press.farthest = Math.max(press.farthest, Math.hypot(event.clientX - x, event.clientY - y));
  if (event.type === "pointermove" && press.farthest > DRAG_FROM && canPlay() && isFree(table.line.book, table.line.now, source)) {
    carry(button(source), event.clientX - x, event.clientY - y);
  } else if (event.type === "pointerup" || event.type === "pointercancel") {
    const target = press.farthest <= TAP_UP_TO ? source : placeOf(document.elementFromPoint(event.clientX, event.clientY));
    const isTap = press.farthest <= TAP_UP_TO;
    [press, hasTapped] = [null, true];
    letGo(button(source), !(event.type === "pointerup" && release(source, target, isTap)));
  }
}

function release(source, target, isTap) {
  if (isTap) return touch(source);
  if (!target || target === source) return false;
  if (canPlay()) return play(() => drop(source, target));
  touch(source);
  if (button(target).hasAttribute("aria-pressed") || isSlot(target)) touch(target);
}

function onClick(event) {
  const pressed = event.target.closest("button:not(#retry)");
  if (!pressed || (hasTapped && event.detail)) return;
  const { place, game, opens, closes, command: name } = pressed.dataset;
  if (place) touch(place);
  else if (closes !== undefined) pressed.closest("dialog").close();
  else if (opens === "guide") openGuide();
  else if (opens) acknowledge((wantedDialog = pressed));
  else if (!game) command(name, () => pressed.click(), pressed);
  else if (!canPlay()) wait(() => pressed.click(), pressed);
  else if (!pressed.hasAttribute("aria-current")) open(readLink(game, false));
}

function openGuide() {
  dialog("guide").showModal();
  byId(`guide-game-${document.querySelector("[data-game][aria-current]").dataset.game}`).checked = true;
  byId("guide-title").focus();
}

function onKey(event) {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey, repeat, target } = event;
  if (altKey || document.querySelector("dialog[open]")) return;
  const letter = key > "~" && code.startsWith("Key") ? code.at(-1) : key;
  const letters = setting("letter-keys") === "on" ? KEYS.letters : {};
  const name = ctrlKey || metaKey ? KEYS.withControl[shiftKey ? letter.toUpperCase() : letter.toLowerCase()] : (KEYS.always[key] ?? letters[letter.toLowerCase()]);
  const isArrow = KEYS.arrows.includes(key) && !ctrlKey && !metaKey;
  // A key that waits acts wherever the keys before it will have taken the focus.
  const presses = (key === "Enter" || key === " ") && (repeat || waiting.at(-1)?.isKey);
  if (!name && !isArrow && !presses) return;
  event.preventDefault();
  if (repeat && !isArrow) return;
  const again = () => (presses ? document.activeElement.click() : document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, ctrlKey, metaKey, shiftKey, bubbles: true })));
  if (isArrow && canPlay()) focusBy(key, placeOf(target));
  else command(name, again);
  if (waiting.at(-1)?.again === again) waiting.at(-1).isKey = isArrow || presses;
}

function onMessage({ source, data }) {
  if (source !== window.parent || parameter("embed") !== "1" || !ORDERS.includes(data?.type)) return;
  waiting.push({ isOrder: true, again: () => dispatchEvent(new MessageEvent("message", { source, data })) });
  const orders = waiting.filter(({ isOrder }) => isOrder);
  if (orders.length > MOST_EARLY_ORDERS) waiting = waiting.filter((each) => each !== orders[0]);
}

export function takeEarlyInput() {
  const handlers = { click: onClick, keydown: onKey, message: onMessage };
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) handlers[kind] = onPointer;
  for (const [kind, handler] of Object.entries(handlers)) addEventListener(kind, handler, { signal: listening.signal });
}

// Python takes over between gestures, never in the middle of one.
export async function lull() {
  do await new Promise((resolve) => setTimeout(resolve, press ? 80 : 0));
  while (press);
}

export const stopEarlyInput = () => listening.abort();

export function doWhatWaited() {
  for (const element of document.querySelectorAll("[data-queued]")) element.removeAttribute("data-queued");
  for (const { again } of waiting) again();
  wantedDialog?.click();
}
