// Package docs_test checks the manual.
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

var (
	repository = os.DirFS("..")

	code        = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`[^!]\[[^\]]*\]\(([^):]+)\)`) // Pictures have a test of their own.
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func pages(t *testing.T) []string {
	all, err := fs.Glob(repository, "docs/*/*.md")
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d pages: %v", len(all), err)
	}
	return append(all, "docs/performance.md")
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, page string) string {
	data, err := fs.ReadFile(repository, page)
	if err != nil {
		t.Fatal(err)
	}
	return code.ReplaceAllString(string(data), "")
}

// anchors returns the names by which a link can reach each heading of a page.
func anchors(t *testing.T, page string) (all []string) {
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		all = append(all, strings.ReplaceAll(words, " ", "-"))
	}
	return all
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range append(pages(t), "README.md") {
		for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(repository, target); err != nil || anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, which does not exist", page, match[1])
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := prose(t, "README.md")
	for _, page := range pages(t) {
		if !strings.Contains(readme, "("+page+")") {
			t.Errorf("README.md does not list %s", page)
		}
	}
}
