// The conversation. Frames may repeat or cross, so each one only ever moves its turn forward.

import { keepingPlace, pointTo, toLatest } from "./following.js";
import { announce, byId } from "./page.js";
import { isOpen } from "./panels.js";
import { onPhoto, upload } from "./photo.js";
import { isIdle, send, socket } from "./socket.js";
import "./starters.js";
import { takeState } from "./view.js";

const SLOW_MS = 25000;
const SLOW = "The advisor hasn’t answered yet. You can keep browsing meanwhile.";
const [chat, log, turns, box, composer] = ["chat", "log", "turns", "message", "composer"].map(byId);
const tokens = new Map(); // by turn: its texts so far, by number
const limit = box.maxLength;
box.removeAttribute("maxlength"); // it would cut a pasted text short without a word

let outgoing = null; // { text, typed, sent, after }, until the server has accepted or refused it
let doubtful = null; // the same, where the socket closed before it had
let asked = false; // whether this tab spoke last, and so should be led to the results
let showing = false; // whether a photo waits for its answer
let slow;
let turnedAway = ""; // why the server closed the socket, until it is back
let excuse = ""; // why the advisor is silent, until it speaks

const on = (kind, handle) => socket.addEventListener(`shop:${kind}`, ({ detail }) => handle(detail));
const complaint = () => byId("chat-error").textContent;
const complain = (text) => complaint() !== text && (byId("chat-error").textContent = text);

function turnFor(number) {
  let turn = byId(`turn-${number}`);
  if (!turn) {
    turn = byId("new-turn").content.firstElementChild.cloneNode(true);
    turn.id = `turn-${number}`;
    turn.dataset.turn = number;
    turns.insertBefore(turn, [...turns.children].find((other) => other.dataset.turn > number) ?? null);
  }
  return turn;
}

function watchForSilence() {
  clearTimeout(slow);
  if (turns.querySelector(".turn:not(.done)")) slow = setTimeout(() => excuse || explain(SLOW), SLOW_MS);
}

function explain(text) {
  if (!complaint() || complaint() === excuse) keepingPlace(() => complain(text));
  excuse = text;
}

function said({ turn, text }) {
  turnFor(turn).querySelector(".said").textContent = text;
}

function keepFocusFrom(leaving) {
  if (leaving.contains(document.activeElement)) log.focus({ preventScroll: true });
}

function fill(answer, html) {
  keepFocusFrom(answer);
  htmx.swap(answer, html, { swapStyle: "innerHTML", settleDelay: 0 });
}

// A turn that the page doesn't have may have been erased, so only `said` and `reply` make one.
const unfinished = (number) => turns.querySelector(`#turn-${number}:not(.done)`);

function write(number) {
  const reply = unfinished(number)?.querySelector(".reply");
  const texts = tokens.get(number) ?? [];
  const lost = texts.findIndex((text) => text === undefined); // words after a gap could mislead
  if (reply) reply.textContent = texts.slice(0, lost < 0 ? undefined : lost).join("");
}

function shown({ turn: number, html }) {
  const turn = unfinished(number);
  if (!turn || turn.querySelector(".writing")) return;
  fill(turn.querySelector(".answer"), html);
  write(number);
}

/** The cards that came ahead of the words stay, with whatever the shopper has chosen in them. */
function complete(answer, text, html) {
  const writing = answer.querySelector(".writing");
  if (!writing) return fill(answer, html);
  keepFocusFrom(writing);
  writing.remove();
  answer.querySelector(".reply").textContent = text;
  htmx.swap(answer, html, { swapStyle: "beforeend", settleDelay: 0 }, { select: ".rating, .suggestions" });
}

function reply({ turn: number, text, html }) {
  tokens.delete(number);
  if (!html && !byId(`turn-${number}`)) return;
  const turn = turnFor(number);
  if (turn.classList.contains("done")) return;
  turn.classList.add("done");
  complete(turn.querySelector(".answer"), text, html);
  if (!html) return;
  explain("");
  chat.classList.toggle("has-news", !isOpen("chat"));
  pointTo(turn);
  announce(`Advisor: ${text}`);
}

function drop(isGone) {
  for (const turn of [...turns.children].filter((one) => isGone(Number(one.dataset.turn)))) {
    keepFocusFrom(turn);
    tokens.delete(Number(turn.dataset.turn));
    turn.remove();
  }
}

function erased({ turn: last }) {
  drop((number) => number <= last);
  chat.classList.remove("has-news");
  complain("");
  announce("The conversation is erased. Your cart is as it was.");
}

function after(handle) {
  return (frame) => {
    keepingPlace(() => handle(frame));
    watchForSilence();
  };
}

