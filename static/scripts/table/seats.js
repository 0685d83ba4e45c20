// A tap on a known player takes the next empty seat, and a second tap gives it up. A seat shows its player's initial.

let seats, players, full, initials;

const key = (name) => name.trim().toLowerCase();
const seatOf = (player) => seats.find((seat) => key(seat.value) === key(player.dataset.player));
const discOf = (seat) => seat.parentElement.querySelector("[data-disc]");
const emptySeat = () => seats.find((seat) => !seat.value.trim());

function mark(noRoom = false) {
  for (const player of players) player.setAttribute("aria-pressed", Boolean(seatOf(player)));
  for (const seat of seats) {
    // What was said of the seat is no longer true.
    if (seat.value !== seat.defaultValue && seat.hasAttribute("aria-describedby")) {
      document.getElementById(seat.getAttribute("aria-describedby"))?.remove();
      for (const name of ["aria-invalid", "aria-describedby"]) seat.removeAttribute(name);
    }
    const initial = initials.get(key(seat.value));
    if (initial?.outerHTML !== discOf(seat).innerHTML) discOf(seat).replaceChildren(initial?.cloneNode() ?? "");
  }
  if (full) full.hidden = !noRoom;
  if (noRoom) full.scrollIntoView({ block: "nearest" });
}

export function startSeats() {
  seats = [...document.querySelectorAll("[data-seat]")];
  players = [...document.querySelectorAll("[data-player]")];
  full = document.querySelector("[data-full]");
  initials = new Map([
    ...seats.map((seat) => [key(seat.defaultValue), discOf(seat).firstElementChild]),
    ...players.map((player) => [key(player.dataset.player), player.querySelector(".initial")]),
  ]);

  for (const player of players) {
    player.addEventListener("click", () => {
      const taken = seatOf(player);
      const seat = taken ?? emptySeat();
      if (seat) seat.value = taken ? "" : player.dataset.player;
      mark(!seat);
    });
  }

  document.querySelector("[data-new-player]")?.addEventListener("click", () => {
    emptySeat()?.focus();
    mark(!emptySeat());
  });
  for (const seat of seats) seat.addEventListener("input", () => mark());
  mark();
}
