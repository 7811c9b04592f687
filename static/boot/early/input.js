// Takes input while Python loads: buttons and the host page's orders here, cards and keys beside it.

import { ORDERS } from "cairn:facts";
import { byId, dialog } from "../page.js";
import { parameter } from "../stored.js";
import { canPlay, command, touch, wait, waitForDialog, waitWithOrder } from "./actions.js";
import { onKey } from "./keys.js";
import { readLink } from "./opening.js";
import { isEcho, isPressing, onPointer } from "./pointer.js";
import { open } from "./table.js";

const listening = new AbortController();

function onClick(event) {
  const pressed = event.target.closest("button:not(#retry)");
  if (!pressed || isEcho(event)) return;
  const { place, game, opens, closes, command: name } = pressed.dataset;
  if (place) touch(place);
  else if (closes !== undefined) pressed.closest("dialog").close();
  else if (opens === "guide") openGuide();
  else if (opens) waitForDialog(pressed);
  else if (!game) command(name, () => pressed.click(), { element: pressed });
  else if (!canPlay()) wait(() => pressed.click(), { element: pressed });
  else if (!pressed.hasAttribute("aria-current")) open(readLink(game, false));
}

function openGuide() {
  dialog("guide").showModal();
  byId(`guide-game-${document.querySelector("[data-game][aria-current]").dataset.game}`).checked = true;
  byId("guide-title").focus();
}

function onMessage({ source, data }) {
  if (source !== window.parent || parameter("embed") !== "1" || !ORDERS.includes(data?.type)) return;
  waitWithOrder(() => dispatchEvent(new MessageEvent("message", { source, data })));
}

export function takeEarlyInput() {
  const handlers = { click: onClick, keydown: onKey, message: onMessage };
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) handlers[kind] = onPointer;
  for (const [kind, handler] of Object.entries(handlers)) addEventListener(kind, handler, { signal: listening.signal });
}

// Python takes over between gestures, never in the middle of one.
export async function lull() {
  do await new Promise((resolve) => setTimeout(resolve, isPressing() ? 80 : 0));
  while (isPressing());
}

export const stopEarlyInput = () => listening.abort();
