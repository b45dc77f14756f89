// Package phrase is the grammar of what players type. [Next] cuts a line into
// commands, [Parse] reduces one to a verb and its nouns, and [ParseList] reads
// several nouns. It knows words, but nothing of any world.
package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Phrase is a command in standard form. "Pick up the BRASS key" and
// "get brass key" give the same verb and nouns.
type Phrase struct {
	// Verb is the standard form of the verb.
	Verb string
	// Said is the verb as the player put it, for reporting what they did.
	Said string
	// Nouns are the runs of words between prepositions.
	Nouns []Noun
	// Rest is the text after the verb, as it was typed.
	Rest string
}

// A Noun is the significant words of a name, in lower case.
type Noun []string

func (n Noun) String() string { return strings.Join(n, " ") }

// Parse reads one command. The verb is empty if there is none.
func Parse(line string) Phrase {
	line = dropCourtesies(strings.TrimSpace(line))
	if mark, size := utf8.DecodeRuneInString(line); shorthands[mark] != "" && (isQuote(mark) || mark == ':' || startsWithLetter(line[size:])) {
		rest := line[size:]
		if last, size := utf8.DecodeLastRuneInString(rest); shorthands[last] == "say" && isQuote(last) == isQuote(mark) {
			rest = rest[:len(rest)-size]
		}
		return Phrase{Verb: shorthands[mark], Nouns: nouns(words(rest)), Rest: strings.TrimSpace(rest)}
	}
	first, rest := Cut(line)
	all := words(line)
	if _, ok := Direction(strings.Join(all, "")); ok {
		return Phrase{Verb: "go", Nouns: nouns(all), Rest: line}
	}
	verb, after := plain(Fold(first)), words(rest)
	if v, ok := idioms[strings.Join(all, " ")]; ok {
		return Phrase{Verb: v}
	}
	if i := slices.Index(after, "out"); i > 0 && i+1 < len(after) && after[i+1] == "of" {
		after[i] = "from"
	}
	said := verb
	if v, ok := synonyms[verb]; ok {
		verb = v
	}
	if len(after) > 0 {
		// A particle may come first or last: "pick up the key", "pick the key up".
		last := len(after) - 1
		if v, ok := phrasals[verb+" "+after[0]]; ok && (last > 0 || v == "examine") {
			_, rest = Cut(rest)
			verb, said, after = v, v, after[1:]
		} else if v, ok := phrasals[verb+" "+after[last]]; ok && last > 0 && v != "enter" && v != "leave" {
			verb, said, after = v, v, after[:last]
		}
	}
	p := Phrase{Verb: verb, Said: said, Nouns: nouns(after), Rest: rest}
	for i, n := range p.Nouns {
		p.Nouns[i] = withoutParticle(n)
	}
	p.settle()
	return p
}

func startsWithLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r)
}

func withoutParticle(n Noun) Noun {
	if last := len(n) - 1; last > 0 && particles[n[last]] {
		return n[:last]
	}
	return n
}

// settle picks the meaning of a verb that has two.
func (p *Phrase) settle() {
	switch {
	case p.Verb == "look" && len(p.Nouns) > 0:
		p.Verb = "examine"
	case p.Verb == "examine" && len(p.Nouns) == 0:
		p.Verb = "look"
	case p.Verb == "drop" && len(p.Nouns) > 1:
		p.Verb = "put"
	}
}

// Direction returns the direction that is the whole of the phrase's nouns.
func (p Phrase) Direction() (string, bool) {
	if len(p.Nouns) == 0 {
		return Direction(Fold(p.Rest)) // "in" and "out" are prepositions too.
	}
	return Direction(strings.Join(slices.Concat(p.Nouns...), ""))
}

// Cut splits s after its first word.
func Cut(s string) (first, rest string) {
	first, rest, _ = strings.Cut(strings.TrimSpace(s), " ")
	return first, strings.TrimSpace(rest)
}

// Fold returns a word in lower case, without the punctuation around it.
func Fold(word string) string {
	return strings.TrimFunc(strings.ToLower(word), isSeparator)
}

// Words returns the significant words of a name or a text. Stored rules are parsed
// again when a world opens, so a name that once had a word must always have one.
func Words(s string) Noun {
	all := words(s)
	if significant := slices.Concat(nouns(all)...); significant != nil {
		return significant
	}
	if i := slices.IndexFunc(all, func(w string) bool { return laterFillers[w] }); i >= 0 {
		return all[i : i+1]
	}
	return nil
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

var apostrophes = strings.NewReplacer("'", "", "’", "", "‘", "")

func words(s string) []string {
	all := strings.FieldsFunc(apostrophes.Replace(strings.ToLower(s)), isSeparator)
	for i, word := range all {
		all[i] = plain(word)
	}
	return all
}

func nouns(words []string) []Noun {
	var (
		all  []Noun
		noun Noun
	)
	for _, w := range words {
		switch {
		case fillers[w], laterFillers[w]:
		case !prepositions[w]:
			noun = append(noun, w)
		case noun != nil:
			all, noun = append(all, noun), nil
		}
	}
	if noun != nil {
		all = append(all, noun)
	}
	return all
}

func dropCourtesies(line string) string {
	for _, c := range courtesies {
		if len(line) > len(c) && strings.EqualFold(line[:len(c)], c) {
			line = strings.TrimSpace(line[len(c):])
		}
	}
	return line
}
