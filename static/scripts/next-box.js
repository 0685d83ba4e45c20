// In a form of many boxes, Enter moves to the next one, and sends the form only from the last.

document.addEventListener("keydown", (event) => {
  const boxes = event.key === "Enter" ? [...document.querySelectorAll("[enterkeyhint=next]")] : [];
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
