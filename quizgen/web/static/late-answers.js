// After an attempt, shows any typing that never reached the server, so that it is not lost unseen.
import { Outbox } from "./outbox.js";

const outbox = new Outbox(document.getElementById("attempt").dataset);
const late = document.getElementById("late");
const names = JSON.parse(late.dataset.names);
const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });

function when(stamp) {
  const format = { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit", timeZoneName: "short" };
  try {
    return new Date(stamp).toLocaleString("en-GB", { ...format, timeZone: late.dataset.zone });
  } catch {
    // An old browser may not know the course's zone.
    return new Date(stamp).toLocaleString("en-GB", format);
  }
}

function show() {
  const rows = [...outbox.unsent()].map(([name, { typed, stamp }]) => {
    const [row, value] = [element("div"), element("dd")];
    value.append(typed ? element("span", typed, "typed") : element("span", "Cleared", "badge"), element("span", `Typed ${when(stamp)}`, "reading"));
    row.append(element("dt", names[name] ?? name), value);
    return row;
  });
  late.querySelector("dl").replaceChildren(...rows);
  late.hidden = !rows.length;
}

late.querySelector("button").addEventListener("click", () => {
  outbox.discard();
  show();
});
show();
// A save that came in time may still be waiting for the database. This one queues behind it, and hears of it.
const unsentAtLoad = outbox.unsent().size;
if (unsentAtLoad && (await outbox.sync()) && outbox.unsent().size < unsentAtLoad) location.reload();
