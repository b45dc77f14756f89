package load

import (
	"context"
	"net"
	"testing"
)

// A crowd that came from one address would meet that address's limits.
func TestAVisitorComesFromItsOwnAddress(t *testing.T) {
	for name, visit := range map[string]func(context.Context, Visit) (*Client, error){"ssh": Dial, "browser": Browse} {
		t.Run(name, func(t *testing.T) {
			listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
			if err != nil {
				t.Fatal(err)
			}
			from := net.IPv4(127, 0, 0, 9)
			failure := make(chan error, 1)
			go func() {
				_, err := visit(t.Context(), Visit{Addr: listener.Addr().String(), User: "ada", From: from})
				listener.Close()
				failure <- err
			}()
			conn, err := listener.Accept()
			if err != nil {
				t.Fatal(<-failure)
			}
			conn.Close()
			<-failure
			if got := conn.RemoteAddr().(*net.TCPAddr).IP; !got.Equal(from) {
				t.Errorf("the visitor came from %v, want %v", got, from)
			}
		})
	}
}
