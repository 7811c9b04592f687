// Reaches the page: its elements, the status line, the boards and dialogs, the theme, and its loading.

import { translate } from "./words.js";

const LONGEST_FRAME_MS = 1500;

export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const button = (place) => byId(`place-${place}`);

// Writes a visible part of the status line, and marks it for the styles as game/web/status.py does.
export function showText(id, text) {
  byId(id).textContent = text;
  byId(id).toggleAttribute("data-has-text", Boolean(text));
}

// After a failed start, its cause stays in the status line.
export function say(shown, spoken = "") {
  if (root.dataset.state !== "failed") showText("status-text", shown);
  byId("status-spoken").textContent = spoken && ` ${spoken}`;
}

// A board or a dialog is kept as text until it is wanted, which spares the start thousands of nodes.
const made = {};

function make(name) {
  if (!made[name]) {
    const holder = Object.assign(document.createElement("div"), { innerHTML: byId(`${name}-markup`).textContent });
    made[name] = translate(holder).firstElementChild;
  }
  return made[name];
}

export function showBoard(game) {
  const board = make(game);
  if (!board.isConnected) byId("board-home").replaceChildren(board);
}

export function dialog(name) {
  const styles = byId("dialog-styles");
  styles?.replaceWith(Object.assign(document.createElement("style"), { textContent: styles.textContent }));
  const element = make(name);
  if (!element.isConnected) document.body.append(element);
  return element;
}

export function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const update = () => {
    const { theme } = root.dataset;
    root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && system.matches));
  };
  system.addEventListener("change", update);
  new MutationObserver(update).observe(root, { attributeFilter: ["data-theme"] });
  update();
}

// A hidden page draws no frame, so this waits only so long for one.
export function afterNextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : LONGEST_FRAME_MS);
  });
}

export async function whenParsed() {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}

export function runScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Cannot load ${src}`)); // Python can catch only an Error
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
