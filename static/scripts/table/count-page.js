// The server's own count page.
import { isCarriedOn, startCount } from "./counting.js";

startCount(isCarriedOn(document.querySelector("[data-count]").getAttribute("action")));
