// Keys on the page, for those who have no keyboard. They follow what the program is waiting for.
import { post } from "./python.js";
import { byId, text } from "./words.js";

const [BACKSPACE, RETURN, CLEAR_LINE, ESCAPE, RIGHT] = ["\b", "\r", "\x15", "\x1b", "\x89"];

// Each key is what it types and, unless that is its label too, the name of its text.
const characters = (all) => [...all].map((each) => [each]);
const PADS = {
  line: [...characters("1234567890"), [BACKSPACE, "rub_out"]],
  text: [...characters("abcdefghijklmnopqrstuvwxyz0123456789"), [BACKSPACE, "rub_out"]],
  key: [["y", "yes"], ["n", "no"]],
  search: [[" ", "pause"], [RIGHT, "step"], ["-", "slower"], ["+", "faster"]],
  none: [],
};

const SECOND_TAP = 600; // milliseconds
const SAME_PLACE = 48; // pixels

let lastTap = null;

const keypad = byId("keypad");
const answer = byId("answer");

// `awaits` is "line" for a number, "text", "key" or nothing.
export function offerKeys({ program, awaits }) {
  const searches = program === "demo" || program === "1995";
  const pad = awaits ?? (searches ? "search" : "none");
  byId("to-desktop").hidden = program !== "1995";
  answer.inputMode = pad === "line" ? "numeric" : "text";
  if (keypad.dataset.pad === pad) return;
  keypad.dataset.pad = pad;
  keypad.replaceChildren(...PADS[pad].map(button));
}

function button([typed, name]) {
  const key = document.createElement("button");
  key.type = "button";
  key.textContent = name ? text(name) : typed;
  if (name) key.dataset.text = name;
  key.onclick = (event) => isMeantForTheKeyBefore(event) || post("text", typed);
  return key;
}

// The second half of a double tap, after the first has brought up other keys.
function isMeantForTheKeyBefore({ timeStamp, clientX, clientY }) {
  const [before, pad] = [lastTap, keypad.dataset.pad];
  lastTap = { timeStamp, clientX, clientY, pad };
  if (!before || before.pad === pad || timeStamp - before.timeStamp > SECOND_TAP) return false;
  return Math.hypot(clientX - before.clientX, clientY - before.clientY) < SAME_PLACE;
}

// A question takes one key. A Return after it would answer the next question, with a no.
function sendAnswer(event) {
  event.preventDefault();
  const typed = answer.value.trim();
  const awaitsALine = ["line", "text"].includes(keypad.dataset.pad);
  if (awaitsALine && typed) post("text", CLEAR_LINE);
  post("text", awaitsALine || /^\d*$/.test(typed) ? typed + RETURN : typed[0]);
  answer.value = "";
}

byId("typing").onsubmit = sendAnswer;
byId("escape").onclick = () => post("text", ESCAPE);
byId("to-desktop").onclick = () => post("leave");
