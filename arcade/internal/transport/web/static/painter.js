// Shows a grid. All its text is in the DOM, to be selected and found, over a canvas
// that has the backgrounds and shapes in whole pixels of the device.

import { BOLD, REVERSE, UNDERLINE } from "./grid.js";
import { drawShape, isShape } from "./shapes.js";

/** @import { Area, Cell, Grid, Pen } from "./grid.js" */

const BASIC = "000000 d13b3b 1fae5b d1a815 2f6fd0 b048c0 17a5bf d0d0d0 707078 f25555 3ad17a f0d040 4590f0 e066d8 38c4dc ffffff";

const PALETTE = Array.from({ length: 256 }, (_, i) => {
  if (i < 16) return `#${BASIC.split(" ")[i]}`;
  const level = (/** @type {number} */ step) => [0, 95, 135, 175, 215, 255][Math.floor((i - 16) / step) % 6];
  return `rgb(${i < 232 ? [36, 6, 1].map(level) : Array(3).fill(8 + 10 * (i - 232))})`;
});

// What every monospaced font has, at its one width.
const EVEN = /^[ -~¡-¬®-ÿ]$/;
// Scripts and emoji whose characters a browser must shape together.
const JOINS = /[\u0590-\u1cff\p{M}\p{Cf}\p{Regional_Indicator}\p{Emoji_Modifier}]/u;

/**
 * Chooses the width of a cell, which is half its height, for a space in CSS pixels.
 * A large window gets about 100 by 30 cells, and the smallest 40 by 16.
 * @param {number} width @param {number} height
 */
function cellWidth(width, height) {
  const low = Math.max(height / 48, Math.min(8, height / 32), 6);
  // An upright phone gets the 35 rows of the tallest boards, if they can be read.
  const tall = height / 70 >= 8 ? height / 70 : low;
  return Math.max(Math.min(width / 100, height / 60), Math.min(10, width / 40, width < height ? tall : low));
}

/** Reports whether a cell has a chessman amid five cells of one colour, where it can be drawn larger. @param {Cell[]} row @param {number} x */
function onLargeSquare(row, x) {
  const { text, pen } = row[x];
  return /^[♔-♟]/.test(text) && pen.bg >= 0 && [-2, -1, 1, 2].every((dx) => row[x + dx]?.pen.bg === pen.bg);
}

export class Painter {
  #root;
  #grid;
  #canvas = document.createElement("canvas");
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #text = document.createElement("div");
  /** @type {Map<string, HTMLCanvasElement>} */
  #shapes = new Map();
  /** The width of a cell in the device's pixels. */
  #cell = 1;
  #ink = "";
  #paper = "";

