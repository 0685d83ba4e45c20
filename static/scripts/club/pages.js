// Shares a list among pages, by trying what fits the window.

export function showOnly(items, [from, to]) {
  for (const [at, item] of items.entries()) item.classList.toggle("off-page", at < from || at >= to);
}

export function fits(items, page) {
  showOnly(items, page);
  return document.documentElement.scrollHeight <= innerHeight;
}

// The largest whole number up to `most` that passes, or else `least`.
export function largest(least, most, passes) {
  let [low, high] = [least, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

// Each page as [from, to], filled before the next begins.
export function fullPages(items) {
  const pages = [];
  let [from, longest] = [0, items.length];
  do {
    const to = largest(from + 1, Math.min(from + longest, items.length), (end) => fits(items, [from, end]));
    pages.push([from, to]);
    // Each try lays the page out, which is slow on a TV.
    [from, longest] = [to, 2 * (to - from) + 8];
  } while (from < items.length);
  return pages;
}

// Pages of one length, so that the last is not left with a name or two.
export function evenPages(items, count) {
  const start = (at) => Math.floor((at * items.length) / count);
  return Array.from({ length: count }, (_, at) => [start(at), start(at + 1)]);
}
