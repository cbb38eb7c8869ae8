// Starts the worker in which the Python runs, and carries messages to it.
import { text } from "./words.js";

const SHARED_BYTES = 8e6; // for the longest message
const MOST_IN_A_BATCH = 1000;
const PATIENCE = 60e3; // milliseconds for which a host may send nothing

let deliver = null;

// Says whether there is a Python to take the message.
export function post(...message) {
  deliver?.(message);
  return deliver !== null;
}

// `receivers` has a function for each kind of message. `stop` is told why the program cannot go on.
export async function start(receivers, stop, firstMessage) {
  if (!window.WebAssembly || !window.Worker) return stop(text("too_old"));
  const suspends = "Suspending" in WebAssembly && new URLSearchParams(location.search).get("pause") !== "atomics";
  if (!suspends && !crossOriginIsolated) return isolate(stop);
  if (history.state?.hasReloaded) history.replaceState(null, "");
  document.body.dataset.pause = suspends ? "jspi" : "atomics";

  const worker = new Worker("./worker.js", { type: "module" });
  const shared = suspends ? null : new SharedArrayBuffer(SHARED_BYTES);
  const watchdog = setTimeout(crash, PATIENCE, { key: "stalled" });

  function crash({ key, name, cause }) {
    clearTimeout(watchdog);
    worker.terminate();
    worker.onmessage = worker.onerror = deliver = null;
    stop(text("stopped", { cause: key ? text(key, { name }) : cause }));
  }

  addEventListener("securitypolicyviolation", (event) => {
    if (event.blockedURI.includes("worker")) crash({ key: "forbidden", name: "Worker" });
  });
  worker.onerror = (event) => crash(event.message ? { cause: event.message } : { key: "missing", name: "worker.js, pyodide.js" });
  worker.onmessage = ({ data: { kind, details, data } }) => {
    clearTimeout(watchdog); // from its first word on, the worker watches its own downloads
    if (kind === "crash") crash(details);
    else receivers[kind](details, data);
  };
  worker.postMessage({ ...(await firstMessage()), shared, folder: new URL(".", location).href });
  if (worker.onmessage) deliver = shared ? byAtomics(shared) : (message) => worker.postMessage(message);
}

export async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("service.js");
  await registration.update();
  (registration.installing ?? registration.waiting ?? registration.active).postMessage("keep");
}

// Shared memory needs two headers. The service worker adds them, from the next load on.
async function isolate(stop) {
  if (window !== top) return stop(text("cannot_pause_framed"));
  if (!navigator.serviceWorker || history.state?.hasReloaded) {
    history.replaceState(null, "");
    return stop(text("cannot_pause"));
  }
  await navigator.serviceWorker.register("service.js");
  await navigator.serviceWorker.ready;
  history.replaceState({ hasReloaded: true }, "");
  location.reload();
}

// The first word is the length of the JSON behind it. The page writes only while that is 0.
function byAtomics(shared) {
  const length = new Int32Array(shared, 0, 1);
  const waiting = [];

  function flush() {
    if (Atomics.load(length, 0)) {
      setTimeout(flush, 4);
      return;
    }
    const hasFile = waiting.some(([kind]) => kind === "open" || kind === "stored");
    const batch = waiting.splice(0, hasFile ? 1 : MOST_IN_A_BATCH);
    const bytes = new TextEncoder().encode(JSON.stringify(batch));
    new Uint8Array(shared, length.byteLength).set(bytes);
    Atomics.store(length, 0, bytes.length);
    Atomics.notify(length, 0);
    if (waiting.length) flush();
  }

  return (message) => {
    waiting.push(message);
    if (waiting.length === 1) flush();
  };
}
