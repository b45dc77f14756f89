package plain

import (
	"cmp"
	"errors"
	"strings"

	"ssharcade/arcade/internal/command"
	"ssharcade/arcade/internal/update"
	"ssharcade/games/text"
)

const ownHelp = "Type a command and press Enter. In a match, type a move by itself; board reads the position, moves the moves so far, and clock the time. " +
	"A slash before a command keeps a game from taking it as a move. " +
	"To come in this way every time, type set plain on."

// take acts on a line that the player has typed.
func (v *session) take(line string) {
	v.catchUp()
	before, said := v.told.Frame.View, v.out.Len()
	switch cleaned := text.Clean(line); {
	case len(line) > command.MaxLine:
		v.refuse(command.ErrTooLong)
	case cleaned == "":
		v.env.Session.Touch()
		return
	default:
		v.obey(cleaned)
	}
	if v.env.Session.Now().View != before {
		v.told.Frame.YourTurn = false // The reply may have come already, and with it a new turn.
	}
	if v.catchUp(); v.out.Len() == said && v.env.Session.Context().Err() == nil {
		v.say("Done.") // Silence would sound like a dead link.
	}
}

// obey runs a line as one of the door's own words, as a move or as a command.
func (v *session) obey(line string) {
	f := v.told.Frame
	bare, slashed := strings.CutPrefix(line, "/")
	switch word := strings.ToLower(bare); {
	case word == "board":
		v.tellBoard()
	case word == "moves" && (slashed || !seated(f) || command.NarratorOf(v.game()).History != nil):
		v.tellMoves()
	case word == "clock":
		v.tellClock()
	case word == "help moves", word == "help clock": // The table of commands has neither.
		v.say(ownHelp)
	case slashed, !seated(f), word == "leave", word == "quit": // No game can take the ways out.
		v.run(line)
	default:
		_, err := command.Do(line).Ask(v.env)
		first, rest, _ := strings.Cut(word, " ")
		// A world's verbs are anyone's to make up, and "close door" must not close a room.
		mistakable := v.game().Lasting && rest != "" && first != "do"
		if err != nil && command.Exists(first) && !mistakable {
			v.run(line)
		} else if err != nil {
			v.refuse(err)
		}
	}
}

// run runs a command and tells its answer.
func (v *session) run(line string) { v.answer(v.env.Run(line)) }

// answer tells what a command gave.
func (v *session) answer(result command.Result, err error) {
	if err != nil {
		v.refuse(err)
		return
	}
	if help, ok := result.(command.Help); ok && len(help.Games) > 0 {
		v.say(ownHelp)
	}
	v.say(spoken(result.Answer())...)
	if rules, ok := result.(command.GameHelp); ok {
		v.say(command.NarratorOf(v.gameByID(rules.ID)).Moves)
	}
}

// refuse tells an error, marked so that it is not taken for news.
func (v *session) refuse(err error) { v.say("Sorry: " + err.Error()) }

var errNoMatch = errors.New("there is no match here: type a game's name to play, or rooms to find one to watch")

func (v *session) tellBoard() {
	v.env.Session.Touch()
	switch f := v.told.Frame; {
	case f.Room == nil:
		v.refuse(errNoMatch)
	case f.View == nil:
		v.say(v.company(f.Room), v.waitingFor(f))
	default:
		v.say(command.NarratorOf(v.game()).Board(v.listener(f))...)
		v.say(standing(f))
	}
}

func (v *session) tellMoves() {
	v.env.Session.Touch()
	f := v.told.Frame
	if f.View == nil {
		v.refuse(errNoMatch)
	} else if history := command.NarratorOf(v.game()).History; history == nil {
		v.refuse(errors.New("this game keeps no list of moves: board reads the position"))
	} else if moves := history(v.listener(f)); len(moves) == 0 {
		v.say("There are no moves yet.")
	} else {
		v.say(moves...)
	}
}

// standing says how a match stands for the player.
func standing(f update.Frame) string {
	switch {
	case f.Room.Result != nil:
		return sentence(f.Room.Result.Summary)
	case f.YourTurn:
		return yourTurn
	case seated(f) && !f.Room.Plan.DropIn:
		return "It is not your turn."
	}
	return ""
}

func (v *session) tellClock() {
	v.env.Session.Touch()
	f := v.told.Frame
	if f.Room == nil {
		v.refuse(errNoMatch)
		return
	}
	v.say(cmp.Or(v.timeLeft(f), "No clock is running."))
}
