// The tab's one websocket. It opens once there is a visit, and frames become "shop:KIND" events on it.

import { askIfSignedOut, signedIn, startOver } from "./account.js";
import { byId, tab } from "./page.js";
import { forgetVisit, seen } from "./view.js";

const NO_VISIT = 4401;
const TOO_MANY = 4429;
// A page load with the old session's cookie would delete the one that another tab is about to be given.
const COOKIE_ON_ITS_WAY_MS = 1000;
const ANSWER_MS = 15000;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];
const otherTabs = new BroadcastChannel("visit");
export const socket = byId("socket");

let wrapper = null;
let line = null; // the WebSocket itself
let unanswered;
let wasOpen = false;
let status = "idle"; // or "connecting", "open"

htmx.createWebSocket = (address) => (line = new WebSocket(`${address}?tab=${tab}&seen=${seen()}`));
htmx.config.wsReconnectDelay = (retries) => Math.min(250 * 2 ** retries, 8000) * (0.5 + Math.random() / 2);

const emit = (kind, detail) => socket.dispatchEvent(new CustomEvent(`shop:${kind}`, { detail }));

function connect() {
  if (status !== "idle") return;
  status = "connecting";
  if (wrapper) return wrapper.reconnect();
  socket.setAttribute("ws-connect", socket.dataset.address);
  htmx.process(socket);
}

export function connectIfVisiting() {
  if (status !== "idle" || byId("cart-count").dataset.number < 0) return;
  connect();
  otherTabs.postMessage("started"); // those that were opened before the visit began
}

export const isIdle = () => status === "idle";

/** False where the socket is not open; nothing is queued. */
export function send(frame) {
  if (status !== "open") return false;
  wrapper.send(JSON.stringify(frame));
  // A connection that died while the device slept looks open until something is sent.
  clearTimeout(unanswered);
  if (frame.text) unanswered = setTimeout(() => line.close(), ANSWER_MS);
  return true;
}

otherTabs.onmessage = connect;

socket.addEventListener("htmx:wsBeforeMessage", (event) => {
  event.preventDefault();
  clearTimeout(unanswered);
  const frame = JSON.parse(event.detail.message);
  if (frame.kind === "transcript") {
    status = "open"; // the last step of a resync
    wasOpen = true;
    wrapper = event.detail.socketWrapper;
  }
  emit(frame.kind, frame);
});

socket.addEventListener("htmx:wsClose", ({ detail }) => {
  const { code } = detail.event;
  clearTimeout(unanswered);
  if (code === NO_VISIT && signedIn && wasOpen) return startOver(COOKIE_ON_ITS_WAY_MS);
  if (code === NO_VISIT && signedIn) askIfSignedOut();
  wrapper = detail.socketWrapper;
  status = code === NO_VISIT ? "idle" : "connecting";
  if (code === NO_VISIT) forgetVisit();
  else if (code === TOO_MANY) setTimeout(wrapper.reconnect, 15000 * (1 + Math.random()));
  else if (!RETRIED_BY_HTMX.includes(code)) setTimeout(wrapper.reconnect, 1000);
  emit("closed", { expired: code === NO_VISIT, limited: code === TOO_MANY });
});

connectIfVisiting();
