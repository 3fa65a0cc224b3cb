// Keeps a draft of the answers in the browser, and saves them to a file or loads them from one.
const byId = (id) => document.getElementById(id);
const paper = byId("paper").dataset;
const boxes = [...document.querySelectorAll(".question [name]")];
const maxLength = Number(paper.maxLength);
const draftKey = `quizgen-draft:${paper.code}`;
const FORMAT = "quizgen-answers";
const MAX_FILE_BYTES = 5e6;
let draftKept = true;
let changedSinceSaving = false;

const counted = (n, one, many) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
const lengthOf = (box) => [...box.value].length;
const emptyCount = () => Object.values(answers()).filter((text) => !text.trim()).length;

function answers() {
  const typed = {};
  for (const box of boxes) {
    if (box.type !== "radio" || box.checked) typed[box.name] = box.value;
    else typed[box.name] ??= "";
  }
  return typed;
}

function fill(typed) {
  for (const box of boxes) {
    const text = typeof typed[box.name] === "string" ? typed[box.name] : "";
    if (box.type === "radio") box.checked = box.value === text;
    else box.value = text;
    box.dispatchEvent(new Event("input"));
  }
  showProgress();
}

function say(text, warning = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("warning", warning);
}

function showProgress() {
  const total = Object.keys(answers()).length;
  const state = !draftKept ? " · no draft is kept here" : changedSinceSaving ? " · not yet in a file" : "";
  byId("progress").textContent = `${total - emptyCount()} of ${total} answered${state}`;
  byId("draft-note").textContent = draftKept
    ? "This browser keeps a draft as you type. On a shared computer, save your answers and then clear them."
    : "This browser cannot keep a draft. Save your answers before you close or reload the page.";
}

// Gives a box a following element with this text, or takes it away if there is none.
function attach(box, className, text) {
  box.parentElement.querySelector(`.${className}`)?.remove();
  if (text) box.after(Object.assign(document.createElement("span"), { className, textContent: text }));
}

function showBox(box) {
  const spare = maxLength - lengthOf(box);
  const limit = maxLength.toLocaleString("en");
  const notice = spare < 0
    ? `Too long by ${counted(-spare, "character", "characters")}. The limit is ${limit}.`
    : `${counted(spare, "character", "characters")} left of ${limit}.`;
  box.setAttribute("aria-invalid", spare < 0);
  attach(box, "length-notice", spare <= maxLength / 10 && notice);
  attach(box, "printed", box.value);
  if (box.type === "textarea" && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
}

// Storage may be switched off or full, and then even naming it throws.
function withStorage(use) {
  try {
    use(localStorage);
    draftKept = true;
  } catch {
    draftKept = false;
  }
  showProgress();
}

const restoreDraft = () => withStorage((storage) => fill(JSON.parse(storage.getItem(draftKey)) ?? {}));
const keepDraft = () => withStorage((storage) => storage.setItem(draftKey, JSON.stringify(answers())));

function save() {
  const tooLong = boxes.find((box) => lengthOf(box) > maxLength);
  if (tooLong) {
    say(`Not saved: an answer is over ${maxLength.toLocaleString("en")} characters. Shorten it and save again.`, true);
    return tooLong.focus();
  }
  const file = {
    format: FORMAT, version: 1, quiz: paper.quiz, student_id: paper.studentId, name: paper.studentName,
    paper: paper.code, saved_at: new Date().toISOString(), answers: answers(),
  };
  const blob = new Blob([JSON.stringify(file, null, 2)], { type: "application/json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: paper.fileName }).click();
  const empty = emptyCount();
  const state = empty ? `${counted(empty, "box is", "boxes are")} still empty.` : "Every box is filled in.";
  say(`Look for ${paper.fileName} in your downloads, and hand it in. ${state}`, empty > 0);
  changedSinceSaving = false;
  showProgress();
}

async function load(file) {
  const saved = file.size > MAX_FILE_BYTES ? null : await file.text().then(JSON.parse).catch(() => null);
  if (saved?.format !== FORMAT || saved.version !== 1 || !(saved.answers instanceof Object)) {
    return say(`${file.name} is not a file of saved answers. Choose ${paper.fileName}.`, true);
  }
  if (saved.paper !== paper.code) {
    return say(`${file.name} belongs to another paper, so nothing was loaded. Choose ${paper.fileName}.`, true);
  }
  const lost = Object.entries(answers()).filter(([name, text]) => text.trim() && text !== saved.answers[name]);
  if (lost.length && !confirm(`Replace ${counted(lost.length, "answer", "answers")} here with the file's?`)) return;
  fill(saved.answers);
  changedSinceSaving = false;
  keepDraft();
  say(`Loaded your answers from ${file.name}.`);
}

function clear() {
  if (!confirm("Empty every box and delete this browser's draft? Any file that you saved is kept.")) return;
  fill({});
  changedSinceSaving = false;
  withStorage((storage) => storage.removeItem(draftKey));
  say("Cleared. If you saved a file on a shared computer, delete it once you have handed it in.");
}

for (const box of boxes) {
  if (box.type !== "radio") box.addEventListener("input", () => showBox(box));
}
byId("paper").addEventListener("input", (event) => {
  if (!boxes.includes(event.target)) return;
  changedSinceSaving = true;
  say("");
  keepDraft();
});
byId("save").addEventListener("click", save);
byId("clear").addEventListener("click", clear);
byId("load").addEventListener("click", () => byId("saved-file").click());
byId("saved-file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await load(target.files[0]);
  target.value = "";
});
// A second tab follows the first, so that it never writes an older draft over a newer one.
addEventListener("storage", (event) => event.key === draftKey && restoreDraft());
addEventListener("beforeunload", (event) => {
  if (changedSinceSaving && !draftKept) event.preventDefault();
});
restoreDraft();
