// Apicheck fails if a module's exported API has changed incompatibly since a
// baseline was written.
//
//	go run . ../.. released.api         # compare
//	go run . -write FOLDER released.api # record the release checked out in FOLDER
//
// It does what "apidiff -m -incompatible" does, with the same library. That
// command takes a type that has moved to an internal package and left an alias
// for a different type, and then compares none of its fields and methods. This
// one follows the alias. It is a module of its own to keep its dependencies out
// of the arcade's.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"go/types"
	"log"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	write := flag.Bool("write", false, "write the baseline instead of comparing with it")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: apicheck [-write] FOLDER BASELINE")
	}
	run := check
	if *write {
		run = writeBaseline
	}
	if err := run(flag.Arg(0), flag.Arg(1)); err != nil {
		log.Fatal(err)
	}
}

// check returns an error that lists the incompatible changes, if there are any.
func check(folder, baseline string) error {
	released, err := readBaseline(baseline)
	if err != nil {
		return fmt.Errorf("read %s: %w", baseline, err)
	}
	current, err := load(folder)
	if err != nil {
		return err
	}
	adoptAliased(released)
	adoptAliased(current)
	var broken strings.Builder
	report := apidiff.ModuleChanges(&apidiff.Module{Packages: released}, &apidiff.Module{Packages: current})
	if err := report.TextIncompatible(&broken, false); err != nil || broken.Len() == 0 {
		return err
	}
	return fmt.Errorf("the released API has changed:\n%s", &broken)
}

// load returns the packages of the module in folder that others can import.
func load(folder string) ([]*types.Package, error) {
	loaded, err := packages.Load(&packages.Config{Dir: folder, Mode: packages.NeedName | packages.NeedTypes}, "./...")
	if err != nil {
		return nil, err
	}
	if len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("cannot load the packages in " + folder)
	}
	var public []*types.Package
	for _, p := range loaded {
		if p.Name != "main" && !isInternal(p.Types) {
			public = append(public, p.Types)
		}
	}
	return public, nil
}

func isInternal(p *types.Package) bool {
	return p != nil && slices.Contains(strings.Split(p.Path(), "/"), "internal")
}

// adoptAliased gives each internal type that has an exported alias the name and
// package of that alias, which is how other modules know it.
func adoptAliased(public []*types.Package) {
	for _, p := range public {
		for _, name := range p.Scope().Names() {
			alias, ok := p.Scope().Lookup(name).(*types.TypeName)
			if !ok || !alias.Exported() {
				continue
			}
			if named, ok := types.Unalias(alias.Type()).(*types.Named); ok && isInternal(named.Obj().Pkg()) {
				*named.Obj() = *types.NewTypeName(token.NoPos, p, name, named.Origin())
			}
		}
	}
}

// A baseline is a ZIP archive of export data, with a file for each package.
func writeBaseline(folder, baseline string) error {
	public, err := load(folder)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, p := range public {
		w, err := archive.Create(p.Path())
		if err != nil {
			return err
		}
		// An empty file set leaves out the paths of the sources.
		if err := gcexportdata.Write(w, token.NewFileSet(), p); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(baseline, data.Bytes(), 0o644)
}

func readBaseline(baseline string) ([]*types.Package, error) {
	archive, err := zip.OpenReader(baseline)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	var public []*types.Package
	fset, imports := token.NewFileSet(), map[string]*types.Package{}
	for _, file := range archive.File {
		r, err := file.Open()
		if err != nil {
			return nil, err
		}
		p, err := gcexportdata.Read(r, fset, imports, file.Name)
		r.Close()
		if err != nil {
			return nil, err
		}
		public = append(public, p)
	}
	return public, nil
}
