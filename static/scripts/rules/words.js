// Numbers and sentences as rules/words.py writes them.

// A page's first use of the browser's locales takes a slow phone a tenth of a second, so first screens do without.
export const written = (value) => (Number.isNaN(value) ? "?" : String(value || 0).replace(/\B(?=(\d{3})+$)/g, ",").replace("-", "−"));
export const signed = (value) => (value > 0 ? "+" : "") + written(value);
export const filled = (sentence, blanks) => sentence.replace(/{(\w+)}/g, (_, name) => blanks[name]);
export const listed = (items, last) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${last} `);
// A price list that an earlier release left on the phone has no plural.
export const countedBooks = (count, book) => `${count} ${count === 1 ? book.word : (book.words ?? book.word)}`;
export const counted = (count, noun) => `${written(count)} ${noun}${count === 1 ? "" : "s"}`;
