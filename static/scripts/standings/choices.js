// A choice of player shows at once. Back finds the page as it was drawn, with its menu closed.

const forms = document.querySelectorAll("[data-follows]");
for (const form of forms) form.addEventListener("change", () => form.submit());

addEventListener("pagehide", () => {
  for (const form of forms) form.reset();
  document.querySelector(".more-menu[open]")?.removeAttribute("open");
});
