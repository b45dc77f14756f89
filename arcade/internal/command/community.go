package command

import (
	"fmt"
	"strings"
	"time"

	"ssharcade/arcade"
	"ssharcade/arcade/internal/people"
	"ssharcade/arcade/internal/sanction"
)

const minuteUTC = "2006-01-02 15:04 UTC"

// Whois is the result of whois.
type Whois struct{ people.Record }

func whois(admin arcade.Admin, args []string) (Result, error) {
	record, err := admin.Whois(args[0])
	return Whois{record}, err
}

// Answer sets out what is known.
func (w Whois) Answer() Answer {
	var t Table
	t.add("name", marked(w.Name, w.Guest))
	switch {
	case w.Online:
		t.add("seen", "online now")
	case w.Left.IsZero():
		t.add("seen", "not lately")
	default:
		t.add("seen", w.Left.Format(minuteUTC))
	}
	if !w.Created.IsZero() {
		t.add("joined", w.Created.Format(minuteUTC))
	}
	if w.AdmittedBy != "" {
		t.add("admitted", "by "+w.AdmittedBy)
	}
	for i, key := range w.Keys {
		t.add(fmt.Sprint("key ", i+1), key)
	}
	for _, addr := range w.Addresses {
		t.add("address", addr.String())
	}
	if len(w.Neighbours) > 0 {
		t.add("also there", strings.Join(w.Neighbours, ", "))
	}
	for _, x := range w.Sanctions {
		t.add(x.Kind, "on "+x.Target+" by "+x.By+sanction.Terms(x))
	}
	return Answer{t}
}

func renamePlayer(admin arcade.Admin, args []string) (Result, error) {
	renamed, err := admin.Rename(args[0], optional(args[1:]))
	return done(err, "Renamed %s to %s.", args[0], renamed)
}

func erase(admin arcade.Admin, args []string) (Result, error) {
	if _, confirmed := cutConfirm(args); confirmed {
		return done(admin.Erase(args[0]), "Erased %s.", args[0])
	}
	account, err := admin.Erasable(args[0])
	if err != nil {
		return nil, err
	}
	loss := fmt.Errorf("that deletes %s, who joined on %s, with their ratings and scores, for good", account.Name, account.Created.UTC().Format(time.DateOnly))
	return nil, unconfirmed(loss, "erase "+account.Name)
}

func unadmit(admin arcade.Admin, args []string) (Result, error) {
	return done(admin.Unadmit(args[0]), "%s is no longer admitted.", args[0])
}

// Pass is the result of admit and of recover.
type Pass struct {
	Code string `json:"code"`
	// Line is what its holder runs.
	Line string `json:"line"`
	// Link does the same for a browser, where a link may.
	Link    string    `json:"link,omitempty"`
	Expires time.Time `json:"expires"`
	effect  string
	after   Answer
}

// Answer says what to do with the code.
func (p Pass) Answer() Answer {
	lead := prose("This line %s. It works once, until %s:", p.effect, p.Expires.Format(minuteUTC))
	return append(Answer{lead, Prose(Invitation{p.Line, p.Link}.Either())}, p.after...)
}

func admit(env Env, args []string) (Result, error) {
	return asAdmin(func(admin arcade.Admin, _ []string) (Result, error) {
		p, err := admin.Admit()
		line := env.Address.as(p.Admission).Line("")
		return Pass{p.Admission, line, env.Address.admitting(p.Admission), p.Expires.UTC().Truncate(time.Second), "admits the key of whoever runs it", nil}, err
	})(env, args)
}

func recoverAccount(env Env, args []string) (Result, error) {
	return asAdmin(func(admin arcade.Admin, args []string) (Result, error) {
		p, err := admin.Recover(args[0])
		line := env.Address.as(p.Admission).Line("link " + p.Link)
		effect := "gives the account " + args[0] + " to whoever runs it"
		if site := env.Address.admitting(p.Admission); site != "" {
			effect += ", or types /link " + p.Link + " at " + site
		}
		after := Answer{Prose("The lost key still works, until they remove it in their profile.")}
		return Pass{p.Link, line, "", p.Expires.UTC().Truncate(time.Second), effect, after}, err
	})(env, args)
}

// admitting returns the link to the lobby, with a code for a private arcade if one is given.
func (a Address) admitting(code string) string {
	if a.Web == "" || code == "" {
		return a.Web
	}
	return a.Web + "/?code=" + code
}

// as returns the address with a user, if one is given.
func (a Address) as(user string) Address {
	if user != "" {
		a.Host = user + "@" + a.Host
	}
	return a
}
