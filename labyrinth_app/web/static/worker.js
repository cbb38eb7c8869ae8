// Runs the Python. All that it adds is a way to pause, and the post to and from the page.
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const plainFetch = fetch;
let loaded = 0;
// This counts the bytes, and gives the wasm its type whatever the host says.
self.fetch = async (...request) => {
  const response = await plainFetch(...request);
  if (!response.ok) throw new Error(`${response.url.split("/").pop()} could not be loaded`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      postMessage({ kind: "progress", details: (loaded += chunk.length) / @@bytes });
      stream.enqueue(chunk);
    },
  });
  const headers = response.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(response.body.pipeThrough(counter), { headers });
};

function pauseByPromise() {
  const waiting = [];
  const channel = new MessageChannel(); // a timer of 0 ms would be stretched to 4
  let wake = () => {};
  channel.port1.onmessage = () => wake();
  onmessage = ({ data }) => {
    waiting.push(data);
    wake();
  };
  return async (seconds) => {
    let timer;
    await new Promise((resolve) => {
      wake = resolve;
      if (seconds < 0.001 || waiting.length) channel.port2.postMessage(0);
      else timer = setTimeout(resolve, seconds * 1000);
    });
    clearTimeout(timer);
    return JSON.stringify(waiting.splice(0));
  };
}

// The first word is the length of the JSON behind it. The page writes only while that is 0.
function pauseByAtomics(shared) {
  const length = new Int32Array(shared, 0, 1);
  return (seconds) => {
    Atomics.wait(length, 0, 0, seconds * 1000);
    const bytes = Atomics.load(length, 0);
    if (!bytes) return "[]";
    const text = new TextDecoder().decode(new Uint8Array(shared, 4, bytes).slice());
    Atomics.store(length, 0, 0);
    return text;
  };
}

function send(kind, details, proxy) {
  const data = proxy.toJs();
  postMessage({ kind, details: JSON.parse(details), data }, [data.buffer]);
}

async function run({ address, shared }) {
  const pause = shared ? pauseByAtomics(shared) : pauseByPromise();
  const [pyodide, python] = await Promise.all([
    loadPyodide({ indexURL: new URL(".", location).href, createPyodideModule }),
    fetch("python.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(python, "zip", { extractDir: "/port" });
  // The limit is set here once, since changing it in a call that can be suspended goes wrong.
  pyodide.runPython("import sys; sys.setrecursionlimit(50000); sys.path.insert(0, '/port')");
  const globals = pyodide.toPy({ address, pause, send, suspends: !shared });
  await pyodide.runPythonAsync(
    `
from pyodide.ffi import run_sync
from labyrinth_app.web.page import main

class Bridge:
    def pause(self, seconds):
        return run_sync(pause(seconds)) if suspends else pause(seconds)

    def send(self, kind, details="null", data=b""):
        send(kind, details, data)

main(Bridge(), address)`,
    { globals },
  );
}

const crash = (error) => postMessage({ kind: "crash", details: String(error).trim().split("\n").pop() });
onunhandledrejection = (event) => crash(event.reason);
onmessage = ({ data }) => run(data).catch(crash);
