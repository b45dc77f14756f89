package server

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"syscall"
)

// listen opens the address in the named setting, or says what to do about it.
func listen(setting, address string) (net.Listener, error) {
	network := "tcp"
	if at, err := netip.ParseAddrPort(address); err == nil && at.Addr().Is4() {
		network = "tcp4" // Otherwise 0.0.0.0 would open IPv6 too.
	}
	l, err := net.Listen(network, address)
	if err == nil {
		return l, nil
	}
	if e, ok := errors.AsType[*net.OpError](err); ok {
		err = e.Err
	}
	var advice string
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		err, advice = syscall.EADDRINUSE, "stop the program that has the port, or choose another"
	case errors.Is(err, fs.ErrPermission):
		err, advice = fs.ErrPermission, "a port below 1024 needs root or CAP_NET_BIND_SERVICE, so grant that or choose a higher one"
	case errors.Is(err, syscall.EADDRNOTAVAIL):
		err, advice = syscall.EADDRNOTAVAIL, "it is not an address of this machine, so give just the port"
	default:
		return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
	}
	return nil, fmt.Errorf("cannot listen on %s: %w: %s with --%s", address, err, advice, setting)
}

// hostFor returns a host by which this machine reaches a listener on ip.
func hostFor(ip net.IP) string {
	if ip.IsUnspecified() {
		return "localhost"
	}
	return ip.String()
}
