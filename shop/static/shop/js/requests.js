// htmx requests go one at a time and in order, and a failed one says so.

import { byId, randomKey, tab } from "./page.js";
import { connectIfVisiting } from "./socket.js";
import { catchUp, remember, settle } from "./view.js";

const DOUBLE_CLICK_MS = 700;
const waiting = [];
let busy = false;

function trouble(text) {
  byId("trouble").textContent = text;
}

// A proxy's own refusal is a whole page.
const isExplained = (xhr) =>
  [413, 429].includes(xhr.status) && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");

// htmx's own queue drops a click whose button the earlier response has replaced, so the values are kept here.
document.addEventListener("htmx:confirm", (event) => {
  if (!busy) return;
  event.preventDefault();
  const { elt, verb, path, target, triggeringEvent, etc } = event.detail;
  const values = elt instanceof HTMLFormElement ? new FormData(elt, triggeringEvent?.submitter) : undefined;
  waiting.push(() => {
    // An addition clicked right after a size means that size, which only the redrawn form knows.
    const redrawn = elt.id === "buy" && byId("buy");
    if (redrawn && redrawn.action === elt.action) redrawn.requestSubmit();
    else htmx.ajax(verb, path, { target, values, headers: etc.headers, swap: etc.swapOverride });
  });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-Tab"] = tab;
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt } }) => {
  busy = true;
  trouble("");
  byId("page").setAttribute("aria-busy", "true");
  xhr.addEventListener("loadend", () => {
    busy = false;
    byId("page").removeAttribute("aria-busy");
    if (xhr.status === 0) trouble("The shop can’t be reached. Check your connection and try again.");
    else if (xhr.status === 403) trouble("This page has expired. Reload it and try again.");
    else if (isExplained(xhr)) trouble(xhr.responseText);
    else if (xhr.status >= 400 && xhr.status !== 404)
      trouble("Something went wrong on our side. Please try again.");
    // A retry or a double click repeats the key and adds nothing; a later click is a new wish.
    const key = xhr.status === 200 && elt.elements?.key;
    if (key) setTimeout(() => (key.value = randomKey()), DOUBLE_CLICK_MS);
    catchUp();
    connectIfVisiting();
    while (!busy && waiting.length) waiting.shift()();
    if (!busy && xhr.status === 200) document.dispatchEvent(new Event("shop:answered"));
  });
});

let before;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { status, responseText, responseURL } = detail.xhr;
  if (status === 404) Object.assign(detail, { shouldSwap: true, isError: false });
  if (detail.shouldSwap && /^\s*<!doctype/i.test(responseText)) {
    detail.shouldSwap = false; // a page with a layout of its own
    location.assign(responseURL);
  }
  before = remember();
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id !== "page" || !detail.requestConfig) return;
  const scroll = detail.requestConfig.headers["X-Scroll"];
  settle(before, scroll ? "history" : "click", Number(scroll));
});
