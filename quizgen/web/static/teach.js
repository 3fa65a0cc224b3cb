// Conveniences for staff. Every page works without them.
for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).textContent);
    button.textContent = "Copied";
  });
}

// A new course starts in the instructor's zone, which may not be the server's.
const zones = document.querySelector('form[action="/teach"] [name=time_zone]');
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && !zones.form.elements.title.value && [...zones.options].some((one) => one.value === here)) {
  zones.value = here;
}

// Drawing a large class's papers takes a while.
document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.dataset.busy) submitter.textContent = submitter.dataset.busy;
});
