// Package docs_test checks the manual, as the packages install it.
package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const index = "docs/README.md"

var (
	repository = os.DirFS("..")

	installed   = regexp.MustCompile(`src: (\S+)\s+dst: /usr/share/doc/ssharcade/(\S*)`)
	code        = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	reference   = regexp.MustCompile(`\]\(([^):]+)\)|(?:src|href)="([^":]+)"`) // A colon means another site.
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(t *testing.T, file string) string {
	data, err := fs.ReadFile(repository, file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// packaged returns the files of the installed manual. Each must have the same
// path there as in the repository, so that a link works in both.
func packaged(t *testing.T) (files []string) {
	for _, entry := range installed.FindAllStringSubmatch(read(t, "deploy/nfpm.yaml"), -1) {
		pattern, folder := entry[1], entry[2]
		if from, _ := path.Split(pattern); from != folder {
			t.Errorf("%s is installed in %q, want %q", pattern, folder, from)
		}
		matches, err := fs.Glob(repository, pattern)
		if err != nil || len(matches) == 0 {
			t.Fatalf("%s matches no file: %v", pattern, err)
		}
		files = append(files, matches...)
	}
	return files
}

type link struct{ file, anchor string }

// links returns where a page's links and pictures lead within the repository.
func links(t *testing.T, page string) (all []link) {
	if path.Ext(page) != ".md" {
		return nil
	}
	for _, match := range reference.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
		file, anchor, _ := strings.Cut(match[1]+match[2], "#")
		if file == "" {
			file = path.Base(page)
		}
		all = append(all, link{path.Join(path.Dir(page), file), anchor})
	}
	return all
}

// anchors returns the names by which a link can reach each heading of a page.
func anchors(t *testing.T, page string) (all []string) {
	for i, part := range strings.Split(read(t, page), "```") {
		if inCode := i%2 == 1; inCode {
			continue
		}
		for _, match := range heading.FindAllStringSubmatch(part, -1) {
			words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
			all = append(all, strings.ReplaceAll(words, " ", "-"))
		}
	}
	return all
}

func TestEveryLinkWorksInThePackage(t *testing.T) {
	files := packaged(t)
	for _, page := range files {
		for _, to := range links(t, page) {
			if !slices.Contains(files, to.file) {
				t.Errorf("%s links to %s, which is missing or not packaged", page, to.file)
			} else if to.anchor != "" && !slices.Contains(anchors(t, to.file), to.anchor) {
				t.Errorf("%s links to #%s, which is no heading of %s", page, to.anchor, to.file)
			}
		}
	}
}

func TestEveryPageIsListedAndEveryPictureShown(t *testing.T) {
	files, used := packaged(t), map[string]bool{}
	for _, page := range files {
		for _, to := range links(t, page) {
			if page == index || to.file == index || path.Ext(to.file) != ".md" {
				used[to.file] = true
			}
		}
	}
	for _, pattern := range []string{"docs/*.md", "docs/*/*"} {
		matches, _ := fs.Glob(repository, pattern) // Only a malformed pattern fails.
		for _, file := range matches {
			if !used[file] {
				t.Errorf("%s is neither a page that %s lists nor a picture that a page shows", file, index)
			}
		}
	}
}
