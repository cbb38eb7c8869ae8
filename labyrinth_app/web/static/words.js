// All that the page says: its labels, the notice over the screen, and the log that a screen reader follows.
import { TEXTS } from "./site.js";

export const LANGUAGES = Object.keys(TEXTS);

const LINES_KEPT = 4;
const SIGN_STAYS = 5000; // milliseconds

let texts = TEXTS[LANGUAGES[0]];
let unfinishedLine = "";
let signTimer;

export const byId = (id) => document.getElementById(id);

export function text(key, figures = {}) {
  return texts[key].replace(/\{(\w+)\}/g, (whole, name) => figures[name] ?? whole);
}

export function setLanguage(wanted) {
  const code = LANGUAGES.includes(wanted) ? wanted : LANGUAGES[0];
  texts = TEXTS[code];
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = text(each.dataset.text);
  for (const each of document.querySelectorAll("[data-hint]")) each.placeholder = text(each.dataset.hint);
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", text(each.dataset.label));
}

// Without a sentence the notice goes.
export function notify(sentence, { isLoading = false } = {}) {
  byId("notice").hidden = !sentence;
  byId("notice-text").textContent = sentence ?? "";
  byId("progress").hidden = !isLoading;
  byId("restart").hidden = isLoading;
}

export function say(sentence) {
  const log = byId("log");
  const line = document.createElement("p");
  line.textContent = sentence;
  log.append(line);
  while (log.children.length > LINES_KEPT) log.firstChild.remove();
  log.scrollTop = log.scrollHeight;
}

// For the answer to a button or a file. Where the log is scrolled out of view, it is also shown for a while.
export function tell(sentence) {
  say(sentence);
  const { top, bottom } = byId("log").getBoundingClientRect();
  const sign = byId("sign");
  sign.textContent = sentence;
  sign.hidden = top >= 0 && bottom <= innerHeight;
  clearTimeout(signTimer);
  signTimer = setTimeout(() => (sign.hidden = true), SIGN_STAYS);
}

new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight)).observe(byId("log"));

// What the program prints comes in pieces. A line is said when it is whole, or when it asks something.
export function echo(piece) {
  const lines = (unfinishedLine + piece).split("\n");
  const asks = lines.at(-1).trim().endsWith("?");
  unfinishedLine = asks ? "" : lines.pop();
  lines.filter((line) => line.trim()).forEach(say);
}

export function clearLog() {
  unfinishedLine = "";
  byId("log").replaceChildren();
}
