// Notifications for a player who is looking at another tab or window.

/** @type {Notification | undefined} */
let shown;

/** Shows a call, or with none takes the last one back. @param {string} title @param {string | undefined} call */
export function notify(title, call) {
  shown?.close();
  if (!call || document.hasFocus() || !("Notification" in window)) return;
  if (Notification.permission === "default") {
    // Browsers ask only after a click or a key, and by then the player has seen what it is for.
    addEventListener("pointerup", ask, { once: true });
    addEventListener("keyup", ask, { once: true });
  } else if (Notification.permission === "granted") {
    try {
      shown = new Notification(title, { body: call });
      shown.onclick = () => focus();
    } catch {
      // Phones allow them only to a service worker. There, ntfy does the job.
    }
  }
}

function ask() {
  if (Notification.permission === "default") Notification.requestPermission();
}
