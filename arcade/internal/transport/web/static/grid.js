// The cells of the screen, and the part of a terminal's language that package wire speaks.

import { widthOf } from "./width.js";

export const BOLD = 1;
export const UNDERLINE = 2;
export const REVERSE = 4;

/** @typedef {{fg: number, bg: number, attr: number}} Pen Colours are palette indexes, or -1 for the page's own. */
/** @typedef {{text: string, width: number, pen: Pen}} Cell The second column of a wide character has no text and no width. */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Area */

/**
 * What wire tells a browser beside the cells: see wire/page.go.
 * @typedef {object} Page
 * @property {[columns: number, rows: number]} size
 * @property {string} [title]
 * @property {string} [call] What the player is wanted for.
 * @property {boolean} [steer] A swipe is an arrow key.
 * @property {Area} [drag] Where a finger acts as a mouse with its button down.
 * @property {Area} [field] Where text is being typed.
 * @property {string} [text] What that field holds.
 */

/** @typedef {{bell(): void, copy(text: string): void, page(page: Page): void}} Listener */

/** @type {Pen} */
const PLAIN = { fg: -1, bg: -1, attr: 0 };
/** @type {Cell} */
const BLANK = { text: " ", width: 1, pen: PLAIN };

// A control sequence, a command string, an index, or one character.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const TOKEN = /\x1b\[([?\d;]*)([@-~])|\x1b\](\d+);([^\x07]*)\x07|\x1b([DM])|[^\x1b]/uy;

export class Grid {
  /** @type {Cell[][]} */
  rows = [];
  /** The rows that have changed since a painter last emptied this. @type {Set<number>} */
  dirty = new Set();
  /** What was written outside the screen: a farewell or a refusal. */
  words = "";
  /** Whether the arcade's screen is up. */
  active = false;

  #x = 0;
  #y = 0;
  #pen = PLAIN;
  /** The rows that scroll, if not all do. @type {[first: number, last: number] | undefined} */
  #band;
  /** How many more combining marks the cell before the cursor takes. */
  #marks = 0;
  #decoder = new TextDecoder();
  #unfinished = "";
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get columns() {
    return this.rows[0]?.length ?? 0;
  }

  /** Gets ready for a new connection. The picture stays until that sends another. */
  restart() {
    this.#decoder = new TextDecoder();
    this.#unfinished = this.words = "";
    this.active = false;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    const text = this.#unfinished + this.#decoder.decode(bytes, { stream: true });
    let at = 0;
    while (at < text.length) {
      TOKEN.lastIndex = at;
      const match = TOKEN.exec(text);
      if (!match) {
        if (!text.includes("\x1b", at + 1)) break; // The rest of the sequence is to come.
        at++;
        continue;
      }
      const [token, parameters, final, command, argument, index] = match;
      at += token.length;
      if (token >= " " && this.active) {
        this.#print(token);
        continue;
      }
      this.#marks = 0;
      if (final) this.#sequence(parameters, final);
      else if (command) this.#command(command, argument);
      else if (!this.active) this.words += token === "\r" ? "" : token;
      else if (index) this.#index(index === "D" ? 1 : -1);
      else if (token === "\r") this.#x = 0;
      else if (token === "\b") this.#x--;
      else if (token === "\x07") this.#listener.bell();
    }
    this.#unfinished = text.slice(at);
  }

