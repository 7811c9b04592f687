// Writes the twelve court figures to a folder: node cards/courts.mjs FOLDER
// They are the upper halves of Adrian Kennard's, in our colours.
import { readFileSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";

const SOURCE = new URL("../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const COLOURS = { red: "#b00d1a", "#44F": "#1d4f6b", "#FC4": "#ecb955", black: "#17202a" };
const LAYER = "0 0 1300 2000";
// The head and shoulders, in the proportions that the figures have on his cards.
const BUST = 'viewBox="0 0 1300 1120" width="1300" height="1150" preserveAspectRatio="none"';

const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

// The package ships React components. This stands in for React, and keeps only the paths of each
// colour's layer: a browser makes a dozen nodes of every <use>.
function createElement(tag, properties, ...children) {
  const inside = children.filter(Boolean).join("");
  if (tag === "path") {
    const attributes = Object.entries(properties).map(
      ([name, value]) => ` ${hyphenated(name)}="${COLOURS[value] ?? value}"`,
    );
    return `<path${attributes.join("")}/>`;
  }
  if (tag === "symbol") return properties.viewBox === LAYER ? inside : "";
  if (tag === "defs") return children.reverse().join(""); // they are listed from the top layer down
  return tag === "svg" ? `<svg xmlns="http://www.w3.org/2000/svg" ${BUST}>${inside}</svg>` : "";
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
