package e2e

import (
	"testing"

	"ssharcade/arcade/internal/arcadetest"
)

func TestNoticesHaveAKindAndARoom(t *testing.T) {
	t.Parallel()
	server := arcadetest.Start(t)
	ada, bo := arcadetest.Dial(t, server.Addr, "ada", arcadetest.NewKey(t)), arcadetest.Dial(t, server.Addr, "bo", arcadetest.NewKey(t))
	ada.Run("create connect4 den days=1")
	bo.Run("join den")
	bo.Run("move den 4") // It is refused if ada was drawn to move first.
	bo.Run("tell ada hello")

	api := ada.API()
	api.WaitNotice(arcadetest.Notice{Kind: "turn", Room: "den"})
	api.WaitNotice(arcadetest.Notice{Kind: "message", From: "bo"})
}
