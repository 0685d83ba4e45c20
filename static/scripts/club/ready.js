// Says whether this phone could play now with no connection.
import { tell } from "../blanks.js";
import { refresh } from "../keeping.js";
import { keptPad } from "../reach.js";
import { get } from "../store.js";

const TRIES = 20;
const AGAIN = 500;
const card = document.querySelector("[data-ready]");

async function isReady() {
  const hasRules = get("club", card.dataset.ready)?.choices.every(([, rules]) => get("rules", rules));
  const current = Boolean(hasRules) && (await keptPad()) === get("pad", "kept")?.release;
  // With no copy, as in a private window, WebKit asks the server after all.
  return current && (await keptPad("Scorekeeper-Copy")) === (await keptPad("Scorekeeper-Copy"));
}

// A worker takes a moment to fetch its files.
async function look(tries) {
  const ready = await isReady();
  if (!ready && tries) return setTimeout(look, AGAIN, tries - 1);
  tell(card, { checking: false, ready, unready: !ready, plain: ready && !isSecureContext });
}
refresh().then(() => look(TRIES));
