// Lists the search page's hits under the jump box as one types.

import { parse } from "./swap.js";

const input = document.getElementById("jump");
const list = Object.assign(document.createElement("div"), { id: "jump-hits", className: "menu-items hits", role: "listbox", ariaLabel: "Matches", hidden: true });
let timer;
let listed; // the text that the list is for

function choose(option) {
  for (const other of list.children) other.ariaSelected = other === option;
  if (option) input.setAttribute("aria-activedescendant", option.id);
  else input.removeAttribute("aria-activedescendant");
}

function show(options, text) {
  options.forEach((option, i) => Object.assign(option, { id: `jump-hit-${i}`, role: "option", tabIndex: -1 }));
  list.replaceChildren(...options);
  list.hidden = options.length === 0;
  input.ariaExpanded = !list.hidden;
  listed = text;
  choose(options[0]);
}

async function search() {
  const text = input.value;
  const html = await fetch("/search?" + new URLSearchParams({ q: text }), { redirect: "manual" }).then((r) => r.text(), () => "");
  if (text === input.value && document.activeElement === input) show([...parse(html).querySelectorAll("#hits a")], text);
}

if (input) {
  input.after(list);
  Object.assign(input, { role: "combobox", ariaExpanded: false, ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", list.id);
  for (const type of ["focus", "input"]) {
    input.addEventListener(type, () => {
      clearTimeout(timer);
      timer = setTimeout(search, 120);
    });
  }
  input.addEventListener("blur", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus until the click
  input.addEventListener("keydown", (event) => {
    const options = [...list.children];
    const at = options.findIndex((option) => option.ariaSelected === "true");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") return show([]);
    if (at < 0 || event.isComposing) return;
    if (step) choose(options.at((at + step) % options.length));
    else if (event.key === "Enter" && listed === input.value) options[at].click();
    else return;
    event.preventDefault();
  });
}
