// Finds the table that a link leads to, in the form of a save: a stored game, or a new deal.

import { CARDS, DAILIES, DEAL_PARAMETERS, DEALS, GAMES, SHUFFLE } from "cairn:facts";
import { runScript } from "../page.js";
import { parameter, setting, stored } from "../stored.js";

function shuffled(number) {
  const left = [...CARDS];
  let state = BigInt(number);
  return CARDS.map(() => {
    state = (BigInt(SHUFFLE.multiplier) * state + BigInt(SHUFFLE.increment)) % 2n ** 31n;
    const index = Number(state >> 16n) % left.length;
    const card = left[index];
    left[index] = left.at(-1);
    left.pop();
    return card;
  });
}

const numbered = (number, kind) => ({ cards: shuffled(number).join(" "), deal: number, kind });

// For each kind of link, its deal; nothing unless it is written as we write it.
const READERS = {
  cards(text) {
    const codes = text.toUpperCase().match(/../g) ?? [];
    return codes.length === CARDS.length && CARDS.every((card) => codes.includes(card)) && { cards: codes.join(" "), kind: "chosen" };
  },
  deal: (text) => /^[1-9]\d*$/.test(text) && text < 2 ** 31 && numbered(+text, "chosen"),
  async daily(day, game) {
    if (!window.cairnDailies) await runScript(DAILIES).catch(() => {});
    const number = window.cairnDailies?.[game][(Date.parse(day) - Date.parse(window.cairnDailies.first)) / 864e5];
    return number && /^\d{4}-\d\d-\d\d$/.test(day) && day <= today() && { ...numbered(number, "daily"), day };
  },
};

const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 6e4).toISOString().slice(0, 10);

// `name` is the link as game/share/links.py writes it.
export function readLink(game, isLinked) {
  const kind = isLinked && DEAL_PARAMETERS.find((each) => parameter(each) !== undefined);
  const text = kind === "daily" && parameter(kind) === "today" ? today() : kind && parameter(kind);
  const words = isLinked && kind !== "daily" && parameter("rules")?.split(/[\s,]+/).sort().join();
  const rules = Object.hasOwn(GAMES[game].variants, words) ? words : null;
  const name = `?game=${game}${kind ? `&${kind}=${kind === "cards" ? text.toUpperCase() : text}` : ""}${rules && rules !== "classic" ? `&rules=${rules}` : ""}`;
  return { game, kind, text, rules, name };
}

export async function openingOf({ game, kind, text, rules, name }) {
  const listed = stored("cache:resumes")?.ids?.[name];
  const id = listed ?? stored(`current:${game}`)?.value;
  const save = stored(`game:${id}`);
  const linked = kind && (await READERS[kind](text, game));
  const isSame = kind ? linked?.cards === save?.cards && (rules ?? "classic") === (save?.rules ?? "classic") : !rules || rules === (save?.rules ?? "classic");
  const fresh = () => {
    const variant = kind ? (rules ?? "classic") : (rules ?? setting(`rules-${game}`));
    const deal = kind ? linked : dealt(game, variant);
    const newId = Math.floor(Math.random() * 2 ** 48).toString(16).padStart(12, "0");
    return deal && { version: 2, id: newId, game, rules: variant, moves: "", cursor: 0, steps: "", ...deal };
  };
  return stored(`early:${name}`) ?? (save && (listed || isSame) ? { ...save, id, steps: "" } : fresh());
}

// A game's first table is an Easy one, unless the player or the link has asked for a level.
function firstLevel(game) {
  if (parameter("level")) return setting("level");
  return setting(`level-${game}`) || (setting("level") === "winnable" ? "easy" : setting("level"));
}

function dealt(game, rules) {
  const [byLevel, wanted] = [DEALS[game][rules], firstLevel(game)];
  const level = wanted in byLevel ? wanted : "winnable";
  const numbers = byLevel[level];
  return numbered(numbers[Math.floor(Math.random() * numbers.length)], level);
}
