// Turns the mouse and a finger into the reports of a terminal's mouse, or into arrow keys.

import { KEYS } from "./keyboard.js";

/** @import { Area, Page } from "./grid.js" */
/** @typedef {{x: number, y: number}} Point In columns and rows. */

const BUTTON = 0;
const DRAG = 32;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;

// Distances are in columns, of which a row is as tall as two.
const SLIP = 1.2; // A tap may move this far.
const SWIPE = 2;
const SCROLL_DOWN = 3;
const SCROLL_ACROSS = 10;
// How many pixels a wheel or touchpad goes for one step.
const WHEEL_STEP = 40;

/** @param {Point} p @param {Area | undefined} area */
export const within = ({ x, y }, area) => !!area && x >= area[0] && y >= area[1] && x < area[2] && y < area[3];

/** @param {number} button @param {Point} p @param {string} [final] */
const report = (button, { x, y }, final = "M") => `\x1b[<${button};${[x, y].map((n) => Math.max(0, Math.floor(n)) + 1).join(";")}${final}`;

/**
 * @typedef {object} Surface
 * @property {() => Page} page
 * @property {(event: MouseEvent) => Point} locate
 * @property {(text: string) => void} send
 * @property {(at: Point) => void} tapped
 */

/** @param {HTMLElement} element @param {Surface} surface */
export function watchPointer(element, { page, locate, send, tapped }) {
  /**
   * The pointer that is down: where it started, where it last had an effect, and what it last sent.
   * @type {{id: number, start: Point, from: Point, drags: boolean, moved: boolean, sent: string} | undefined}
   */
  let down;
  let wheeled = 0;

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || event.shiftKey) return;
    const at = locate(event);
    down = { id: event.pointerId, start: at, from: at, drags: within(at, page().drag), moved: false, sent: "" };
    if (down.drags) send(report(BUTTON, at));
    // The row under a finger may be replaced. The mouse is otherwise left free to select text.
    if (down.drags || event.pointerType !== "mouse") element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("selectstart", (event) => down?.drags && event.preventDefault());

  element.addEventListener("pointermove", (event) => {
    if (down?.id !== event.pointerId) return;
    const at = locate(event);
    const [dx, dy] = [at.x - down.from.x, 2 * (at.y - down.from.y)];
    const across = Math.abs(dx) > Math.abs(dy);
    const by = across ? dx : dy;
    down.moved ||= Math.abs(by) > SLIP;
    if (down.drags || (page().steer && event.pointerType !== "mouse")) {
      if (!down.drags && Math.abs(by) < SWIPE) return;
      const arrows = across ? [KEYS.ArrowLeft, KEYS.ArrowRight] : [KEYS.ArrowUp, KEYS.ArrowDown];
      const next = down.drags ? report(DRAG, at) : arrows[Number(by > 0)];
      if (next !== down.sent) send(next);
      Object.assign(down, { sent: next, from: at });
    } else if (event.pointerType !== "mouse") {
      const steps = Math.floor(Math.abs(by) / (across ? SCROLL_ACROSS : SCROLL_DOWN));
      send(report(by > 0 ? WHEEL_UP : WHEEL_DOWN, down.start).repeat(steps));
      if (steps > 0) down.from = at;
    }
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (down?.id !== event.pointerId) return;
    const cancelled = event.type === "pointercancel";
    if (down.drags) {
      send(report(BUTTON, cancelled ? down.from : locate(event), "m"));
    } else if (!down.moved && !cancelled) {
      send(report(BUTTON, down.start) + report(BUTTON, down.start, "m"));
      tapped(down.start);
    }
    down = undefined;
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  // The mouse events that follow a touch would take the focus from the input.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  element.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // That zooms.
      wheeled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP);
      if (Math.abs(wheeled) < WHEEL_STEP) return;
      send(report(wheeled < 0 ? WHEEL_UP : WHEEL_DOWN, locate(event)));
      wheeled = 0;
    },
    { passive: true },
  );
}
