// Warns that leaving a club throws away what has not reached it.
import { tell } from "../blanks.js";
import { clubOf, pass, unsent } from "../store.js";
import { inWords } from "../unsent.js";

const form = document.querySelector("[data-leave]");
const draw = () => tell(form, { what: inWords(unsent().filter((each) => clubOf(each) === form.dataset.leave)) });

form.addEventListener("submit", () => pass("leaving", form.dataset.leave));
document.addEventListener("stored", draw);
draw();
