// The view of an early table, looked up in what tools/build/early_looks.py wrote down from the real
// view. This file only says which situation the table is in, and fills in the fields.

import { root } from "../page.js";
import { filled, languageFor, looks, word } from "../words.js";
import { cardAt, isCleared, isLegal, isSlot, isWon, legalMoves, lyingOn, placesOf, scoreOf } from "./rulebook.js";

const piece = (index) => looks().pieces[index];
const lookOf = (book) => looks().tables[book.name];
const stepFor = (steps, figure) => (steps.find(([most]) => figure <= most) ?? steps.at(-1))[1];

function withFields(attributes, fields) {
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, value && filled(value, fields)]));
}

// The first use of a language's format would delay the first cards, and small numbers need none.
const fieldsOf = (figure) => ({
  digits: figure,
  number: figure < 1000 ? figure : figure.toLocaleString(languageFor(root.lang).locale),
});

// What the view may depend on, apart from the cards. A figure is null while the game has none.
function figuresOf({ book, now, cursor, moves }, beat) {
  return {
    stock: now.stock.length,
    resets: now.resets,
    score: scoreOf(book, now),
    run: now.run,
    moves: cursor,
    undone: moves.length - cursor,
    recyclable: !now.stock.length && isLegal(book, now, ["stock"]) ? now.waste.length : null,
    beat,
    [`left ${book.resets ? now.resets : 0}`]: now.left,
    cleared: isCleared(now) ? 0 : null,
    won: isWon(now) ? 0 : null,
  };
}

export function greeting(book, beat, wantsTip) {
  if (book.greetings) return book.greetings[+wantsTip];
  return filled(stepFor(piece(lookOf(book).greetings)[+wantsTip], beat ?? 0), fieldsOf(beat));
}

export function picture({ line, selected, beat, label }, marksPlayable) {
  const { book, now } = line;
  const [look, figures, moves] = [lookOf(book), figuresOf(line, beat), legalMoves(book, now)];
  const view = Object.fromEntries(look.view.map(piece));
  const add = (part, fields) => {
    for (const [id, attributes] of Object.entries(part)) view[id] = { ...view[id], ...withFields(attributes, fields) };
  };
  const { views = [], parts = [], fans } = book; // what a puzzle or a challenge adds
  for (const each of views) add(each);
  for (const [name, steps] of [...look.parts.map(piece), ...parts]) {
    const figure = figures[name] ?? null;
    if (figure !== null) add(stepFor(steps, figure), fieldsOf(figure));
  }
  const names = piece(look.names);
  const places = placesOf(book, now);
  const relabel = (place, attributes, fields) =>
    add({ [`place-${place}`]: attributes }, { place: view[`place-${place}`]["aria-label"], ...fields });
  for (const place of places) view[`place-${place}`] = placeView(book, now, place, selected);
  if (fans) {
    const fanOut = (pile, named, peeping) => {
      const [tag, attributes] = fans.child;
      view[`${pile}-fan`] = { children: peeping.map((code) => [tag, withFields(attributes, { code })]).reverse() };
      const cards = named.map((code) => word(code)).join(fans.between);
      if (cards) relabel(pile, fans[pile], { code: named[0], count: named.length, cards });
    };
    const under = now.waste.slice(0, -1).reverse();
    fanOut("stock", now.stock, now.stock.slice(1));
    if (book.playablePiles.length) fanOut("waste", under, under);
  }
  for (const place of places) {
    if (marksPlayable && moves.some((move) => move.includes(place))) relabel(place, names.playable);
  }
  book.rows.forEach((slots, index) => {
    const sides = slots.map((each) => view[`place-${each}`]["data-shows"]).filter(Boolean);
    const backs = sides.filter((side) => side === "back").length;
    view[`row-${index + 1}`] = { "aria-label": names.rows[index][sides.length && backs + 1] };
  });
  const standing = moves.length || isWon(now) ? "" : `${word("stuck")} `;
  view["status-standing"] = { text: standing, "data-has-text": standing ? "" : null };
  return { ...view, "deal-label": { text: label } };
}

function placeView(book, now, place, selected) {
  const [look, code] = [lookOf(book), cardAt(now, place)];
  const covering = isSlot(place) ? lyingOn(book, now, place).map(String) : [];
  const count = isSlot(place) ? covering.length : Math.min((place === "waste" ? now.waste : now.stock).length, 2);
  const selection = [place, ...covering].includes(selected) ? " selected" : "";
  const situation = `${isSlot(place) ? "slot" : place} ${code ? count + selection : "empty"}`;
  const [first, second] = covering.map((child) => word(now.slots[child]));
  const name = code && filled(piece(look.names).places[place], { card: word(code) });
  return withFields(piece(look.places)[situation], { code, place: name, first, second });
}
