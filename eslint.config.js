import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["_site/", ".build/", ".venv/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/boot/**", "static/staged-pyodide.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/boot/early/**"], rules: { "max-len": ["error", 120] } },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["tests/**/*.js"], // the tests call their top-level functions
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
