// Today and its button's count while Python loads, as game/dialogs/today_ahead.py wrote them down.

import { STORAGE_KEYS } from "cairn:facts";
import { root } from "../page.js";
import { paint } from "../paint.js";
import { parameter, store, stored } from "../stored.js";
import { languageFor } from "../words.js";
import { today } from "./opening.js";

const locale = () => languageFor(root.lang).locale;

// A view holds only for the release and the language that made it. The one-file edition has no digest.
export function viewStamp() {
  return `${document.querySelector("[data-digest]")?.dataset.digest ?? document.lastModified} ${locale()}`;
}

// Returns whether this part of today's view was there to paint.
function paintWritten(part) {
  const record = stored(STORAGE_KEYS.today);
  if (record?.stamp !== viewStamp() || parameter("only") === "1") return false;
  try {
    paint(record.days[today()][part]);
    return true;
  } catch {
    return false; // not written for this day, or damaged
  }
}

export const showTodayCount = () => paintWritten("count");

export function fillToday() {
  if (paintWritten("dialog")) return;
  const view = { "today-date": { text: new Date().toLocaleDateString(locale(), { dateStyle: "long" }) } };
  paint({ ...view, "today-dialog": { "data-no-figures": "" } });
}

// Only Python can tell what a win earns.
export function forgetToday() {
  store(STORAGE_KEYS.today, {});
  paint({ today: { title: null }, "today-count": { text: "", "data-complete": null } });
}
