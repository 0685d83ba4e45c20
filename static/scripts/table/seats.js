// A tap on a known player takes the next empty seat, and a second tap gives it up.

const form = document.querySelector("[data-seats]");
const seats = [...form.querySelectorAll("[data-seat]")];
const players = [...form.querySelectorAll("[data-player]")];
const key = (name) => name.trim().toLowerCase();
const seatOf = (player) => seats.find((seat) => key(seat.value) === key(player.textContent));

function mark() {
  for (const player of players) player.setAttribute("aria-pressed", Boolean(seatOf(player)));
  form.querySelector("[data-full]").hidden = true;
}

for (const player of players) {
  player.addEventListener("click", () => {
    const taken = seatOf(player);
    const seat = taken ?? seats.find((each) => !each.value.trim());
    if (seat) seat.value = taken ? "" : player.textContent;
    mark();
    form.querySelector("[data-full]").hidden = Boolean(seat);
  });
}

form.addEventListener("input", mark);
form.elements.shape.addEventListener("change", () => form.querySelector("[data-reshape]").click());
mark();
