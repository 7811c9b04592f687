// The view of an early table. It must be what game/view/ paints for the same position.

import { RUN_SIZES } from "cairn:facts";
import { root } from "../page.js";
import { languageFor, word } from "../words.js";
import { isDeadEnd, pileMoves } from "./dead-end.js";
import { cardAt, isFree, isLegal, isSlot, isWon, kindOf, lyingOn } from "./rulebook.js";

const present = (condition) => (condition ? "" : null);
const truly = (condition) => (condition ? "true" : null);

export function picture({ book, now, cursor, moves }, selected, marksPlayable) {
  const piles = book.piles.filter((pile) => pile === "waste" || pile === "next");
  const places = [...now.slots.keys()].map(String).concat(piles);
  const goTogether = (one, other) => isLegal(book, now, [one, other]) || isLegal(book, now, [other, one]);
  const isPlayable = (place) => isLegal(book, now, [place]) || places.some((other) => goTogether(place, other));
  const run = book.hasRuns ? now.run : 0;
  const runSize = isWon(now) ? 0 : RUN_SIZES.filter((least) => run >= least).length;
  const resetsLeft = book.countsResets ? book.resets - now.resets : 0;
  const cleared = book.bonusGroups.filter((slots) => slots.every((each) => !now.slots[each])).length;
  const score = now.points + book.bonusTotals[cleared];
  const deadEnd = pileMoves(book, now).length ? "stuckWithMoves" : "stuck";
  const standing = isDeadEnd(book, now) ? `${word(deadEnd)} ` : "";
  const view = {
    "place-stock": stock(book, now),
    "stock-count": { text: now.stock.length },
    moves: { text: cursor },
    points: { text: book.playsForScore ? score.toLocaleString(languageFor(root.lang).locale) : score },
    score: { text: score, "data-counter": book.keepsScore ? "score" : null },
    resets: { text: resetsLeft, "data-counter": book.countsResets ? "resets" : null },
    run: { text: run },
    "run-counter": { hidden: present(!runSize), "data-size": String(runSize) },
    undo: { "aria-disabled": truly(!cursor) },
    redo: { "aria-disabled": truly(cursor === moves.length) },
    "status-standing": { text: standing, "data-has-text": present(standing) },
    win: { hidden: present(!isWon(now)) },
    "win-title": { text: word("won") },
    "win-next": { text: word("nextDeal") },
  };
  if (book.piles.includes("foundation")) view["place-foundation"] = { "aria-label": word("foundation") };
  for (const place of places) {
    const attributes = isSlot(place) ? slot(book, now, place, selected) : pile(book, now, place);
    attributes["aria-pressed"] = book.pairsCards && isFree(book, now, place) ? String(place === selected) : null;
    const isMarked = marksPlayable && isPlayable(place);
    attributes["data-playable"] = present(isMarked);
    if (isMarked) attributes["aria-label"] = word("playable", { place: attributes["aria-label"] });
    view[`place-${place}`] = attributes;
  }
  book.rows.forEach((slots, index) => {
    const shown = slots.map((each) => view[`place-${each}`]["data-shows"]);
    const count = shown.filter((side) => side === "back").length;
    const name = count ? "rowFaceDown" : shown.some(Boolean) ? "row" : "rowEmpty";
    view[`row-${index + 1}`] = { "aria-label": word(name, { row: index + 1, count }) };
  });
  return view;
}

function slot(book, now, place, selected) {
  const card = now.slots[place];
  const [first, second] = lyingOn(book, now, place).map((child) => word(now.slots[child]));
  const face = first && book.hidesCoveredCards ? null : card;
  const isReachable = book.moves["slot+parent"] && kindOf(book, now, place, selected) === "parent";
  const takesInput = card && (!first || isReachable);
  const row = book.rows.findIndex((slots) => slots.includes(+place));
  const name = face && word("slot", { card: word(face), row: row + 1, number: book.rows[row].indexOf(+place) + 1 });
  return {
    hidden: present(!card),
    "data-card": face,
    "data-shows": face ? "face" : card && "back",
    "data-draggable": present(face && !second),
    "data-under": lyingOn(book, now, place).join(" "),
    "aria-label": name && first ? word(second ? "coveredByTwo" : "coveredByOne", { place: name, first, second }) : name,
    "aria-hidden": truly(card && !face),
    "aria-disabled": truly(card && !takesInput),
    tabindex: takesInput ? "0" : "-1",
  };
}

function pile(book, now, place) {
  const card = cardAt(now, place);
  return {
    "data-place": place,
    "data-card": card,
    "data-shows": card && "face",
    "data-stacked": present((place === "waste" ? now.waste : now.stock).length > 1),
    "data-draggable": present(isFree(book, now, place)),
    "aria-label": card ? word(place, { card: word(card) }) : word(`${place}Empty`),
    tabindex: book.playablePiles.includes(place) ? "0" : "-1",
  };
}

function stock(book, now) {
  const [count, canDraw, showsTop] = [now.stock.length, isLegal(book, now, ["stock"]), book.piles.includes("next")];
  return {
    "data-shows": count ? (showsTop ? "draw" : "back") : canDraw ? "reset" : null,
    "data-stacked": present(count > 1 && !showsTop),
    "data-draggable": present(count),
    "aria-label": count ? word("draw", { count }) : word(canDraw ? `reset${now.waste.length}` : "nextEmpty"),
    "aria-disabled": truly(!count && !canDraw),
  };
}
