// Runs bytecode.py under Pyodide, since only the Python that will load bytecode can write it.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [output, ...words] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.mountNodeFS("/output", output);
pyodide.runPython(pyodide.FS.readFile("/project/tools/bytecode.py", { encoding: "utf8" }));
pyodide.globals.get("main")(...words);
