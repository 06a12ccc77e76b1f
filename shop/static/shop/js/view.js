// Swaps of #page: the address bar follows, and what the shopper was doing survives.
// History is kept here and not by htmx, since the socket changes the page too.

import { announce, byId } from "./page.js";
import { coversPage, hide } from "./panels.js";

const page = byId("page");
const folds = new Map(); // <details> that the shopper opened or closed, by id
const latest = new Map(); // the newest pushed HTML of each region
let marked = null; // the newest pushed marks of the advisor's cards
let shown = { ...byId("view")?.dataset };

const pathOf = (address = "") => address.split("?")[0];
const here = () => location.pathname + location.search;
let entry = here();

page.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details?.id) folds.set(details.id, !details.open);
});

addEventListener("popstate", ({ state }) => {
  if (here() === entry) return; // only the #fragment changed
  entry = here();
  htmx.ajax("GET", entry, { target: page, headers: { "X-Scroll": String(state?.scroll ?? 0) } });
});

export function remember() {
  const fields = [...page.querySelectorAll("input[id]:not([type=range])")];
  return {
    focus: page.contains(document.activeElement) ? document.activeElement.id : null,
    focusTop: document.activeElement.getBoundingClientRect().top,
    typed: fields.filter((one) => one.value !== one.defaultValue).map((one) => [one.id, one.value]),
    scrolled: [...page.querySelectorAll("[data-keep-scroll]")].map((one) => [
      one.id,
      one.scrollLeft,
      one.scrollTop,
    ]),
    scroll: scrollY,
  };
}

/** `cause` is "click", "history", "advisor" or "tab"; `scroll` goes with "history". */
export function settle(before, cause, scroll = 0) {
  const was = shown;
  shown = { ...byId("view")?.dataset };
  const samePage = pathOf(was.address) === pathOf(shown.address) && was.region === shown.region;
  for (const [id, open] of folds) byId(id)?.toggleAttribute("open", open);
  if (samePage) restore(before);
  if (shown.region !== "listing") hide("filters");

  const step = cause !== "history" && cause !== "tab" && (!samePage || shown.region === "listing");
  if (shown.address && shown.address !== was.address) {
    if (step) history.replaceState({ scroll: before.scroll }, "");
    history[step ? "pushState" : "replaceState"](step ? null : history.state, "", shown.address);
    entry = here();
  }

  const paged = was.page !== shown.page && before.focus === ""; // the paging links have no ids
  const moved = !samePage || (cause === "click" && paged);
  if (cause === "history") scrollTo(0, scroll);
  else if (moved) scrollTo(0, 0);
  else if (cause === "click" && shown.region === "listing" && shown.address !== was.address)
    showTopOfResults();

  // Facets above it may have grown or shrunk; the one just clicked stays under the pointer.
  const focused = document.activeElement;
  focused.closest("#filters")?.scrollBy(0, focused.getBoundingClientRect().top - before.focusTop);

  if (cause === "click" && !samePage && coversPage()) hide("chat");
  const lost = before.focus !== null && document.activeElement === document.body;
  if (lost || (cause === "click" && moved && !document.activeElement.closest("#chat, .search"))) {
    page.querySelector("h1")?.focus({ preventScroll: true });
  }
  if (cause === "click") {
    page.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
    if (samePage) announce((byId("total") ?? byId("price"))?.textContent ?? "");
  }

  const box = byId("search");
  if (box.value === box.defaultValue) box.value = box.defaultValue = shown.words ?? "";
  page.dispatchEvent(new Event("shop:swapped", { bubbles: true }));
}

function restore({ focus, typed, scrolled }) {
  for (const [id, value] of typed) if (byId(id)) byId(id).value = value;
  for (const [id, left, top] of scrolled) byId(id)?.scrollTo({ left, top, behavior: "instant" });
  if (focus) byId(focus)?.focus({ preventScroll: true });
}

function showTopOfResults() {
  const top = page.querySelector(".results").getBoundingClientRect().top;
  const header = document.querySelector(".header").getBoundingClientRect().bottom;
  if (top < header) scrollBy(0, top - Math.max(header, 0) - 16);
}

function swapPage(html, cause) {
  const before = remember();
  htmx.swap(page, html, { swapStyle: "innerHTML", settleDelay: 0 });
  settle(before, cause);
}

const regions = () => [...document.querySelectorAll("[data-region]")];

/** The last event that everything on the page reflects; -1 without a visit. */
export const seen = () => Math.min(...regions().map((region) => Number(region.dataset.number)));

/** A response and a pushed frame can overtake each other. The higher event number wins. */
export function catchUp() {
  for (const region of regions()) {
    const pushed = latest.get(region.dataset.region);
    if (!pushed || pushed.number <= Number(region.dataset.number)) continue;
    if (region.id === "view") swapPage(pushed.html, pushed.cause);
    else htmx.swap(region, pushed.html, { swapStyle: "outerHTML", settleDelay: 0 });
  }
  mark();
}

function mark() {
  const grid = byId("grid");
  if (!grid || !marked || marked.number <= Number(byId("view").dataset.number)) return;
  for (const old of grid.querySelectorAll(".picked")) old.remove();
  for (const [id, html] of Object.entries(marked.marks)) {
    byId(id)?.parentElement.insertAdjacentHTML("afterend", html);
  }
}

byId("socket").addEventListener("shop:marks", ({ detail }) => {
  marked = detail;
  mark();
});

/** With `lead`, a new search takes the place of whatever page is open. */
export function takeState({ number, regions: parts, by_advisor: byAdvisor }, lead) {
  const cause = byAdvisor ? "advisor" : "tab";
  for (const [name, html] of Object.entries(parts)) latest.set(name, { number, html, cause });
  if (lead && byAdvisor && parts.listing && shown.region !== "listing") swapPage(parts.listing, cause);
  catchUp();
}

/** The visit has expired, and the next one will number its events from the start. */
export function forgetVisit() {
  latest.clear();
  marked = null;
  for (const region of regions()) region.dataset.number = -1;
}
