// Keeps the search in the address as it is typed, for Back and reload, and says so if the server is out of reach.
import { reachable } from "../reach.js";

const form = document.querySelector("[data-find]");

form.addEventListener("input", () => history.replaceState(history.state, "", `?${new URLSearchParams(new FormData(form))}`));
for (const failure of ["htmx:sendError", "htmx:timeout"]) form.addEventListener(failure, reachable);
// The whole page can say what went wrong.
form.addEventListener("htmx:responseError", () => location.reload());
