// Follows a rulebook that Python's rules wrote (tools/build/early_play.py), until Python comes.
// A place is a slot's number or a pile's name, as text. A move is the places touched.

export const isSlot = (place) => place >= 0;
export const isWon = (now) => !now.slots.some(Boolean);
export const lyingOn = (book, now, slot) => book.children[slot].filter((child) => now.slots[child]);

export function cardAt(now, place) {
  if (place === "waste") return now.waste.at(-1) ?? null;
  return (place === "next" ? now.stock[0] : now.slots[place]) ?? null;
}

export function start(book, cards) {
  const stock = [...cards];
  const slots = stock.splice(0, book.children.length);
  const waste = stock.splice(0, book.turnedAtStart);
  return { slots, waste, stock, resets: 0, run: 0, score: 0 };
}

// How the rulebook names a place: a pile, a free "slot", or a "parent" freed by the place before.
export function kindOf(book, now, place, before) {
  if (!isSlot(place)) return place;
  const [first, second] = lyingOn(book, now, place);
  if (first === undefined) return "slot";
  return String(first) === before && second === undefined ? "parent" : "covered";
}

export function isFree(book, now, place) {
  if (!cardAt(now, place)) return false;
  return isSlot(place) ? kindOf(book, now, place) === "slot" : book.playablePiles.includes(place);
}

const canReset = (book, now) => now.waste.length > 0 && now.resets < (book.resets ?? Infinity);

export function isLegal(book, now, move) {
  if (isWon(now) || move[0] === move[1]) return false;
  if (move.join() === "stock") return now.stock.length > 0 || canReset(book, now);
  const kinds = move.map((place, index) => kindOf(book, now, place, move[index - 1]));
  const ranks = [move[0], move[1] ?? "waste"].map((place) => cardAt(now, place)?.[0] ?? "-");
  return book.moves[kinds.join("+")]?.split(" ").includes(ranks.join("")) ?? false;
}

export function after(book, now, move) {
  const next = { ...now, slots: [...now.slots], stock: [...now.stock], waste: [...now.waste] };
  if (move[0] === "stock") {
    if (now.stock.length) next.waste.push(next.stock.shift());
    else Object.assign(next, { stock: next.waste, waste: [], resets: now.resets + 1 });
    return { ...next, run: 0 };
  }
  for (const place of move) {
    if (isSlot(place)) next.slots[place] = null;
    else if (place === "waste") next.waste.pop();
    else next.stock.shift();
  }
  if (book.destination === "waste") next.waste.push(cardAt(now, move[0]));
  return { ...next, run: next.run + 1, score: next.score + points(book, next, move[0]) };
}

// For the card just taken from `place`: its part in the run, and the peak that it may have cleared.
function points(book, now, place) {
  const peaks = book.rows[0];
  const cleared = peaks.filter((slot) => !now.slots[slot]).length;
  const forPeak = peaks.includes(Number(place)) ? book.peakPoints[cleared - 1] : 0;
  return (book.runPoints[now.run] ?? 0) + (forPeak ?? 0);
}

const isSameMove = (one, other) => [...one].sort().join() === [...other].sort().join();

// A save's moves and cursor, and the steps that the player has taken since.
export class Line {
  constructor(book, { cards, moves, cursor, steps }) {
    Object.assign(this, { book, positions: [start(book, cards.split(" "))], moves: [], cursor: 0 });
    for (const text of moves.match(/\S+/g) ?? []) this.step(this.#placesOf(text).join("+"));
    this.cursor = Math.min(cursor, this.cursor);
    for (const step of steps.match(/\S+/g) ?? []) this.step(step);
  }

  get now() {
    return this.positions[this.cursor];
  }

  #placesOf(text) {
    if (/^[a-z]/.test(text)) return ["stock"]; // a draw or a reset; cards are in capitals
    const pileOf = (code) => ["waste", "next"].find((pile) => cardAt(this.now, pile) === code);
    return text.split("+").map((code) => pileOf(code) ?? this.now.slots.indexOf(code));
  }

  // "undo", "redo", or places joined by "+". Returns the move made or taken back, if there was one.
  step(text) {
    if (text === "undo") return this.cursor > 0 && this.moves[--this.cursor];
    if (text === "redo") return this.cursor < this.moves.length && this.moves[this.cursor++];
    const move = text.split("+");
    if (!isLegal(this.book, this.now, move)) return false;
    if (!isSameMove(move, this.moves[this.cursor] ?? [])) {
      this.positions.splice(this.cursor + 1, Infinity, after(this.book, this.now, move));
      this.moves.splice(this.cursor, Infinity, move);
    }
    return this.moves[this.cursor++];
  }
}
