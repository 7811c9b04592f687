// Runs bytecode.py under Pyodide, since only the Python that will load bytecode can write it.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [output, ...words] = process.argv.slice(2);
// Tracebacks keep their line numbers but not their columns, which saves a tenth of the bytes.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/output", output);
pyodide.runPython(pyodide.FS.readFile("/project/tools/build/bytecode.py", { encoding: "utf8" }));
pyodide.globals.get("main")(...words);
