// The page for screen readers: the plain door's sentences in a live region, and a line to type.

import { allowSound, ring } from "./device.js";
import { element } from "./dom.js";
import { Link } from "./link.js";

const MOST_LINES = 1000;

const log = element("log", HTMLElement);
const line = element("line", HTMLInputElement);
const status = element("status", HTMLElement);
const again = element("again", HTMLButtonElement);

let decoder = new TextDecoder();
let unfinished = "";

/** @param {string} text */
function append(text) {
  if (!text.trim()) return;
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

const link = new Link({
  query: () => ({}),
  opened() {
    decoder = new TextDecoder();
    status.textContent = unfinished = "";
  },
  received(bytes) {
    const text = decoder.decode(bytes, { stream: true });
    if (text.includes("\x07")) ring();
    const lines = (unfinished + text.replaceAll("\x07", "")).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    lines.forEach(append);
  },
  lost() {
    status.textContent = "Reconnecting…";
  },
  ended() {
    append(unfinished);
    status.textContent = "";
    again.hidden = false;
    again.focus();
  },
});

element("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  allowSound();
  if (!link.send(`${line.value}\n`)) return; // The line is kept for another try.
  line.value = "";
  log.scrollTop = log.scrollHeight;
});
again.addEventListener("click", () => {
  again.hidden = true;
  line.focus();
  link.start();
});
line.focus();
link.start();
