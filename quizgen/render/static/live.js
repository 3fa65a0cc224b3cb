// Asks the server how each box's text is read, counts a paragraph's length, and copies a question's data.
const PAUSE_MS = 250;

function showReading(box) {
  const shown = document.getElementById(`read-${box.name}`);
  let timer;

  async function ask() {
    const text = box.value;
    const query = new URLSearchParams({ kind: box.dataset.reads, text: text.slice(0, 600) });
    // With no connection there is no reading, which is better than a stale one.
    const reading = await fetch(`/read?${query}`).then((reply) => (reply.ok ? reply.json() : null)).catch(() => null);
    if (text !== box.value) return;
    shown.textContent = reading?.words ?? "";
    shown.className = reading?.readable === false ? "reading unread" : "reading";
    document.getElementById(`why-${box.name}`)?.replaceChildren(...(reading?.readable === false ? [reading.words] : []));
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    shown.classList.add("stale");
    timer = setTimeout(ask, PAUSE_MS);
  });
}

// The box has no maxlength, which would silently cut a pasted paragraph short.
function showLength(box) {
  const most = Number(box.dataset.most);
  const notice = Object.assign(document.createElement("span"), { className: "length-notice" });
  box.after(notice);
  function count() {
    const spare = most - [...box.value].length;
    const amount = `${Math.abs(spare).toLocaleString("en")} of ${most.toLocaleString("en")} characters`;
    box.setAttribute("aria-invalid", spare < 0);
    notice.textContent = spare < 0 ? `Too long: cut ${-spare} characters.` : spare <= most / 10 ? `${amount} left.` : "";
  }
  box.addEventListener("input", count);
  count();
}

// navigator.clipboard is missing on a plain-HTTP classroom server, so the copy event is used.
function offerCopy(button) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const supply = (event) => {
      event.clipboardData.setData("text/plain", button.dataset.copy);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    button.parentElement.querySelector("[role=status]").textContent = copied
      ? "Copied. Paste it into a spreadsheet, jamovi or SPSS."
      : "This browser would not copy. Download the file instead.";
  });
}

document.querySelectorAll("[data-reads]").forEach(showReading);
document.querySelectorAll("[data-most]").forEach(showLength);
document.querySelectorAll("[data-copy]").forEach(offerCopy);
