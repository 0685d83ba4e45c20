// Which of the pad's screens an address leads to. They are the server's own addresses, so any page can hand over.
import { holdBack } from "../guard.js";
import { flush } from "../outbox.js";
import { clubOfNight, here, PAD, padHas } from "../reach.js";
import { canCount } from "../rules/game.js";
import { get, pass, passed, typedCounts } from "../store.js";
import { isCarriedOn } from "../table/counting.js";
import { showCount, takeOver } from "./count.js";
import { load } from "./games.js";
import { showHome } from "./home.js";
import { playAgain, showNewGame } from "./new-game.js";
import { markOpened, showOpening, showRules } from "./opening.js";
import { noteCuts, showScoreboard } from "./scoreboard.js";
import { go } from "./screen.js";

const stage = document.querySelector("[data-pad]");
let shown;

// `handed` is a form that the server's page couldn't send.
function drawGame(game, rest, how) {
  const [, round, team, what] = rest.match(/^rounds\/(\d+)\/(?:teams\/(\d)\/)?([\w-]+)\/$/) ?? [];
  const [number, side, { handed }] = [Number(round), team - 1, how];
  const inPlay = number === game.result.open && game.sides[side];
  if (!rest) return showScoreboard(game, how);
  if (rest === "rules/") return showRules(game);
  if (what === "count" && canCount(game, game.result, number)) return showCount(game, number, how);
  if (what === "opening" && inPlay && !handed?.opened) return showOpening(game, number, side);
  history.replaceState(null, "", `#${game.path}`);
  draw({});
  if (what === "opening" && inPlay) markOpened(game, number, side, handed.opened);
  if (what === "exact-cut" && inPlay && handed) noteCuts(game, number, side, Number(handed.cuts));
  if (rest === "again/" && handed && !game.result.open && !game.night) playAgain(game, "swap" in handed);
}

function draw(how) {
  const { pathname, search } = here();
  const [, kind, id, rest] = pathname.match(/^\/(games|clubs)\/(\w+)\/(.*)$/) ?? [];
  const game = kind === "games" && padHas(pathname) && load(id);
  shown = pathname;
  scrollTo(0, 0);
  if (game) drawGame(game, rest, how);
  else if (kind === "clubs" && rest && padHas(pathname)) {
    const form = showNewGame(get("club", id), how.handed);
    const { reshape, enter, shape, shape_drawn } = how.handed ?? {};
    const asChosen = how.handed && ["season", "house_rules"].every((name) => form.elements[name].value === how.handed[name]);
    if (asChosen && [reshape, enter].every((each) => each === undefined) && shape === shape_drawn) form.requestSubmit();
  } else if (pathname === "/start") showHome({ wanted: "/" });
  else showHome({ wanted: (!padHas(pathname) || clubOfNight(pathname)) && pathname + search, gone: how.gone });
  if (!how.first && !stage.contains(document.activeElement)) stage.querySelector("h1").focus({ preventScroll: true });
}

// False if one of them raised a question, which is then on the screen.
function takeOverTyped() {
  const asked = here();
  for (const entry of typedCounts().filter(({ returned }) => !returned)) {
    const game = padHas(entry.url) && load(entry.game);
    const sameRules = entry.fields.some(([name, value]) => name.endsWith("-version") && value === game?.rules);
    if (!game || !sameRules || game.sides[entry.team - 1]?.title !== entry.name || !canCount(game, game.result, Number(entry.round))) continue;
    const last = entry.url === asked.pathname && typedCounts().at(-1).at === entry.at;
    go(`${entry.url}?team=${entry.team}`, { replace: true, carriesOn: true });
    if (!takeOver(game, entry, last) || last) return false;
    history.replaceState(null, "", `#${asked.pathname}${asked.search}`);
  }
  return true;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || "server" in link.dataset || link.origin !== location.origin) return;
  const address = link.pathname === PAD ? "/" : link.pathname + link.search + link.hash;
  if (link.pathname !== PAD && !padHas(link.pathname)) return;
  event.preventDefault();
  go(address, { carriesOn: shown.endsWith("/rules/") });
});

stage.addEventListener("moved", ({ detail }) => {
  draw(detail);
  flush();
});
// The count has steps of its own, and follows those itself.
addEventListener("popstate", ({ state }) => state?.floor || here().pathname === shown || draw({ carriesOn: true }));
addEventListener("pageshow", ({ persisted }) => persisted && draw({ carriesOn: true }));
// The page before the pad needs the server, so Back goes up a screen instead.
document.addEventListener("turned-back", (event) => {
  const up = stage.querySelector("a.back")?.pathname ?? (shown.startsWith("/games/") && "/");
  if (up) event.preventDefault();
  go(up || "/", { replace: true });
});

const handed = passed("handed");
pass("handed", null);
holdBack();
if (takeOverTyped()) draw({ handed, first: true, carriesOn: isCarriedOn(here().pathname) });
