// The log follows the conversation only while the shopper leaves it where it was put, or at its end.

import { byId } from "./page.js";

const SLACK = 12;
const [log, turns, newer] = ["log", "turns", "newer"].map(byId);
let put = 0;

const isBelow = (turn) => turn.offsetTop > log.scrollTop + log.clientHeight - 4 * SLACK;
const atEnd = () => log.scrollTop + log.clientHeight > log.scrollHeight - SLACK;
const isFollowing = () => Math.abs(log.scrollTop - put) < SLACK || atEnd();

/** To the start of the latest turn, so that cards never push its words out of sight. */
export function toLatest() {
  log.scrollTop = (turns.lastElementChild?.offsetTop ?? 0) - SLACK;
  put = log.scrollTop;
  newer.hidden = true;
}

export function keepingPlace(change) {
  const following = isFollowing();
  const height = log.scrollHeight;
  change();
  const latest = turns.lastElementChild;
  const ahead = latest && latest.offsetTop - SLACK > log.scrollTop;
  if (!latest || (following && ahead && log.scrollHeight !== height)) toLatest();
}

/** Offer the way to a reply that has arrived out of sight. */
export function pointTo(turn) {
  newer.hidden = !isBelow(turn);
}

log.addEventListener("scroll", () => {
  if (!newer.hidden && turns.lastElementChild) pointTo(turns.lastElementChild);
});
newer.addEventListener("click", () => {
  log.focus({ preventScroll: true });
  toLatest();
});
