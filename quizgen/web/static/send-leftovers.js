// On a page that lists an attempt under way, sends any typing that this browser still holds of it.
import { Outbox } from "./outbox.js";

for (const link of document.querySelectorAll("[data-answers]")) {
  const outbox = new Outbox(link.dataset);
  if (outbox.unsent().size) outbox.sync();
}
