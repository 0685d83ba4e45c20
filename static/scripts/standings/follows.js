// A choice of season or ranking shows at once.

for (const form of document.querySelectorAll("[data-follows]")) form.addEventListener("change", () => form.submit());
