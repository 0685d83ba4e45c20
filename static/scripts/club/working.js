// A large file takes seconds to read, and an iPhone shows no sign of that. The button that was tapped says so.
// On the window, and after guard.js, so that only a form that really goes is seen.
addEventListener("submit", ({ submitter, defaultPrevented }) => {
  if (defaultPrevented || !submitter?.dataset.working) return;
  submitter.textContent = submitter.dataset.working;
  submitter.setAttribute("aria-busy", "true");
});
