// Keeps what the player and the host page do while Python loads, and does it again once it has.

import { boards, paintOpening } from "./opening.js";
import { root, say } from "./page.js";

const GAME_KEY = /^(Arrow\w+|Home|End|Escape|[dhurt?])$/i;
const SHORTEST_DRAG = 16;

const earlyInput = [];
const listening = new AbortController();
let pressed = null;
let wasDrop = false;
let lastKeyTarget = null;

function keep(again, element) {
  if (root.dataset.state !== "loading") return;
  earlyInput.push(again);
  element?.setAttribute("data-queued", "");
  say(`Got it. ${earlyInput.length === 1 ? "That plays" : `Those ${earlyInput.length} play`} as soon as the game has loaded.`);
}

function keepClick(event) {
  const button = event.target.closest("#app button:not(#retry)");
  if (!button || (wasDrop && event.detail)) return;
  const changesGame = button.dataset.game && !button.hasAttribute("aria-current");
  if (changesGame) paintOpening(button.dataset.game);
  keep(() => button.click(), changesGame ? null : button);
}

function keepDrop(event) {
  const [start, source] = [pressed, pressed?.target.closest("[data-draggable]")];
  pressed = null;
  if (!source || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SHORTEST_DRAG) return;
  const detail = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-place]") ?? source;
  wasDrop = true;
  keep(() => source.dispatchEvent(new CustomEvent("early-drop", { bubbles: true, detail })), source);
}

// A key acts wherever the keys before it will have taken the focus, unless the player has moved it.
function keepKey(event) {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  const presses = (key === "Enter" || key === " ") && (target.matches("[data-place]") || target === lastKeyTarget);
  const isOurs = ctrlKey || metaKey ? /^[zy]$/i.test(key) : presses || GAME_KEY.test(key);
  if (!isOurs || event.altKey || root.dataset.state !== "loading") return;
  event.preventDefault();
  if (event.repeat) return;
  const hasMoved = target !== lastKeyTarget;
  lastKeyTarget = target;
  keep(() => {
    if (hasMoved && document.hasFocus()) target.focus({ preventScroll: true });
    const focused = document.activeElement;
    if (presses) focused.click();
    else focused.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey, bubbles: true }));
  }, presses ? target : null);
}

function keepMessage({ source, data }) {
  if (source !== window.parent) return;
  earlyInput.push(() => dispatchEvent(new CustomEvent("early-message", { detail: data })));
}

export function keepEarlyInput() {
  const options = { signal: listening.signal };
  addEventListener("click", keepClick, options);
  addEventListener("pointerdown", (event) => ([pressed, wasDrop] = [event, false]), options);
  addEventListener("pointerup", keepDrop, options);
  addEventListener("keydown", keepKey, options);
  addEventListener("message", keepMessage, options);
}

export function playEarlyInput() {
  listening.abort();
  for (const part of [document, ...Object.values(boards)]) {
    for (const element of part.querySelectorAll("[data-queued]")) element.removeAttribute("data-queued");
  }
  for (const again of earlyInput.splice(0)) again();
}
