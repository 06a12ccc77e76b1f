// A page belongs to whoever was signed in when it loaded, and gives way once that changes.

import { byId } from "./page.js";

const SLOW_PAGE_MS = 10000;
export const signedIn = byId("signed-in") !== null;

// The server replaces this cookie at every sign-in, sign-out and change of password.
const token = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
const loadedWith = token();
let leaving = false;

/** A customer's page goes to the front of the shop, since even its address may be theirs. */
export function startOver(delay = 0) {
  document.body.hidden = true;
  const address = signedIn ? "/" : location.pathname + location.search;
  // The tab that sent the form is already on its way.
  setTimeout(() => location.replace(address), leaving ? SLOW_PAGE_MS : delay);
}

function check() {
  if (token() !== loadedWith) startOver();
}

/** For a page that was still loading when its customer signed out, and so missed the cookie's change. */
export async function askIfSignedOut() {
  const answer = await fetch(byId("signed-in").href, { method: "HEAD", redirect: "manual" });
  if (answer.type === "opaqueredirect") startOver();
}

const otherTabs = new BroadcastChannel("account");
otherTabs.onmessage = check;
otherTabs.postMessage("loaded");
for (const event of ["focus", "pageshow", "visibilitychange"]) addEventListener(event, check);
addEventListener("beforeunload", () => (leaving = true));
addEventListener("pagehide", () => (leaving = false));

// On Back, a browser refills a freshly loaded page with what was typed there, whoever typed it.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  for (const form of document.forms) form.reset();
});
