//go:build !unix

package main

// Only Unix has these signals, packages and owners.

func ignoreWriteSignals() {}

func packagedConfig() string { return "" }

func (program) handBack(string) {}
