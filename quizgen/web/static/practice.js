// Keeps what is typed on the server, so that a reload or a visit to another page loses nothing.
const PAUSE_MS = 600;
const form = document.getElementById("turn");
const draftKey = `quizgen-practice:${location.pathname}:${form.elements.turn.value}:${form.elements.csrf.value}`;
let timer = null;

const fields = () => new URLSearchParams(new FormData(form));

// The tab holds the last keystrokes until the server has them. Storage may be switched off.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function cancelSave() {
  clearTimeout(timer);
  timer = null;
}

async function saveDraft() {
  if (timer === null) return;
  cancelSave();
  const body = fields();
  body.set("action", "draft");
  const reply = await fetch(location.pathname, { method: "POST", body, keepalive: true }).catch(() => null);
  if (reply?.ok && timer === null) withStorage((storage) => storage.removeItem(draftKey));
}

form.addEventListener("input", () => {
  withStorage((storage) => storage.setItem(draftKey, fields()));
  cancelSave();
  timer = setTimeout(saveDraft, PAUSE_MS);
});
form.addEventListener("submit", cancelSave);
document.addEventListener("visibilitychange", saveDraft);

for (const [name, text] of new URLSearchParams(withStorage((storage) => storage.getItem(draftKey)) ?? "")) {
  const box = form.elements[name];
  if (box.value === text) continue;
  box.value = text;
  (box instanceof Element ? box : form).dispatchEvent(new Event("input", { bubbles: true }));
}
