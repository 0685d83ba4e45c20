// Chooses the phone's own time zone for a new club.

const select = document.querySelector("[data-guess-time-zone] [name=time_zone]");
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (select && [...select.options].some((option) => option.value === zone)) select.value = zone;
