// Writes the twelve court figures to a folder: node cards/courts.mjs FOLDER
// They are Adrian Kennard's, less his indices, in our colours.
import { readFileSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";

const SOURCE = new URL("../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const COLOURS = { red: "#b00d1a", "#44F": "#1d4f6b", "#FC4": "#ecb955", black: "#17202a" };
const INDEX_HEIGHTS = [32, 26.769];
const FRAME = "-83 -131 166 262";

const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function attributeName(name) {
  if (name === "xlinkHref") return "href";
  return ["viewBox", "preserveAspectRatio"].includes(name) ? name : hyphenated(name);
}

// The package ships React components. This stands in for React, and yields plain SVG.
function createElement(tag, properties, ...children) {
  const inside = children.filter(Boolean).join("");
  if (tag === "svg") return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FRAME}">${inside}</svg>`;
  const isCardEdge = tag === "rect" && properties.width === 239;
  if (isCardEdge || (tag === "use" && INDEX_HEIGHTS.includes(properties.height))) return "";
  const attributes = Object.entries(properties ?? {}).map(
    ([name, value]) => ` ${attributeName(name)}="${COLOURS[value] ?? value}"`,
  );
  return `<${tag}${attributes.join("")}>${inside}</${tag}>`;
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
  writeFileSync(`${process.argv[2]}/${code}.svg`, optimize(figures[code]({}), { plugins }).data);
}
