// An attempt under way: saves as the student types, shows the server's clock, and guards the way out.
import { Outbox } from "./outbox.js";

const PAUSE_MS = 800;
const LONGEST_WAIT_MS = 4000;
const RETRY_MS = 3000;
const HEARTBEAT_MS = 30_000;
// Room under a box for the line that says how it is read.
const CLEARANCE_PX = 32;

const byId = (id) => document.getElementById(id);
const outbox = new Outbox(byId("attempt").dataset);
const paper = outbox.address.replace(/\/answers$/, "");
// The questions' page has the first form, and the review page the second.
const [answers, handIn] = [byId("answers"), byId("hand-in")];
const stamps = () => Object.entries(outbox.state.answers).map(([name, { stamp }]) => `${name} ${stamp}`).sort().join();
const stampsAtLoad = stamps();
// The draft that each box shows.
const shown = new Map(Object.entries(outbox.state.answers));
const timeLeft = () => (outbox.state.deadline ?? Infinity) - outbox.now();
let timer, waitingSince, filling, leaving, sentForDeadline;

function syncIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    waitingSince = null;
    outbox.sync();
  }, delay);
}

function record(box) {
  // A browser extension can add boxes of its own, and the server would refuse every save for one.
  if (!answers.elements.namedItem(`was:${box.name}`)) return;
  shown.set(box.name, outbox.put(box.name, box.value));
  waitingSince ??= Date.now();
  syncIn(Math.min(PAUSE_MS, waitingSince + LONGEST_WAIT_MS - Date.now(), Math.max(timeLeft(), 0)));
  showStatus();
}

// Brings in later typing from another tab, another device or an earlier visit.
function fillBoxes() {
  for (const [name, { typed, stamp }] of outbox.latest()) {
    const box = answers?.elements.namedItem(name);
    const was = shown.get(name);
    if (!box || stamp < was?.stamp || (stamp === was?.stamp && typed === was.typed)) continue;
    shown.set(name, { typed, stamp });
    box.value = typed;
    filling = true;
    box.dispatchEvent?.(new Event("input", { bubbles: true }));
    filling = false;
  }
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function showStatus() {
  const unsent = outbox.unsent().size > 0;
  const state = !unsent ? (Object.keys(outbox.state.answers).length ? "saved" : "empty") : outbox.trouble ? "held" : "saving";
  byId("saving").dataset.state = state;
  setText(byId("saving"), { empty: "Saves as you type", saved: "Saved", saving: "Saving…", held: "Not saved yet" }[state]);

  const bar = byId("message").parentElement;
  const height = bar.offsetHeight;
  showMessage();
  if (bar.offsetHeight > height) uncover(document.activeElement, bar);
}

function uncover(box, bar) {
  if (!answers?.contains(box)) return;
  const { top, bottom } = box.getBoundingClientRect();
  const covered = bottom + CLEARANCE_PX - bar.getBoundingClientRect().top;
  if (covered > 0 && top < innerHeight) scrollBy({ top: covered, behavior: "instant" });
}

function showMessage() {
  const message = byId("message");
  if (outbox.trouble === "signed-out") {
    if (message.querySelector("a")) return;
    const link = Object.assign(document.createElement("a"), { href: "/sign-in", target: "_blank", textContent: "Sign in again in a new tab" });
    message.replaceChildren("You have been signed out, and your typing is kept here. ", link, ", then come back.");
  } else if (outbox.trouble) {
    const kept = outbox.durable ? "Your typing is kept here" : "Keep this page open: your typing is kept here";
    setText(message, `No reply from the server. ${kept} and will be sent again.`);
  } else {
    setText(message, timeLeft() <= 0 ? "Time is up. Your saved answers are being submitted." : "");
  }
}

function showClock() {
  const seconds = Math.max(0, Math.ceil(timeLeft() / 1000));
  answers?.querySelector("fieldset").toggleAttribute("disabled", seconds === 0);
  if (seconds === Infinity) return setText(byId("clock"), "");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  const left = hours >= 48 ? `${Math.floor(hours / 24)} days` : hours ? `${hours} h ${two(minutes)} min` : `${minutes}:${two(seconds % 60)}`;
  setText(byId("clock"), `${left} left`);
  byId("clock").classList.toggle("short", seconds <= 300);
  setText(byId("time-warning"), seconds <= 60 ? "Under a minute left." : seconds <= 300 ? "Under five minutes left." : "");
  if (seconds > 0) return;
  showStatus();
  if (sentForDeadline !== outbox.state.deadline) sendAtOnce();
  sentForDeadline = outbox.state.deadline;
}

// A save counts from when it arrives, so this one does not wait behind another that the server is slow to answer.
function sendAtOnce(options) {
  if (outbox.unsent().size) outbox.send(options).catch(() => {});
}

function leave(go) {
  leaving = true;
  go();
}

outbox.onchange = () => {
  if (leaving) return;
  if (outbox.state.open === false) return leave(() => location.replace(paper));
  // What is submitted must be what was reviewed.
  if (handIn && stamps() !== stampsAtLoad) return leave(() => location.reload());
  fillBoxes();
  showStatus();
  showClock();
  // The scatter keeps a class from calling all at once. Extra time is heard of at the deadline, if not before.
  const nextEvent = timeLeft() > 0 ? timeLeft() : timeLeft() + outbox.state.grace + 500 + Math.random() * 3000;
  if (outbox.trouble) syncIn(RETRY_MS * (0.5 + Math.random()));
  else if (outbox.unsent().size) syncIn(Math.min(PAUSE_MS, Math.max(timeLeft(), 0)));
  else syncIn(Math.min(HEARTBEAT_MS, Math.max(nextEvent, 500)));
};

(answers ?? handIn).addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!(await outbox.sync()) || leaving) return;
  if (answers) return leave(() => location.assign(`${paper}/review`));
  handIn.elements.csrf.value = outbox.state.csrf;
  leave(() => handIn.submit());
});

if (answers) {
  answers.addEventListener("input", (event) => filling || record(event.target));
  // Enter in a box would otherwise leave the questions.
  answers.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
  });
  // On a slow connection, typing can begin before this script has arrived.
  for (const box of answers.querySelectorAll("textarea, input:not([type=hidden])")) {
    if (box.type === "radio" ? box.checked && !box.defaultChecked : box.value !== box.defaultValue) record(box);
  }
}

// A navigation can be cancelled, and a page can be brought back by the Back button.
function resume() {
  leaving = false;
  outbox.sync();
}
for (const name of ["online", "focus", "pageshow"]) addEventListener(name, resume);
addEventListener("input", () => (leaving = false));
addEventListener("storage", () => {
  fillBoxes();
  showStatus();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) resume();
  else sendAtOnce({ keepalive: true });
});
addEventListener("beforeunload", (event) => {
  if (!leaving && outbox.unsent().size && (outbox.trouble || !outbox.durable)) event.preventDefault();
});
setInterval(showClock, 500);
outbox.onchange();
// line.js and live.js may start after this script, and must hear of the restored text too.
addEventListener("load", () => {
  for (const name of outbox.unsent().keys()) shown.delete(name);
  fillBoxes();
});
