// The server's own count page.
import { isCarriedOn, startCount } from "./counting.js";
import { startPresence } from "./presence.js";
import { startSaving } from "./save.js";

startCount(isCarriedOn(document.querySelector("[data-count]").getAttribute("action")));
startSaving();
startPresence();
