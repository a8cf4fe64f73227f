// The click of a stone on wood, made on the spot: two tones that die away at once.
const tones = [
  { hertz: 1900, volume: 0.25, lastsS: 0.03 },
  { hertz: 520, volume: 0.4, lastsS: 0.08 },
];

let context: AudioContext | undefined;

/** Safari stays silent until this has run inside the handler of a tap or a key. */
export function wakeSound(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

export function playClick(): void {
  const audio = wakeSound();
  const now = audio.currentTime;
  for (const { hertz, volume, lastsS } of tones) {
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(volume, now).exponentialRampToValueAtTime(0.001, now + lastsS);
    tone.connect(envelope).connect(audio.destination);
    tone.start(now);
    tone.stop(now + lastsS);
  }
}
