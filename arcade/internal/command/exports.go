package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"ssharcade/arcade/internal/name"
	"ssharcade/arcade/internal/store"
	"ssharcade/games/game"
	"ssharcade/games/text"
)

// A batch is what one turn of the budget reads of a player's matches. It ends at
// whichever of these comes first, so that the answer begins at once.
const batchMatches, batchBytes = 20, 8 << 10

const exportUsage = `export NAME after=ID gives only the matches after that one`

// A Streamer is a result that is only the first part of a long answer.
type Streamer interface {
	// Stream writes all of it, as text or as one JSON value. Each part is charged
	// for like a command, and let go before the next is read.
	Stream(env Env, w io.Writer, asJSON bool) error
}

// Exports is the result of export NAME: one batch of the matches that have a
// notation, oldest first.
type Exports struct {
	Matches []Export `json:"matches"`
	// Next is the command for the next batch, if there may be one.
	Next string `json:"next,omitempty"`
	// SaveLine is the shell's command that puts them all in a file.
	SaveLine string `json:"-"`

	rest selection
	// captions has the players and result of each of Matches.
	captions []string
}

// A selection is those matches of a player that came after one. Its game may be nil for all.
type selection struct {
	player string
	game   *game.Def
	after  int64
}

// line returns the command that exports them.
func (s selection) line() string {
	line := "export " + s.player
	if s.game != nil {
		line += " " + s.game.ID
	}
	if s.after > 0 {
		line += fmt.Sprint(" after=", s.after)
	}
	return line
}

func runExport(env Env, args []string) (Result, error) {
	if id := text.Digits(args[0]); len(args) == 1 && strings.Trim(id, "#-0123456789") == "" {
		return numbered(ShowExport)(env, []string{id})
	}
	title, options, err := splitOptions(args[1:])
	if err != nil {
		return nil, err
	}
	s := selection{player: unquote(args[0])}
	for option, value := range options {
		if s.after, err = strconv.ParseInt(value, 10, 64); err != nil || option != "after" {
			return nil, errUsage
		}
	}
	if strings.TrimSpace(title) != "" {
		if s.game, err = onlyGame(env.Arcade.Games(), strings.Fields(title)); err != nil {
			return nil, err
		} else if s.game.Export == nil {
			return nil, fmt.Errorf("%s has no notation of its own: replay ID lists the moves of a match", s.game.Title)
		}
	}
	return exports(env, s)
}

func exports(env Env, s selection) (Exports, error) {
	stored, err := matchesAfter(env, s.player, s.after)
	if errors.Is(err, store.ErrNotFound) {
		return Exports{}, fmt.Errorf("there is no player called %s: give a name, or a match's number from history", quote(s.player))
	} else if err != nil {
		return Exports{}, err
	}
	all := Exports{Matches: []Export{}, SaveLine: env.Address.Line(s.line() + " > FILE"), rest: s}
	more, size, games := len(stored) == batchMatches, 0, env.Arcade.Games()
	for _, m := range stored {
		if size >= batchBytes {
			more = true
			break
		}
		all.rest.after = m.ID
		def := game.Find(games, m.Game)
		if def == nil || def.Export == nil || s.game != nil && s.game.ID != m.Game {
			continue
		}
		e, err := exportOne(env, def, m, size)
		if err != nil {
			return Exports{}, err
		}
		all.Matches, size = append(all.Matches, e), size+len(e.Notation)
		all.captions = append(all.captions, fmt.Sprintf("Match %d, %s: %s", m.ID, def.Title, match(m).Ranking()))
	}
	if more {
		all.Next = all.rest.line()
	}
	return all, env.Session.Meter().HoldAnswer(size)
}

// matchesAfter returns the next batch of a player's matches that the asker may see.
func matchesAfter(env Env, player string, after int64) ([]store.Match, error) {
	archive := env.Session.Archive()
	if ids, ok := env.Arcade.GuestMatches(player); ok {
		ids = slices.DeleteFunc(slices.Sorted(slices.Values(ids)), func(id int64) bool { return id <= after })
		all, err := archive.Matches(ids)
		return all[:min(len(all), batchMatches)], err
	}
	account, err := env.Store.AccountByName(name.Skeleton(player))
	if err != nil {
		return nil, err
	}
	return archive.After(after, account.ID, batchMatches)
}

// exportOne gives a match's notation, or says why it is missing: one match must not
// keep back the rest. held is the memory that its batch takes so far.
func exportOne(env Env, def *game.Def, m store.Match, held int) (Export, error) {
	e := Export{ID: m.ID, Game: m.Game}
	if withheld := env.Session.Dailies().CheckReplay(m); withheld != nil {
		e.Missing = withheld.Error()
		return e, nil //nolint:nilerr // The refusal is part of the answer.
	}
	_, record, err := env.Session.Archive().ReplayIf(m.ID, func(events, textBytes int) error {
		const eventSize = 100
		return env.Session.Meter().HoldAnswer(held + events*(eventSize+def.MoveSize) + textBytes)
	})
	if errors.Is(err, store.ErrReplayExpired) || errors.Is(err, store.ErrNotFound) {
		e.Missing = "its replay is no longer kept"
		return e, nil
	} else if err != nil {
		return e, err
	}
	report, err := reportOf(env, m, record)
	if err != nil {
		return e, err
	}
	if e.Notation, err = def.Export(report); err != nil {
		e.Missing = "it cannot be replayed: " + err.Error()
	}
	return e, nil
}

// text joins the notations. Unless one game was asked for, the whole is PGN, whose
// readers skip a line that starts with a percent sign.
func (all Exports) text() string {
	var b strings.Builder
	for i, e := range all.Matches {
		switch {
		case e.Missing != "":
			fmt.Fprintf(&b, "%% Match %d is left out: %s\n", e.ID, e.Missing)
		case all.rest.game != nil, strings.HasPrefix(e.Notation, "[Event "):
			b.WriteString(e.Notation)
		default:
			for line := range strings.Lines(all.captions[i] + "\n" + e.Notation) {
				b.WriteString("% " + line)
			}
		}
	}
	return b.String()
}

// Answer is the batch, and how to get the rest.
func (all Exports) Answer() Answer {
	said := Answer{Prose(strings.TrimSuffix(all.text(), "\n"))}
	if all.Next != "" {
		return append(said, Prose("For the next ones: "+all.Next), Prose("To save them all: "+all.SaveLine))
	} else if len(all.Matches) == 0 {
		return Answer{prose("%s has no such matches to export.", all.rest.player)}
	}
	return said
}

// Stream writes this batch and all that follow.
func (all Exports) Stream(env Env, w io.Writer, asJSON bool) error {
	var part []byte
	if asJSON {
		part = []byte(`{"matches":[`)
	}
	for separator := ""; ; part = nil {
		if !asJSON {
			part = []byte(all.text())
		} else if len(all.Matches) > 0 {
			list, err := json.Marshal(all.Matches)
			if err != nil {
				return err
			}
			part, separator = fmt.Appendf(part, "%s%s", separator, list[1:len(list)-1]), ","
		}
		if asJSON && all.Next == "" {
			part = append(part, "]}\n"...)
		}
		_, err := w.Write(part)
		if err = cmp.Or(err, env.Session.Context().Err()); err != nil || all.Next == "" {
			return err
		}
		if all, err = with(exports, all.rest).Ask(env); err != nil {
			return err
		}
	}
}
