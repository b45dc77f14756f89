package screen

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestFieldEdits(t *testing.T) {
	f := NewField(8)
	for _, step := range []struct {
		msg  tea.Msg
		want string
	}{
		{tea.PasteMsg{Content: "ab 世"}, "ab 世"},
		{tea.KeyPressMsg{Code: tea.KeyLeft}, "ab 世"},
		{tea.KeyPressMsg{Code: 'c', Text: "c"}, "ab c世"},
		{tea.KeyPressMsg{Code: 'v', Mod: tea.ModCtrl}, "ab c世"},
		{tea.KeyPressMsg{Code: tea.KeyEnd}, "ab c世"},
		{tea.KeyPressMsg{Code: tea.KeyBackspace}, "ab c"},
		{tea.PasteMsg{Content: "defghijk"}, "ab cdefg"},
		{tea.KeyPressMsg{Code: 'w', Mod: tea.ModCtrl}, "ab "},
		{tea.KeyPressMsg{Code: 'u', Mod: tea.ModCtrl}, ""},
	} {
		if f.Update(step.msg); f.Value() != step.want {
			t.Fatalf("after %v: got %q, want %q", step.msg, f.Value(), step.want)
		}
	}
}

func TestFieldKeepsItsCursorInSight(t *testing.T) {
	for _, test := range []struct {
		text   string
		lefts  int
		want   string
		cursor int
	}{
		{"ab", 0, "ab", 2},
		{"abcdefgh", 0, "efgh", 4},
		{"abcdefgh", 8, "abcdef", 0},
		{"世界世界", 1, "界世界", 4},
		{"x\u0301y", 2, "x\u0301y", 1},
	} {
		f, c := NewField(20), NewCanvas(6, 1)
		f.Set(test.text)
		for range test.lefts {
			f.Update(tea.KeyPressMsg{Code: tea.KeyLeft})
		}
		f.Draw(c, Plain)
		cursor := slices.IndexFunc(c.Row(0), func(c Cell) bool { return c.Style.Attr == Reverse })
		if c.String() != test.want || cursor != test.cursor {
			t.Errorf("%q, %d from its end: got %q with the cursor at %d", test.text, test.lefts, c, cursor)
		}
	}
}
