// Joins static/boot/ into one script: node tools/build/bundle.mjs EDITION < facts.js > boot.js
import { text } from "node:stream/consumers";
import { build } from "esbuild";

const facts = await text(process.stdin);
const factsModule = {
  name: "facts",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^cairn:facts$/ }, ({ path }) => ({ path, namespace: "facts" }));
    onLoad({ filter: /^/, namespace: "facts" }, () => ({ contents: facts }));
  },
};

await build({
  entryPoints: ["static/boot/main.js"],
  alias: { "cairn:edition": `./static/boot/loader/${process.argv[2]}.js` },
  plugins: [factsModule],
  bundle: true,
  minify: true,
  format: "iife",
  banner: { js: '"use strict";' },
  target: "es2020", // so that a browser too old for Python can still read the script, and say so
  logLevel: "warning",
}).catch(() => process.exit(1)); // esbuild has said why
