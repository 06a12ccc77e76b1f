// The department menus are <details>, which open without help but would stay open.

const open = () => document.querySelector(".departments details[open]");
const close = () => open()?.removeAttribute("open");

document.addEventListener("click", ({ target }) => {
  if (target.closest("a") || !open()?.contains(target)) close();
});
document.addEventListener("focusin", ({ target }) => {
  if (!open()?.contains(target)) close();
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  open()?.querySelector("summary").focus();
  close();
});
