// Ticks that add up, and keys for quick marking. The form works without either.
const form = document.getElementById("marking");
const { score, comment } = form.elements;
const ticks = [...form.querySelectorAll("[name=met]")];
const useKeys = document.getElementById("use-keys");

function show(points) {
  score.value = String(Math.round((points + 1e-9) * 100) / 100);
  document.getElementById("score-said").textContent = `Score ${score.value}`;
}

function addUp() {
  show(ticks.reduce((sum, tick) => sum + tick.checked * tick.dataset.points, 0));
}

if (ticks.length && !score.value) addUp();
for (const tick of ticks) tick.addEventListener("change", addUp);
for (const button of form.querySelectorAll("[data-share]")) {
  const share = Number(button.dataset.share);
  button.addEventListener("click", () => {
    if (Number.isInteger(share)) for (const tick of ticks) tick.checked = share === 1;
    show(share * score.dataset.most);
  });
}
for (const extra of form.querySelectorAll(".quick, .keys")) extra.hidden = false;

// Reading storage throws where the browser forbids it, and the choice then lasts for this page.
const SETTING = "quizgen-marking-keys";
try {
  useKeys.checked = localStorage.getItem(SETTING) !== "off";
  useKeys.addEventListener("change", () => localStorage.setItem(SETTING, useKeys.checked ? "on" : "off"));
} catch {}

document.addEventListener("keydown", (event) => {
  if (!useKeys.checked || event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const key = event.key.toLowerCase();
  const target = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
  if (!target) return;
  event.preventDefault();
  if (target === comment) comment.focus();
  else target.click();
});

// A stray key must not throw away a comment.
let isSaving = false;
form.addEventListener("submit", () => (isSaving = true));
addEventListener("beforeunload", (event) => {
  if (!isSaving && comment.value !== comment.defaultValue) event.preventDefault();
});
