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

document.addEventListener("submit", (event) => {
  const button = event.submitter;
  const { busy, confirm: question } = button?.dataset ?? {};
  if ((question && !confirm(question)) || button?.ariaDisabled) return event.preventDefault();
  if (!busy) return;
  // A large class takes a while, and a second press must not do the work twice.
  const words = button.textContent;
  Object.assign(button, { textContent: busy, ariaDisabled: "true" });
  addEventListener("pageshow", () => Object.assign(button, { textContent: words, ariaDisabled: null }));
});

// A preview opens over the page, so that ticks and typing stay where they are.
let dialog;
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-previews]");
  const isOnItsOwnPage = link?.closest("main #preview");
  if (!link || isOnItsOwnPage || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const html = await fetch(link.href).then((reply) => reply.text(), () => "");
  const preview = new DOMParser().parseFromString(html, "text/html").getElementById("preview");
  if (!preview) return location.assign(link.href);
  dialog ??= document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = "Preview";
  const close = Object.assign(document.createElement("button"), { textContent: "Close", onclick: () => dialog.close() });
  preview.querySelector(".actions").append(close);
  dialog.replaceChildren(preview);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("a").focus();
});

for (const form of document.querySelectorAll("form[data-unsaved]")) {
  const warn = (event) => event.preventDefault();
  form.addEventListener("input", () => addEventListener("beforeunload", warn));
  form.addEventListener("submit", () => removeEventListener("beforeunload", warn));
}
