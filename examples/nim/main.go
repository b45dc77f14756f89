// Nim serves the arcade with one more game, which lives in this module.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"ssharcade/arcade/server"
	"ssharcade/games"
)

var cabinets = append(games.All(), cabinet)

func main() {
	if err := serve(); err != nil {
		log.Fatal(err)
	}
}

func serve() error {
	load := server.Flags(flag.CommandLine, cabinets)
	flag.Parse()
	cfg, err := load(os.Environ(), func(warning error) { log.Print(warning) })
	if err != nil {
		return err
	}
	s, err := server.Listen(cfg, cabinets, cfg.Logger(os.Stderr))
	if err != nil {
		return err
	}
	fmt.Println(s.ConnectLine())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return s.Serve(ctx)
}
