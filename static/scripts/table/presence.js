// Tells the other phones which team is being counted here, so that they watch more closely and don't count it too.
// And leaves a blank count once another phone has saved that team.
// It runs after count-page.js, which has found the form.
import { form, onRedraw, panels, shownPanel } from "./panel.js";

const AGAIN = 60000;
const LOOK = 2000;
const told = new Map();

const isBlank = (panel) => panel.dataset.savedAt === "0" && !("typed" in panel.dataset);

// The first touch is told at once, since another phone may have shown the same team since.
function announce(panel) {
  const news = `${panel.dataset.panel} ${"typed" in panel.dataset}`;
  if (document.hidden || Date.now() - told.get(news) < AGAIN) return;
  told.set(news, Date.now());
  const body = new URLSearchParams({ csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  fetch(panel.dataset.counting, { method: "POST", body }).catch(() => {});
}

async function look() {
  const panel = shownPanel();
  const idle = () => !document.hidden && panel === shownPanel() && isBlank(panel) && !panels.some((each) => "typed" in each.dataset);
  if (idle()) {
    const ask = fetch(panel.dataset.counting, { signal: AbortSignal.timeout(2 * LOOK) });
    const answer = await ask.then((reply) => reply.json()).catch(() => ({}));
    if (answer.saved && idle()) return location.replace(form.dataset.scoreboard);
  }
  setTimeout(look, LOOK);
}

onRedraw(announce);
setTimeout(look, LOOK);
