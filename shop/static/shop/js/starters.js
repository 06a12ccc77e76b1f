// The prompts about the open product or order follow the page, and make way once the shopper has spoken.

import { byId } from "./page.js";
import { socket } from "./socket.js";

const row = byId("page-starters");
let path = location.pathname;

function show(html) {
  if (row.contains(document.activeElement)) byId("log").focus({ preventScroll: true });
  row.innerHTML = html;
}

async function refresh() {
  const page = (path = location.pathname);
  show("");
  const response = await fetch(`${row.dataset.address}?${new URLSearchParams({ page })}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (page === path) show(html);
}

document.addEventListener("shop:swapped", () => path !== location.pathname && refresh());
socket.addEventListener("shop:erased", refresh);
socket.addEventListener("shop:accepted", () => show(""));
