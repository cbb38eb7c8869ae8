// The ways in which the worker can pause, and for each how a message from the page reaches it.
const SHARED_BYTES = 8e6; // for the longest message
const MOST_IN_A_BATCH = 1000;
const PATIENCE = 20e3; // milliseconds for a service worker to take charge

// Gives a way's `name`, what the worker must be `told`, and `connect`, which gives a function that delivers.
export async function wayToPause() {
  const canSuspend = "Suspending" in WebAssembly;
  const wanted = new URLSearchParams(location.search).get("pause");
  if (canSuspend && !["request", "atomics"].includes(wanted)) return byJspi();
  if (await hasOurServiceWorker().catch(() => false)) return byRequest();
  if (window.crossOriginIsolated && window.SharedArrayBuffer) return byAtomics();
  return canSuspend ? byJspi() : null;
}

function byJspi() {
  return { name: "jspi", told: {}, connect: (worker) => (message) => worker.postMessage(message) };
}

// The service worker holds the messages until the worker asks for them.
function byRequest() {
  const mailbox = crypto.randomUUID();
  const deliver = (message) => navigator.serviceWorker.controller?.postMessage({ mailbox, message });
  return { name: "request", told: { mailbox }, connect: () => deliver };
}

async function hasOurServiceWorker() {
  const service = navigator.serviceWorker;
  const hasChanged = new Promise((resolve) => (service.oncontrollerchange = resolve));
  if (await answersAPause()) return true;
  const registration = await service.register("service.js");
  if (service.controller) await registration.update(); // it is that of an older build
  else registration.active?.postMessage("claim"); // after a forced reload
  await Promise.race([hasChanged, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  return answersAPause();
}

async function answersAPause() {
  if (!navigator.serviceWorker.controller) return false;
  const answer = await fetch("pause?seconds=0").then((response) => response.text(), () => null);
  return answer === "[]";
}

// The first word is the length of the JSON behind it. The page writes only while that is 0.
function byAtomics() {
  const shared = new SharedArrayBuffer(SHARED_BYTES);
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

  function deliver(message) {
    waiting.push(message);
    if (waiting.length === 1) flush();
  }

  return { name: "atomics", told: { shared }, connect: () => deliver };
}
