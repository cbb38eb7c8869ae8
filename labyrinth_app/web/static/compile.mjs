// Runs under Node.js while the folder is built. It imports all that the page will, and saves the bytecode,
// without docstrings and column numbers. What it does not import is left out of the folder.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const pyodide = await loadPyodide({ indexURL: process.cwd(), createPyodideModule, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.unpackArchive(new Uint8Array(readFileSync("python.zip")), "zip", { extractDir: "/port" });
// From a zip file Python would compile each module twice, and that is most of the time of a build.
pyodide.unpackArchive(new Uint8Array(readFileSync("python_stdlib.zip")), "zip", { extractDir: "/stdlib" });
pyodide.runPython(`
import importlib.machinery, importlib.util, marshal, re, sys, zipfile
from functools import cache

SOURCE = re.compile(r"(?:/port|/stdlib|/lib/python\\d+\\.zip)/(.*\\.py)")

@cache
def compiled(source, path):
    return compile(source, SOURCE.fullmatch(path)[1], "exec", optimize=2)

importlib.machinery.SourceFileLoader.source_to_code = staticmethod(compiled)
sys.dont_write_bytecode = True
sys.path[:0] = "/port", "/stdlib"

import labyrinth_app.web.page, labyrinth_app.web.on_the_desktop, labyrinth_app.exhibit.loop
import labyrinth_app.exhibit.settings_file, labyrinth_app.formats.pascal_source

# Python and numpy import these only when they come to need them.
import pyodide.ffi, numpy.ma, numpy.random, numpy.rec, numpy._core.arrayprint
import _ast_unparse, _pylong, _strptime, ast, bz2, glob, heapq, linecache, lzma, pprint, tokenize, traceback
from encodings import ascii, cp437, latin_1, unicode_escape, utf_8_sig
from encodings import utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le

modules = {getattr(module, "__file__", None) or "": module for module in sys.modules.values()}
with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    for path, module in modules.items():
        found = SOURCE.fullmatch(path)
        loader = found and module.__spec__ and module.__spec__.loader
        if hasattr(loader, "get_data"):
            code = compiled(loader.get_data(path), path)
            archive.writestr(found[1], importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync("bytecode.zip", pyodide.FS.readFile("/bytecode.zip"));
