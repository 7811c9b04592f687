// Follows a rulebook that Python's rules wrote (tools/build/early_play.py), until Python comes.
// A place is a slot's number or a pile's name, as text. A move is the places touched.

export const isSlot = (place) => place >= 0;
export const isWon = (now) => !now.slots.some(Boolean);
export const cardAt = (now, place) => ({ waste: now.waste.at(-1), next: now.stock[0] })[place] ?? now.slots[place] ?? null;
export const lyingOn = (book, now, slot) => book.under[slot].filter((child) => now.slots[child]);

export function start(book, cards) {
  const [size, turned] = [book.under.length, book.under.length + book.turnedAtStart];
  return { slots: cards.slice(0, size), waste: cards.slice(size, turned), stock: cards.slice(turned), resets: 0, run: 0, score: 0 };
}

// How the rulebook names a place: a pile, a free "slot", or a "parent" freed by the place before.
export function kindOf(book, now, place, before) {
  if (!isSlot(place)) return place;
  const [first, second] = lyingOn(book, now, place);
  return first === undefined ? "slot" : String(first) === before && second === undefined ? "parent" : "covered";
}

export const isFree = (book, now, place) => !!cardAt(now, place) && (isSlot(place) ? kindOf(book, now, place) === "slot" : book.playablePiles.includes(place));

export function isLegal(book, now, move) {
  if (isWon(now) || move[0] === move[1]) return false;
  if (move.join() === "stock") return now.stock.length > 0 || (now.waste.length > 0 && now.resets < (book.resets ?? Infinity));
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
  const cleared = book.rows[0].filter((slot) => !next.slots[slot]).length;
  next.score += (book.runPoints[next.run++] ?? 0) + (book.rows[0].includes(+move[0]) ? (book.peakPoints[cleared - 1] ?? 0) : 0);
  return next;
}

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
    const placeOf = (code) => ["waste", "next"].find((pile) => cardAt(this.now, pile) === code) ?? this.now.slots.indexOf(code);
    return /^[a-z]/.test(text) ? ["stock"] : text.split("+").map(placeOf);
  }

  // "undo", "redo", or places joined by "+". Returns the move made or taken back, if there was one.
  step(text) {
    if (text === "undo") return this.cursor > 0 && this.moves[--this.cursor];
    if (text === "redo") return this.cursor < this.moves.length && this.moves[this.cursor++];
    const move = text.split("+");
    if (!isLegal(this.book, this.now, move)) return false;
    if (this.moves[this.cursor]?.slice().sort().join() !== [...move].sort().join()) {
      this.positions.splice(this.cursor + 1, Infinity, after(this.book, this.now, move));
      this.moves.splice(this.cursor, Infinity, move);
    }
    return this.moves[this.cursor++];
  }
}
