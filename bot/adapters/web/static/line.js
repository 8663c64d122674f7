// A connection that notices when it has died, and comes back by itself.
// It is a WebSocket or, where those don't get through, plain requests.

const LONGEST_WAIT = 5000;
// After this much silence it asks for a sign of life, and then waits this long for one.
const QUIET = 5000;
const PATIENCE = 6000;
const PING = JSON.stringify({ ping: true });

export class Line {
  #link = null;
  #wait = 0;
  #kinds = [socket, polling];
  #hasHadSocket = false;
  #heardAt = 0;
  #pingedAt = 0;

  // `path` gives the address. `prepare` runs before each try, and may throw.
  // `closed` returns true to stay closed.
  constructor({ path, prepare = () => {}, heard, closed }) {
    Object.assign(this, { path, prepare, heard, closed });
    setInterval(() => this.#checkPulse(), 500);
    addEventListener("pagehide", () => this.#link?.close());
  }

  send(message) {
    return this.#link?.send(JSON.stringify(message));
  }

  async open() {
    try {
      await this.prepare();
    } catch (error) {
      return this.#dropped({ refusal: error.refusal });
    }
    this.#connect(this.#kinds);
  }

  // A link that fails before it has been heard from makes way for the next kind.
  #connect([kind, ...others]) {
    let hasWorked = false;
    const heard = (message) => {
      if (this.#link !== link) return;
      if (kind === socket) this.#hasHadSocket = true;
      else if (!this.#hasHadSocket) this.#kinds = [kind];
      [hasWorked, this.#wait, this.#heardAt, this.#pingedAt] = [true, 0, Date.now(), 0];
      if (!message.ping) this.heard(message);
    };
    const closed = (why) => {
      if (this.#link !== link) return;
      this.#link = null;
      link.close();
      if (hasWorked || why.code >= 4000 || !others.length) this.#dropped(why);
      else this.#connect(others);
    };
    const link = { ...kind(this.path(), heard, closed), closed };
    [this.#link, this.#pingedAt] = [link, Date.now()];
  }

  // After sleep or a change of Wi-Fi, a connection can be dead and yet never close.
  #checkPulse() {
    if (!this.#link) return;
    if (this.#pingedAt) {
      if (Date.now() - this.#pingedAt > PATIENCE) this.#link.closed({});
    } else if (Math.abs(Date.now() - this.#heardAt) > QUIET) {
      this.#pingedAt = Date.now();
      this.#link.send(PING);
    }
  }

  #dropped(why) {
    if (this.closed(why)) return;
    // Spread out, so that a whole class does not come back in the same instant.
    setTimeout(() => this.open(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(2 * this.#wait + 250, LONGEST_WAIT);
  }
}

// Resolves to the response's JSON, if it has any. A refusal in our own words is thrown.
export async function post(path, body, seconds = 10) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), seconds * 1000);
  try {
    const response = await fetch(path, { method: "POST", body, signal: timeout.signal });
    if (response.ok) return response.status === 204 ? null : await response.json();
    const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw Object.assign(new Error(), { status: response.status, refusal: isOurs ? await response.text() : undefined });
  } finally {
    clearTimeout(timer);
  }
}

function socket(path, heard, closed) {
  let it;
  try {
    it = new WebSocket(location.origin.replace("http", "ws") + path);
  } catch {
    setTimeout(closed, 0, {}); // some filters take the feature away altogether
    return { send() {}, close() {} };
  }
  it.onopen = () => it.send(PING);
  it.onmessage = ({ data }) => heard(JSON.parse(data));
  it.onclose = closed;
  return { send: (text) => it.readyState === it.OPEN && it.send(text), close: () => it.close() };
}

function polling(path, heard, closed) {
  let own = null;
  let isOpen = true;
  const failed = () => closed({});
  // One at a time, so that they arrive in order.
  let sending = post(path).then((opened) => {
    own = opened.path;
    poll().catch(failed);
  });
  const send = (text) => {
    sending = sending.then(() => post(own, text));
    return sending.catch(failed);
  };
  async function poll() {
    while (isOpen) {
      const { messages, closed: code } = await post(`${own}/poll`, null, 60);
      messages.forEach(heard);
      if (code) {
        own = null;
        return closed({ code });
      }
    }
  }
  function close() {
    if (isOpen && own) fetch(`${own}/close`, { method: "POST", keepalive: true }).catch(() => {});
    isOpen = false;
  }
  send(PING);
  return { send, close };
}
