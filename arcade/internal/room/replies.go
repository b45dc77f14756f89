package room

// replies holds back the answers to requests until their effects have been published.
type replies struct {
	reply   chan error // Of the request in hand, unless later has taken it.
	answers []answer
}

type answer struct {
	to  chan error
	err error
}

// later takes over the request in hand, if any, and returns how to answer it.
func (r *replies) later() func(error) {
	reply := r.reply
	r.reply = nil
	return func(err error) { r.answer(reply, err) }
}

func (r *replies) answer(to chan error, err error) {
	if to != nil {
		r.answers = append(r.answers, answer{to, err})
	}
}

func (r *replies) sendAnswers() {
	for _, a := range r.answers {
		a.to <- a.err
	}
	clear(r.answers)
	r.answers = r.answers[:0]
}
