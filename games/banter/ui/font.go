package ui

import (
	"strings"

	"ssharcade/games/screen"
)

// font has five rows of pixels for each character. A pixel is half a cell.
var font = map[rune]string{
	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##",
	'D': "##. #.# #.# #.# ##.", 'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..",
	'G': ".### #... #.## #..# .##.", 'H': "#.# #.# ### #.# #.#", 'I': "### .#. .#. .#. ###",
	'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#",
	'S': ".## #.. .#. ..# ##.", 'T': "### .#. .#. .#. .#.", 'U': "#..# #..# #..# #..# .##.",
	'V': "#.# #.# #.# #.# .#.", 'W': "#...# #...# #.#.# ##.## #...#", 'X': "#.# #.# .#. #.# #.#",
	'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###", '0': "### #.# #.# #.# ###",
	'1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###",
	'7': "### ..# ..# ..# ..#", '8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",
	' ': ".. .. .. .. ..", '.': ". . . . #", ',': ".. .. .. .# #.",
	':': ". # . # .", '!': "# # # . #", '?': "##. ..# .#. ... .#.",
	'-': ".. .. ## .. ..", '_': "... ... ... ... ###", '"': "#.# #.# ... ... ...",
	'\'': "# # . . .", '%': "#.# ..# .#. #.. #.#",
}

const (
	fontHeight = 5
	// lineRows is the height of a line in cells, with the gap under it.
	lineRows = 4
)

// pixels returns the rows of a line in the font, or false if it lacks a character.
func pixels(line string) (rows [fontHeight + 1]string, ok bool) {
	for _, r := range line {
		glyph, ok := font[r]
		if !ok {
			return rows, false
		}
		for y, row := range strings.Fields(glyph) {
			rows[y] += row + "."
		}
	}
	rows[fontHeight] = strings.Repeat(".", len(rows[0]))
	return rows, true
}

// drawBig draws words in letters that can be read across a room, and returns the rows
// that they take. It draws nothing and returns zero if they cannot all be shown.
func drawBig(c *screen.Canvas, words string, style screen.Style) int {
	w, h := c.Size()
	var lines []string
	for word := range strings.FieldsSeq(strings.ToUpper(words)) {
		if alone, ok := pixels(word); !ok || len(alone[0]) > w {
			return 0
		}
		if last := len(lines) - 1; last >= 0 {
			if joined, _ := pixels(lines[last] + " " + word); len(joined[0]) <= w {
				lines[last] += " " + word
				continue
			}
		}
		lines = append(lines, word)
	}
	if len(lines)*lineRows > h {
		return 0
	}
	halves := map[[2]byte]string{{'#', '#'}: "█", {'#', '.'}: "▀", {'.', '#'}: "▄"}
	top := (h - len(lines)*lineRows) / 2
	for i, line := range lines {
		rows, _ := pixels(line)
		for y := 0; y < fontHeight; y += 2 {
			for x := range len(rows[y]) {
				c.Text((w-len(rows[y]))/2+x, top+i*lineRows+y/2, halves[[2]byte{rows[y][x], rows[y+1][x]}], style)
			}
		}
	}
	return top + len(lines)*lineRows
}
