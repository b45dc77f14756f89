package main

import (
	"testing"

	"ssharcade/games/gametest"
)

func TestConformance(t *testing.T) { gametest.Run(t, cabinet) }
