package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// version is set by the linker in a release.
var version string

func currentVersion() string {
	var recorded string
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = strings.Trim(info.Main.Version, "()")
	}
	return cmp.Or(version, recorded, "devel")
}

func printVersion(c *call) error {
	_, err := fmt.Fprintf(c.stdout, "arcade %s (%s, %s/%s)\n", currentVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
