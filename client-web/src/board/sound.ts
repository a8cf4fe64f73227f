// The click of a stone on wood, made on the spot: two tones that die away at once.
const tones = [
  { hertz: 1900, volume: 0.25, lastsS: 0.03 },
  { hertz: 520, volume: 0.4, lastsS: 0.08 },
];

let audio: AudioContext | undefined;

export function playClick(): void {
  audio ??= new AudioContext();
  void audio.resume();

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
