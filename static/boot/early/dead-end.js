// Finds a dead end while Python loads, by trying the rulebook's moves.

import { after, isFree, isLegal, isWon, partnersOf, slotsWithCards } from "./rulebook.js";

// The legal moves that begin at one of these places.
function movesFrom(book, now, places) {
  const tries = (place) => [[place], ...partnersOf(book, now, place).map((other) => [place, other])];
  const free = places.filter((place) => isFree(book, now, place));
  return free.flatMap(tries).filter((move) => isLegal(book, now, move));
}

// The draw comes first, since it soonest finds a card that fits.
export function pileMoves(book, now) {
  const draws = isLegal(book, now, ["stock"]) ? [["stock"]] : [];
  return [...draws, ...movesFrom(book, now, book.playablePiles)];
}

export function isDeadEnd(book, start) {
  const slots = slotsWithCards(start);
  if (isWon(start) || movesFrom(book, start, slots).length) return false;
  if (!book.endsWhenDrawsAreFutile) return !pileMoves(book, start).length;

  const fits = (card) => slots.some((slot) => isLegal(book, { ...start, waste: [card] }, ["waste", slot]));
  const seen = new Set();
  const canBringUpAFit = (now) => {
    const piles = `${now.stock} ${now.waste}`;
    if (seen.has(piles)) return false;
    seen.add(piles);
    if (now.waste.length && fits(now.waste.at(-1))) return true;
    return pileMoves(book, now).some((move) => canBringUpAFit(after(book, now, move)));
  };
  return !(start.stock.some(fits) || (start.waste.some(fits) && canBringUpAFit(start)));
}