on("said", after(said));
on("shown", after(shown));
on("reply", after(reply));
on("erased", after(erased));
on("away", ({ message }) => explain(message));
on("progress", ({ turn, text }) => {
  const doing = unfinished(turn)?.querySelector(".doing");
  if (doing) doing.textContent = `${text}…`;
});
on(
  "token",
  after(({ turn: number, number: place, text }) => {
    if (!tokens.has(number)) tokens.set(number, []);
    tokens.get(number)[place] = text;
    write(number);
  }),
);
on(
  "transcript",
  after(({ frames }) => {
    drop((number) => !frames.some(({ turn }) => turn === number)); // erased while the socket was closed
    for (const frame of frames) (frame.kind === "said" ? said : reply)(frame);
    byId("connection").textContent = byId("connection").dataset.ready;
    if (turnedAway && complaint() === turnedAway) complain("");
    frames.forEach(settleDoubt);
    if (doubtful) complain("The connection dropped before your message arrived. Please send it again.");
    deliver();
  }),
);
// A photo counts as a click, but leads to its results as a message does.
on("state", (frame) => takeState({ ...frame, by_advisor: frame.by_advisor || showing }, asked));
on("reply", ({ html }) => (showing &&= !html));

function accepted(message) {
  if (message?.typed && box.value.startsWith(message.text)) box.value = box.value.slice(message.text.length);
  complain("");
  fit();
}

/** A message that the dropped socket had stored after all must not be sent again. */
function settleDoubt({ kind, turn, text }) {
  if (kind !== "said" || !(turn > doubtful?.after) || text !== doubtful.text.trim()) return;
  if (outgoing?.text.trim() === text) outgoing = null;
  accepted(doubtful);
  doubtful = null;
}

on("said", settleDoubt);
on("accepted", ({ turn }) => {
  // The push that shows it may be lost.
  if (outgoing && !byId(`turn-${turn}`)) after(said)({ turn, text: outgoing.text.trim() });
  accepted(outgoing);
  outgoing = null;
});
on("refused", ({ message }) => {
  outgoing = null;
  complain(message);
});
on("closed", ({ expired, limited }) => {
  if (limited) turnedAway = complaint();
  if (!expired) byId("connection").textContent = "Reconnecting…";
  if (outgoing?.sent) doubtful = outgoing;
  if (outgoing?.sent) complain("The connection dropped. If your message doesn’t appear, send it again.");
  else if (outgoing && expired)
    complain("Your visit has expired, or cookies are off. Please send that again.");
  if (outgoing?.sent || expired) outgoing = null;
});

function deliver() {
  if (outgoing && !outgoing.sent) outgoing.sent = send({ text: outgoing.text });
  if (outgoing?.sent) doubtful = null;
}

function say(text, typed) {
  if (outgoing?.sent) return;
  if (!text.trim()) return complain("Type a message first.");
  const { length } = [...text];
  if (length > limit) {
    return complain(
      `A message can be at most ${limit.toLocaleString("en")} characters long. This one has ${length.toLocaleString("en")}.`,
    );
  }
  complain("");
  outgoing = { text, typed, sent: false, after: Number(turns.lastElementChild?.dataset.turn ?? 0) };
  asked = true;
  toLatest();
  deliver();
  if (isIdle()) htmx.ajax("POST", composer.dataset.start, { target: socket, swap: "none" });
  else if (!outgoing.sent)
    complain("Waiting for the connection. Your message will be sent as soon as it is back.");
}

async function show(file) {
  if (composer.ariaBusy) return;
  composer.ariaBusy = "true";
  asked = showing = true;
  complain("");
  byId("connection").textContent = "Looking at your photo…";
  try {
    if (isIdle()) await htmx.ajax("POST", composer.dataset.start, { target: socket, swap: "none" });
    const { turn, canvas } = await upload(file);
    turnFor(turn).querySelector(".said").replaceChildren(canvas ?? "Your photo");
    toLatest();
    watchForSilence();
  } catch (error) {
    showing = false;
    complain(error?.message ?? "The shop can’t be reached. Check your connection and try again.");
  }
  composer.ariaBusy = null;
  byId("connection").textContent = byId("connection").dataset.ready;
}

function fit() {
  box.style.height = "auto";
  if (box.value) box.style.height = `${box.scrollHeight}px`;
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  say(box.value, true);
});
byId("quick").addEventListener("submit", (event) => {
  event.preventDefault();
  say(event.submitter.value, false);
  log.focus({ preventScroll: true }); // the button is about to go
});
byId("start-over").addEventListener("submit", () => {
  asked = false;
  log.focus({ preventScroll: true }); // the button is about to go
});
turns.addEventListener("click", ({ target }) => {
  if (!target.matches(".stop") || !send({ stop: true })) return;
  log.focus({ preventScroll: true });
  target.disabled = true;
});
onPhoto(show);
box.addEventListener("input", fit);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
});
chat.addEventListener("shop:opened", () => {
  chat.classList.remove("has-news");
  toLatest();
});
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.target.id === "page") asked = false;
});
toLatest();
