// Package e2e holds the tests that run the real binary and play it over SSH.
package e2e
