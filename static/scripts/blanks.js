// Sentences live in the templates, with blanks. This fills them.

// Shows the parts whose data-if is true among the values, and writes each data-says from them.
// Text that hasn't changed is left alone, or a screen reader would say it again.
export function tell(within, values) {
  for (const each of within.querySelectorAll("[data-if]")) {
    if (each.dataset.if in values) each.hidden = !values[each.dataset.if];
  }
  for (const each of within.querySelectorAll("[data-says]")) {
    const text = String(values[each.dataset.says] ?? "");
    if (each.dataset.says in values && each.textContent !== text) each.textContent = text;
  }
  return within;
}
