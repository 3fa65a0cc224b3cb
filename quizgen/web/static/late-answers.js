// After an attempt, shows any typing that never reached the server, so that it is not lost unseen.
import { Outbox } from "./outbox.js";

const outbox = new Outbox(document.getElementById("attempt").dataset);
const late = document.getElementById("late");
const element = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

for (const [name, { typed, stamp }] of outbox.unsent()) {
  const row = late.querySelector("dl").appendChild(element("div"));
  row.append(element("dt", `${name}, typed ${new Date(stamp).toLocaleString()}`), element("dd", typed));
  row.lastChild.className = "typed";
  late.hidden = false;
}
late.querySelector("button").addEventListener("click", () => {
  outbox.discard();
  late.hidden = true;
});
