// How test_fit.py poses the still table, and what it measures there.

const SLACK = 0.75;
const STACKS = [".row", "#place-stock", "#place-waste"]; // whose cards are meant to lie on each other
const all = (selector) => [...document.querySelectorAll(selector)];
const boxOf = (element) => element.getBoundingClientRect();
const textsOf = (element) => [...element.childNodes].filter((node) => node.data?.trim());
const isInside = (a, b) => Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) > -SLACK;
const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;

// Every range is updated at each change of the page until it is collected, so there is only one.
const range = new Range();
const byId = (id) => document.getElementById(id);
const boards = {};
const posed = new Map(); // for each "id attribute", its first value and its present one

// Only what differs from the last pose is touched, which keeps a sweep quick.
function pose(view) {
  const game = view.page["data-game"];
  if (!boards[game]?.isConnected) {
    show({});
    byId("board-home").innerHTML = byId(`${game}-markup`).textContent;
    boards[game] = byId("board-home").firstChild;
    posed.clear();
  }
  show(view);
}

function show(view) {
  for (const [id, attributes] of Object.entries(view)) {
    for (const name of Object.keys(attributes)) {
      if (posed.has(`${id} ${name}`)) continue;
      const first = name === "html" ? byId(id).innerHTML : byId(id).getAttribute(name);
      posed.set(`${id} ${name}`, { id, name, first, now: first });
    }
  }
  for (const each of posed.values()) {
    const { id, name, first, now } = each;
    each.now = name in (view[id] ?? {}) ? view[id][name] : first;
    if (each.now === now) continue;
    if (name === "html") byId(id).innerHTML = each.now;
    else if (each.now === null) byId(id).removeAttribute(name);
    else byId(id).setAttribute(name, each.now);
  }
}

// Labels, the last counters and the last moves of a line may give way, but only whole, and only to where a screen reader finds them.
function isSeen(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const counter = element.closest("#resets-counter, #clock-counter, .target:not([data-friend]), #ascent-line > li");
  if (counter && !overlap(boxOf(counter), boxOf(counter.parentNode))) return false;
  return [element, element.parentNode].every((each) => getComputedStyle(each).clipPath === "none");
}

// A line's own box is taller than its ink.
function linesOf(element) {
  const { fontSize, textOverflow } = getComputedStyle(element);
  const size = parseFloat(fontSize);
  const isShortened = textOverflow === "ellipsis";
  return textsOf(element).flatMap((node) => {
    range.selectNode(node);
    return [...(isShortened ? element : range).getClientRects()].map(({ x, y, width, height }) => ({
      element,
      name: node.data.slice(0, 20),
      box: new DOMRect(x, y + height / 2 - size * 0.4, width, size * 0.8),
    }));
  });
}

function faults() {
  const found = [];
  const isOver = document.querySelector("#win:not([hidden]), #dead-end[data-stuck]");
  const isUnderPanel = (element) => isOver && element.closest("#board-home, .pebbles");
  const solids = all("#app :is(button, .fan > *, .pebble, .panel)").filter((each) => isSeen(each) && !isUnderPanel(each))
    .map((element) => ({ element, name: element.id || element.ariaLabel || element.className, box: boxOf(element) }));
  const lines = all("#app :not(svg, use, .row *)").filter((each) => textsOf(each).length && isSeen(each) && !isUnderPanel(each)).flatMap(linesOf);
  const things = [...solids, ...lines];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
  for (const room of all(".talk, .slab").filter(isSeen)) {
    if (room.scrollHeight > room.clientHeight + 1) found.push(`${room.className} scrolls`);
  }
  for (const { element, name, box } of things) {
    const rooms = [element.closest(".fan > *, button, .counters, .pebble"), element.closest(".controls, .panel, .talk, .bar, .facts, .app")];
    if (!rooms.every((room) => !room || isInside(box, boxOf(room)))) found.push(`${name} is cut off`);
  }
  for (const { element, name, box } of solids) {
    if (element.matches(".pebble")) continue; // it is not for tapping
    const least = element.matches(".card, .pad *") ? 20 : 44;
    if (Math.min(box.width, box.height) < least - 0.1) found.push(`${name} is too small`);
  }
  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      if (!overlap(one.box, other.box) || STACKS.some((stack) => one.element.closest(stack) && other.element.closest(stack))) continue;
      const isHeld = [[one, other], [other, one]].some(([a, b]) => solids.includes(a) && a.element.contains(b.element));
      if (!isHeld) found.push(`${one.name} overprints ${other.name}`);
    }
  });
  return found;
}

const rowBoxes = () => all(".row").map((row) => Object.values(boxOf(row).toJSON()).map(Math.round)).join();
const rankHeight = (selector) => parseFloat(getComputedStyle(document.querySelector(`${selector} > .face`), "::before").height);

// The size of each text that shows on the table.
const textSizes = () => Object.fromEntries(all("#app :not(svg, use)")
  .filter((each) => textsOf(each).length && isSeen(each))
  .map((each) => [`${each.id} ${textsOf(each)[0].data}`, parseFloat(getComputedStyle(each).fontSize)]));

// The waste's width, and its distance from the nearest card, both in widths of a card.
function measureWaste() {
  const waste = boxOf(byId("place-waste"));
  const cards = all(".row > .card").map(boxOf);
  const distances = cards.map(({ left, right, top, bottom }) =>
    Math.max(waste.left - right, left - waste.right, waste.top - bottom, top - waste.bottom));
  return [waste.width / cards[0].width, Math.min(...distances) / cards[0].width];
}

// For each card of a fanned stock: whether its rank is clear of the cards on it, and what a tap there finds.
function measureFan() {
  const stock = boxOf(byId("place-stock"));
  return all("#place-stock, #stock-fan > .card").map((card) => {
    const { left, right, top } = boxOf(card);
    const rank = getComputedStyle(card.firstElementChild, "::before");
    const size = parseFloat(rank.width);
    const edges = rank.alignSelf === "end" ? [right - size, right - 2] : [left + 2, left + size];
    const found = edges.map((x) => document.elementFromPoint(x, top + size / 2));
    return {
      code: card.dataset.face,
      fromStock: Math.abs(left - stock.left),
      rankShows: size >= 18 && found.every((each) => each === card),
      place: found[0].closest("[data-place]")?.dataset.place,
    };
  });
}

const offeredIn = (selector) =>
  all(`${selector} :is([data-opens], [data-command])`).filter(isSeen).map(({ dataset }) => dataset.opens ?? dataset.command);

// Opens each dialog in turn, and joins what `measure` gives for its selector.
function inDialogs(names, measure) {
  return names.flatMap((name) => {
    document.body.insertAdjacentHTML("beforeend", byId(`${name}-markup`).textContent);
    byId(`${name}-dialog`).show();
    const measured = measure(`#${name}-dialog`);
    byId(`${name}-dialog`).remove();
    return measured;
  });
}
