// The search box as a combobox. The focus stays in the box while the arrow keys move through the list.

import { announce, byId } from "./page.js";

const PAUSE_MS = 120;
const [box, list] = ["search", "completions"].map(byId);
let pause;
let request;

const chosen = () => list.querySelector("[aria-selected=true]");

function choose(option) {
  chosen()?.removeAttribute("aria-selected");
  if (!option) return box.removeAttribute("aria-activedescendant");
  option.setAttribute("aria-selected", "true");
  option.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", option.id);
}

function show(open) {
  choose(null);
  list.hidden = !open;
  box.setAttribute("aria-expanded", open);
}

function cancel() {
  clearTimeout(pause);
  request?.abort();
}

function close() {
  cancel();
  show(false);
}

// Not by htmx, whose requests wait in line and count as clicks.
async function complete() {
  cancel();
  if (!box.value.trim()) return show(false);
  request = new AbortController();
  try {
    const query = new URLSearchParams({ q: box.value.slice(0, 200) });
    const response = await fetch(`${list.dataset.address}?${query}`, { signal: request.signal });
    list.innerHTML = response.ok ? await response.text() : "";
  } catch (error) {
    if (error.name === "AbortError") return;
    list.replaceChildren(); // Enter still searches, and reports a shop that is out of reach
  }
  htmx.process(list);
  const { length } = list.children;
  show(length > 0);
  if (length) announce(`${length} suggestion${length > 1 ? "s" : ""}`);
}

box.setAttribute("role", "combobox");
box.setAttribute("aria-autocomplete", "list");
box.setAttribute("aria-controls", list.id);
show(false);

box.addEventListener("input", () => {
  cancel();
  choose(null);
  pause = setTimeout(complete, PAUSE_MS);
});
box.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "ArrowDown" && list.hidden) complete();
  else if (list.hidden) return;
  else if (event.key === "ArrowDown") choose(chosen() ? chosen().nextElementSibling : list.firstElementChild);
  else if (event.key === "ArrowUp") choose(chosen() ? chosen().previousElementSibling : list.lastElementChild);
  else if (event.key === "Enter" && chosen()) chosen().click();
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
});
box.addEventListener("blur", close);
box.form.addEventListener("submit", close);
list.addEventListener("mousedown", (event) => event.preventDefault()); // a blur would close it before the click
list.addEventListener("click", ({ target }) => {
  if (!target.closest("a")) return;
  box.value = box.defaultValue;
  box.blur();
});
