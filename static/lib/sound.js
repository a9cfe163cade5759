// Soft sounds, made on the spot from sine waves.

import { recall, remember } from "./storage.js";

/** Each note is a pitch in hertz, a start and a length in seconds. */
const SOUNDS = {
  tap: [[520, 0, 0.05]],
  card: [
    [196, 0, 0.09],
    [262, 0.05, 0.1],
  ],
  pieces: [
    [660, 0, 0.05],
    [590, 0.07, 0.05],
    [740, 0.13, 0.06],
  ],
  coin: [
    [1319, 0, 0.25],
    [1760, 0.08, 0.5],
  ],
  chat: [[880, 0, 0.12]],
  turn: [
    [587, 0.25, 0.5],
    [880, 0.39, 0.8],
  ],
  warning: [
    [294, 0, 0.3],
    [233, 0.18, 0.5],
  ],
  fanfare: [
    [392, 0, 0.5],
    [494, 0.15, 0.5],
    [587, 0.3, 0.5],
    [784, 0.45, 1.2],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let context;

export function isMuted() {
  return recall("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
  playSound("coin");
}

/** Browsers allow sound only once it has been started from a tap or a key. */
export function unlockSound() {
  if (isMuted() || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {Sound} name */
export function playSound(name) {
  if (context?.state !== "running" || isMuted()) return;
  for (const [pitch, delay, length] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(0.09, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
