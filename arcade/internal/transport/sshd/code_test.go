package sshd

import (
	"encoding/json"
	"strings"
	"testing"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/gate"
)

func TestACodeAdmitsOneKeyUntilItIsWithdrawn(t *testing.T) {
	member, stranger := arcadetest.NewKey(t), arcadetest.NewKey(t)
	allowed, _ := keyList(t, member)
	f := start(t, func(s *setup) { s.Allowed = allowed })
	root := arcadetest.Dial(t, f.addr, "root", f.admin)
	var pass struct{ Code, Line string }
	check(t, json.Unmarshal([]byte(root.Run("admit --json").Stdout), &pass))
	contains(t, pass.Line, pass.Code+"@")

	// Neither a guest nor a listed key uses it up.
	_, err := arcadetest.TryDial(t, f.addr, pass.Code, nil)
	failsWith(t, err, "needs a key")
	arcadetest.Dial(t, f.addr, pass.Code, member).Run("rooms")

	contains(t, arcadetest.Dial(t, f.addr, strings.ToUpper(pass.Code), stranger).Run("profile --json").Stdout, `"name":"player"`)
	_, err = arcadetest.TryDial(t, f.addr, pass.Code, arcadetest.NewKey(t))
	failsWith(t, err, "wrong, used or expired")
	contains(t, arcadetest.Dial(t, f.addr, "eve", stranger).Run("profile").Stdout, stranger.Fingerprint())
	contains(t, root.Run("whois player").Stdout, "by root")

	contains(t, root.Run("unadmit player").Stdout, "no longer")
	_, err = arcadetest.TryDial(t, f.addr, "eve", stranger)
	failsWith(t, err, gate.Private)
}
