// The − and + beside a count, and the parts of a form that open on a tap.

function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  const input = button?.closest("[data-stepper]").querySelector("input");
  if (input && /^\s*\d*\s*$/.test(input.value)) set(input, Math.max(Number(input.value) + Number(button.dataset.step), 0));
});

document.addEventListener("change", ({ target }) => {
  if (target.value === "more") {
    const line = target.closest("[data-line]");
    const input = line.querySelector("[data-stepper] input");
    // biome-ignore lint/performance/useDomNodeTextContent: the chip holds two figures, and only the one in view counts.
    if (!input.value) set(input, parseInt(target.parentElement.innerText, 10));
  }
  if (target.matches("[data-reveals]:checked")) {
    target.closest("[data-panel]").querySelector(target.dataset.reveals).scrollIntoView({ block: "nearest" });
  }
});

// Typing over a 0 must not make 35 into 350.
document.addEventListener("focusin", ({ target }) => {
  if (target.inputMode === "numeric" && target.value === "0") setTimeout(() => target.value === "0" && target.select());
});
