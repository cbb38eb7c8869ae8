// The mouse and the fingers. The border round the screen belongs to it.
import { canvas } from "./monitor.js";
import { post } from "./python.js";
import { byId } from "./words.js";

const [SELECT, MENU, ADJUST] = [0, 1, 2];
const BUTTONS = new Map([[1, SELECT], [4, MENU], [2, ADJUST]]); // by their bits in `event.buttons`
const TREMOR = 6; // pixels by which a resting finger may move
const TAP_LASTS = 100; // milliseconds, so that a program which polls the mouse sees it
const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;

const monitor = byId("monitor");
const buttonsDown = new Map(); // what each bit stood for when it went down
const fingers = new Map(); // where each was last told to be, by its id

const isShowing = (name) => document.body.dataset.show === name;

function place(event) {
  const box = canvas.getBoundingClientRect();
  const pixel = (share, pixels) => Math.min(Math.max(Math.floor(share * pixels), 0), pixels - 1);
  const x = pixel((event.clientX - box.left) / box.width, canvas.width);
  const y = pixel((event.clientY - box.top) / box.height, canvas.height);
  return [x, y];
}

function followMouse(event) {
  for (const [bit, button] of BUTTONS) {
    const isDown = Boolean(event.buttons & bit);
    const wasPressedHere = event.button >= 0;
    if (isDown && wasPressedHere && !buttonsDown.has(bit)) {
      buttonsDown.set(bit, event.ctrlKey || event.altKey ? MENU : button);
      post("down", buttonsDown.get(bit), ...place(event), false);
    } else if (!isDown && buttonsDown.has(bit)) {
      post("up", buttonsDown.get(bit), ...place(event));
      buttonsDown.delete(bit);
    }
  }
  if (event.type === "pointermove") post("move", ...place(event), buttonsDown.size > 0);
}

function lift(id) {
  if (fingers.has(id)) post("up", SELECT, ...fingers.get(id).at);
  fingers.delete(id);
}

// In the exhibit each finger counts by itself. The desktop has one pointer, and that is the newest finger.
function followFinger(event) {
  const at = place(event);
  const finger = fingers.get(event.pointerId);
  if (event.type === "pointerdown") {
    if (!isShowing("exhibit")) [...fingers.keys()].forEach(lift);
    fingers.set(event.pointerId, { at, isResting: true });
    post("down", SELECT, ...at, true);
  } else if (event.type !== "pointermove") {
    lift(event.pointerId);
  } else if (finger) {
    const distance = Math.hypot(at[0] - finger.at[0], at[1] - finger.at[1]);
    if (distance < TREMOR && (finger.isResting || isShowing("exhibit"))) return;
    fingers.set(event.pointerId, { at, isResting: false });
    post("move", ...at, true);
  }
}

// Where the page scrolls under the finger, only a tap counts. The browser cancels a touch that becomes a swipe.
function followTap(event) {
  if (event.type !== "pointerup") return;
  const at = place(event);
  post("down", SELECT, ...at, true);
  setTimeout(() => post("up", SELECT, ...at), TAP_LASTS);
}

function follow(event) {
  if (event.target.closest("#notice")) return;
  if (event.type === "pointerdown") {
    if (isShowing("desktop") && event.target !== canvas) return;
    monitor.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
  }
  if (event.pointerType === "mouse") followMouse(event);
  else if (isShowing("demo") || isShowing("pascal")) followTap(event);
  else followFinger(event);
}

function scroll(event) {
  if (!isShowing("desktop")) return;
  event.preventDefault();
  const notch = event.deltaMode ? LINES_A_NOTCH : PIXELS_A_NOTCH;
  post("wheel", event.deltaX / notch, event.deltaY / notch);
}

for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) monitor.addEventListener(name, follow);
for (const name of ["contextmenu", "mousedown"]) monitor.addEventListener(name, (event) => event.preventDefault());
monitor.addEventListener("wheel", scroll, { passive: false });
