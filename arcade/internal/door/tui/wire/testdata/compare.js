// The browser's half of TestViewerShowsWhatATerminalDoes.

import { BOLD, Grid } from "/static/grid.js";
import { Painter } from "/static/painter.js";

function describe({ text, pen: { fg, bg, attr } }) {
  const unseen = text === "" || (text === " " && bg < 0 && (attr & ~BOLD) === 0);
  return unseen || (fg < 0 && bg < 0 && attr === 0) ? `${text}|` : `${text}(${fg},${bg},${attr})|`;
}

function newViewer() {
  const grid = new Grid({ page() {} });
  const root = document.createElement("div");
  return { grid, root, painter: new Painter(root, grid) };
}

/** Returns the number of frames, or throws at the first that differs. */
export async function compare() {
  const steps = await (await fetch("/steps")).json();
  const viewers = [];
  steps.forEach(({ viewer, bytes, cells }, i) => {
    viewers[viewer] ??= newViewer();
    const { grid, root, painter } = viewers[viewer];
    const frame = Uint8Array.from(atob(bytes ?? ""), (c) => c.charCodeAt(0));
    // A frame may come in parts.
    const cut = i % (frame.length + 1);
    grid.write(frame.subarray(0, cut));
    grid.write(frame.subarray(cut));
    painter.paint();

    const got = grid.rows.flat().map(describe).join("");
    if (got !== cells) throw new Error(`frame ${i}, ${JSON.stringify(atob(bytes))}, gives\n${got}\nwant\n${cells}`);
    if (root.textContent !== cells.replace(/\(.*?\)|\|/g, "")) throw new Error(`after frame ${i} the DOM has\n${root.textContent}`);
  });
  return steps.length;
}
