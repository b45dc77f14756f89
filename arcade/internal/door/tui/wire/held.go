package wire

import tea "charm.land/bubbletea/v2"

const (
	// maxHeld is how many keys can wait for a busy app, which is more than can be
	// read in one burst. Reading must go on past it, to see Ctrl+C.
	maxHeld = 2 * keyBurst
	// heldKeySize is about the bytes that a held key takes. A paste counts as one
	// more key for each as many bytes of its text.
	heldKeySize = 64
)

// heldInput is the keys and pastes that an app has yet to be given, in order,
// and after them any endMsg.
type heldInput struct {
	msgs []tea.Msg
	keys int
}

// push adds msg, unless there is no room for it. There is always room for the end.
func (h *heldInput) push(msg tea.Msg) bool {
	if _, end := msg.(endMsg); !end && h.keys >= maxHeld {
		return false
	}
	h.msgs, h.keys = append(h.msgs, msg), h.keys+keysIn(msg)
	return true
}

func (h *heldInput) pop() tea.Msg {
	msg := h.msgs[0]
	if h.msgs, h.keys = h.msgs[1:], h.keys-keysIn(msg); h.keys == 0 {
		h.msgs = nil
	}
	return msg
}

func keysIn(msg tea.Msg) int {
	paste, _ := msg.(tea.PasteMsg)
	return 1 + len(paste.Content)/heldKeySize
}
