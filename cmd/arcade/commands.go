package main

import (
	"cmp"
	"flag"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"ssharcade/arcade/server"
)

const about = `SSH Arcade: multiplayer games for anyone with ssh. With no command, it serves.

Each setting is a flag (--max-rooms 50), a variable (ARCADE_MAX_ROOMS=50) and a
key in the config file (max-rooms = 50), in that order of precedence. A LIST is
separated by commas. Without --config or --data, root reads the package's
/etc/arcade/arcade.toml, if there is one.`

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // A double click on Windows serves.
}

// commands returns the tree from which the command line is read, and from which
// help, completions and man pages are made.
func (c *call) commands() *cobra.Command {
	root := c.command("arcade", "Serve multiplayer games over SSH", serve)
	root.Long, root.SilenceErrors, root.SilenceUsage, root.DisableAutoGenTag = about, true, true, true

	world := c.command("world", "Export or import the shared world", nil)
	world.SuggestFor = []string{"export", "import"}
	world.AddCommand(
		c.command("export FILE", "Write the world, even while serving (- is standard output)", exportWorld),
		c.command("import FILE", "Check a world and replace the stored one (- is standard input)", importWorld),
	)
	analysis := c.command("analyse GAME", "Score the positions on standard input", analyse)
	analysis.Aliases = []string{"analyze"}
	analysis.ValidArgsFunction = cobra.FixedCompletions(c.analysable(), cobra.ShellCompDirectiveNoFileComp)
	man := c.command("man FOLDER", "Write the man pages", func(c *call) error { return writeManPages(root, c.operand) })
	man.Hidden = true
	root.AddCommand(
		c.command("serve", "Serve the arcade (the default)", serve),
		c.command("check", "Report every fault in the settings and their files", check),
		c.command("backup FILE", "Save the database and host key, even while serving", backup),
		c.command("restore FILE", "Restore a backup (--force overwrites an arcade)", restore),
		c.command("init", "Accept the data folder as it is, and make what it lacks", initFolder),
		world,
		analysis,
		c.command("fingerprint", "Print the host key's fingerprint", fingerprint),
		c.command("version", "Print the version", printVersion),
		man,
	)

	// Every flag is the root's, so that it may stand before its command too.
	settings := flag.NewFlagSet("", flag.ContinueOnError)
	c.load, c.flags = server.Flags(settings, c.cabinets), root.PersistentFlags()
	c.flags.AddGoFlagSet(settings)
	c.flags.BoolVarP(&c.force, "force", "f", false, "Let restore overwrite an arcade.")
	c.flags.IntVar(&c.keep, "keep", 0, "Have backup keep the last `N`, as FILE, FILE.1 and so on.")
	c.flags.BoolP("help", "h", false, "Print the help.")
	c.flags.BoolVarP(&c.version, "version", "v", false, "Print the version.")
	root.SetGlobalNormalizationFunc(foldFlag)
	root.SetFlagErrorFunc(explainFlag)
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		// Cobra wraps only through a template, which adds megabytes to the binary.
		c.flags.VisitAll(func(f *pflag.Flag) { f.Usage, f.Hidden = ansi.Wrap(f.Usage, 48, ""), !concerns(f.Name, cmd) })
		cmd.LocalFlags().AddFlagSet(c.flags) // Or they are listed as "Global Flags".
		help(cmd, args)
	})
	return root
}

// concerns reports whether a flag belongs in a command's help.
func concerns(flag string, cmd *cobra.Command) bool {
	switch name := cmd.Name(); {
	case flag == "help", !cmd.HasParent():
		return true
	case flag == "force":
		return name == "restore"
	case flag == "keep":
		return name == "backup"
	case name == "serve", name == "check":
		return flag != "version"
	case slices.Contains([]string{"backup", "restore", "init", "fingerprint", "world", "export", "import"}, name):
		return flag == "data" || flag == "config"
	default:
		return false
	}
}

// command declares a command. A second word in use stands for its one operand.
func (c *call) command(use, summary string, run func(*call) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: summary, Args: cobra.ArbitraryArgs, SuggestionsMinimumDistance: 2}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if c.version {
			run = printVersion
		} else if err := c.accept(cmd, args); err != nil {
			return err
		}
		c.understood = true
		return run(c)
	}
	if !strings.HasSuffix(use, " FILE") {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	return cmd
}

func writeManPages(root *cobra.Command, dir string) error {
	// A page shows a flag as --name=DefValue, and the defaults are in the text.
	root.PersistentFlags().VisitAll(func(f *pflag.Flag) { f.DefValue = cmp.Or(f.DefValue, f.Value.Type()) })
	return doc.GenManTree(root, &doc.GenManHeader{Manual: "SSH Arcade", Source: "arcade " + currentVersion()}, dir)
}
