// Keeps what was typed in this browser until the server says that it has committed it.
// Each text is stamped with when it was typed, by the server's clock, and everywhere the later stamp wins.
const TIMEOUT_MS = 15_000;
const MAX_DRAFT = 20_000;

export class Outbox {
  // The server's last word on the attempt.
  state = { answers: {} };
  // "", "offline" or "signed-out".
  trouble = "";
  // False once the browser has refused to store something, so that closing the page would lose it.
  durable = true;
  onchange = () => {};
  #held = new Map();
  #clockOffset = 0;
  #queue = Promise.resolve();

  constructor({ answers, code, state }) {
    this.address = answers;
    this.prefix = `quizgen-unsent:${code}:`;
    if (state) this.#accept(JSON.parse(state));
  }

  now() {
    return Date.now() + this.#clockOffset;
  }

  // By box, including what other tabs and earlier visits left.
  unsent() {
    this.#withStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(this.prefix))) {
        const [name, draft] = [key.slice(this.prefix.length), JSON.parse(storage.getItem(key))];
        if (!draft) continue;
        if (this.#isSaved(name, draft)) storage.removeItem(key);
        else if (draft.stamp > (this.#held.get(name)?.stamp ?? -1)) this.#held.set(name, draft);
      }
    });
    for (const [name, draft] of this.#held) if (this.#isSaved(name, draft)) this.#held.delete(name);
    return this.#held;
  }

  latest() {
    return new Map([...Object.entries(this.state.answers), ...this.unsent()]);
  }

  put(name, text) {
    // Half of an emoji is not text, and the server would refuse the whole save for it.
    const typed = new TextDecoder().decode(new TextEncoder().encode(text.slice(0, MAX_DRAFT)));
    const draft = { typed, stamp: Math.max(this.now(), (this.latest().get(name)?.stamp ?? 0) + 1) };
    this.#held.set(name, draft);
    this.#withStorage((storage) => storage.setItem(this.prefix + name, JSON.stringify(draft)));
    return draft;
  }

  discard() {
    for (const name of this.unsent().keys()) this.#withStorage((storage) => storage.removeItem(this.prefix + name));
    this.#held.clear();
  }

  // Sends what is unsent and hears the latest, one exchange at a time. Resolves to whether it got through.
  sync() {
    return (this.#queue = this.#queue.then(async () => {
      try {
        let reply = this.unsent().size && this.state.csrf ? await this.send() : null;
        if (!reply || reply.status === 403) {
          // The token is new if the browser lost its cookies and the student has signed in again.
          reply = await this.#request({});
          if (reply.ok && this.unsent().size) {
            this.#accept(await reply.json());
            reply = await this.send();
          }
        }
        if (reply.ok) this.#accept(await reply.json());
        this.trouble = reply.ok ? "" : [401, 404].includes(reply.status) ? "signed-out" : "offline";
      } catch {
        this.trouble = "offline";
      }
      this.onchange();
      return !this.trouble;
    }));
  }

  send(options = {}) {
    const body = JSON.stringify({ answers: Object.fromEntries(this.unsent()) });
    return this.#request({ method: "POST", body, ...options }, { "Content-Type": "application/json", "X-CSRF-Token": this.state.csrf });
  }

  #request(options, headers = {}) {
    return fetch(this.address, { ...options, headers: { Accept: "application/json", ...headers }, signal: AbortSignal.timeout(TIMEOUT_MS) });
  }

  #accept(state) {
    this.state = state;
    this.#clockOffset = state.now - Date.now();
  }

  #isSaved(name, draft) {
    return draft.stamp <= (this.state.answers[name]?.stamp ?? -1);
  }

  #withStorage(use) {
    try {
      use(localStorage);
    } catch {
      this.durable = false;
    }
  }
}
