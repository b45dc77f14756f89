// The WebSocket to the arcade, which comes back by itself after any accident.

const FAREWELL = 1000;
const REFUSAL = 1008;
// The server pings a quiet page more often than this, so a longer silence means that the link is dead.
const SILENCE = 45_000;
const LONGEST_WAIT = 10_000;

/**
 * @typedef {object} Client
 * @property {() => Record<string, string>} query What to tell the server on connecting.
 * @property {() => void} opened
 * @property {(bytes: Uint8Array) => void} received
 * @property {() => void} lost The link will try again.
 * @property {() => void} ended The server has said its last words.
 */

export class Link {
  #client;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #heard = 0;
  #failures = 0;
  #again = false;
  #ended = false;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    addEventListener("online", () => this.#ended || this.#connect());
    // A locked phone stops timers, and may lose the socket without a word.
    document.addEventListener("visibilitychange", () => {
      const stale = !this.#socket || Date.now() - this.#heard > SILENCE;
      if (stale && !document.hidden && !this.#ended) this.#connect();
    });
  }

  /** Connects, and goes where the page's address leads. */
  start() {
    this.#again = this.#ended = false;
    this.#connect();
  }

  /** Sends input, and reports whether it could. None is kept for later: a late key would do harm. @param {string} text */
  send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    if (text) this.#socket.send(new TextEncoder().encode(text));
    return true;
  }

  /** Reports whether there was a link to send it on. @param {{size?: number[], hidden?: boolean, ack?: boolean}} message */
  tell(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #connect() {
    this.#drop();
    const url = new URL(document.body.dataset.socket ?? "", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    for (const [name, value] of Object.entries(this.#client.query())) url.searchParams.set(name, value);
    if (this.#again) url.searchParams.set("again", "1");

    const socket = new WebSocket(url);
    this.#socket = socket;
    this.#expect();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#client.opened();
    socket.onmessage = ({ data }) => {
      this.#expect();
      if (typeof data !== "string") {
        this.#again = true;
        this.#client.received(new Uint8Array(data));
      } else if (JSON.parse(data).ping) {
        this.tell({ ack: true });
      }
    };
    const since = Date.now();
    socket.onclose = ({ code }) => {
      if (Date.now() - since > LONGEST_WAIT) this.#failures = 0;
      this.#ended = code === FAREWELL || code === REFUSAL;
      if (!this.#ended) return this.#retry();
      this.#drop();
      this.#client.ended();
    };
  }

  #expect() {
    this.#heard = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE);
  }

  #retry() {
    this.#drop();
    this.#client.lost();
    // Chance spreads out a crowd that has lost the same server.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(), wait);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
