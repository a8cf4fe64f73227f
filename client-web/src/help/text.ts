// The shape of the help, which each language fills in.

export interface Passage {
  title: string;
  paragraphs: string[];
}

export interface Tip extends Passage {
  /** Says what the diagram shows, also to those who cannot see it. */
  caption: string;
}

export interface HelpText {
  goal: Tip;
  howToPlay: Passage[];
  tips: [Tip, Tip, Tip, Tip, Tip];
  faq: Passage[];
}
