// The table while Python loads. It shows each move and writes it down, for Python to replay.

import { GAMES, STORAGE_KEYS } from "cairn:facts";
import { button, move as showMotion } from "../motion.js";
import { byId, root, say, showBoard } from "../page.js";
import { paint } from "../paint.js";
import { setting, store } from "../stored.js";
import { languageFor, word } from "../words.js";
import { cardAt, isFree, isLegal, isWon, Line } from "./follow.js";
import { openingOf } from "./opening.js";
import { picture } from "./picture.js";

export const records = new Map(); // of each game's table that was shown, the latest last
const names = {}; // of the link that first led to each game
export const table = { line: null, record: null, name: null, selected: null };

export async function open(link) {
  const record = records.get(link.game) ?? (await openingOf(link));
  Object.assign(table, { line: null, record: null, name: (names[link.game] ??= link.name), selected: null });
  try {
    const { layout, variants } = GAMES[record.game];
    const rules = record.rules ?? "classic";
    const book = { ...layout, ...variants[rules] };
    showBoard(record.game);
    table.line = new Line(book, record);
    paint(book.view);
    paint({ "deal-label": { text: label(record) }, "deal-rules": { text: word(`rules ${rules}`) } });
    show();
  } catch {
    // No deal that can be read here, or a damaged save. Python will know what to make of it.
    table.line = null;
    showBoard(link.game);
    paint({ ...GAMES[link.game].variants.classic.view, ...GAMES[link.game].backs });
    for (const pile of ["stock", "waste", "foundation"]) button(pile)?.setAttribute("aria-label", word(`${pile}Pile`));
    return say("");
  }
  table.record = Object.assign(record, { time: Date.now() });
  records.delete(link.game);
  records.set(link.game, record);
  const needsTip = !table.line.moves.length && setting(`tip-${record.game}`) === "on";
  if (root.dataset.state === "loading") say(needsTip ? word(`tip ${record.game}`) : "");
}

function label({ kind, day }) {
  if (!day) return word(`origin ${kind}`);
  const { locale } = languageFor(root.lang);
  const date = new Date(`${day}T12:00`).toLocaleDateString(locale, { day: "numeric", month: "short" });
  return word("dailyOf", { day: date });
}

const show = () => paint(picture(table.line, table.selected, setting("mark-playable") === "on"));

// After a failed start, its cause stays on the table.
function tell(shown, spoken) {
  say(root.dataset.state === "failed" ? byId("status-text").textContent : shown, spoken);
}

export function tap(place) {
  const { book, now } = table.line;
  const pair = [table.selected, place];
  if (table.selected !== null && isLegal(book, now, pair)) return step(pair.join("+"));
  if (isLegal(book, now, [place])) return step(place);
  if (!book.pairsCards || !isFree(book, now, place) || isWon(now)) return tell(word("notNow"));
  select(place === table.selected ? null : place);
}

export function select(place) {
  table.selected = place;
  show();
  tell("", place === null ? word("deselected") : word("selected", { card: word(cardAt(table.line.now, place)) }));
}

export function drop(source, target) {
  const { book, now } = table.line;
  const move = target === (source === "stock" ? "waste" : book.destination) ? [source] : [source, target];
  if (isLegal(book, now, move)) return step(move.join("+"));
  tell(word("notNow"));
}

export function step(text) {
  const { line, record } = table;
  const before = line.now;
  const move = line.step(text);
  if (!move) return;
  Object.assign(record, { steps: `${record.steps} ${text}`, time: Date.now() });
  store(STORAGE_KEYS.early + table.name, record);
  const flights = flightsOf(line, before, move);
  if (text !== "undo" && flights[0][0]) showMotion({ flights, oldWaste: before.waste.at(-1) });
  table.selected = null;
  show();
  tell("", text === "undo" ? word("undone") : spokenOf(line, move, flights));
  return true;
}

// Each is a card, where it was and where it goes. A reset of the stock has no card.
function flightsOf({ book, now }, before, move) {
  if (move[0] === "stock") return [[now.waste.at(-1), book.piles.includes("next") ? "next" : "stock", "waste"]];
  return move.map((place) => [cardAt(before, place), place, book.destination]);
}

function spokenOf({ book, now }, move, flights) {
  const [first, second] = flights.map(([card]) => card && word(card));
  if (move[0] === "stock") return first ? word("drew", { card: first, count: now.stock.length }) : word("wasReset");
  if (book.destination === "waste") return word("played", { card: first });
  return word(second ? "removedTwo" : "removedOne", { card: first, first, second });
}
