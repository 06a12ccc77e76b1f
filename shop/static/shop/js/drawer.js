// The cart beside a product that has just been added. It is not modal, since the advisor may have a word on it.

import { announce, byId } from "./page.js";
import { socket } from "./socket.js";

const [drawer, cart, title] = ["drawer", "drawer-cart", "drawer-title"].map(byId);
let opening = false; // whether the click that opened it may yet turn out to be a double click
let before;

function close(refocus) {
  if (!drawer.open) return;
  const focused = document.activeElement;
  drawer.close();
  cart.replaceChildren(); // the cart's page has the same ids
  (refocus ? byId("add") : focused)?.focus({ preventScroll: true });
}

/** The header's count follows every event, so it tells when the drawer is behind. */
function catchUp() {
  if (!drawer.open || byId("page").hasAttribute("aria-busy")) return;
  const [latest, shown] = [byId("cart-count"), cart.firstElementChild].map((one) => Number(one.dataset.number));
  if (latest > shown) htmx.ajax("GET", drawer.dataset.address, { target: cart });
}

document.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  if (detail.target !== cart) return;
  drawer.style.setProperty("--top", `${document.querySelector(".header").getBoundingClientRect().bottom}px`);
  drawer.show();
  opening = true;
  title.focus({ preventScroll: true });
  cart.querySelector(".line:last-child")?.scrollIntoView({ block: "nearest" });
});

socket.addEventListener("shop:state", () => setTimeout(catchUp)); // once the count has been swapped
document.addEventListener("shop:answered", catchUp);

cart.addEventListener("htmx:beforeSwap", () => {
  const field = document.activeElement;
  const typed = field.value !== field.defaultValue && field.matches("input") ? field.value : null;
  before = { id: cart.contains(field) ? field.id : null, typed, top: cart.firstElementChild?.scrollTop };
});
cart.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target !== cart || !before) return;
  if (!drawer.open) return cart.replaceChildren();
  const { id, typed, top } = before;
  before = null;
  cart.firstElementChild.scrollTop = cart.querySelector(".notice") ? 0 : top;
  if (id === null) return;
  (byId(id) ?? title).focus({ preventScroll: true });
  if (typed !== null && byId(id)) byId(id).value = typed;
  announce(byId("total").textContent);
});

drawer.addEventListener(
  "click",
  (event) => {
    opening &&= event.detail > 1;
    if (opening) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === drawer || event.target.closest("#close-drawer")) close(true);
  },
  true,
);
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && !target.closest("#chat")) close(true);
});
document.addEventListener("focusin", ({ target }) => {
  if (!target.closest("#drawer, #chat")) close(false);
});
document.addEventListener("shop:swapped", () => close(false));
