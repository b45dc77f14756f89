// Turns keys, pastes and the text of an input field into what a terminal would send.

/** @type {Record<string, string>} */
export const KEYS = {
  Enter: "\r",
  Tab: "\t",
  Backspace: "\x7f",
  Escape: "\x1b[27u", // A bare escape byte would wait for the rest of a sequence.
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
  Home: "\x1b[H",
  End: "\x1b[F",
  Delete: "\x1b[3~",
  PageUp: "\x1b[5~",
  PageDown: "\x1b[6~",
};

// The server keeps no more of a paste.
const LONGEST_PASTE = 4000;
// After this long, what the server shows includes the last edit.
const SETTLE = 1000;

/** @param {string} text */
const printable = (text) => text.slice(0, LONGEST_PASTE).replace(/\p{Cc}+/gu, " ");

/** Returns what a key sends, or nothing if it is the browser's. @param {KeyboardEvent} event */
function sequenceOf(event) {
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  const named = KEYS[key];
  if (metaKey || (altKey && named)) return "";
  if (key === "Tab") return ctrlKey ? "" : shiftKey ? "\x1b[Z" : named;
  if (key.startsWith("Arrow") && (shiftKey || ctrlKey)) return `\x1b[1;${shiftKey ? 2 : 5}${named.at(-1)}`;
  if (!ctrlKey || altKey) return named ?? ([...key].length === 1 ? key : ""); // Ctrl with Alt is AltGr.
  const edits = /^[aeku]$/.test(key) || (key === "c" && !String(getSelection()));
  return edits ? String.fromCharCode(key.charCodeAt(0) & 31) : "";
}

/**
 * Where the input is on show, as on a phone, it holds a copy of the arcade's field, so
 * that autocorrect has words to work on. Otherwise it only catches composed text.
 */
export class Keyboard {
  #input;
  #send;
  #mirrors;
  /** The field's text as the edits sent so far leave it, and as the server last showed it. */
  #sent = "";
  #shown = "";
  #settling = 0;
  #composing = false;

  /** @param {HTMLInputElement} input @param {boolean} mirrors @param {(text: string) => void} send */
  constructor(input, mirrors, send) {
    this.#input = input;
    this.#mirrors = mirrors;
    this.#send = send;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("paste", (event) => {
      if (mirrors && event.target === input) return;
      event.preventDefault();
      send(`\x1b[200~${printable(event.clipboardData?.getData("text") ?? "")}\x1b[201~`);
    });
    input.addEventListener("input", () => this.#edited());
    input.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#edited();
    });
  }

  /** Takes the text of the arcade's field, which it may change by itself. @param {string} text */
  show(text) {
    this.#shown = text;
    if (this.#mirrors && !this.#settling && !this.#composing) this.#hold(text);
  }

  /** Sends a key that is no edit. @param {string} sequence */
  press(sequence) {
    this.#send(sequence);
    // The server's answer to the key decides what the field holds next.
    if (sequence === KEYS.Enter) {
      this.#composing = false;
      this.#hold("");
      this.#settle();
    }
  }

  /** @param {string} text */
  #hold(text) {
    this.#sent = text;
    if (this.#input.value !== text) this.#input.value = text;
  }

  #settle() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = 0;
      this.show(this.#shown);
    }, SETTLE);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { key, target } = event;
    // Safari marks the key that ends a composition only by this code.
    if (event.isComposing || event.keyCode === 229 || (target instanceof Element && target.closest("a, button, dialog"))) return;
    if (this.#mirrors && target === this.#input) {
      const edits = key !== "Backspace" || this.#input.value !== "";
      if (edits && !["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"].includes(key)) return;
    }
    const sequence = sequenceOf(event);
    if (!sequence) return;
    event.preventDefault();
    if (!this.#mirrors) this.#input.focus();
    this.press(sequence);
  }

  #edited() {
    if (!this.#mirrors && this.#composing) return;
    const [was, now] = [[...this.#sent], [...printable(this.#input.value)]];
    let same = 0;
    while (same < was.length && was[same] === now[same]) same++;
    this.#send(KEYS.Backspace.repeat(was.length - same) + now.slice(same).join(""));
    this.#sent = now.join("");
    if (this.#mirrors) this.#settle();
    else this.#hold("");
  }
}
