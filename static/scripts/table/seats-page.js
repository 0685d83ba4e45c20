// The seats on the server's own pages, where another shape of table is drawn by the server.
import { startSeats } from "./seats.js";

startSeats();
document.querySelector("[name=shape]")?.addEventListener("change", () => document.querySelector("[data-reshape]").click());
