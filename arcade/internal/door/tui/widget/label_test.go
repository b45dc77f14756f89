package widget

import "testing"

func TestTimeLeft(t *testing.T) {
	for seconds, want := range map[int]string{60: "60 s", 61: "1:01", 899: "14:59"} {
		if got := TimeLeft(seconds); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
