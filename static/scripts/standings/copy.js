// Copies a box's text. Plain http has no clipboard API, so the older command stands in there.

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const box = document.getElementById(target.dataset.copy);
  box.select();
  const copied = await (navigator.clipboard?.writeText(box.value).then(() => true, () => false) ?? false);
  if (copied || document.execCommand("copy")) target.textContent = target.dataset.done;
});
