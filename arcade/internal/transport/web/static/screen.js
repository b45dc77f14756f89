// The page that shows the arcade's screen.

import { allowSound, copy, ring } from "./device.js";
import { element } from "./dom.js";
import { Grid } from "./grid.js";
import { KEYS, Keyboard } from "./keyboard.js";
import { Link } from "./link.js";
import { notify } from "./notify.js";
import { Painter } from "./painter.js";
import { watchPointer, within } from "./pointer.js";

// A field that opens this soon after a tap is the answer to it, and brings up the keyboard.
const ANSWER = 1500;
// A hidden tab still hears of its turn, unless it gets more frames than this in ten seconds.
const HIDDEN_FRAMES = 30;

const stage = element("stage", HTMLElement);
const input = element("input", HTMLInputElement);
const status = element("status", HTMLElement);
const dialog = element("dialog", HTMLDialogElement);
const touch = matchMedia("(pointer: coarse)").matches;
const name = document.title;

/** @type {import("./grid.js").Page} */
let page = { size: [0, 0] };
let size = [0, 0];
/** The size that the server was last given. */
let told = "";
let tappedAt = Number.NEGATIVE_INFINITY;
let painting = 0;
/** When the latest frames came to a hidden tab. @type {number[]} */
let unseen = [];

const grid = new Grid({
  bell: ring,
  async copy(text) {
    if (!(await copy(text))) ask(text, "Copy", () => copy(text));
  },
  page(next) {
    const opened = next.field && !page.field;
    if (next.call !== page.call) notify(name, next.call);
    page = next;
    document.title = [page.call ?? page.title, name].filter(Boolean).join(" · ");
    document.body.classList.toggle("typing", !!page.field);
    keyboard.show(page.text ?? "");
    if (opened && performance.now() - tappedAt < ANSWER) input.focus();
    else if (touch && !page.field) input.blur();
  },
});
const painter = new Painter(element("screen", HTMLElement), grid);
const keyboard = new Keyboard(input, touch, (text) => link.send(text));

const link = new Link({
  query() {
    told = `${size}`;
    return { cols: `${size[0]}`, rows: `${size[1]}` };
  },
  opened() {
    grid.restart();
    status.textContent = "";
    unseen = [];
    resize();
  },
  received(bytes) {
    grid.write(bytes);
    cancelAnimationFrame(painting);
    painting = requestAnimationFrame(() => painter.paint());
    if (document.hidden) {
      unseen = [...unseen.filter((at) => Date.now() - at < 10_000), Date.now()];
      if (unseen.length === HIDDEN_FRAMES) link.tell({ hidden: true });
    }
  },
  lost() {
    status.textContent = "Reconnecting…";
  },
  ended() {
    status.textContent = "";
    document.title = name;
    ask(grid.words.trim() || "You have left the arcade.", "Come in again", () => link.start());
  },
});

/** Shows some words with one button. @param {string} words @param {string} label @param {() => void} action */
function ask(words, label, action) {
  element("words", HTMLElement).textContent = words;
  element("answer", HTMLButtonElement).textContent = label;
  dialog.onclose = action;
  dialog.showModal();
}

/** Fills what the keyboard leaves of the window. */
function resize() {
  // Safari lays its keyboard over the page, and scrolls that.
  if (visualViewport) {
    document.body.style.height = `${visualViewport.height * visualViewport.scale}px`;
    document.body.style.top = `${visualViewport.scale === 1 ? visualViewport.offsetTop : 0}px`;
  }
  size = painter.fit(stage.clientWidth, stage.clientHeight);
  if (`${size}` !== told && link.tell({ size })) told = `${size}`;
}

document.body.classList.toggle("touch", touch);
resize();
addEventListener("resize", resize);
visualViewport?.addEventListener("resize", resize);
visualViewport?.addEventListener("scroll", resize);
matchMedia("(prefers-color-scheme: light)").addEventListener("change", resize);
document.addEventListener("visibilitychange", () => {
  unseen = [];
  if (!document.hidden) link.tell({ hidden: false });
});
addEventListener("keydown", allowSound);
addEventListener("pointerup", allowSound);

watchPointer(stage, {
  page: () => page,
  locate: (event) => painter.locate(event, page.drag),
  send: (text) => link.send(text),
  tapped(at) {
    tappedAt = performance.now();
    if (!touch || within(at, page.field)) input.focus();
  },
});
for (const button of element("keys", HTMLElement).querySelectorAll("button")) {
  const press = () => {
    tappedAt = performance.now();
    keyboard.press(KEYS[button.value] ?? button.value);
  };
  // Steering cannot wait for the finger to lift, and the input must keep the focus.
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    press();
  });
  button.addEventListener("click", (event) => event.detail === 0 && press()); // By a keyboard or a screen reader.
}
if (!touch) input.focus();
link.start();
