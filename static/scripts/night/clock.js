// Counts a night's time limit down. It goes by the server's time, since a phone's or a TV's may be wrong.
import { tell } from "../blanks.js";

let [toldAt, ahead] = [null, 0];

export function showClocks() {
  for (const clock of document.querySelectorAll("[data-clock]")) {
    const { clock: ends, now, warns } = clock.dataset;
    if (now && now !== toldAt) [toldAt, ahead] = [now, now - Date.now() / 1000];
    const minutes = Math.max(0, Math.ceil((ends - ahead - Date.now() / 1000) / 60));
    clock.classList.toggle("warning", minutes <= warns);
    tell(clock, { minutes, many: minutes > 1, one: minutes === 1, none: minutes === 0 });
  }
}

for (const event of ["updated", "visibilitychange"]) document.addEventListener(event, showClocks);
setInterval(showClocks, 5000);
showClocks();
