package arcadetest

import "net"

// A freezer is a link whose reading can be held up.
type freezer struct {
	net.Conn
	monitor
	frozen bool
}

func (f *freezer) set(frozen bool) { f.update(func() { f.frozen = frozen }) }

// Read holds back what arrives while the link is frozen, even if it was called before.
func (f *freezer) Read(p []byte) (int, error) {
	n, err := f.Conn.Read(p)
	for {
		thawed, closed, changed := f.check(func() bool { return !f.frozen })
		if thawed || closed {
			return n, err
		}
		<-changed
	}
}

func (f *freezer) Close() error {
	f.update(func() { f.ended = true })
	return f.Conn.Close()
}
