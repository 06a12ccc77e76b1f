// The chat, and the filters on a narrow screen. Their state is a class on <html>, which no swap touches.

import { byId } from "./page.js";

const classes = document.documentElement.classList;
const docked = matchMedia("(min-width: 1100px)");
const PANELS = {
  // On a touch screen the message box would bring up a keyboard over the conversation.
  chat: { opener: "open-chat", first: matchMedia("(pointer: coarse)").matches ? "log" : "message" },
  filters: { opener: "open-filters", first: "close-filters" },
};

export const isOpen = (name) => classes.contains(`${name}-open`);
export const coversPage = () => isOpen("chat") && !docked.matches;
export const hide = (name) => classes.remove(`${name}-open`);

function toggle(name, open) {
  classes.toggle(`${name}-open`, open);
  byId(PANELS[name][open ? "first" : "opener"])?.focus({ preventScroll: true });
  if (name !== "chat") return;
  if (open) byId("chat").dispatchEvent(new Event("shop:opened"));
  try {
    localStorage.setItem("chat", open ? "open" : "closed");
  } catch {
    // Storage is switched off: the choice lasts for this page only.
  }
}

document.addEventListener("click", (event) => {
  const { open, close } = event.target.closest("[data-open], [data-close]")?.dataset ?? {};
  if (!open && !close) return;
  event.preventDefault();
  toggle(open ?? close, Boolean(open));
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || target.closest("dialog")) return;
  if (isOpen("filters")) toggle("filters", false);
  else if (coversPage() || target.closest(".chat-panel")) toggle("chat", false);
});

// Tabbing out of a sheet would otherwise put the focus behind it.
document.addEventListener("focusin", ({ target }) => {
  if (isOpen("filters") && !target.closest("#filters, h1")) hide("filters");
  if (coversPage() && !target.closest("#chat, h1, dialog")) hide("chat");
});

docked.addEventListener("change", () => {
  if (coversPage() && !byId("chat").contains(document.activeElement)) hide("chat");
});
