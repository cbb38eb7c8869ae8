// Starts the worker in which the Python runs, and carries messages to it.
import { wayToPause } from "./pausing.js";
import { byId, text } from "./words.js";

const PATIENCE = 60e3; // milliseconds for which a host may send nothing

let deliver = null;

// Says whether there is a Python to take the message.
export function post(...message) {
  deliver?.(message);
  return deliver !== null;
}

// `receivers` has a function for each kind of message. `stop` is told why the program cannot go on.
export async function start(receivers, stop, firstMessage) {
  if (!byId("too-old").hidden) return;
  const way = await wayToPause();
  if (!way) {
    Object.assign(byId("own-tab"), { href: location.href, hidden: false });
    return stop(text(window === top ? "cannot_pause" : "cannot_pause_framed"));
  }
  document.body.dataset.pause = way.name;

  const worker = new Worker("./worker.js", { type: "module" });
  const watchdog = setTimeout(crash, PATIENCE, { key: "stalled" });

  function crash({ key, name, cause }) {
    clearTimeout(watchdog);
    worker.terminate();
    worker.onmessage = worker.onerror = deliver = null;
    if (key === "too_old") stop(text(key));
    else stop(text("stopped", { cause: key ? text(key, { name }) : cause }));
  }

  // A browser would keep the page for its Back button, with all of the worker's memory.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("securitypolicyviolation", (event) => {
    if (event.blockedURI.includes("worker")) crash({ key: "forbidden", name: "Worker" });
  });
  worker.onerror = (event) => crash(event.message ? { cause: event.message } : { key: "missing", name: "worker.js" });
  worker.onmessage = ({ data: { kind, details, data } }) => {
    clearTimeout(watchdog); // from its first word on, the worker watches its own downloads
    if (kind === "crash") crash(details);
    else receivers[kind](details, data);
  };
  worker.postMessage({ ...(await firstMessage()), ...way.told, folder: new URL(".", location).href });
  if (worker.onmessage) deliver = way.connect(worker);
}

export async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("service.js");
  await registration.update();
  (registration.installing ?? registration.waiting ?? registration.active).postMessage("keep");
}
