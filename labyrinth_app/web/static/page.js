// The page: it follows the address, shows what the Python sends, and joins the other modules up.
import * as files from "./files.js";
import "./keyboard.js";
import { offerKeys } from "./keypad.js";
import { asPng, canvas, ring, showFrame } from "./monitor.js";
import "./pointers.js";
import { keepForOffline, post, start } from "./python.js";
import { asUrl, currentAddress, fillIn, form, formsAddress, without } from "./settings.js";
import { KIOSK } from "./site.js";
import { byId, clearLog, echo, notify, say, setLanguage, tell, text } from "./words.js";

const LIVE_SETTINGS = ["maze", "size", "seed", "solver", "speed"]; // which the desktop takes as it runs

let state = {}; // as the Python last described itself
let refusal = null; // of the present address
let isStopped = false; // for good, so that only a reload helps
let hasJustChanged = false; // the form, by the key or the click that is still going on
let account = ""; // of a file that was opened, to be said once its maze is shown
let isStarting = false; // a program that has yet to show its first frame
let wakeLock;
let idleTimer;
let offline;

// The address

function followAddress() {
  const address = currentAddress();
  const isKiosk = KIOSK && !["demo", "desktop", "pascal"].includes(address.show);
  document.body.dataset.show = address.show;
  document.body.dataset.layout = isKiosk ? "kiosk" : "page";
  state = {};
  refusal = null;
  fillIn(address);
  setLanguage(address.language);
  offerKeys(state);
  stayAwake();
}

function runAddress() {
  followAddress();
  if (isStopped) location.reload();
  else post("address", location.href);
}

function go(address) {
  const url = asUrl(address);
  if (url.href !== location.href) history.pushState(null, "", url);
  runAddress();
}

function changeTheDesktop(name) {
  const address = formsAddress(name, { size: state.link.size ?? currentAddress().size });
  history.pushState(null, "", asUrl(address));
  fillIn(address);
  post("setting", name, location.href);
}

// Once it has been edited, the maze of the address would hide its own edits after a reload.
function dropAnOutdatedMaze() {
  const address = currentAddress();
  if (!state.unsaved || !address.fragment || address.fragment === state.link.fragment) return;
  history.replaceState(null, "", asUrl(without(address, "fragment")));
  fillIn(currentAddress());
}

function startAgain() {
  go(refusal ? without(currentAddress(), refusal.name) : currentAddress());
  canvas.focus({ preventScroll: true });
}

async function copyLink() {
  const link = asUrl({ ...currentAddress(), ...state.link }).href;
  try {
    await navigator.clipboard.writeText(link);
    tell(text("copied"));
  } catch {
    tell(text("copy_this", { link }));
  }
}

// An exhibit

// WebKit grants it only during a touch or a key, and any browser takes it back from a hidden page.
async function stayAwake() {
  if (document.body.dataset.show !== "exhibit" || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => null);
}

// On a museum's site, whatever is left standing gives way to the loop.
function restartIdleTime() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    const isLoading = !byId("notice").hidden && !byId("progress").hidden;
    if (state.program !== "exhibit" && !isLoading) go(kioskAddress());
    restartIdleTime();
  }, KIOSK.idleSeconds * 1000);
}

function kioskAddress() {
  const address = without({ ...currentAddress(), show: "exhibit" });
  return refusal ? without(address, "language") : address;
}

async function enterFullscreen() {
  await byId("stage").requestFullscreen();
  canvas.focus();
}

// From the Python

function stop(sentence) {
  isStopped = true;
  state = {};
  notify(sentence);
}

const RECEIVERS = {
  progress(share) {
    byId("progress").value = 0.9 * share; // the rest is for starting
  },
  running() {
    isStarting = true;
    clearLog();
    if (account) say(account);
    account = "";
    if (document.hidden) post("hidden", true);
    offline ??= keepForOffline().catch(() => {}); // not every browser can
  },
  state(described) {
    state = described;
    offerKeys(state);
    dropAnOutdatedMaze();
    if (state.language) setLanguage(state.language);
  },
  frame(details, pixels) {
    if (isStarting) notify(null);
    if (isStarting && KIOSK) restartIdleTime();
    isStarting = false;
    showFrame(details, pixels);
  },
  seeds(greatest) {
    form.seed.placeholder = `0–${greatest}`;
  },
  calls(way) {
    document.body.dataset.calls = way;
  },
  not_set: (details) => tell(text("refused", details)),
  refusal(details) {
    refusal = details;
    notify(text("refused", details));
  },
  ended() {
    state = { link: state.link };
    offerKeys(state);
    notify(text("ended"));
  },
  opened(details) {
    const address = currentAddress();
    account = details.account;
    const show = details.show ?? (address.show === "desktop" ? "desktop" : "demo");
    go({ ...address, show, fragment: details.fragment });
  },
  not_opened: ({ name, cause }) => tell(text("not_opened", { name, cause: cause ?? text("no_drawing") })),
  screenshot: async (details, pixels) => files.download("Labyrinth.png", await asPng(details, pixels)),
  result(result) {
    byId("log").dataset.result = JSON.stringify(result);
  },
  bell: ring,
  echo,
  download: files.download,
  keep: files.keep,
  forget: files.forget,
};

// From the visitor

async function openAll(chosen) {
  if (document.body.dataset.layout === "kiosk") return;
  if (isStopped) return tell(byId("notice-text").textContent);
  for (const file of [...chosen]) await files.open(file);
}

form.onchange = (event) => {
  hasJustChanged = true;
  const { name } = event.target;
  if (state.program === "desktop" && LIVE_SETTINGS.includes(name)) changeTheDesktop(name);
  else go(formsAddress(name, state.link));
};
form.onsubmit = (event) => {
  event.preventDefault();
  if (!hasJustChanged) go(formsAddress());
  canvas.focus(); // which on a phone also brings it into view
};
for (const name of ["pointerdown", "keydown"]) {
  addEventListener(name, () => (hasJustChanged = false), true);
  if (KIOSK) addEventListener(name, restartIdleTime, true);
}
byId("restart").onclick = startAgain;
byId("link").onclick = copyLink;
byId("screenshot").onclick = () => post("screenshot");
byId("open").onclick = () => byId("file").click();
byId("file").onchange = async (event) => {
  await openAll(event.target.files);
  event.target.value = "";
  canvas.focus({ preventScroll: true });
  byId("stage").scrollIntoView();
};
for (const name of ["pointerup", "keydown"]) addEventListener(name, stayAwake, true);
byId("fullscreen").hidden = !document.fullscreenEnabled;
byId("fullscreen").onclick = enterFullscreen;
byId("leave-fullscreen").onclick = () => document.exitFullscreen();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openAll(event.dataTransfer.files);
});
addEventListener("popstate", runAddress);
addEventListener("beforeunload", (event) => {
  if (state.unsaved && !files.isAllKept()) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  post("hidden", document.hidden);
  stayAwake();
});

followAddress();
notify(text("loading"), { isLoading: true });
if (KIOSK) restartIdleTime();
if (window === top) canvas.focus({ preventScroll: true });
const isTablet = matchMedia("(pointer: coarse)").matches; // or a phone
start(RECEIVERS, stop, async () => ({ kept: await files.kept(), address: location.href, isTablet })).catch((error) => {
  stop(text("stopped", { cause: error.message }));
});
