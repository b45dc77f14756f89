package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"

	"ssharcade/games/chess/internal/board"
	"ssharcade/games/chess/internal/eval"
	"ssharcade/games/chess/internal/review"
	"ssharcade/games/chess/internal/search"
)

// A parameter is a weight while it is fitted. Its arrays hold the middlegame's
// half and the endgame's.
type parameter struct {
	value, slope, meanSlope, meanSquare [2]float64
	// pull draws it towards zero, so that a rare term cannot explain its few samples away.
	pull float64
}

// A term counts one parameter, by its index.
type term struct{ index, count int16 }

// A sample is an [eval.Trace] with the score that it should have.
type sample struct {
	terms, attacks [2][]term
	phases, shares [2]float64
	label          search.Score
}

// A model is the evaluation in floating point, with its derivative.
type model struct {
	weights    eval.Weights
	indexes    map[*eval.Weight]int16
	parameters []parameter
}

// fit improves the evaluation's weights by gradient descent, so that its winning
// chances come near to those of -labels, and writes them as weights.json.
func fit(o options, w io.Writer) error {
	const epochs, batch = 12, 2048
	m := &model{weights: eval.Fitted(), indexes: map[*eval.Weight]int16{}}
	samples, err := m.read(o.labels)
	if err != nil {
		return err
	}
	for kind := range m.weights.Material {
		if i, ok := m.indexes[&m.weights.Material[kind]]; ok {
			m.parameters[i].pull = 0
		}
	}
	dice := rand.New(rand.NewPCG(o.seed, 0))
	for epoch := range epochs {
		squares := 0.0
		for n, i := range dice.Perm(len(samples)) {
			squares += m.learn(&samples[i])
			if (n+1)%min(batch, len(samples)) == 0 {
				m.step(2 * float64(epochs-epoch) / epochs)
			}
		}
		fmt.Fprintf(os.Stderr, "pass %d over %d positions: off by %.4f\n", epoch+1, len(samples), math.Sqrt(squares/float64(len(samples))))
	}
	for weight, i := range m.indexes {
		v := m.parameters[i].value
		*weight = eval.NewWeight(int(math.Round(v[0])), int(math.Round(v[1])))
	}
	text, err := json.Marshal(&m.weights)
	if err != nil {
		return err
	}
	text = regexp.MustCompile(`"\w+":`).ReplaceAll(text, []byte("\n$0 "))
	_, err = fmt.Fprintf(w, "%s\n", bytes.ReplaceAll(text, []byte("],["), []byte("],\n\t[")))
	return err
}

func (m *model) read(file string) (samples []sample, err error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		fen, score, _ := strings.Cut(strings.TrimSpace(line), "\t")
		p, err1 := board.ParseFEN(fen)
		label, err2 := strconv.Atoi(score)
		if err := errors.Join(err1, err2); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", file, len(samples)+1, err)
		}
		t := m.weights.Trace(&p)
		early := float64(t.Phase) / eval.Opening
		s := sample{phases: [2]float64{early, 1 - early}, label: search.Score(label)}
		for side := range 2 {
			s.terms[side], s.attacks[side] = m.index(t.Terms[side]), m.index(t.Attacks[side])
			s.shares[side] = float64(t.Shares[side]) / eval.Whole
		}
		samples = append(samples, s)
	}
	if len(samples) == 0 {
		return nil, fmt.Errorf("%s has no positions", file)
	}
	return samples, nil
}

// index makes a parameter of each weight when it is first met.
func (m *model) index(traced []eval.Term) []term {
	terms := make([]term, 0, len(traced))
	for _, t := range traced {
		if t.Count == 0 {
			continue
		}
		i, ok := m.indexes[t.Weight]
		if !ok {
			i = int16(len(m.parameters))
			middlegame, endgame := t.Weight.Split()
			m.indexes[t.Weight] = i
			m.parameters = append(m.parameters, parameter{pull: 1.5e-3, value: [2]float64{float64(middlegame), float64(endgame)}})
		}
		terms = append(terms, term{i, int16(t.Count)})
	}
	return terms
}

func (m *model) sum(terms []term) (sum [2]float64) {
	for _, t := range terms {
		v, n := &m.parameters[t.index].value, float64(t.count)
		sum[0] += v[0] * n
		sum[1] += v[1] * n
	}
	return sum
}

func (m *model) blame(terms []term, middlegame, endgame float64) {
	for _, t := range terms {
		slope, n := &m.parameters[t.index].slope, float64(t.count)
		slope[0] += middlegame * n
		slope[1] += endgame * n
	}
}

// learn adds a sample's slopes to the parameters, and returns its squared error.
func (m *model) learn(s *sample) float64 {
	// Winning chances hardly tell one large lead from another, but a search must:
	// so the error in the score itself counts a little too.
	const plainly = 3e-5
	// A larger miss is mostly a combination, which no weight could explain.
	const most = 0.12
	var (
		signs     = [2]float64{1, -1}
		steepness [2]float64
		lead      float64
	)
	for side, sign := range signs {
		sum, attack := m.sum(s.terms[side]), m.sum(s.attacks[side])
		a := max(attack[0], 0)
		steepness[side] = 2 * a / eval.AttackScale
		lead += sign * (s.phases[0]*(sum[0]+a*a/eval.AttackScale) + s.phases[1]*(sum[1]+attack[1]))
	}
	share := s.shares[0]
	if lead < 0 {
		share = s.shares[1]
	}
	score := search.Score(math.Round(lead * share))
	chances := review.Chances(score)
	miss := chances - review.Chances(s.label)
	slope := share * (min(max(miss, -most), most)*(1-chances*chances) + plainly*float64(min(max(score-s.label, -200), 200)))
	for side, sign := range signs {
		early, late := sign*slope*s.phases[0], sign*slope*s.phases[1]
		m.blame(s.terms[side], early, late)
		m.blame(s.attacks[side], early*steepness[side], late)
	}
	return miss * miss
}

// step moves each parameter against its slope, by the method called Adam.
func (m *model) step(rate float64) {
	for i := range m.parameters {
		p := &m.parameters[i]
		for half, slope := range p.slope {
			slope += p.pull * p.value[half]
			p.meanSlope[half] += (slope - p.meanSlope[half]) / 10
			p.meanSquare[half] += (slope*slope - p.meanSquare[half]) / 100
			p.value[half] -= rate * p.meanSlope[half] / (math.Sqrt(p.meanSquare[half]) + 1e-6)
		}
		p.slope = [2]float64{}
	}
}
