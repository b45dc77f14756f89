// The bell and the clipboard.

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once it has been started by a key or a touch. */
export function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

export function ring() {
  if (audio?.state !== "running") return;
  navigator.vibrate?.(40);
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.1 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.05);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.3);
}

/** Reports whether the browser let the text be copied. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Without TLS, as on an office's network, there is only the old way.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply);
    return copied;
  }
}
