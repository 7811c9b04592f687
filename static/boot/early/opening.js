// Finds the table that a link leads to, in the form of a save: a stored game, or a new deal.

import { CARDS, DAILIES, DEAL_PARAMETERS, DEALS, GAMES, LAST_DEAL, SHUFFLE, STORAGE_KEYS, VERSION } from "cairn:facts";
import { runScript } from "../page.js";
import { parameter, setting, stored } from "../stored.js";

function shuffled(number) {
  const left = [...CARDS];
  let state = BigInt(number);
  return CARDS.map(() => {
    state = (BigInt(SHUFFLE.multiplier) * state + BigInt(SHUFFLE.increment)) % BigInt(SHUFFLE.modulus);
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
    const codes = text.match(/../g) ?? [];
    const isDeck = codes.length === CARDS.length && CARDS.every((card) => codes.includes(card));
    return isDeck && { cards: codes.join(" "), kind: "chosen" };
  },
  deal: (text) => /^[1-9]\d*$/.test(text) && text <= LAST_DEAL && numbered(+text, "chosen"),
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
  const text = kind && dealText(kind);
  const words = isLinked && kind !== "daily" && parameter("rules")?.split(/[\s,]+/).sort().join();
  const rules = Object.hasOwn(GAMES[game].variants, words) ? words : null;
  let name = `?game=${game}`;
  if (kind) name += `&${kind}=${text}`;
  if (rules && rules !== "classic") name += `&rules=${rules}`;
  return { game, kind, text, rules, name };
}

function dealText(kind) {
  const text = parameter(kind);
  if (kind === "cards") return text.toUpperCase();
  return kind === "daily" && text === "today" ? today() : text;
}

export async function openingOf({ game, kind, text, rules, name }) {
  const listed = stored(STORAGE_KEYS.resumes)?.ids?.[name];
  const id = listed ?? stored(STORAGE_KEYS.current + game)?.value;
  const save = stored(STORAGE_KEYS.save + id);
  const linked = kind && (await READERS[kind](text, game));
  const begun = stored(STORAGE_KEYS.early + name);
  if (begun) return begun;

  const wantedRules = kind ? (rules ?? "classic") : rules;
  const hasRules = !wantedRules || wantedRules === (save?.rules ?? "classic");
  const hasCards = !kind || linked?.cards === save?.cards;
  if (save && (listed || (hasRules && hasCards))) return { ...save, id, steps: "" };

  const variant = wantedRules ?? setting(`rules-${game}`);
  const deal = kind ? linked : dealt(game, variant);
  return deal && { version: VERSION, id: newId(), game, rules: variant, moves: "", cursor: 0, steps: "", ...deal };
}

const newId = () => Math.floor(Math.random() * 2 ** 48).toString(16).padStart(12, "0");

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
