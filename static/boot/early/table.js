// The table while Python loads. It shows each step and stores it, for Python to replay.
// Every action returns whether it changed the game.

import { GAMES, STORAGE_KEYS } from "cairn:facts";
import { showMotion } from "../motion.js";
import { button, root, say, showBoard } from "../page.js";
import { paint } from "../paint.js";
import { cancelDrag } from "../pointer.js";
import { setting, store, stored } from "../stored.js";
import { filled, languageFor, word } from "../words.js";
import { newDeal, openingOf, taskOf } from "./opening.js";
import { greeting, picture } from "./picture.js";
import { cardAt, dropMove, isFree, isLegal, isWon, Line } from "./rulebook.js";

export const shown = new Map(); // each table's save, and the link that leads to it; the last is on screen
export const table = { line: null, save: null, selected: null, beat: null, label: "" };

function repaint() {
  const focused = document.activeElement;
  paint(picture(table, setting("mark-playable") === "on"));
  const firstChoice = "#win:not([hidden]), [data-card][tabindex='0']";
  if (focused.closest("[hidden]")) document.querySelector(firstChoice).focus({ preventScroll: true });
}

function storeTable() {
  table.save.time = Date.now();
  store(STORAGE_KEYS.early + shown.get(table.save).name, table.save);
}

// Throws before it changes anything, if the save is damaged or is neither a whole deal nor the link's task.
function putOnTable(save, link) {
  const { game, kind, day, rules = "classic" } = save;
  const { task } = link;
  if (!task && (save.position || kind === "challenge")) throw new Error(kind);
  const book = { name: `${game} ${rules}`, ...GAMES[game].layout, ...GAMES[game].variants[rules], ...task };
  const line = new Line(book, save);
  const format = { day: "numeric", month: "short" };
  const date = day && new Date(`${day}T12:00`).toLocaleDateString(languageFor(root.lang).locale, format);
  const origin = save.deal ? word(`origin ${kind}`, { number: save.deal }) : word("typedCards");
  const fields = { day: date, number: save.puzzle };
  const label = task ? filled(task.label, fields) : day ? word("dailyOf", fields) : origin;
  const beat = (save.link && link.beat) || (Number.isInteger(save.beat) ? save.beat : null);
  paint(table.line?.book.leaving ?? {});
  Object.assign(table, { line, save: Object.assign(save, { time: Date.now() }), selected: null, beat, label });
  cancelDrag();
  shown.delete(save);
  shown.set(save, link);
  showBoard(game);
  paint(line.book.view);
  repaint();
  say(line.moves.length ? "" : greeting(line.book, beat, setting(`tip-${game}`) === "on"));
  return true;
}

// Where only Python can open the link, the table shows backs and takes no taps.
export async function openLink(link) {
  try {
    link.task = await taskOf(link);
    putOnTable(await openingOf(link), link);
  } catch {
    showBoard(link.game);
    paint({ ...GAMES[link.game].variants.classic.view, ...GAMES[link.game].backs });
    for (const pile of ["stock", "waste", "foundation"]) button(pile)?.setAttribute("aria-label", word(`${pile}Pile`));
  }
}

export async function switchGame(game) {
  const isOnItsTab = ([each, { task }]) => each.game === game && !task;
  const [save, link = { game, name: `?game=${game}` }] = [...shown].findLast(isOnItsTab) ?? [];
  try {
    return putOnTable(Object.assign(save ?? (await openingOf(link)), { asked: true }), link);
  } catch {
    return false;
  }
}

export function newGame() {
  const [{ game }, link] = [table.save, shown.get(table.save)];
  if (link.task) return false; // only Python knows which comes next
  const [name, rules] = [`?game=${game}`, link.game === game ? link.rules : null];
  const [save, replaced] = [newDeal(game, rules, false), stored(STORAGE_KEYS.early + name)];
  if (!save) return false;
  if (replaced?.steps) store(`${STORAGE_KEYS.early}before-${save.id}`, replaced); // the new deal takes its key
  putOnTable({ ...save, asked: true, replaces: table.save.id }, { game, rules, name });
  storeTable();
  showMotion({ isDeal: true });
  return true;
}

export function tap(place) {
  if (step(`${table.selected}+${place}`) || step(place)) return true;
  const { book, now } = table.line;
  if (!book.pairsCards || !isFree(book, now, place) || isWon(now)) return say(word("notNow"));
  table.selected = place === table.selected ? null : place;
  repaint();
  say("", table.selected ? word("selected", { card: word(cardAt(now, place)) }) : word("deselected"));
}

export function drop(source, target) {
  const { book, now } = table.line;
  const move = dropMove(book, now, source, target);
  if (move) return step(move.join("+"));
  if (isLegal(book, now, [source])) return say(word(`dropOn ${source === "stock" ? "waste" : book.destination}`));
  say(word(book.pairsCards && isFree(book, now, source) ? "dropOnPartner" : "notNow"));
}

export function step(text) {
  const before = table.line.now;
  if (!table.line.step(text)) return false;
  cancelDrag();
  table.save.steps += ` ${text}`;
  table.selected = null;
  storeTable();
  const spoken = text === "undo" || text === "restart" ? word(text) : showMove(table.line, before);
  repaint();
  say("", isWon(table.line.now) ? word("won") : spoken);
  return true;
}

// Makes the latest move's cards fly, and returns its words.
function showMove({ book, now, moves, cursor }, before) {
  const move = moves[cursor - 1];
  if (move[0] === "stock" && !before.stock.length) return word("wasReset");
  const draw = [before.stock[0], book.piles.includes("next") ? "next" : "stock", "waste"];
  const flights = move.map((place) => (place === "stock" ? draw : [cardAt(before, place), place, book.destination]));
  showMotion({ flights, oldWaste: before.waste.at(-1), isWin: isWon(now) });
  const [first, second] = flights.map(([card]) => word(card));
  if (move[0] === "stock") return word("drew", { card: first, count: now.stock.length });
  return word(second ? "removedTwo" : book.pairsCards ? "removedOne" : "played", { card: first, first, second });
}
