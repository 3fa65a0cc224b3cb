// Keeps what is typed on the server, so that a reload or a visit to another page loses nothing.
const PAUSE_MS = 600;
const form = document.getElementById("turn");
let timer = null;

function saveDraft() {
  if (timer === null) return;
  clearTimeout(timer);
  timer = null;
  const body = new URLSearchParams(new FormData(form));
  body.set("action", "draft");
  // If this fails, the text is still in its box, and goes with the next check.
  fetch(location.pathname, { method: "POST", body, keepalive: true }).catch(() => {});
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(saveDraft, PAUSE_MS);
});
form.addEventListener("submit", () => {
  clearTimeout(timer);
  timer = null;
});
// A reload asks for the new page before this one is hidden, so the earlier event is needed too.
addEventListener("beforeunload", saveDraft);
document.addEventListener("visibilitychange", saveDraft);