  /** Divides text into cells as package screen does. @param {string} character */
  #print(character) {
    const width = widthOf(character);
    if (width > 0 || this.#marks === 0 || character.length > 1) {
      this.#put({ text: character, width: width || 1, pen: this.#pen });
      this.#marks = 2;
      return;
    }
    const row = this.rows[this.#y];
    this.#x -= row[this.#x - 1].width === 0 ? 2 : 1;
    const base = row[this.#x];
    this.#put({ ...base, text: base.text + character, width: character === "\ufe0f" ? 2 : base.width });
    this.#marks--;
  }

  /** @param {Cell} cell */
  #put(cell) {
    const row = this.rows[this.#y];
    const first = Math.min(this.#x, row.length - cell.width);
    const last = first + cell.width - 1;
    if (row[first].width === 0) row[first - 1] = { ...BLANK, pen: row[first].pen };
    if (row[last].width === 2) row[last + 1] = { ...BLANK, pen: row[last].pen };
    row[last] = { text: "", width: 0, pen: cell.pen };
    row[first] = cell;
    this.#x = last + 1;
    this.dirty.add(this.#y);
  }

  /** @param {string} parameters @param {string} final */
  #sequence(parameters, final) {
    if (parameters === "?1049") this.active = final === "h";
    if (!this.active) return;
    const numbers = parameters.split(";").map(Number);
    const n = numbers[0] || 1;
    const row = this.rows[this.#y];
    switch (final) {
      case "m":
        this.#pen = restyled(this.#pen, numbers);
        return;
      case "A":
      case "B":
        this.#y += final === "A" ? -n : n;
        return;
      case "C":
      case "D":
        this.#x += final === "D" ? -n : n;
        return;
      case "G":
        this.#x = n - 1;
        return;
      case "H":
        this.#y = n - 1;
        this.#x = (numbers[1] || 1) - 1;
        return;
      case "r":
        this.#band = parameters ? [n - 1, numbers[1] - 1] : undefined;
        return;
      case "J": // It is only ever sent from the top left.
        this.#clear(this.columns, this.rows.length);
        return;
      case "K":
        row.fill(BLANK, this.#x);
        break;
      case "P":
        row.copyWithin(this.#x, this.#x + n).fill(BLANK, -n);
        break;
      case "@":
        row.copyWithin(this.#x + n, this.#x).fill(BLANK, this.#x, this.#x + n);
        break;
      default:
        return;
    }
    this.dirty.add(this.#y);
  }

  /** Moves down a row, or up, and scrolls at the edge of the band. @param {1 | -1} step */
  #index(step) {
    const [first, last] = this.#band ?? [0, this.rows.length - 1];
    const [edge, other] = step > 0 ? [last, first] : [first, last];
    if (this.#y !== edge) {
      this.#y += step;
      return;
    }
    const [row] = this.rows.splice(other, 1);
    this.rows.splice(edge, 0, row.fill(BLANK));
    for (let y = first; y <= last; y++) this.dirty.add(y);
  }

  /** @param {string} command @param {string} argument */
  #command(command, argument) {
    if (command === "52") {
      const bytes = Uint8Array.from(atob(argument.slice("c;".length)), (c) => c.charCodeAt(0));
      this.#listener.copy(new TextDecoder().decode(bytes));
    } else if (command === "7770") {
      /** @type {Page} */
      const page = JSON.parse(argument);
      const [columns, rows] = page.size;
      if (columns !== this.columns || rows !== this.rows.length) this.#clear(columns, rows);
      this.#listener.page(page);
    }
  }

  /** @param {number} columns @param {number} rows */
  #clear(columns, rows) {
    this.rows = Array.from({ length: rows }, () => Array(columns).fill(BLANK));
    this.dirty = new Set(this.rows.keys());
  }
}

/** @type {Record<number, number>} */
const ATTRIBUTES = { 1: BOLD, 4: UNDERLINE, 7: REVERSE };

/** @param {Pen} was @param {number[]} codes @returns {Pen} */
function restyled(was, codes) {
  let pen = { ...was };
  for (let i = 0; i < codes.length; i++) {
    const code = codes[i];
    const side = [4, 10].includes(Math.floor(code / 10)) ? "bg" : "fg";
    if (code === 0) pen = { ...PLAIN };
    else if (code < 30) pen.attr |= ATTRIBUTES[code];
    else if (code % 10 === 9) pen[side] = -1;
    else if (code % 10 < 8) pen[side] = (code % 10) + (code >= 90 ? 8 : 0);
    else {
      i += 2;
      pen[side] = codes[i];
    }
  }
  return pen;
}
