// Draws the app's icons from static/icon.svg: node tools/build/icons.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const rounded = readFileSync(new URL("../../static/icon.svg", import.meta.url), "utf8");
const square = rounded.replace(/ rx="22"/, ""); // for systems that cut their own corners
const icons = { "icon-192": [rounded, 192], "icon-512": [rounded, 512], "icon-maskable": [square, 512], "icon-apple": [square, 180] };

for (const [name, [svg, value]] of Object.entries(icons)) {
  const options = { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } };
  writeFileSync(`${process.argv[2]}/${name}.png`, new Resvg(svg, options).render().asPng());
}
