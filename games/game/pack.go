package game

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// StandardPack names the pack that comes with a game.
const StandardPack = "standard"

// packOption is the name of [PackOption].
const packOption = "pack"

// PackOption chooses among a game's [Packs]. A game that has them lists it in its Options.
var PackOption = Option{Name: packOption, Help: "which list to play with", Default: StandardPack, Choices: []string{StandardPack}}

// Packs declares that a game is played with entries from a list, such as words or
// prompts. Each match is dealt its own, in [Setup].Dealt.
type Packs struct {
	// Standard is the game's own pack. Package ssharcade/games/pack reads one from a file.
	Standard []string
	// Check says why the game cannot use an entry, which is clean and not empty.
	Check func(entry string) error
	// Need returns how many entries a match is dealt.
	Need func(o Options, players int) int

	added   map[string][]string
	refused map[string]error
}

// WithPacks returns a copy of d that offers more packs, by name, and that gives the
// reason to whoever chooses a refused one.
func (d *Def) WithPacks(added map[string][]string, refused map[string]error) *Def {
	def, packs := *d, *d.Packs
	packs.added, packs.refused = added, refused
	def.Packs, def.Options = &packs, slices.Clone(d.Options)
	for i, o := range def.Options {
		if o.Name == packOption {
			others := slices.DeleteFunc(slices.Sorted(maps.Keys(added)), func(name string) bool { return name == StandardPack })
			def.Options[i].Choices = append([]string{StandardPack}, others...)
		}
	}
	return &def
}

// refusal says why an option's value cannot be had, if it names a refused pack.
func (p *Packs) refusal(option, value string) error {
	if p == nil || option != packOption {
		return nil
	}
	return p.refused[strings.ToLower(value)]
}

// Deal returns the entries for a match, or nil if the game has no Packs. Given those
// of a room's earlier matches, it deals none again while others have come less often.
// A pack that the host has taken away since it was chosen is replaced by the standard one.
func (d *Def) Deal(s Setup, earlier []string) []string {
	if d.Packs == nil {
		return nil
	}
	pack := slices.Clone(d.Packs.added[s.Options[packOption]])
	if pack == nil {
		pack = slices.Clone(d.Packs.Standard)
	}
	times := map[string]int{}
	for _, entry := range earlier {
		times[entry]++
	}
	const stream = 0x7061636b // Keeps this shuffle apart from the game's own use of the seed.
	rand.New(rand.NewPCG(s.Seed, stream)).Shuffle(len(pack), func(i, j int) { pack[i], pack[j] = pack[j], pack[i] })
	slices.SortStableFunc(pack, func(a, b string) int { return times[a] - times[b] })
	dealt := make([]string, d.Packs.Need(s.Options, len(s.Players)))
	for i := range dealt {
		dealt[i] = pack[i%len(pack)]
	}
	return dealt
}
