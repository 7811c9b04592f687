// Input while Python loads. Cards, the tabs, the guide and the table's commands act at once. Of
// anything else the last request is kept for Python, until a move cancels it.

import { MOST_EARLY_ORDERS, ORDERS, SHORTCUTS, TAP_UP_TO } from "cairn:facts";
import { setUrgent } from "../loader/turns.js";
import { button, carry, letGo } from "../motion.js";
import { byId, dialog, root, say } from "../page.js";
import { parameter } from "../stored.js";
import { t } from "../words.js";
import { drag, newGame, step, switchGame, table, tap } from "./table.js";

const presses = new Map(); // by pointer id, since two thumbs' taps can overlap
const orders = []; // from the host page
let request = null; // does it again, once Python listens

const placeOf = (element) => element?.closest?.("[data-place]")?.dataset.place;

function keepRequest(again, pressed) {
  if (again && root.dataset.state === "failed") return;
  request = again;
  document.querySelector("[data-queued]")?.removeAttribute("data-queued");
  pressed?.setAttribute("data-queued", "");
  setUrgent(Boolean(request || orders.length));
  if (request) say(t("Got it. That happens as soon as the game has loaded."));
}

function onPointer(event) {
  const { type, pointerId, clientX: x, clientY: y } = event;
  const place = type === "pointerdown" && !event.button && table.line && placeOf(event.target);
  if (place) presses.set(pointerId, { place, x, y });
  const press = presses.get(pointerId);
  if (!press) return;
  const [card, across, down] = [button(press.place), x - press.x, y - press.y];
  press.isDrag ||= Math.hypot(across, down) > TAP_UP_TO;
  if (press.isDrag && card.matches("[data-card][data-draggable]")) carry(card, across, down);
  if (type === "pointerdown" || type === "pointermove") return;
  presses.delete(pointerId);
  letGo(card, false);
  if (type === "pointercancel") return;
  if (press.isDrag ? drag(press.place, placeOf(document.elementFromPoint(x, y))) : tap(press.place)) keepRequest(null);
}

async function onClick({ target }) {
  const pressed = target.closest("button:not(#retry, [data-game][aria-current])");
  if (!pressed) return;
  const { place, game, opens, closes, command } = pressed.dataset;
  if ((place || command) && !table.line) return; // it would act on cards that have not been shown
  if (place || ["undo", "redo", "restart"].includes(command)) {
    if (place ? tap(place) : step(command)) keepRequest(null);
  } else if (closes !== undefined) pressed.closest("dialog").close();
  else if (opens === "guide") openGuide();
  else if (game ? await switchGame(game) : command === "new-game" && newGame()) keepRequest(null);
  else keepRequest(() => pressed.click(), pressed);
}

function openGuide() {
  keepRequest(null);
  dialog("guide").showModal();
  byId(`guide-game-${document.querySelector("[data-game][aria-current]").dataset.game}`).checked = true;
  byId("guide-title").focus();
}

function onKey({ key, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !SHORTCUTS.includes(key) || !table.line) return;
  if (document.querySelector("dialog[open]")) return;
  keepRequest(() => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true })));
}

function onMessage({ source, data }) {
  if (source !== window.parent || parameter("embed") !== "1" || !ORDERS.includes(data?.type)) return;
  orders.push(new MessageEvent("message", { source, data }));
  if (orders.length > MOST_EARLY_ORDERS) orders.shift();
  setUrgent(true);
}

export function takeEarlyInput(signal) {
  const handlers = { click: onClick, keydown: onKey, message: onMessage };
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) handlers[kind] = onPointer;
  for (const [kind, handler] of Object.entries(handlers)) addEventListener(kind, handler, { signal });
  signal.addEventListener("abort", () => request && say(""));
}

// The request comes first, since it was made about the cards that an order may replace.
export function passOnWhatWaited() {
  request?.();
  keepRequest(null);
  for (const order of orders) dispatchEvent(order);
}
