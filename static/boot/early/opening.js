// Looks up the table that a link opens, in the form of a save: a stored game, or a new deal.
// game/session/next_visit.py lists the games, tools/build/early_deals.py the levels, and
// early_tasks.py the puzzles and challenges.

import { fetchAsset } from "cairn:edition";
import {
  CARDS, DAILIES, DEAL_PARAMETERS, DEALS, GAMES, LAST_DEAL, LEVELS, SHUFFLE, STORAGE_KEYS, VERSION,
} from "cairn:facts";
import { root, runScript } from "../page.js";
import { linkedSetting, parameter, savedSetting, setting, store, stored } from "../stored.js";

export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
const randomBelow = (limit) => Math.floor(Math.random() * limit);

function numbered(deal, kind) {
  const left = [...CARDS];
  let state = BigInt(deal);
  const cards = CARDS.map(() => {
    state = (BigInt(SHUFFLE.multiplier) * state + BigInt(SHUFFLE.increment)) % BigInt(SHUFFLE.modulus);
    const index = Number(state >> 16n) % left.length;
    [left[index], left[left.length - 1]] = [left.at(-1), left[index]];
    return left.pop();
  });
  return { cards: cards.join(" "), deal, kind };
}

const isDealNumber = (text) => /^[1-9]\d*$/.test(text) && text <= LAST_DEAL;

// For each kind of link, its deal. Python reads any that is not written as the game writes it.
const READERS = {
  cards(text) {
    const codes = text.match(/..?/g) ?? [];
    return [...codes].sort().join() === [...CARDS].sort().join() && { cards: codes.join(" "), kind: "chosen" };
  },
  deal: (text) => isDealNumber(text) && numbered(+text, "chosen"),
  async daily(day, game) {
    if (!window.cairnDailies) await runScript(DAILIES);
    const number = window.cairnDailies[game][(Date.parse(day) - Date.parse(window.cairnDailies.first)) / 864e5];
    return number && /^\d{4}-\d\d-\d\d$/.test(day) && day <= today() && { ...numbered(number, "daily"), day };
  },
};

// `name` is the link as game/share/links.py writes it. `ownId` is this tab's game before a reload.
export function readLink(game) {
  const kind = DEAL_PARAMETERS.find((each) => parameter(each) !== undefined);
  const text = kind === "cards" ? parameter(kind).toUpperCase() : parameter(kind)?.replace(/^today$/, today);
  const words = kind !== "daily" && parameter("rules")?.split(/[\s,]+/).sort().join();
  const rules = Object.hasOwn(GAMES[game].variants, words) ? words : null;
  const parts = [`?game=${game}`, kind && `${kind}=${text}`, rules && rules !== "classic" && `rules=${rules}`];
  const beat = /^\d{1,6}$/.test(parameter("beat")) ? +parameter("beat") : null;
  return { game, kind, text, rules, beat, ownId: history.state?.game, name: parts.filter(Boolean).join("&") };
}

// The puzzle or challenge that a link names, if it names one. Throws if that is not listed.
export async function taskOf({ game, kind, text }) {
  if (READERS[kind] || !kind) return null;
  const read = async (path) => (await fetchAsset(`${path}.json`)).json();
  const [{ tasks, pieces }, words] = await Promise.all([`tasks/${kind}`, `lang/${root.lang}.tasks`].map(read));
  const isDay = text in tasks && text <= today();
  const [cards, left, group, ...shared] = tasks[isDay ? text : `${game} ${text}`];
  const [fields, goal, board] = shared.map((index) => pieces[index]);
  const [index, goalView, ...greetings] = words.looks[group];
  const look = words.pieces[index];
  const start = +cards ? { cards: numbered(cards).cards } : { position: cards.match(/Waste:|Stock:|../g).join(" ") };
  const deal = { ...fields, ...start, ...(isDay ? { day: text } : { puzzle: +text }) };
  return { deal, goal, left, ...look, views: [look.counters, goalView, board], greetings };
}

// A task's save, if it is under way, or else a new one. A win or a disguise is left to Python.
function openingOfTask({ kind, text, name, ownId, task: { deal } }, resumes, begun) {
  const id = ownId ?? resumes?.ids?.[name] ?? resumes?.ids?.[`?game=${deal.game}&${kind}=${text}`];
  if (!begun && !id) return isListCurrent(resumes, "puzzle") && newSave(deal.game, deal.rules, deal);
  const save = begun ?? { ...stored(STORAGE_KEYS.save + id), id, steps: "" };
  return !save.won && Object.keys(deal).every((field) => save[field] === deal[field]) && save;
}

// A link that is not listed opens a new game, but only a list that is up to date can show that.
const currentOn = (table) => stored(STORAGE_KEYS.current + table)?.value ?? null;
const isListCurrent = (resumes, table) => currentOn(table) === (resumes?.current?.[table] ?? null);

// Returns no save, or throws, if only Python can tell what the link leads to.
export async function openingOf(asked) {
  const { game, kind, text, rules, name, ownId } = asked;
  const [resumes, begun] = [stored(STORAGE_KEYS.resumes), stored(STORAGE_KEYS.early + name)];
  if (resumes?.waits) return null;
  if (asked.task) return openingOfTask(asked, resumes, begun);
  if (begun) return begun;
  const current = currentOn(game);
  const [isPlain, link] = [!kind && !rules, kind && location.search];
  const listed = resumes?.ids?.[name] ?? resumes?.ids?.[`${name}&rules=${rules}`];
  for (const id of [ownId, listed, isPlain && current]) {
    const save = id && stored(STORAGE_KEYS.save + id);
    if (save?.won && resumes?.day !== today()) return isPlain && inPlaceOfWin(game, resumes?.later?.[id]);
    if (save) return { ...save, id, steps: "", link };
  }
  if (!isListCurrent(resumes, game)) return null;
  if (!kind) return newDeal(game, rules, !current);
  const linked = await READERS[kind](text, game);
  return linked && newSave(game, rules ?? "classic", { ...linked, link });
}

// Python has listed the game that follows an old win: an id, or null for a new deal.
function inPlaceOfWin(game, id) {
  if (id === null) return newDeal(game, null, false);
  const save = id && stored(STORAGE_KEYS.save + id);
  return save && { ...save, id, steps: "" };
}

function newSave(game, rules, deal) {
  const id = randomBelow(2 ** 48).toString(16).padStart(12, "0");
  return { version: VERSION, id, game, rules, moves: "", cursor: 0, steps: "", ...deal };
}

// Takes the next deal that Python has lined up, or else an unused one from the build's short list.
export function newDeal(game, linkedRules, isFirstTable) {
  const rules = linkedRules ?? setting(`rules-${game}`);
  const asked = [linkedSetting("level"), savedSetting(`level-${game}`), savedSetting("level")];
  const wanted = asked.reduce((levels, value) => levels[value ?? ""], LEVELS)[isFirstTable ? "first" : "later"];
  const level = GAMES[game].variants[rules].levels[wanted];
  const [upcoming, listed] = [stored(STORAGE_KEYS.upcoming), DEALS[game][rules][level]];
  const linedUp = upcoming?.deals?.[`${game} ${rules} ${level}`]?.shift?.();
  if (linedUp) store(STORAGE_KEYS.upcoming, upcoming);
  const number = isDealNumber(JSON.stringify(linedUp)) ? linedUp : listed.splice(randomBelow(listed.length), 1)[0];
  return number && newSave(game, rules, numbered(number, level));
}
