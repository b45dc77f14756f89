package game

import "context"

type interimKey struct{}

// Interim lets a long [Def.Review] offer its notes so far, which it should do at
// once and then several times a second. That earns it ten seconds in place of
// three. The call may wait while others think, and notes is called only when
// someone is to be shown them.
func Interim(ctx context.Context, notes func() []Note) {
	if take, ok := ctx.Value(interimKey{}).(func(func() []Note)); ok {
		take(notes)
	}
}

// WithInterim returns a context in which [Interim] calls take.
func WithInterim(ctx context.Context, take func(notes func() []Note)) context.Context {
	return context.WithValue(ctx, interimKey{}, take)
}
