// In a form of many boxes, Enter moves to the next one, and sends the form only from the last.

const boxes = [...document.querySelectorAll("[enterkeyhint=next]")];
boxes.slice(0, -1).forEach((box, at) => {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    boxes[at + 1].focus();
  });
});
