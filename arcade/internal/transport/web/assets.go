package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
)

const staticPath = "/static/"

//go:embed static
var static embed.FS

// contentTypes are fixed, since a system's own table may be wrong. Files of other
// kinds are not served.
var contentTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml",
}

type asset struct {
	contentType, tag string
	plain, zipped    []byte
}

// assets are the static files, by the path of their URL.
type assets map[string]asset

func loadAssets() (assets, error) {
	all := assets{}
	return all, fs.WalkDir(static, ".", func(name string, _ fs.DirEntry, err error) error {
		contentType, served := contentTypes[path.Ext(name)]
		if err != nil || !served {
			return err
		}
		plain, err := static.ReadFile(name)
		if err != nil {
			return err
		}
		var zipped bytes.Buffer
		z, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // It fails only on another level.
		_, err = z.Write(plain)
		err = errors.Join(err, z.Close())
		sum := sha256.Sum256(plain)
		all["/"+name] = asset{contentType, fmt.Sprintf(`W/"%x"`, sum[:8]), plain, zipped.Bytes()}
		return err
	})
}

func (all assets) serve(w *response, r *http.Request) {
	a, ok := all[r.URL.Path]
	if !ok {
		w.refuse(http.StatusNotFound, "There is no such file.")
		return
	}
	h := w.Header()
	h.Set("Content-Type", a.contentType)
	h.Set("Cache-Control", "no-cache") // After an upgrade, the viewer must match the frames.
	h.Set("ETag", a.tag)
	h.Set("Vary", "Accept-Encoding")
	switch {
	case slices.Contains(listed(r, "If-None-Match"), a.tag):
		w.WriteHeader(http.StatusNotModified)
		return
	case slices.ContainsFunc(listed(r, "Accept-Encoding"), func(e string) bool { return strings.EqualFold(e, "gzip") }):
		h.Set("Content-Encoding", "gzip")
		w.body.Write(a.zipped)
	default:
		w.body.Write(a.plain)
	}
	w.link.gate.Meter().Spend(0, w.body.Len())
}
