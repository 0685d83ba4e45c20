// What is too small, cut off or out of reach on a screen of this width.
(width) => {
  const faults = new Set();
  const note = (fault, element) => {
    const words = (element.textContent.trim() || element.name || "").replace(/\s+/g, " ").slice(0, 30);
    faults.add(`${fault}: ${[element.localName, ...element.classList].join(".")} "${words}"`);
  };
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".spoken, option");
  const roomy = (element) => [...element.getClientRects(), element.getBoundingClientRect()].some((box) => box.width > 43.5 && box.height > 43.5);
  const outside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const screen = { left: 0, right: width };

  if (document.documentElement.scrollWidth > width) faults.add("scrolls sideways");

  for (const target of document.querySelectorAll("a[href], button, input, select, textarea, summary")) {
    if (shown(target) && ![target, ...(target.labels ?? [])].some(roomy)) note("small target", target);
  }

  for (const element of [...document.body.querySelectorAll("*")].filter(shown)) {
    if (outside(element.getBoundingClientRect(), screen)) note("off the screen", element);
    // A field scrolls its own text as it is typed in, but a number must be read whole.
    if (element.matches("input:not([inputmode]), select, textarea")) continue;
    const style = getComputedStyle(element);
    if (style.overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1) note("clipped", element);
    if (/hidden|clip/.test(style.overflowY) && !element.matches("input") && element.scrollHeight > element.clientHeight + 1) note("clipped", element);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(holder) || holder.matches("textarea")) continue;
    if (Number.parseFloat(getComputedStyle(holder).fontSize) < 15.95) note("small text", holder);
    range.selectNode(texts.currentNode);
    const frame = holder.closest("svg, button, .button, label, td, th, .card, .notice, body");
    if (outside(range.getBoundingClientRect(), frame.getBoundingClientRect())) note("spills out", holder);
  }
  return [...faults];
}
