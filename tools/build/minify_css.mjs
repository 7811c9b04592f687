// Minifies a style sheet: node tools/build/minify_css.mjs BROWSER... < written.css > small.css
import { text } from "node:stream/consumers";
import { transform } from "esbuild";

const options = { loader: "css", minify: true, charset: "utf8", target: process.argv.slice(2), logLevel: "warning" };
const { code } = await transform(await text(process.stdin), options).catch(() => process.exit(1)); // esbuild has said why
process.stdout.write(code);
