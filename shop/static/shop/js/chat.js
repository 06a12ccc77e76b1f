// The conversation. Frames may repeat or cross, so each one only ever moves its turn forward.

import { announce, byId } from "./page.js";
import { isOpen } from "./panels.js";
import { isIdle, send, socket } from "./socket.js";
import { takeState } from "./view.js";

const SLOW_MS = 25000;
const [chat, log, turns, box, composer] = ["chat", "log", "turns", "message", "composer"].map(byId);
const tokens = new Map(); // by turn: its texts so far, by number
const limit = box.maxLength;
box.removeAttribute("maxlength"); // it would cut a pasted text short without a word

let outgoing = null; // { text, typed, sent }, until the server has accepted or refused it
let asked = false; // whether this tab spoke last, and so should be led to the results
let following = true; // false while the shopper reads further up
let slow;

const on = (kind, handle) => socket.addEventListener(`shop:${kind}`, ({ detail }) => handle(detail));
const complain = (text) => (byId("chat-error").textContent = text);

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

/** Keep the latest turn in view from its start, so that cards never push its words out of sight. */
function follow() {
  if (following && turns.lastElementChild) log.scrollTop = turns.lastElementChild.offsetTop - 12;
}

for (const kind of ["wheel", "touchmove", "keyup", "pointerup"]) {
  const update = () => {
    following = log.scrollTop + log.clientHeight > (turns.lastElementChild?.offsetTop ?? 0);
  };
  log.addEventListener(kind, () => requestAnimationFrame(update), { passive: true });
}

function watchForSilence() {
  clearTimeout(slow);
  if (!turns.querySelector(".turn:not(.done)")) return;
  slow = setTimeout(
    () => complain("The advisor hasn’t answered yet. You can keep browsing meanwhile."),
    SLOW_MS,
  );
}

function said({ turn, text }) {
  turnFor(turn).querySelector(".said").textContent = text;
}

function fill(turn, html) {
  const answer = turn.querySelector(".answer");
  if (answer.contains(document.activeElement)) log.focus({ preventScroll: true }); // or it would be lost
  htmx.swap(answer, html, { swapStyle: "innerHTML", settleDelay: 0 });
}

function write(turn, number) {
  turn.querySelector(".reply").textContent = tokens.get(number)?.join("") ?? "";
}

function shown({ turn: number, html }) {
  const turn = turnFor(number);
  if (turn.matches(".done, :has(.writing)")) return;
  fill(turn, html);
  write(turn, number);
}

function reply({ turn: number, text, html }) {
  if (!html && !byId(`turn-${number}`)) return;
  const turn = turnFor(number);
  if (turn.classList.contains("done")) return;
  turn.classList.add("done");
  tokens.delete(number);
  fill(turn, html);
  if (!html) return;
  if (byId("chat-error").textContent.startsWith("The advisor hasn’t")) complain("");
  chat.classList.toggle("has-news", !isOpen("chat"));
  announce(`Advisor: ${text}`);
}

function after(handle) {
  return (frame) => {
    handle(frame);
    follow();
    watchForSilence();
  };
}

on("said", after(said));
on("shown", after(shown));
on("reply", after(reply));
on("progress", ({ turn, text }) => {
  const doing = turnFor(turn).querySelector(".doing");
  if (doing) doing.textContent = `${text}…`;
});
on(
  "token",
  after(({ turn: number, number: place, text }) => {
    const turn = turnFor(number);
    if (turn.classList.contains("done")) return;
    if (!tokens.has(number)) tokens.set(number, []);
    tokens.get(number)[place] = text;
    write(turn, number);
  }),
);
on(
  "transcript",
  after(({ frames }) => {
    for (const frame of frames) (frame.kind === "said" ? said : reply)(frame);
    byId("connection").textContent = byId("connection").dataset.ready;
    deliver();
  }),
);
on("state", (frame) => takeState(frame, asked));

on("accepted", () => {
  if (outgoing?.typed && box.value.startsWith(outgoing.text))
    box.value = box.value.slice(outgoing.text.length);
  outgoing = null;
  complain("");
  fit();
});
on("refused", ({ message }) => {
  outgoing = null;
  complain(message);
});
on("closed", ({ expired }) => {
  if (!expired) byId("connection").textContent = "Reconnecting…";
  if (outgoing?.sent) complain("The connection dropped. If your message doesn’t appear, send it again.");
  else if (outgoing && expired)
    complain("Your visit has expired, or cookies are off. Please send that again.");
  if (outgoing?.sent || expired) outgoing = null;
});

function deliver() {
  if (outgoing && !outgoing.sent) outgoing.sent = send({ text: outgoing.text });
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
  outgoing = { text, typed, sent: false };
  asked = following = true;
  deliver();
  if (isIdle()) htmx.ajax("POST", composer.dataset.start, { target: socket, swap: "none" });
  else if (!outgoing.sent)
    complain("Waiting for the connection. Your message will be sent as soon as it is back.");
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
turns.addEventListener("click", ({ target }) => {
  if (!target.matches(".stop") || !send({ stop: true })) return;
  log.focus({ preventScroll: true });
  target.disabled = true;
});
box.addEventListener("input", fit);
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
});
chat.addEventListener("shop:opened", () => {
  chat.classList.remove("has-news");
  follow();
});
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.target.id === "page") asked = false;
});
follow();
