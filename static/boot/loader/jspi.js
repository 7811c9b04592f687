// Where the browser has JSPI, Pyodide runs each asyncio task on a stack of its own. The game never
// needs that, and it can crash the tab (pyodide/pyodide#5702, #5768). Pyodide has no option for it,
// but does without when these are missing.

export function turnOffJspi() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}
