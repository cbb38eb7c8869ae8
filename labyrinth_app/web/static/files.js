// A visitor's files: those that are opened, downloaded, and kept from visit to visit.
import { post } from "./python.js";
import { tell, text } from "./words.js";

const MOST_BYTES = 2e6;
const MOST_PICTURE_BYTES = 20e6;
const MOST_PIXELS = 16e6;
const MOST_PACKED_PIXELS = 5e6; // bytes; a drawing packs far smaller, and a photo does not
const NAME = `labyrinth ${new URL(".", location).pathname}`;
const STORE = "files";

export async function open(file) {
  const refuse = (key, limit) => tell(text("not_opened", { name: file.name, cause: text(key, { limit }) }));
  if (file.size > MOST_PICTURE_BYTES) return refuse("too_large", `${MOST_PICTURE_BYTES / 1e6} MB`);
  try {
    const isText = file.type === "image/svg+xml";
    const picture = isText ? null : await createImageBitmap(file).catch(() => null);
    if (!picture && file.size > MOST_BYTES) return refuse("too_large", `${MOST_BYTES / 1e6} MB`);
    if (!picture && !isText && file.type.startsWith("image/")) return refuse("unreadable");
    if (!picture) return post("open", file.name, await inBase64(file), null);
    if (picture.width * picture.height > MOST_PIXELS) return refuse("too_large", `${MOST_PIXELS / 1e6} Mpx`);
    const pixels = await packedPixels(picture);
    if (pixels.size > MOST_PACKED_PIXELS) return refuse("no_drawing");
    return post("open", file.name, await inBase64(pixels), picture.width);
  } catch {
    return refuse("unreadable");
  }
}

// Without a type of its own, a browser would take the file for text and add .txt to its name.
export function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60e3);
}

// On white paper, where it is transparent.
function packedPixels(picture) {
  const { width, height } = picture;
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0);
  const pixels = new Blob([context.getImageData(0, 0, width, height).data]);
  return new Response(pixels.stream().pipeThrough(new CompressionStream("deflate"))).blob();
}

function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([blob]));
  });
}

// The browser's storage. Each site on a host has its own.

let database;
let writesUnderway = 0;
let hasFailed = false;
let hasAskedToKeep = false;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = reject;
  });

async function store(mode) {
  if (!database) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
    database = outcome(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

async function write(change) {
  writesUnderway += 1;
  try {
    const files = await store("readwrite");
    change(files);
    await outcome(files.transaction);
  } catch {
    if (!hasFailed) tell(text("not_stored"));
    hasFailed = true;
  }
  writesUnderway -= 1;
}

// The page may be open in several tabs. Each tells the others what it has stored, or with no data removed.
const otherTabs = new BroadcastChannel(NAME);
let news = Promise.resolve(); // which keeps their order

otherTabs.onmessage = ({ data: { path, data } }) => {
  news = news.then(async () => post("stored", path, data ? await inBase64(data) : null));
};

// Firefox puts that wish to its user, so the exhibit's best races do not make it.
function askToKeepForGood(path) {
  if (hasAskedToKeep || path.startsWith("exhibit/")) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

export async function keep(path, data) {
  askToKeepForGood(path);
  await write((files) => files.put({ path, data }));
  otherTabs.postMessage({ path, data });
}

export async function forget(path) {
  await write((files) => files.delete(path));
  otherTabs.postMessage({ path });
}

export const isAllKept = () => !hasFailed && writesUnderway === 0;

export async function kept() {
  try {
    return await outcome((await store("readonly")).getAll());
  } catch {
    return [];
  }
}
