// Conveniences on top of forms and links that also work without them.

import { byId } from "./page.js";

// What has been sent is no longer half-typed text, so the response may replace it.
document.addEventListener(
  "submit",
  ({ target }) => {
    if (target.id === "buy") return;
    for (const field of target.querySelectorAll("input[type=number], input[type=search]")) {
      field.defaultValue = field.value;
    }
  },
  true,
);

document.addEventListener("change", ({ target }) => {
  // Chromium also reports a change when a swap removes a half-typed field.
  if (target.matches("[data-submit], [data-end]"))
    queueMicrotask(() => target.isConnected && target.form.requestSubmit());
});

function paint(slider) {
  for (const thumb of slider.children) {
    slider.style.setProperty(`--${thumb.dataset.end}`, (thumb.value - thumb.min) / (thumb.max - thumb.min));
  }
}

document.addEventListener("input", ({ target }) => {
  const end = target.dataset.end;
  if (!end) return;
  const [low, high] = target.parentElement.children;
  if (low.valueAsNumber > high.valueAsNumber) target.value = (target === low ? high : low).value;
  target.form.elements[end].value = target.value === target[end] ? "" : target.value; // at its end: no bound
  paint(target.parentElement);
});

const paintSliders = () => document.querySelectorAll(".slider").forEach(paint);
document.addEventListener("shop:swapped", paintSliders);
paintSliders();

document.addEventListener("click", (event) => {
  const thumbnail = event.target.closest("[data-slide]");
  if (!thumbnail) return;
  event.preventDefault();
  byId("slides").scrollTo({ left: byId(thumbnail.hash.slice(1)).offsetLeft });
});

document.addEventListener(
  "scroll",
  ({ target }) => {
    if (target.id !== "slides") return;
    const inView = Math.round(target.scrollLeft / target.clientWidth);
    document.querySelectorAll("[data-slide]").forEach((one, place) => (one.ariaCurrent = place === inView));
  },
  true,
);
