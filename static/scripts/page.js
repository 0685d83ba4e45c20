// What every page does: Back, reload, printing and closing the More menu.

// Make this page a plain visit, so reload and Back never ask to send a form again.
// A reply names the key of the count that it saved, and only then is the phone's copy dropped.
const [, news, value] = location.hash.match(/^#(saved|left)=([\w-]+)$/) ?? [];
export const saved = news === "saved" ? value : undefined;
export const left = news === "left" ? value : undefined;
try {
  for (const name of saved ? Object.keys(localStorage) : []) {
    if (name.startsWith("draft:") && JSON.parse(localStorage[name]).key === saved) localStorage.removeItem(name);
  }
} catch {
  // Storage is switched off, so there is no copy.
}
history.replaceState(null, "", news ? location.pathname + location.search : location.href);

// A page brought back from memory may show old scores.
addEventListener("pageshow", (event) => event.persisted && location.reload());

function closeMenu() {
  const menu = document.querySelector(".more-menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
}

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) {
    closeMenu();
    print();
  }
  if (target.closest("[data-retry]")) location.reload();
  if (target.matches("[data-select]")) target.select();
});
if (document.querySelector("[data-retry]")) addEventListener("online", () => location.reload());
