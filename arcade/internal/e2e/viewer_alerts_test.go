package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"ssharcade/arcade/internal/arcadetest"
	"ssharcade/arcade/internal/arcadetest/chromium"
)

// lookAway takes the focus from a page, as headless Chromium never does, and records
// its notifications in made.
const lookAway = `(() => {
	window.made = [];
	window.Notification = class extends Notification {
		constructor(...args) { super(...args); made.push(this); }
		close() { this.closed = true; super.close(); }
		static requestPermission() { window.asked = true; }
	};
	document.hasFocus = () => false;
	dispatchEvent(new Event("blur"));
	return true;
})()`

func TestABrowserThatIsLookingElsewhereIsCalled(t *testing.T) {
	t.Parallel()
	server, site := startSite(t)
	tab := comeIn(t, chromium.Projector, site)
	bo := arcadetest.Dial(t, server.Addr, "bo", arcadetest.NewKey(t))
	chromium.Eval[bool](tab, lookAway)

	bo.Run("tell ada hello")
	tab.WaitUntil(`document.title.startsWith("A message from bo")`)
	if chromium.Eval[bool](tab, `made.length > 0 || "asked" in window`) {
		t.Error("it notified or asked before the player came back")
	}
	tab.Type("\t")
	tab.WaitUntil(`window.asked && !document.title.includes("bo")`)

	chromium.Call(tab, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: browser.PermissionSettingGranted, Origin: site,
	})
	tab.WaitUntil(`Notification.permission === "granted"`)
	bo.Run("challenge ada chess days=3")
	tab.WaitUntil(`made.length === 1 && made[0].body.includes("bo") && !made[0].closed`)
	tab.Type("\t")
	tab.WaitUntil(`made[0].closed`)

	// These are where the alerts of a message and of a challenge lead.
	tab.Do(chromedp.Navigate(site + "/inbox"))
	tab.WaitFor("INBOX", "hello")
	tab.Do(chromedp.Navigate(site + "/matches"))
	tab.WaitFor("YOUR GAMES", "bo")
}
