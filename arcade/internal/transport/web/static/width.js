// How many columns a character takes. The server decides that, and not the browser's fonts.

import { COMBINING, WIDE } from "./widths.js";

/** @param {string} character One code point. */
export function widthOf(character) {
  if (character < "\u0300") return 1;
  if (COMBINING.test(character)) return 0;
  return WIDE.test(character) ? 2 : 1;
}
