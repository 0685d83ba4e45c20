// Keeps the typed scores in the page's own address, which the server fills the boxes from after a reload or Back.
import { startKeypad } from "./keypad.js";

const form = document.querySelector("#paper");

function keep() {
  const typed = [...form.querySelectorAll("[data-keys]")].filter((box) => box.value.trim());
  const query = new URLSearchParams(typed.map((box) => [box.name, box.value]));
  history.replaceState(null, "", typed.length ? `?${query}` : location.pathname);
}

// Not at every key, since Safari limits how often an address may change.
let pause;
form.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(keep, 400);
});
form.addEventListener("focusout", keep);
form.addEventListener("submit", keep);
startKeypad();
