// Shows the table and lets the player start, while Python loads. Then it hands over.

import { LOOKS } from "cairn:facts";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { doWhatWaited } from "./early/actions.js";
import { lull, stopEarlyInput, takeEarlyInput } from "./early/input.js";
import { readLink } from "./early/opening.js";
import { open, records, table } from "./early/table.js";
import { fail, fetchAsset, finishLoading, startPython } from "./loader/index.js";
import { carry, letGo, move, prepareMotion } from "./motion.js";
import { byId, dialog, followTheme, root, runScript, showBoard } from "./page.js";
import { paint } from "./paint.js";
import { isFramed, isPreview, parameter, setting, storagePrefix } from "./stored.js";
import { languageFor, useLanguage, translate } from "./words.js";

const link = readLink(setting("game"), true);

// Internal: only game/web/ uses it.
window.cairnBoot = {
  languageChoice: setting("lang"),
  failed: fail,
  showBoard,
  dialog,
  carry,
  letGo,
  lull,

  show(json) {
    const [view, motion] = JSON.parse(json);
    if (motion) move(motion);
    paint(view);
  },

  async loadLanguage(choice) {
    const { code, locale, script } = languageFor(choice);
    const [answer] = await Promise.all([code !== "en" && fetchAsset(`lang/${code}.mo`), script && runScript(script)]);
    if (answer && !answer.ok) throw new Error(`lang/${code}.mo`);
    const catalogue = answer && (await answer.arrayBuffer());
    useLanguage(code);
    return { locale, catalogue };
  },

  stopEarlyPlay() {
    stopEarlyInput();
    return JSON.stringify({
      tables: [...records.values()].map((record) => JSON.stringify(record)),
      shown: table.line && [table.record.cards, table.line.cursor],
      selected: table.selected,
      dialog: document.querySelector("dialog[open]")?.id.replace("-dialog", "") ?? null,
      hasFailed: root.dataset.state === "failed",
      prefix: storagePrefix(),
      frameLink: isFramed ? link.name : null,
      // The one-file edition has no address that anyone else could open.
      site: root.hasAttribute("data-one-file") ? null : location.href.split(/[?#]/)[0],
    });
  },

  handOver() {
    finishLoading();
    doWhatWaited();
  },
};

async function begin() {
  for (const name of LOOKS) root.setAttribute(`data-${name}`, setting(name));
  for (const name of ["embed", "only"]) root.toggleAttribute(`data-${name}`, parameter(name) === "1");
  root.toggleAttribute("data-can-share", "share" in navigator);
  followTheme();
  guardAgainstDoubleTaps();
  if (!isPreview) takeEarlyInput();
  prepareMotion();
  translate(byId("app"));
  translate(byId("not-started"));
  const { code, script } = languageFor(setting("lang"));
  // With no translation to be had, English is better than no game.
  await (script ? runScript(script) : Promise.resolve()).then(() => useLanguage(code), () => {});
  await open(link);
  byId("not-started").hidden = true;
  byId("app").hidden = false;
  byId("app").inert = isPreview;
  requestAnimationFrame(() => setTimeout(() => root.toggleAttribute("data-art", true)));
  if (!isPreview) startPython();
}

begin();
