package sshd

import (
	"strings"
	"testing"
)

func TestOtherToolsAreToldWhatToUse(t *testing.T) {
	f := start(t)
	for line, want := range map[string]string{
		"scp -t .":                    "no files to copy",
		"rsync --server -e.LsfxC . x": "no files to copy",
		"git-upload-pack 'x'":         "no files to copy",
		"mosh-server 'new' '-c' '8'":  "does not work with mosh",
		`sh -c '[ -n "$SSH_CONNECTION" ] && printf "\nMOSH SSH_CONNECTION %s\n" "$SSH_CONNECTION"' ; mosh-server new`: "does not work with mosh",
	} {
		got := f.guest("ada").Run(line)
		if got.Status != 1 || !strings.Contains(got.Stderr, want) || !strings.Contains(got.Stderr, "ssh ") || strings.Count(got.Stderr, "\n") != 1 {
			t.Errorf("%s gave %+v, want one line with %q", line, got, want)
		}
	}
}
