// The server's own count page.
import { startCount } from "./counting.js";
import { startPresence } from "./presence.js";
import { startSaving } from "./save.js";

// A reload, Back, the next team and a look at the rules all carry on with a count. Coming from anywhere else begins anew.
const form = document.querySelector("[data-count]");
const cameFrom = document.referrer && new URL(document.referrer).pathname;
const arrived = performance.getEntriesByType("navigation")[0]?.type === "navigate";

startCount(!arrived || cameFrom === form.getAttribute("action") || cameFrom.startsWith(`${form.dataset.scoreboard}rules/`));
startSaving();
startPresence();