  /** @param {HTMLElement} root @param {Grid} grid */
  constructor(root, grid) {
    this.#root = root;
    this.#grid = grid;
    this.#canvas.ariaHidden = "true";
    root.append(this.#canvas, this.#text);
  }

  /** Takes up the page's colours and a new space. @param {number} width @param {number} height @returns {[number, number]} The columns and rows that fit. */
  fit(width, height) {
    const scale = devicePixelRatio;
    this.#cell = Math.max(1, Math.floor(cellWidth(width, height) * scale));
    const cell = this.#cell / scale;
    const { color, backgroundColor } = getComputedStyle(document.body);
    [this.#ink, this.#paper] = [color, backgroundColor];
    this.#shapes.clear();

    this.#context.font = `100px ${getComputedStyle(this.#root).fontFamily}`;
    this.#root.style.fontSize = `${(100 * cell) / this.#context.measureText("0").width}px`;
    this.#root.style.setProperty("--cell", `${cell}px`);
    this.#canvas.width = 0; // The next paint starts afresh.
    this.paint();
    return [Math.min(300, Math.floor(width / cell)), Math.min(100, Math.floor(height / cell / 2))];
  }

  /**
   * Returns where a pointer is, in columns and rows with their fractions.
   * @param {MouseEvent} event @param {Area | undefined} board Where things can be dragged.
   */
  locate(event, board) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    const cell = this.#cell / devicePixelRatio;
    const [x, y] = [(event.clientX - left) / cell, (event.clientY - top) / cell / 2];
    // Where squares meet in the middle of a row, its upper half belongs to those above.
    const seam = board && this.#grid.rows[Math.floor(y)]?.slice(board[0], board[2]).every(({ text }) => text === "▀");
    return { x, y: seam ? y - 0.5 : y };
  }

  /** Shows the rows that have changed. */
  paint() {
    const { rows, columns, dirty } = this.#grid;
    const [width, height] = [columns * this.#cell, rows.length * 2 * this.#cell];
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
      this.#root.style.width = `${width / devicePixelRatio}px`;
      this.#root.style.height = `${height / devicePixelRatio}px`;
      this.#text.replaceChildren(...rows.map(() => document.createElement("div")));
      for (const y of rows.keys()) dirty.add(y);
    }
    for (const y of dirty) {
      this.#drawRow(rows[y], y);
      this.#text.children[y].replaceChildren(...this.#spans(rows[y]));
    }
    dirty.clear();
  }

  /** @param {Pen} pen @returns {[fg: string, bg: string]} */
  #colours(pen) {
    const fg = PALETTE[pen.fg] ?? this.#ink;
    const bg = PALETTE[pen.bg] ?? this.#paper;
    return pen.attr & REVERSE ? [bg, fg] : [fg, bg];
  }

  /** @param {Cell[]} row @param {number} y */
  #drawRow(row, y) {
    const c = this.#context;
    const [w, h] = [this.#cell, 2 * this.#cell];
    c.clearRect(0, y * h, row.length * w, h);
    row.forEach(({ text, pen }, x) => {
      const [fg, bg] = this.#colours(pen);
      if (bg !== this.#paper) {
        c.fillStyle = bg;
        c.fillRect(x * w, y * h, w, h);
      }
      if (pen.attr & UNDERLINE) {
        c.fillStyle = fg;
        c.fillRect(x * w, Math.round((y + 0.87) * h), w, Math.ceil(h / 20));
      }
      if (isShape(text)) {
        const shape = this.#shapes.get(text + fg) ?? drawShape(text, fg, w, h);
        this.#shapes.set(text + fg, shape);
        c.drawImage(shape, x * w, y * h);
      }
    });
  }

  /** Each span has the width of its cells, so that no font can push the rest of the row along. @param {Cell[]} row */
  #spans(row) {
    /** @type {{text: string, width: number, kind: string, colour: string, bold: boolean}[]} */
    const runs = [];
    row.forEach(({ text, width, pen }, x) => {
      if (width === 0) return;
      const last = runs.at(-1);
      const next = row[x + width]?.text ?? "";
      let kind = "single";
      if (EVEN.test(text)) kind = text === " " && last?.kind === "phrase" && JOINS.test(next) ? "phrase" : "even";
      else if (isShape(text)) kind = "shape";
      else if (onLargeSquare(row, x)) kind = "single piece";
      else if (JOINS.test(text + next) || last?.text.endsWith("\u200d")) kind = "phrase";

      const [colour] = this.#colours(pen);
      const bold = (pen.attr & BOLD) !== 0;
      const alike = text === " " || kind === "shape" || (last?.colour === colour && last.bold === bold);
      if (last?.kind === kind && !kind.startsWith("single") && alike) {
        last.text += text;
        last.width += width;
      } else {
        // Phones would draw this one chessman as an emoji.
        runs.push({ text: text === "♟" ? "♟\ufe0e" : text, width, kind, colour, bold });
      }
    });
    return runs.map(({ text, width, kind, colour, bold }) => {
      const span = document.createElement(bold ? "b" : "span");
      span.textContent = text;
      span.className = kind;
      span.style.width = `${(width * this.#cell) / devicePixelRatio}px`;
      span.style.color = kind === "shape" ? "transparent" : colour;
      return span;
    });
  }
}
