// The interpreter that pyscript.toml names. Left alone, Pyodide starts Python and imports a hundred
// library modules in one task, which holds up taps for a second on a phone. This takes them in turns.
// `createPyodideModule` and `rawRun` are not stable API, so check both when Pyodide is upgraded.

import createModule from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

const STAGES = ["re", "typing", "inspect", "logging", "socket, subprocess", "asyncio", "tempfile", "pathlib, zipfile"];

async function createPyodideModule(settings) {
  const module = await createModule(settings);
  module.API.on_fatal = window.cairnBoot.showFatalError;
  module.API.rawRun("import gc; gc.disable()"); // a start makes little garbage; game/web/stages.py ends this
  for (const names of STAGES) {
    await window.cairnBoot.nextTurn();
    module.API.rawRun(`import ${names}`);
  }
  await window.cairnBoot.nextTurn();
  return module;
}

export const loadPyodide = (options) => load({ ...options, createPyodideModule });
