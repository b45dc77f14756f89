package store

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"ssharcade/games/game"
)

// An encoding is the first byte of every stored replay and journal entry. The
// encodings differ only in their unit of time.
type encoding byte

const (
	inMilliseconds encoding = 1
	inNanoseconds  encoding = 2
)

// encodingFor returns the most compact encoding that keeps every event's time.
func encodingFor(events ...game.Event) encoding {
	if slices.ContainsFunc(events, func(e game.Event) bool { return e.At%time.Millisecond != 0 }) {
		return inNanoseconds
	}
	return inMilliseconds
}

func (enc encoding) unit() time.Duration {
	if enc == inNanoseconds {
		return time.Nanosecond
	}
	return time.Millisecond
}

// The first field of an event is its kind, shifted past these flags. Above
// the kind's eight bits is the lag, in milliseconds, and above that one more flag.
const (
	flagAdmin = 1 << iota
	flagMuted
	kindShift   = iota
	lagShift    = kindShift + 8
	flagHurried = 1 << (lagShift + 16)
)

// The first field of a replay is the version of its rules, with their revision
// above this bit.
const revisionShift = 32

// kindDealt marks an entry of [game.Setup].Dealt. Those are packed like events, ahead of them.
const kindDealt game.Kind = 255

// compressors are kept because each takes most of a megabyte.
var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

var errDamaged = errors.New("the stored events are damaged")

// encodeReplay packs the rules' version and revision, the seed and the events. The
// options and the players are stored in the match's rows, so no name is hidden in here.
func encodeReplay(r game.Replay) ([]byte, error) {
	plain := binary.AppendVarint(nil, int64(r.Setup.Revision)<<revisionShift|int64(r.Version))
	plain = binary.AppendVarint(plain, int64(r.Setup.Seed))
	enc := encodingFor(r.Events...)
	dealt := make([]game.Event, len(r.Setup.Dealt))
	for i, entry := range r.Setup.Dealt {
		dealt[i] = game.Event{Kind: kindDealt, Text: entry}
	}
	plain, err := enc.appendEvents(plain, append(dealt, r.Events...))
	if err != nil {
		return nil, err
	}
	packed := bytes.NewBuffer([]byte{byte(enc)})
	z := compressors.Get().(*zlib.Writer)
	defer compressors.Put(z)
	z.Reset(packed)
	_, err = z.Write(plain)
	err = errors.Join(err, z.Close())
	return packed.Bytes(), err
}

// decodeReplay asks admit, if it is not nil, before it makes room for the events.
func decodeReplay(data []byte, admit func(events, textBytes int) error) (game.Replay, error) {
	enc, data, err := cutEncoding(data)
	if err != nil {
		return game.Replay{}, err
	}
	z, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return game.Replay{}, errDamaged
	}
	plain, err := io.ReadAll(z)
	if err != nil {
		return game.Replay{}, errDamaged
	}
	d := decoder{rest: plain}
	var r game.Replay
	rules := d.number()
	r.Version, r.Setup.Revision = int(rules&(1<<revisionShift-1)), int(rules>>revisionShift)
	r.Setup.Seed = uint64(d.number())
	count, textBytes := d.measure()
	if admit != nil {
		if err := admit(count, textBytes); err != nil {
			return game.Replay{}, err
		}
	}
	r.Events = d.events(enc, count)
	for len(r.Events) > 0 && r.Events[0].Kind == kindDealt {
		r.Setup.Dealt, r.Events = append(r.Setup.Dealt, r.Events[0].Text), r.Events[1:]
	}
	return r, d.err
}

// encodeEntry packs one event for a journal.
func encodeEntry(e game.Event) ([]byte, error) {
	enc := encodingFor(e)
	return enc.appendEvents([]byte{byte(enc)}, []game.Event{e})
}

func decodeEntry(data []byte) (game.Event, error) {
	enc, data, err := cutEncoding(data)
	if err != nil {
		return game.Event{}, err
	}
	d := decoder{rest: data}
	events := d.events(enc, 1)
	if d.err != nil || len(events) != 1 {
		return game.Event{}, errDamaged
	}
	return events[0], nil
}

func cutEncoding(data []byte) (encoding, []byte, error) {
	if len(data) == 0 {
		return 0, nil, errDamaged
	}
	enc := encoding(data[0])
	if enc != inMilliseconds && enc != inNanoseconds {
		return 0, nil, fmt.Errorf("the stored events have encoding %d, which this version cannot read", enc)
	}
	return enc, data[1:], nil
}

// appendEvents writes each event as four varints and its text. Time is counted
// from the latest Timer, so that evenly spaced ticks are the same bytes over and
// over whatever comes between them, and compress to almost nothing.
func (enc encoding) appendEvents(b []byte, events []game.Event) ([]byte, error) {
	var tick time.Duration
	for _, e := range events {
		if e.Kind == game.Join || e.Kind == game.Forget {
			return nil, errors.New("a match that players drop into cannot be recorded")
		}
		head := e.Lag.Milliseconds()<<lagShift | int64(e.Kind)<<kindShift
		if e.Admin {
			head |= flagAdmin
		}
		if e.Muted {
			head |= flagMuted
		}
		if e.Hurried {
			head |= flagHurried
		}
		b = binary.AppendVarint(b, head)
		b = binary.AppendVarint(b, int64((e.At-tick)/enc.unit()))
		b = binary.AppendVarint(b, int64(e.Seat))
		b = binary.AppendVarint(b, int64(len(e.Text)))
		b = append(b, e.Text...)
		if e.Kind == game.Timer {
			tick = e.At
		}
	}
	return b, nil
}

// A decoder reads fields until it meets a fault, and zeros after that.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) number() int64 {
	v, n := binary.Varint(d.rest)
	if n <= 0 {
		d.rest, d.err = nil, errDamaged
		return 0
	}
	d.rest = d.rest[n:]
	return v
}

func (d *decoder) text() []byte {
	n := d.number()
	if n < 0 || n > int64(len(d.rest)) {
		d.rest, d.err = nil, errDamaged
		return nil
	}
	s := d.rest[:n]
	d.rest = d.rest[n:]
	return s
}

// measure counts the events that are left and their text, without consuming them.
func (d *decoder) measure() (events, textBytes int) {
	for ahead := *d; len(ahead.rest) > 0; events++ {
		_, _, _ = ahead.number(), ahead.number(), ahead.number()
		textBytes += len(ahead.text())
	}
	return events, textBytes
}

func (d *decoder) events(enc encoding, expected int) []game.Event {
	events := slices.Grow([]game.Event(nil), expected)
	var tick time.Duration
	for len(d.rest) > 0 {
		head := d.number()
		e := game.Event{Kind: game.Kind(head >> kindShift), Admin: head&flagAdmin != 0, Muted: head&flagMuted != 0}
		e.Hurried = head&flagHurried != 0
		e.Lag = time.Duration(head&^flagHurried>>lagShift) * time.Millisecond
		e.At = tick + time.Duration(d.number())*enc.unit()
		e.Seat = game.Seat(d.number())
		e.Text = string(d.text())
		if e.Kind == game.Timer {
			tick = e.At
		}
		events = append(events, e)
	}
	return events
}
