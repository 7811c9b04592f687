// The dialogs that open while Python loads. Closing one returns to its opener, as in
// game/web/dialogs.py, which adopts them.

import { byId, dialog, say, showText } from "../page.js";
import { parameter, setting } from "../stored.js";
import { table } from "./table.js";
import { fillToday } from "./today.js";

const FILLERS = {
  guide: () => (byId(`guide-game-${table.save?.game ?? setting("game")}`).checked = true),
  ...(parameter("only") !== "1" && { menu() {}, today: fillToday }),
};

export const opened = []; // each one's name, and the button that opened it; the last is on screen
let standing = ""; // the table's lasting text, while the status line is in a dialog

export const opensEarly = (name) => Object.hasOwn(FILLERS, name);
const topmost = () => opened.length > 0 && dialog(opened.at(-1).name);

// The status line goes along, since it is neither seen nor heard behind a dialog.
function replace(old) {
  const element = topmost();
  if (old) old.close();
  else standing = byId("status-standing").textContent;
  say("");
  showText("status-standing", element ? "" : standing);
  (element || byId("status-home")).append(byId("status"));
  if (element) element.showModal();
}

export function openDialog(name, opener) {
  const [old, element] = [topmost(), dialog(name)];
  opened.push({ name, opener });
  FILLERS[name]();
  replace(old);
  element.scrollTop = 0;
  if (document.hasFocus()) byId(`${name}-title`).focus();
}

export function closeDialog() {
  const [old, { opener }] = [topmost(), opened.pop()];
  replace(old);
  opener?.focus();
}

export function closeAllDialogs() {
  opened.splice(0, opened.length - 1);
  closeDialog();
}

// As by Escape.
export const wasClosedByBrowser = () => topmost()?.open === false;

// An event's target cannot tell the backdrop from the padding.
export function isOnBackdrop({ target, clientX: x, clientY: y }) {
  if (target !== topmost()) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
