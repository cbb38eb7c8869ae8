// Runs the Python. All that it adds is a way to pause, and the post to and from the page.
const NAMES = @@names; // of the files that it fetches, with their hashes
const TOTAL_BYTES = @@bytes;
const PATIENCE = 60; // seconds for which a host may send nothing
const LONGEST_REQUEST = 10; // seconds; a browser ends a service worker that has had no request for 30
const MOST_FAILED_REQUESTS = 20; // in a row

const plainFetch = fetch;
let loadedBytes = 0;

// The page has a text for each `key`.
function crash(details) {
  postMessage({ kind: "crash", details });
  return new Promise(() => {}); // nothing more is to happen
}

function crashBy(error) {
  return crash({ cause: String(error).trim().split("\n").pop() });
}

// It counts seconds one by one, since those in which a slow processor is busy are no fault of the host's.
async function patiently(awaited) {
  let seconds = 0;
  const timer = setInterval(() => ++seconds > PATIENCE && crash({ key: "stalled" }), 1000);
  return awaited.finally(() => clearInterval(timer));
}

// It counts the bytes, and gives the wasm its type whatever the host says.
async function download(folder, name) {
  const response = await patiently(plainFetch(folder + NAMES[name], { cache: "no-cache" })).catch(() => null);
  if (!response?.ok) return crash({ key: "missing", name });
  const reader = response.body.getReader();
  const counted = new ReadableStream({
    async pull(stream) {
      const { done, value } = await patiently(reader.read());
      if (done) return stream.close();
      loadedBytes += value.length;
      postMessage({ kind: "progress", details: loadedBytes / TOTAL_BYTES });
      stream.enqueue(value);
    },
  });
  const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(counted, { headers });
}

// A host may answer with a page of its own, or break off. A whole archive ends in its directory's record.
async function archive(folder, name) {
  const data = await (await download(folder, name)).arrayBuffer().catch(() => new ArrayBuffer(0));
  const ending = new TextDecoder().decode(data.slice(-22, -18));
  return ending === "PK\x05\x06" ? data : crash({ key: "damaged", name });
}

function loadTheScripts() {
  return Promise.all([import("./pyodide.js"), import("./pyodide.asm.js")]).catch((error) =>
    crash(error instanceof SyntaxError ? { key: "too_old" } : { key: "missing", name: "pyodide.js" }),
  );
}

// On iOS 18 the module with which CPython calls C functions compiles, and then crashes the tab. Where it
// cannot be compiled, CPython calls through JavaScript. That is slower, and JSPI cannot pause across it.
function refuseTheTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const isSmall = bytes.byteLength < 1000;
      if (isSmall && new TextDecoder().decode(bytes).includes("trampoline_call")) {
        postMessage({ kind: "calls", details: "javascript" });
        throw new WebAssembly.CompileError();
      }
      return new Module(bytes);
    },
  });
}

// Pyodide would pass over a runtime that cannot be compiled, and wait for ever.
function reportFaultsOfTheRuntime() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      const isForbidden = /Content Security|CSP|unsafe-eval/i.test(error.message);
      return crash(isForbidden ? { key: "forbidden", name: "WebAssembly" } : { key: "damaged", name: "pyodide.asm.wasm" });
    });
}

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

// The service worker answers when there are messages, or when the time is up.
function pauseByRequest(folder, mailbox) {
  function ask(seconds) {
    const request = new XMLHttpRequest();
    request.open("GET", `${folder}pause?mailbox=${mailbox}&seconds=${seconds}`, false);
    try {
      request.send();
    } catch {
      return null;
    }
    return request.responseText.startsWith("[") ? request.responseText : null;
  }

  return (seconds) => {
    const end = performance.now() + seconds * 1000;
    for (let failures = 0; failures < MOST_FAILED_REQUESTS; ) {
      const answer = ask(Math.min(Math.max(end - performance.now(), 0) / 1000, LONGEST_REQUEST));
      const isOver = seconds <= LONGEST_REQUEST || performance.now() >= end;
      if (answer && (answer !== "[]" || isOver)) return answer;
      failures = answer ? 0 : failures + 1;
    }
    crash({ key: "missing", name: "service.js" });
    return "[]";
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

// The Python is in the middle of its work, and cannot wait for a promise in every browser.
function unpackAtOnce(pyodide, url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
    pyodide.unpackArchive(request.response, "zip", { extractDir: "/port" });
    return true;
  } catch {
    return false;
  }
}

function chosenPause({ folder, mailbox, shared }) {
  if (mailbox) return pauseByRequest(folder, mailbox);
  return shared ? pauseByAtomics(shared) : pauseByPromise();
}

async function run({ folder, address, kept, isTablet, mailbox, shared }) {
  const pause = chosenPause({ folder, mailbox, shared });
  const suspends = !mailbox && !shared;
  if (isTablet && !suspends) refuseTheTrampoline();
  reportFaultsOfTheRuntime();
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    return name.endsWith(".zip") ? new Response(await archive(folder, name)) : download(folder, name);
  };
  const [pyodide, python, museum] = await Promise.all([
    scripts.then(([loader, runtime]) => loader.loadPyodide({ indexURL: folder, createPyodideModule: runtime.default })),
    archive(folder, "python.zip"),
    archive(folder, "museum.zip"),
  ]);
  pyodide.unpackArchive(python, "zip", { extractDir: "/port" });
  pyodide.unpackArchive(museum, "zip", { extractDir: "/museum" });
  for (const { path, data } of kept) {
    pyodide.FS.mkdirTree(`/kept/${path.split("/")[0]}`);
    pyodide.FS.writeFile(`/kept/${path}`, data);
  }
  // The limit is set here once, since changing it in a call that can be suspended goes wrong.
  pyodide.runPython("import sys; sys.setrecursionlimit(250_000); sys.path.insert(0, '/port')");
  const unpack = (name) => unpackAtOnce(pyodide, folder + NAMES[name]);
  const globals = pyodide.toPy({ address, pause, send, unpack, is_a_tablet: isTablet, suspends });
  await pyodide.runPythonAsync(
    `
import gc
gc.set_threshold(50_000)  # or it would look through the modules again and again while they load
from pathlib import Path
from pyodide.ffi import run_sync
from labyrinth_app.web.page import main

class Bridge:
    def pause(self, seconds):
        return run_sync(pause(seconds)) if suspends else pause(seconds)

    def send(self, kind, details="null", data=b""):
        send(kind, details, data)

    def unpack(self, name):
        return unpack(name)

main(Bridge(), address, Path("/museum"), Path("/kept"), is_a_tablet)`,
    { globals },
  );
}

const scripts = loadTheScripts();
postMessage({ kind: "progress", details: 0 });
onunhandledrejection = (event) => crashBy(event.reason);
onmessage = ({ data }) => run(data).catch(crashBy);
