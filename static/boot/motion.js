// Plays the motion that game/view/effects.py describes. The real cards change at once; what flies
// is a copy that takes no input.

import { CARDS, FACE } from "cairn:facts";
import { afterNextFrame, button, byId } from "./page.js";

const TIMING = { duration: 220, easing: "ease-out", fill: "backwards" }; // as in effects.css
const THROWN_CARDS = 36;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let celebrations = 0; // counts each start and end, so that one that was called off does not begin

const face = (place) => button(place).firstElementChild;
const between = (least, most) => least + Math.random() * (most - least);
const card = (code, manner, style) => `<span class="card ${manner}" data-face="${code}" style="${style}">${FACE}</span>`;

export function prepareMotion() {
  for (const layer of [byId("effects"), byId("celebration")]) {
    layer.addEventListener("animationend", ({ target }) => target.parentNode === layer && target.remove());
  }
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, endCelebration, true);
}

function endCelebration() {
  celebrations++;
  if (byId("celebration").firstChild) byId("celebration").replaceChildren();
}

// Call it before painting, since measuring a changed page forces a layout.
export function showMotion({ isDeal, flights = [], oldWaste, turned = [], moments = [], isWin }) {
  if (reduced.matches) return;
  endCelebration();
  if (isDeal) return deal();
  const layer = byId("effects").getBoundingClientRect();
  const box = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - layer.x, y: y - layer.y, width: width || 1, height: height || 1 }; // a hidden frame has no size
  };
  const copies = flights.map(([code, source, target]) => copy(code, manner(source, target), box(face(source)), box(button(target))));
  copies.push(...moments.map(([kind, slots, text]) => moment(kind, slots.map(button).map(box), text)));
  // The real card stays out of sight until its copy lands.
  for (const target of new Set(flights.map((flight) => flight[2]))) {
    if (target === "waste" && oldWaste) copies.push(copy(oldWaste, "resting", box(button(target)), box(button(target))));
    else if (target !== "stock" && target !== "foundation") face(target).animate({ opacity: [0, 0.01] }, TIMING);
  }
  for (const slot of turned) face(slot).animate({ scale: ["0.05 1", "1"] }, TIMING);
  byId("effects").insertAdjacentHTML("beforeend", copies.join(""));
  if (isWin) celebrate();
}

// A frame later, so that the winning move shows without waiting for so many new cards.
async function celebrate() {
  const mine = ++celebrations;
  await afterNextFrame();
  if (mine === celebrations) byId("celebration").innerHTML = Array.from({ length: THROWN_CARDS }, thrown).join("");
}

function deal() {
  byId("effects").replaceChildren();
  const stock = button("stock").getBoundingClientRect();
  const slots = [...document.querySelectorAll(".tableau [data-place]")].map((slot) => [slot, slot.getBoundingClientRect()]);
  slots.forEach(([slot, { x, y }], index) => {
    const frames = { translate: [`${stock.x - x}px ${stock.y - y}px`, "0 0"], opacity: [0, 1, 1] };
    slot.firstElementChild.animate(frames, { ...TIMING, delay: index * 9 });
  });
}

function manner(source, target) {
  if (target === "foundation") return "leaving";
  return `flying ${source === "stock" ? "turning-up" : target === "stock" ? "turning-down" : ""}`;
}

function copy(code, how, start, end) {
  const size = `--card-width:${end.width}px;--card-ratio:${end.height / end.width}`;
  const from = `translate(${start.x}px,${start.y}px) scale(${start.width / end.width},${start.height / end.height})`;
  return card(code, how, `${size};--from:${from};--to:translate(${end.x}px,${end.y}px)`);
}

function moment(kind, boxes, text) {
  const [first, last] = [boxes[0], boxes.at(-1)];
  const width = last.x + last.width - first.x;
  const span = Object.assign(document.createElement("span"), { className: `moment ${kind}`, textContent: text });
  span.style.cssText = `--x:${first.x + width / 2}px;--y:${first.y + first.height / 2}px;--width:${width}px`;
  return span.outerHTML;
}

function thrown() {
  const path = `--across:${between(-75, 75)}vw;--peak:${between(0, 32)}vh;--spin:${between(-540, 540)}deg`;
  return card(CARDS[Math.floor(between(0, CARDS.length))], "thrown", `--card-width:clamp(36px,8vmin,72px);${path};--delay:${between(0, 0.6)}s`);
}

// What is seen of a dragged card moves. Its button stays, to take input.
export function carry(dragged, across, down) {
  dragged.toggleAttribute("data-dragging", true);
  for (const part of dragged.querySelectorAll(":scope > :is(.face, .mark)")) part.style.translate = `${across}px ${down}px`;
}

export function letGo(dragged, slidesBack) {
  dragged.toggleAttribute("data-dragging", false);
  for (const part of dragged.querySelectorAll(":scope > :is(.face, .mark)")) {
    if (slidesBack && !reduced.matches) part.animate({ translate: [part.style.translate || "0 0", "0 0"] }, TIMING);
    part.style.translate = "";
  }
}
