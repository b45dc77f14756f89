package server

import "testing"

func TestMemoryIsSplitWithRoomToSpare(t *testing.T) {
	for _, whole := range []int64{32 << 20, leastMemory, 400 << 20, 64 << 30} {
		if runtime, budget := splitMemory(whole); budget <= 0 || budget >= runtime || runtime >= whole {
			t.Errorf("%d bytes gave the runtime %d and visitors %d", whole, runtime, budget)
		}
	}
}

func TestTooLittleMemoryIsRefused(t *testing.T) {
	for value, ok := range map[string]bool{"128MiB": true, "1.5 gb": true, "Auto": true, "64MiB": false, "400": false} {
		if _, err := parseMemory(value); (err == nil) != ok {
			t.Errorf("%s gave %v", value, err)
		}
	}
}
