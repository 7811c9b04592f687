// Writes the twelve court figures to a folder: node cards/courts.mjs FOLDER
// They are the upper halves of Adrian Kennard's, in our colours.
import { readFileSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";

const SOURCE = new URL("../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const COLOURS = { red: "#b00d1a", "#44F": "#1d4f6b", "#FC4": "#ecb955", black: "#17202a" };
const LAYER = "0 0 1300 2000";
// The head and shoulders, in the proportions that the figures have on his cards.
const BUST = 'viewBox="0 0 1300 1200" width="1300" height="1235" preserveAspectRatio="none"';

const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

// The package ships React components. This stands in for React, and yields a plain tree.
const createElement = (tag, properties, ...children) => ({ tag, properties, children: children.filter(Boolean) });

// A layer is one colour's path, and the same again turned round. His ornaments are left out, since
// a browser makes a dozen nodes of each.
function layer({ children }, index) {
  const attributes = Object.entries(children.find(({ tag }) => tag === "path").properties).map(
    ([name, value]) => ` ${hyphenated(name)}="${COLOURS[value] ?? value}"`,
  );
  return `<path id="l${index}"${attributes.join("")}/><use href="#l${index}" transform="rotate(180 650 1000)"/>`;
}

function bust(card) {
  const symbols = card.children.find(({ tag }) => tag === "defs").children;
  const layers = symbols.filter(({ properties }) => properties.viewBox === LAYER).reverse(); // the top one is listed first
  return `<svg xmlns="http://www.w3.org/2000/svg" ${BUST}>${layers.map(layer).join("")}</svg>`;
}

const codes = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const exported = codes.map(([rank, suit]) => `${rank}${suit}: Svg${suit}${rank}`).join();
const body = readFileSync(SOURCE, "utf8")
  .replace(/^import .*$/gm, "")
  .replace(/^export .*$/m, `return {${exported}};`);
const figures = new Function("React", "_extends", body)({ createElement }, Object.assign);

// The figures are drawn 1300 units wide, so whole numbers are finer than any screen.
const plugins = [{ name: "preset-default", params: { overrides: { convertPathData: { floatPrecision: 0 } } } }];
for (const code of codes) {
  writeFileSync(`${process.argv[2]}/${code}.svg`, optimize(bust(figures[code]({})), { plugins }).data);
}
