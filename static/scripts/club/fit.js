// Nobody scrolls a TV, so the big screen's type shrinks until every table is in view.

const tables = document.querySelector("[data-fit]");
const SMALLEST = 18;

function fit() {
  tables.style.fontSize = "";
  let size = parseFloat(getComputedStyle(tables).fontSize);
  while (document.documentElement.scrollHeight > innerHeight && --size >= SMALLEST) tables.style.fontSize = `${size}px`;
}

addEventListener("resize", fit);
document.addEventListener("updated", fit);
fit();
