// Shows the table and lets the player start, while Python loads. Then it hands over.

import { canLoad } from "cairn:edition";
import { LOOKS } from "cairn:facts";
import { closeDialog, opened, opensEarly, wasClosedByBrowser } from "./early/dialogs.js";
import { earlyReferee, openWhenLoaded, passOnWhatWaited, takeEarlyInput } from "./early/input.js";
import { readLink } from "./early/opening.js";
import { openLink, shown, table } from "./early/table.js";
import { showTodayCount, viewStamp } from "./early/today.js";
import { fail, fetchAsset, finishLoading, loadDialogs, showFatalError, startPython } from "./loader/index.js";
import { nextTurn, setUrgent } from "./loader/turns.js";
import { prepareMotion, showMotion } from "./motion.js";
import { afterNextFrame, byId, dialog, followTheme, root, runScript, showBoard, whenParsed } from "./page.js";
import { paint } from "./paint.js";
import { cancelDrag, followPointer, setReferee } from "./pointer.js";
import { isFramed, isPreview, parameter, setting, storagePrefix } from "./stored.js";
import { guardTaps } from "./taps.js";
import { languageFor, translate, useLanguage } from "./words.js";

const link = readLink(setting("game"));
const loading = new AbortController(); // ends every listener that Python replaces

// Internal: only game/web/ and staged-pyodide.js use it.
window.cairnBoot = {
  languageChoice: setting("lang"),
  failed: fail,
  showFatalError,
  showBoard,
  dialog,
  loadDialogs,
  cancelDrag,
  nextTurn,
  viewStamp,
  takePointer: (tap, drop, dropsFrom) => setReferee({ tap, drop, dropsFrom }),

  show(json) {
    const [view, motion] = JSON.parse(json);
    if (motion) showMotion(motion);
    paint(view);
  },

  async loadLanguage(choice) {
    const { code, locale, firstWeekday, script } = languageFor(choice);
    const [answer] = await Promise.all([code !== "en" && fetchAsset(`lang/${code}.mo`), script && runScript(script)]);
    if (answer && !answer.ok) throw new Error(`lang/${code}.mo`);
    const catalogue = answer && (await answer.arrayBuffer());
    useLanguage(code);
    return { locale, firstWeekday, catalogue };
  },

  stopEarlyPlay() {
    loading.abort();
    if (wasClosedByBrowser()) closeDialog(); // its event is still to come
    return JSON.stringify({
      tables: [...shown.keys()].map((save) => JSON.stringify(save)),
      shown: table.line && [table.save.position ?? table.save.cards, table.line.cursor],
      selected: table.selected,
      beat: table.beat,
      dialogs: opened.map(({ name }) => name),
      hasFailed: root.dataset.state === "failed",
      prefix: storagePrefix(),
      frameLink: isFramed ? link.name : null,
      // The one-file edition has no address that anyone else could open.
      site: root.hasAttribute("data-one-file") ? null : location.href.split(/[?#]/)[0],
    });
  },

  handOver() {
    finishLoading();
    passOnWhatWaited();
  },
};

// Adds the pictures and the font, a frame after the runtime begins to load, so that no tap waits for both.
async function addArt() {
  const font = canLoad && loadFont().catch(() => null); // the system's will do
  await afterNextFrame();
  root.toggleAttribute("data-art", true);
  if (await font) document.fonts.add(await font);
}

// From bytes, so that the one-file edition needs no `font-src` in its policy.
async function loadFont() {
  const bytes = await (await fetchAsset("font.woff2")).arrayBuffer();
  return new FontFace("Figtree", bytes, { weight: "300 900" }).load();
}

async function begin() {
  for (const name of LOOKS) root.setAttribute(`data-${name}`, setting(name));
  for (const name of ["embed", "only"]) root.toggleAttribute(`data-${name}`, parameter(name) === "1");
  root.toggleAttribute("data-can-share", "share" in navigator);
  followTheme();
  guardTaps();
  followPointer(earlyReferee);
  if (!isPreview) takeEarlyInput(loading.signal);
  prepareMotion();
  translate(byId("app"));
  translate(byId("not-started"));
  const { code, script } = languageFor(setting("lang"));
  // With no translation to be had, English is better than no game.
  await (script ? runScript(script) : Promise.resolve()).then(() => useLanguage(code), () => {});
  await openLink(link);
  if (!table.line) setUrgent(true);
  byId("not-started").hidden = true;
  byId("app").hidden = false;
  byId("app").inert = isPreview;
  const firstFrame = afterNextFrame();
  firstFrame.then(addArt);
  if (isPreview) return;
  startPython(loading.signal);
  await firstFrame;
  await whenParsed(); // the page's digest comes after this script
  showTodayCount();
  if (parameter("show") === "today" && opensEarly("today") && canLoad) openWhenLoaded("today");
}

begin();
