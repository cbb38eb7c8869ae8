// The form, and the address that it stands for. An address here is an object of its parts, all strings.
import { CHOICES, KIOSK, TEXTS } from "./site.js";
import { LANGUAGES, byId } from "./words.js";

export const form = byId("settings");

const DEFAULTS = {
  show: KIOSK ? "exhibit" : "demo",
  maze: "original",
  size: "",
  seed: "",
  solver: "possible",
  speed: "",
  language: LANGUAGES[0],
  pause: "",
  fragment: "",
};
const OF_THE_SEQUENCE = ["maze", "size", "seed"];
const OF_A_SEARCH = [...OF_THE_SEQUENCE, "solver", "speed"];
const UNUSED_BY = { exhibit: [...OF_A_SEARCH, "fragment"], pascal: [...OF_THE_SEQUENCE, "solver", "fragment"] };

export function currentAddress() {
  const query = new URLSearchParams(location.search);
  const parts = Object.keys(DEFAULTS).map((name) => [name, query.get(name) || DEFAULTS[name]]);
  const fragment = location.hash.startsWith("#maze=") ? location.hash.slice(1) : "";
  return { ...Object.fromEntries(parts), fragment };
}

// With the defaults in place of those parts, or of all but the program and its language.
export function without(address, name) {
  const { show, language, pause } = address;
  return name ? { ...address, [name]: DEFAULTS[name] } : { ...DEFAULTS, show, language, pause };
}

export function asUrl(address) {
  const unused = UNUSED_BY[address.show] ?? (address.fragment ? OF_THE_SEQUENCE : []);
  const isNeeded = (name) => !unused.includes(name) && (name === "show" || address[name] !== DEFAULTS[name]);
  const { fragment, ...options } = Object.fromEntries(Object.entries(address).filter(([name]) => isNeeded(name)));
  const url = new URL(location);
  url.search = new URLSearchParams(options);
  url.hash = fragment ?? "";
  return url;
}

// `shown` has the parts that make the maze on the screen. That maze stays, unless another is asked for.
export function formsAddress(changed, shown) {
  const address = currentAddress();
  const entered = Object.fromEntries(new FormData(form));
  if (changed && !OF_THE_SEQUENCE.includes(changed)) return { ...address, ...shown, [changed]: entered[changed] };
  const keepsOwnMaze = entered.maze === "" || address.show === "exhibit";
  if (changed !== "size" && !entered.size) entered.size = shown?.size ?? "";
  return { ...address, ...entered, maze: entered.maze || DEFAULTS.maze, fragment: keepsOwnMaze ? address.fragment : "" };
}

export function fillIn(address) {
  const hasOwnMaze = Boolean(address.fragment);
  byId("own-maze").hidden = byId("own-maze").disabled = !hasOwnMaze;
  for (const field of form.elements) {
    if (!field.name) continue;
    field.value = address[field.name];
    if (field.selectedIndex < 0) field.value = DEFAULTS[field.name];
    const isSettled = hasOwnMaze && ["size", "seed"].includes(field.name);
    field.disabled = isSettled || Boolean(UNUSED_BY[address.show]?.includes(field.name));
  }
  if (hasOwnMaze) form.maze.value = "";
}

for (const [name, values] of Object.entries(CHOICES)) {
  for (const value of values) {
    const option = new Option("", value);
    option.dataset.text = `choice_${value}`;
    form[name].append(option);
  }
}
for (const code of LANGUAGES) form.language.append(new Option(TEXTS[code].name, code));
