// The size of text. Not a module, because it must run before the page is first painted.

{
  const root = document.documentElement;
  const COOKIE = "scorekeeper_text";
  const A_YEAR = 365 * 24 * 60 * 60;
  const IOS_BODY = 17;

  // Only this font follows an iPhone's Larger Text. A Mac has it too, at 13 px, but has no touch callout.
  const followThePhone = () => {
    if (!CSS.supports("(font: -apple-system-body) and (-webkit-touch-callout: none)")) return;
    root.style.font = "-apple-system-body";
    const size = Number.parseFloat(getComputedStyle(root).fontSize);
    root.style.font = "";
    root.style.setProperty("--system-size", Math.max(1, size / IOS_BODY));
  };

  // The server says the same, but the pad that this phone kept may be from before the choice.
  const followTheChoice = () => {
    const size = document.cookie.match(`(?:^|; )${COOKIE}=(normal|large|larger)(?:;|$)`)?.[1] ?? "normal";
    root.dataset.textSize = size;
    for (const button of document.querySelectorAll("[data-text-sizes] button")) button.setAttribute("aria-pressed", button.value === size);
  };

  followThePhone();
  followTheChoice();
  for (const drawn of ["DOMContentLoaded", "shown"]) document.addEventListener(drawn, followTheChoice);
  document.addEventListener("visibilitychange", followThePhone);

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-text-sizes] button");
    if (!button) return;
    event.preventDefault();
    // biome-ignore lint/suspicious/noDocumentCookie: plain http has no Cookie Store API.
    document.cookie = `${COOKIE}=${button.value}; path=/; max-age=${A_YEAR}; samesite=lax`;
    followTheChoice();
    button.scrollIntoView({ block: "nearest" });
    // Safari drops a script's cookie after a week, so the server sets it again if it can be reached.
    const body = new FormData(button.form);
    body.set("csrfmiddlewaretoken", document.cookie.match(/(?:^|; )scorekeeper_form=(\w+)/)?.[1] ?? "");
    body.set(button.name, button.value);
    fetch(button.form.action, { method: "POST", body, redirect: "manual", keepalive: true }).catch(() => {});
  });
}
