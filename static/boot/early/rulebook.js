// Plays by a rulebook that the build made from Python's rules (tools/build/early_play.py).
// A place is a slot's number or a pile's name, as text. A move is the places touched.

import { CARDS } from "cairn:facts";

export const isSlot = (place) => place >= 0;
export const isCleared = (now) => !now.slots.some(Boolean);
export const isWon = (now) => !now.left; // what the goal still needs
export const lyingOn = (book, now, slot) => book.children[slot].filter((child) => now.slots[child]);

export function cardAt(now, place) {
  return (place === "waste" ? now.waste.at(-1) : place === "next" ? now.stock[0] : now.slots[place]) ?? null;
}

// How the rulebook names a place: a pile, a free "slot", or a "parent" under only the place before.
export function kindOf(book, now, place, before) {
  if (!isSlot(place)) return place;
  const children = lyingOn(book, now, place).join();
  return children === "" ? "slot" : children === before ? "parent" : "covered";
}

export function isFree(book, now, place) {
  return cardAt(now, place) && ["slot", ...book.playablePiles].includes(kindOf(book, now, place));
}

export function isLegal(book, now, move) {
  if (isWon(now) || isCleared(now) || move[0] === move[1]) return false;
  if (move.join() === "stock") return now.stock.length > 0 || (now.waste.length > 0 && now.resets !== book.resets);
  const kinds = move.map((place, index) => kindOf(book, now, place, move[index - 1]));
  const ranks = [move[0], move[1] ?? "waste"].map((place) => cardAt(now, place)?.[0] ?? "-");
  return book.moves[kinds.join("+")]?.includes(ranks.join(""));
}

// Every place that can show a card.
export function placesOf(book, now) {
  return [...now.slots.keys()].map(String).concat(book.piles.filter((pile) => pile === "waste" || pile === "next"));
}

export function legalMoves(book, now) {
  const tries = (place) => [[place], ...partnersOf(book, now, place).map((other) => [place, other])];
  const free = placesOf(book, now).filter((place) => isFree(book, now, place));
  return [["stock"], ...free.flatMap(tries)].filter((move) => isLegal(book, now, move));
}

export function scoreOf(book, now) {
  const cleared = book.bonusGroups.filter((slots) => slots.every((each) => !now.slots[each]));
  return now.points + book.bonusTotals[cleared.length];
}

const slotsWithCards = (now) => [...now.slots.keys()].filter((slot) => now.slots[slot]).map(String);

// The places whose cards could pair with this one, were the ranks right.
function partnersOf(book, now, source) {
  const isParent = (place) => book.moves["slot+parent"] && kindOf(book, now, place, source) === "parent";
  const places = [...slotsWithCards(now), ...book.piles];
  return places.filter((place) => place !== source && (isFree(book, now, place) || isParent(place)));
}

// The legal move that a drop makes, if any: its two places, or the one that the rulebook lists.
export function dropMove(book, now, source, target) {
  const listed = book.drops[now.waste.length ? "withWaste" : "noWaste"][`${kindOf(book, now, source)} ${target}`];
  const moves = [[source, target], ...(listed ? [[listed === "itself" ? source : listed]] : [])];
  return target && moves.find((move) => isLegal(book, now, move));
}

// The `Drops` of game/play/gestures.py.
export function dropsFrom(book, now, source, showsSums) {
  const partners = partnersOf(book, now, source);
  const likely = [...new Set([...partners, ...book.piles])].filter((place) => place !== source);
  const legal = likely.filter((place) => dropMove(book, now, source, place));
  if (isLegal(book, now, [source])) return { likely: [book.destination], unlikely: [], lit: legal };
  const unlikely = slotsWithCards(now).filter((place) => place !== source && !partners.includes(place));
  return { likely, unlikely, lit: showsSums || !book.pairsCards ? legal : [...legal, ...partners] };
}

export function after(book, now, move) {
  const next = { ...now, slots: [...now.slots], stock: [...now.stock], waste: [...now.waste] };
  if (move[0] === "stock") {
    if (!now.stock.length) return { ...next, stock: next.waste, waste: [], resets: now.resets + 1, run: 0 };
    return { ...next, waste: [...now.waste, now.stock[0]], stock: now.stock.slice(1), run: 0 };
  }
  for (const place of move) {
    if (isSlot(place)) next.slots[place] = null;
    else if (place === "waste") next.waste.pop();
    else next.stock.shift();
  }
  if (book.destination === "waste") next.waste.push(cardAt(now, move[0]));
  next.points += book.runPoints[now.run] ?? 0;
  // A plain deal has no goal written down, and counts every card that leaves a slot.
  const counts = (place) =>
    book.goal?.[isSlot(place) ? "slot" : place].includes(cardAt(now, place)[0]) ?? isSlot(place);
  const gain = book.goal?.points ? scoreOf(book, next) - scoreOf(book, now) : move.filter(counts).length;
  return { ...next, run: now.run + 1, left: Math.max(now.left - gain, 0) };
}

const wordsOf = (text = "") => text.match(/\S+/g) ?? [];

// The slots, the waste and the stock, from a save's `position` or else its `cards`.
function dealt(book, { cards, position }) {
  if (position) {
    const [rest, stock] = position.split("Stock:");
    const [slots, waste] = rest.split("Waste:").map(wordsOf);
    return [slots.map((code) => (code === "--" ? null : code)), waste ?? [], wordsOf(stock)];
  }
  const stock = cards.split(" ");
  if (!stock.every((card) => CARDS.includes(card))) throw new Error("Damaged save");
  return [stock.splice(0, book.children.length), stock.splice(0, book.turnedAtStart), stock];
}

// A save's moves and cursor, and the steps that the player has taken since.
export class Line {
  constructor(book, save) {
    const [slots, waste, stock] = dealt(book, save);
    const start = { slots, waste, stock, resets: 0, run: 0, points: 0, left: book.left ?? slots.length };
    start.points -= scoreOf(book, start); // a row or a peak that starts empty earns nothing
    Object.assign(this, { book, positions: [start], moves: [], cursor: 0 });
    for (const text of wordsOf(save.moves)) this.step(this.#placesOf(text));
    this.cursor = Math.min(save.cursor, this.cursor);
    if (!this.now) throw new Error("Damaged save");
    for (const step of wordsOf(save.steps)) this.step(step);
  }

  get now() {
    return this.positions[this.cursor];
  }

  #placesOf(text) {
    if (text === "draw" || text === "reset") return "stock";
    const pileOf = (code) => ["waste", "next"].find((pile) => cardAt(this.now, pile) === code);
    return text.split("+").map((code) => pileOf(code) ?? this.now.slots.indexOf(code)).join("+");
  }

  // Takes "undo", "redo", "restart", or places joined by "+". Returns whether the cursor moved.
  step(text) {
    const [from, move] = [this.cursor, text.split("+")];
    if (text === "undo" || text === "restart") this.cursor = text === "undo" ? Math.max(from - 1, 0) : 0;
    else if (text === "redo") this.cursor = Math.min(from + 1, this.moves.length);
    else if (isLegal(this.book, this.now, move)) {
      // Only a different move discards the line that Redo could walk.
      if (!this.moves[from]?.every((place) => move.includes(place))) {
        this.positions.splice(from + 1, Infinity, after(this.book, this.now, move));
        this.moves.splice(from, Infinity, move);
      }
      this.cursor++;
    }
    return this.cursor !== from;
  }
}
