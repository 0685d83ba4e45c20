// Says whether this phone could play now with no connection.
import { tell } from "../blanks.js";
import { refresh } from "../keeping.js";
import { keptPad } from "../reach.js";
import { get } from "../store.js";

const card = document.querySelector("[data-ready]");

async function isReady() {
  const hasRules = get("club", card.dataset.ready)?.choices.every(([, rules]) => get("rules", rules));
  const current = Boolean(hasRules) && (await keptPad()) === get("pad", "kept")?.release;
  // With no copy, as in a private window, WebKit asks the server after all.
  const copy = current && (await keptPad("Scorekeeper-Copy"));
  return current && copy === (await keptPad("Scorekeeper-Copy"));
}

async function look() {
  const ready = await isReady();
  tell(card, { checking: false, ready, unready: !ready, plain: ready && !isSecureContext });
}
refresh().then(look);
