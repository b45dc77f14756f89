package sshd

import (
	"net"
	"net/netip"
	"sync"
)

// A pipeListener accepts links that are in memory. Waiting on one lets the fake
// clock of testing/synctest advance, which waiting on a socket does not.
type pipeListener struct {
	links   chan net.Conn
	closed  chan struct{}
	closing sync.Once
}

var pipeAddr = net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.0.2.1:22"))

func newPipeListener() *pipeListener {
	return &pipeListener{links: make(chan net.Conn), closed: make(chan struct{})}
}

func (l *pipeListener) Addr() net.Addr { return pipeAddr }

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case link := <-l.links:
		return link, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.closing.Do(func() { close(l.closed) })
	return nil
}

func (l *pipeListener) dial() (net.Conn, error) {
	client, near := net.Pipe()
	far, server := net.Pipe()
	go carry(far, near)
	go carry(near, far)
	l.links <- pipeEnd{server}
	return client, nil
}

// carry copies with a buffer, as a network does. SSH needs one, since both ends
// speak first.
func carry(to, from net.Conn) {
	inFlight := make(chan []byte, 100)
	defer close(inFlight)
	go func() {
		defer to.Close()
		for p := range inFlight {
			_, _ = to.Write(p)
		}
	}()
	for {
		p := make([]byte, 4<<10)
		n, err := from.Read(p)
		if err != nil {
			return
		}
		inFlight <- p[:n]
	}
}

// A pipeEnd passes for a TCP connection.
type pipeEnd struct{ net.Conn }

func (pipeEnd) LocalAddr() net.Addr  { return pipeAddr }
func (pipeEnd) RemoteAddr() net.Addr { return pipeAddr }
