// A half-typed date would be sent as no date, so the browser holds the form back. This says why, in the page's own type.

for (const box of document.querySelectorAll("[data-half-typed]")) {
  const notice = Object.assign(document.createElement("p"), { className: "notice error" });
  notice.setAttribute("role", "alert");
  notice.textContent = box.dataset.halfTyped;

  box.addEventListener("invalid", (event) => {
    event.preventDefault();
    box.setAttribute("aria-invalid", "true");
    box.after(notice);
    box.focus({ preventScroll: true });
    box.scrollIntoView({ block: "center" });
  });
  box.addEventListener("input", () => {
    if (!notice.isConnected || !box.validity.valid) return;
    box.removeAttribute("aria-invalid");
    notice.remove();
  });
}
