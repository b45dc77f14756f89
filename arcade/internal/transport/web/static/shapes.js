// Blocks, lines and figures are drawn here and not by a font, so that they meet without gaps.

/** @typedef {(c: CanvasRenderingContext2D, w: number, h: number) => void} Shape It draws on a cell of w by h pixels. */

/** The thickness of a light line. @param {number} w */
const thin = (w) => Math.max(1, Math.round(w / 7));

/** @param {string} quarters The top two and then the bottom two. @returns {Shape} */
const block = (quarters) => (c, w, h) => {
  const xs = [0, Math.round(w / 2), w];
  for (let i = 0; i < 4; i++) {
    if (quarters[i] === "#") c.fillRect(xs[i % 2], i < 2 ? 0 : h / 2, xs[(i % 2) + 1] - xs[i % 2], h / 2);
  }
};

/** @param {number} eighths @returns {Shape} */
const lower = (eighths) => (c, w, h) => c.fillRect(0, h - Math.round((h * eighths) / 8), w, h);

/** @param {number} quarters @returns {Shape} */
const shade = (quarters) => (c, w, h) => {
  c.globalAlpha = quarters / 4;
  c.fillRect(0, 0, w, h);
};

/** @param {string} weights Of the arms up, right, down and left, in light lines. @returns {Shape} */
const arms = (weights) => (c, w, h) => {
  const [up, right, down, left] = [...weights].map((weight) => Number(weight) * thin(w));
  const x = (/** @type {number} */ thickness) => Math.floor((w - thickness) / 2);
  const y = (/** @type {number} */ thickness) => Math.floor((h - thickness) / 2);
  const across = Math.max(left, right);
  const along = Math.max(up, down);
  c.fillRect(x(up), 0, up, y(across) + across);
  c.fillRect(x(down), y(across), down, h);
  c.fillRect(0, y(left), x(along) + along, left);
  c.fillRect(x(along), y(right), w, right);
};

/** A thick line with a thin one cut out of it. @param {string} weights @returns {Shape} */
const double = (weights) => (c, w, h) => {
  arms(weights.replaceAll("1", "3"))(c, w, h);
  c.globalCompositeOperation = "destination-out";
  arms(weights)(c, w, h);
};

/** @param {number} right 1 if an arm leads right, and 0 if left. @param {number} down @returns {Shape} */
const corner = (right, down) => (c, w, h) => {
  c.lineWidth = thin(w);
  const [x, y] = [w, h].map((side) => Math.floor((side - c.lineWidth) / 2) + c.lineWidth / 2);
  c.moveTo(x, down * h);
  c.arcTo(x, y, right * w, y, Math.min(x, w - x));
  c.lineTo(right * w, y);
  c.stroke();
};

/** @param {number} count @param {string} weights @returns {Shape} */
const dashes = (count, weights) => (c, w, h) => {
  arms(weights)(c, w, h);
  for (let i = 0.6; i < count; i++) {
    if (weights[0] === "0") c.clearRect((i * w) / count, 0, (0.4 * w) / count, h);
    else c.clearRect(0, (i * h) / count, w, (0.4 * h) / count);
  }
};

/** A figure is measured from the middle of its cell, in tenths of the width. @param {string} path @param {number} [line] @returns {Shape} */
const figure = (path, line) => (c, w, h) => {
  c.setTransform(w / 10, 0, 0, w / 10, w / 2, h / 2);
  c.lineWidth = line ?? 0;
  if (line) c.stroke(new Path2D(path));
  else c.fill(new Path2D(path), "evenodd");
};

/** @param {number[]} radii Of circles, which are filled and empty by turns. */
const rings = (...radii) => figure(radii.map((r) => `M${r} 0A${r} ${r} 0 0 0 ${-r} 0A${r} ${r} 0 0 0 ${r} 0`).join(""));

/** @param {number} points @param {number} inner @param {number} outer */
function star(points, inner, outer) {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const radius = i % 2 ? inner : outer;
    return [radius * Math.sin((i * Math.PI) / points), -radius * Math.cos((i * Math.PI) / points)];
  });
  return figure(`M${corners.join(" ")}`);
}

/** @type {Map<string, Shape>} */
const SHAPES = new Map(
  Object.entries({
    "╭": corner(1, 1),
    "╮": corner(0, 1),
    "╰": corner(1, 0),
    "╯": corner(0, 0),
    "╱": figure("M-5 10 5-10", 1.5),
    "╲": figure("M-5-10 5 10", 1.5),
    "▲": figure("M0-5 5 4H-5"),
    "▼": figure("M0 5 5-4H-5"),
    "◀": figure("M-5 0 4-5V5"),
    "▶": figure("M5 0-4-5V5"),
    "▴": figure("M0-3 3.5 3H-3.5"),
    "▾": figure("M0 3 3.5-3H-3.5"),
    "◂": figure("M-3 0 3-3.5V3.5"),
    "▸": figure("M3 0-3-3.5V3.5"),
    "◆": figure("M0-5 5 0 0 5-5 0"),
    "◇": figure("M0-4.2 4.2 0 0 4.2-4.2 0Z", 1.2),
    "●": rings(4.5),
    "○": rings(4.5, 3.2),
    "◉": rings(4.5, 3.4, 2.4),
    "◎": rings(4.5, 3.4, 2.2, 1.2),
    "★": star(5, 2.2, 5.2),
    "✦": star(4, 2, 5),
  }),
);

/** @param {string} table Characters, each followed by its argument. @param {(argument: string) => Shape} make */
function define(table, make) {
  for (const entry of table.split(" ")) SHAPES.set(entry[0], make(entry.slice(1)));
}

define("─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ┷1202", arms);
define("━0202 ┃2020 ┏0220 ┓0022 ┗2200 ┛2002 ┣2220 ┫2022 ┳0222 ┻2202 ╋2222", arms);
define("═0101 ║1010 ╔0110 ╗0011 ╚1100 ╝1001 ╠1110 ╣1011 ╦0111 ╩1101 ╬1111", double);
define("█#### ▀##.. ▄..## ▌#.#. ▐.#.# ▘#... ▝.#.. ▖..#. ▗...# ▛###. ▜##.# ▙#.## ▟.### ▚#..# ▞.##.", block);
define("▁1 ▂2 ▃3 ▅5 ▆6 ▇7", (n) => lower(Number(n)));
define("░1 ▒2 ▓3", (n) => shade(Number(n)));
define("╌2 ┄3 ┈4", (n) => dashes(Number(n), "0101"));
define("╎2 ┆3 ┊4", (n) => dashes(Number(n), "1010"));

/** @param {string} text */
export const isShape = (text) => SHAPES.has(text);

/** @param {string} text @param {string} colour @param {number} w @param {number} h */
export function drawShape(text, colour, w, h) {
  const canvas = Object.assign(document.createElement("canvas"), { width: w, height: h });
  const c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  c.fillStyle = c.strokeStyle = colour;
  SHAPES.get(text)?.(c, w, h);
  return canvas;
}
