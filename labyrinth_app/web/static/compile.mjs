// Runs under Node.js while the folder is built. It imports all that the page will, and saves the bytecode,
// without docstrings.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const pyodide = await loadPyodide({ indexURL: process.cwd(), createPyodideModule });
pyodide.unpackArchive(new Uint8Array(readFileSync("python.zip")), "zip", { extractDir: "/port" });
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/port")
import pyodide.ffi, numpy.ma, numpy.random
import labyrinth_app.web.page, labyrinth_app.desktop.application, labyrinth_app.exhibit.loop

import importlib.util, marshal, re, zipfile
with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    for module in {getattr(each, "__file__", None) or "": each for each in sys.modules.values()}.values():
        if found := re.fullmatch(r"(?:/port|/lib/python\\d+\\.zip)/(.*\\.py)", getattr(module, "__file__", None) or ""):
            if hasattr(module.__spec__ and module.__spec__.loader, "get_data"):
                code = compile(module.__spec__.loader.get_data(found[0]), found[1], "exec", optimize=2)
                archive.writestr(found[1], importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync("bytecode.zip", pyodide.FS.readFile("/bytecode.zip"));
