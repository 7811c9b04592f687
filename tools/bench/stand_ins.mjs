// Starts Pyodide on the built site's library, and runs stand_ins_in_pyodide.py in it.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [library, ...names] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: library, args: ["-S"], env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/packages", fileURLToPath(new URL("..", import.meta.resolve("pyodide"))));
pyodide.runPython(pyodide.FS.readFile("/project/tools/bench/stand_ins_in_pyodide.py", { encoding: "utf8" }));
console.log(pyodide.globals.get("main")(...names));
