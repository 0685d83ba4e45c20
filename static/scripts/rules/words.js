// Numbers and sentences as rules/words.py writes them.

export const written = (value) => (Number.isNaN(value) ? "?" : (value || 0).toLocaleString("en-US").replace("-", "−"));
export const signed = (value) => (value > 0 ? "+" : "") + written(value);
export const filled = (sentence, blanks) => sentence.replace(/{(\w+)}/g, (_, name) => blanks[name]);
export const listed = (items, last) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${last} `);
export const counted = (count, noun) => `${written(count)} ${noun}${count === 1 ? "" : "s"}`;
