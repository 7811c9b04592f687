// Input while Python loads. Cards, the tabs, three dialogs, and the table's commands and their keys act
// at once. Of anything else the last request is kept for Python, until one of those cancels it.

import { KEYS, MOST_EARLY_ORDERS, ORDERS } from "cairn:facts";
import { loadDialogs } from "../loader/index.js";
import { setUrgent } from "../loader/turns.js";
import { root, say } from "../page.js";
import { parameter, setting } from "../stored.js";
import { t } from "../words.js";
import {
  closeAllDialogs, closeDialog, isOnBackdrop, openDialog, opened, opensEarly, wasClosedByBrowser,
} from "./dialogs.js";
import { dropsFrom, isFree, isWon } from "./rulebook.js";
import { drop, newGame, step, switchGame, table, tap } from "./table.js";
import { forgetToday } from "./today.js";

const STEPS = ["undo", "redo", "restart"];

const orders = []; // from the host page
let request = null; // does it again, once Python listens
let awaitedDialog = null; // the name of one that was asked for before its markup had come

function keepRequest(again, pressed) {
  if (again && root.dataset.state === "failed") return;
  request = again;
  awaitedDialog = null;
  document.querySelector("[data-queued]")?.removeAttribute("data-queued");
  pressed?.setAttribute("data-queued", "");
  setUrgent(Boolean(request || orders.length));
  if (request) say(t("Got it. That happens as soon as the game has loaded."));
}

function cancelRequestIf(hasMoved) {
  if (hasMoved) keepRequest(null);
  if (hasMoved && isWon(table.line.now)) forgetToday();
  return hasMoved;
}

// Answers pointer.js. With no line, the table shows only backs.
export const earlyReferee = {
  tap: (place) => cancelRequestIf(table.line && tap(place)),
  drop: (source, target) => cancelRequestIf(table.line && drop(source, target)),

  dropsFrom(source) {
    const { book, now } = table.line ?? {};
    const canLift = now && !isWon(now) && isFree(book, now, source);
    return canLift && dropsFrom(book, now, source, setting("sums") === "on");
  },
};

async function onClick(event) {
  if (isOnBackdrop(event)) return changeDialog(closeAllDialogs);
  const pressed = event.target.closest("button:not(#retry, [data-place], [data-game][aria-current]), [data-command]");
  if (!pressed) return;
  const { game, opens, topic, closes, command } = pressed.dataset;
  if (command && !table.line && !opened.length) return; // it would act on cards that have not been shown
  if (STEPS.includes(command)) cancelRequestIf(step(command));
  else if (closes !== undefined && opened.length) changeDialog(closeDialog);
  else if (opensEarly(opens) && !topic) openWhenLoaded(opens, pressed);
  else if (game ? await switchGame(game) : command === "new-game" && newGame()) keepRequest(null);
  else keepRequest(() => pressed.click(), pressed);
}

// Like a request, it gives way to whatever the player does meanwhile.
export async function openWhenLoaded(name, opener) {
  awaitedDialog = name;
  await loadDialogs();
  if (awaitedDialog === name) changeDialog(() => openDialog(name, opener));
}

function changeDialog(change) {
  keepRequest(null);
  change();
}

// Reads the tables of game/web/keys.py, as `command_of` there does.
function commandOf({ key = "", code, ctrlKey, metaKey, shiftKey }) {
  const letter = (/[^ -~]/.test(key) ? code.replace("Key", "") : key).toLowerCase();
  if (ctrlKey || metaKey) return KEYS.withControl[shiftKey ? letter.toUpperCase() : letter];
  return setting("letter-keys") === "on" && KEYS.letters[letter];
}

function onKey(event) {
  const { key, code, altKey, ctrlKey, metaKey, repeat } = event;
  const [command, isArrow] = [commandOf(event), KEYS.arrows.includes(key) && !ctrlKey && !metaKey];
  if (!(command || isArrow) || altKey || !table.line || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (repeat) return;
  if (command === "draw") earlyReferee.tap("stock");
  else if (STEPS.includes(command)) cancelRequestIf(step(command));
  else keepRequest(() => pressAgain(key, code));
}

function pressAgain(key, code) {
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
}

function onMessage({ source, data }) {
  if (source !== window.parent || parameter("embed") !== "1" || !ORDERS.includes(data?.type)) return;
  orders.push(new MessageEvent("message", { source, data }));
  if (orders.length > MOST_EARLY_ORDERS) orders.shift();
  setUrgent(true);
}

export function takeEarlyInput(signal) {
  const handlers = { click: onClick, keydown: onKey, message: onMessage };
  for (const [kind, handler] of Object.entries(handlers)) addEventListener(kind, handler, { signal });
  addEventListener("close", () => wasClosedByBrowser() && changeDialog(closeDialog), { signal, capture: true });
  signal.addEventListener("abort", () => request && say(""));
}

// The request comes first, since it was made about the cards that an order may replace.
export function passOnWhatWaited() {
  request?.();
  keepRequest(null);
  for (const order of orders) dispatchEvent(order);
}
