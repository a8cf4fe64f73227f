// The app's sounds, made on the spot from tones that die away.
interface Tone {
  hertz: number;
  volume: number;
  lastsS: number;
  afterS?: number;
}

let context: AudioContext | undefined;

/** Safari stays silent until this has run inside the handler of a tap or a key. */
export function wakeSound(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

function play(tones: Tone[]): void {
  const audio = wakeSound();
  for (const { hertz, volume, lastsS, afterS = 0 } of tones) {
    const at = audio.currentTime + afterS;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + lastsS);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lastsS);
  }
}

/** A stone on wood. */
export function playClick(): void {
  play([
    { hertz: 1900, volume: 0.25, lastsS: 0.03 },
    { hertz: 520, volume: 0.4, lastsS: 0.08 },
  ]);
}

/** Three rising notes, which call a player to their game. */
export function playCall(): void {
  play(
    [523, 659, 784].map((hertz, note) => ({ hertz, volume: 0.3, lastsS: 0.7, afterS: note / 7 })),
  );
}
