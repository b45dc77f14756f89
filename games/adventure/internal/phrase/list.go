package phrase

import (
	"slices"
	"strconv"
	"strings"
)

// A List is what follows a verb that can act on several things:
//
//	list  = items ["but" items] [preposition noun] ["but" items]
//	items = item {("," | "and") item}
//	item  = noun | "all" [noun]
type List struct {
	Items, Except []Noun
	// Where is the noun after the preposition, and Tail is both, as words.
	Where Noun
	Tail  string
}

// A run is a noun and the word that leads to it.
type run struct {
	lead string
	noun Noun
}

var commas = strings.NewReplacer(",", " and ", "，", " and ", "、", " and ", "&", " and ")

// maxRuns is how many runs are tried as parts of one name.
const maxRuns = 64

// ParseList reads the text after a verb. isName keeps "salt and pepper" and "ship
// in a bottle" together where there are such things.
func ParseList(s string, isName func(Noun) bool) List {
	var l List
	part := &l.Items
	for i, r := range joinNames(runs(s), isName) {
		switch {
		case exceptions[r.lead]:
			part = &l.Except
		case i > 0 && r.lead != "and":
			part = nil
		}
		if part != nil {
			*part = append(*part, r.noun)
			continue
		}
		if l.Tail += " " + r.lead + " " + r.noun.String(); l.Where == nil {
			l.Where = r.noun
		}
	}
	return l
}

// longhands are the ways to say "but" and "them" in several words.
var longhands = strings.NewReplacer(
	" apart from ", " but ", " other than ", " but ", " but not ", " but ",
	" them all ", " them ", " them both ", " them ", " all of them ", " them ", " both of them ", " them ",
)

func runs(s string) (all []run) {
	var r run
	for w := range strings.FieldsSeq(longhands.Replace(" " + strings.Join(words(commas.Replace(s)), " ") + " ")) {
		switch {
		case fillers[w], laterFillers[w]:
		case w == "out" && r.noun != nil: // "out of"
			all, r = append(all, r), run{lead: "from"}
		case !prepositions[w] && !exceptions[w]:
			r.noun = append(r.noun, w)
		case r.noun != nil:
			all, r = append(all, r), run{lead: w}
		case !exceptions[r.lead]: // "except for"
			r.lead = w
		}
	}
	if r.noun != nil {
		all = append(all, r)
	}
	for i, r := range all {
		all[i].noun = withoutParticle(r.noun)
	}
	return all
}

func joinNames(all []run, isName func(Noun) bool) []run {
	for i, tries := 0, 0; i+1 < len(all) && tries < maxRuns; tries++ {
		joined := slices.Concat(all[i].noun, all[i+1].noun)
		if exceptions[all[i+1].lead] {
			joined = slices.Insert(joined, len(all[i].noun), all[i+1].lead)
		}
		if isName(joined) {
			all = slices.Replace(all, i, i+2, run{all[i].lead, joined})
		} else {
			i++
		}
	}
	return all
}

// Quantity reads "all", "all coins" and "two coins". The count is zero for all.
func (n Noun) Quantity() (count int, kind Noun, ok bool) {
	if len(n) == 0 {
		return 0, nil, false
	}
	if kind = n[1:]; slices.Contains([]string{"all", "everything", "both", "each", "every"}, n[0]) {
		return 0, kind, true
	}
	count = number(n[0], cardinals)
	return count, kind, count > 1 && len(kind) > 0 && strings.HasSuffix(kind[len(kind)-1], "s")
}

// Ordinal reads "second", "2nd" and the "2" of "2.coin", and takes "any" for the
// first. It returns zero for any other word.
func Ordinal(word string) int {
	if word == "any" || word == "either" || word == "former" {
		return 1
	}
	return max(number(word, ordinals), number(strings.TrimRight(word, "stndrh"), nil))
}

func number(word string, names []string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return slices.Index(names, word) + 1
}

// Preposition returns the last preposition of a text that says where: "in", "on",
// "under" or "behind". It returns "" if there is none.
func Preposition(s string) string {
	for _, w := range slices.Backward(words(s)) {
		switch w {
		case "in", "into", "inside":
			return "in"
		case "on", "onto", "upon":
			return "on"
		case "under", "behind":
			return w
		}
	}
	return ""
}
