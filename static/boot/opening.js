// Paints the table before Python has loaded, from a view that Python wrote: the snapshot of the
// last visit, or an opening deal from the build. Nothing here knows a rule.

import { DEAL_PARAMETERS, LOOKS, OPENINGS, PREFIX, VERSION } from "cairn:facts";
import { byId, root, say } from "./page.js";

const parameters = () => new URLSearchParams(location.search);
const parameter = (name) => parameters().get(name)?.trim().toLowerCase();
export const isFramed = window.parent !== window;

function named(names) {
  return names.filter((name) => parameters().has(name)).map((name) => `${name}=${parameters().get(name)}`).join("&");
}

// A frame never shares the player's own saves. One with no id is known by what its link asks for.
const frameName = named(["id"]) || named(["game", ...DEAL_PARAMETERS]);
export const storagePrefix = PREFIX + (isFramed ? `frame:${encodeURIComponent(frameName)}:` : "");

export function linkedDeal() {
  const day = parameter("daily") === "today" ? new Date().toDateString() : "";
  return named(DEAL_PARAMETERS) + day;
}

function stored(key) {
  try {
    const record = JSON.parse(localStorage.getItem(storagePrefix + key));
    return record?.version === VERSION ? record : null;
  } catch {
    return null; // blocked or damaged, which Python will report
  }
}

const setting = (name) => stored(`setting:${name}`)?.value;

function paint(view) {
  for (const [id, attributes] of Object.entries(view)) {
    for (const [name, value] of Object.entries(attributes)) {
      if (name === "text") byId(id).textContent = value;
      else if (value === null) byId(id).removeAttribute(name);
      else if (/^(data-|aria-|hidden$|tabindex$)/.test(name)) byId(id).setAttribute(name, value);
    }
  }
}

export const boards = {};

export function showBoard(game) {
  boards[game] ??= document.importNode(byId(`board-${game}`).content.firstElementChild, true);
  if (!boards[game].isConnected) byId("board-home").replaceChildren(boards[game]);
}

export const paintedDeals = {};

const games = Object.keys(OPENINGS);
const firstGame = [parameter("game"), setting("game"), games[0]].find((game) => games.includes(game));

export function paintOpening(game) {
  const link = game === firstGame && linkedDeal();
  const { shared, greeting, backs, deals } = OPENINGS[game];
  const snapshot = stored(`snapshot:${game}`);
  const level = parameter("level") ?? setting("level") ?? "winnable";
  showBoard(game);
  paint(shared);
  if (snapshot && (!link || link === snapshot.link)) {
    try {
      paint(snapshot.view);
      return say(snapshot.greeting);
    } catch {
      // A snapshot is only a picture. Python has the game.
    }
  }
  if (link || stored(`current:${game}`) || !["winnable", "easy"].includes(level)) {
    paint(backs);
    return say("");
  }
  const numbers = Object.keys(deals);
  paintedDeals[game] ??= numbers[Math.floor(Math.random() * numbers.length)];
  paint(deals[paintedDeals[game]]);
  say(greeting);
}

function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const update = () => {
    const { theme } = root.dataset;
    root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && system.matches));
  };
  system.addEventListener("change", update);
  new MutationObserver(update).observe(root, { attributeFilter: ["data-theme"] });
  update();
}

export function showOpening() {
  for (const name of LOOKS) root.setAttribute(`data-${name}`, setting(name) ?? "");
  if (["light", "dark", "system"].includes(parameter("theme"))) root.dataset.theme = parameter("theme");
  root.toggleAttribute("data-embed", parameter("embed") === "1");
  followTheme();
  paintOpening(firstGame);
  byId("not-started").hidden = true;
  byId("app").hidden = false;
}
