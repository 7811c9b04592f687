// The interpreter that pyscript.toml names. Left alone, Pyodide starts Python and imports its
// library in one task, which holds up taps for seconds on a phone. This does it in stages.
// It uses calls that are not stable API. docs/pyodide.md lists what to check at each upgrade.

import createModule from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

// The modules to import in each stage, grouped so that the stages take about equally long.
const STAGES = ["os, enum", "re, typing", "json, ast, dis", "inspect, traceback", "_pyodide", "asyncio, _pyodide_core"];
const { nextTurn, showFatalError } = window.cairnBoot;

function pauseBeforePython(module) {
  module.addRunDependency("turn");
  nextTurn().then(() => module.removeRunDependency("turn"));
}

async function createPyodideModule(settings) {
  const module = await createModule({
    ...settings,
    instantiateWasm: (imports, link) => settings.instantiateWasm(imports, (...wasm) => nextTurn().then(() => link(...wasm))),
    preRun: [...settings.preRun, pauseBeforePython],
  });
  module.API.on_fatal = showFatalError;
  module.API.rawRun("import gc; gc.disable()"); // until game/web/stages.py has imported the game
  for (const names of STAGES) {
    await nextTurn();
    module.API.rawRun(`import ${names}`);
  }
  await nextTurn();
  return module;
}

export async function loadPyodide(options) {
  await nextTurn();
  const pyodide = await load({ ...options, createPyodideModule, args: ["-S"] }); // there are no site packages
  await nextTurn();
  return pyodide;
}
