// The pad shows one screen at a time, each a copy of a template. Its address, after the #, says which.
import { tell } from "../blanks.js";

const DOUBLE_TAP = 500;
const stage = document.querySelector("[data-pad]");
let showing = new AbortController();

export function part(name, values = {}) {
  return tell(document.querySelector(`template[data-part="${name}"]`).content.firstElementChild.cloneNode(true), values);
}

// One of the server's own screens, which came with the game's rules.
export function drawnFor(game, name) {
  const template = Object.assign(document.createElement("template"), { innerHTML: game.screens[name].replaceAll("/games/GAME/", game.path) });
  const prices = template.content.querySelector("#prices");
  if (prices) prices.textContent = JSON.stringify(game.prices);
  return template.content;
}

export function link(within, addresses) {
  for (const [name, address] of Object.entries(addresses)) for (const each of within.querySelectorAll(`[data-to="${name}"]`)) each.href = address;
}

// Gives a signal that says when this screen has gone.
export function show(screen, title) {
  showing.abort();
  showing = new AbortController();
  stage.replaceChildren(screen);
  document.title = `${title} · Scorekeeper`;
  document.dispatchEvent(new Event("shown"));
  return showing.signal;
}

export function go(address, { replace = false, ...how } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", `#${address}`);
  stage.dispatchEvent(new CustomEvent("moved", { detail: how }));
}

// What is under the thumb now must not get the second of two quick taps.
export const ignoreSecondTap = () => stage.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);

export function noRoom() {
  stage.querySelector("[data-no-room]")?.remove();
  stage.querySelector("main").prepend(part("no room"));
  stage.querySelector("[data-no-room]").focus();
}

// A day as the club wrote it, whatever zone the phone is in.
export const dayOf = (date) => new Date(date).toUTCString().slice(0, 16).replace(/, 0?/, " ");
