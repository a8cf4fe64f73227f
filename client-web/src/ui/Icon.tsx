// Line icons on a grid of 24.
import type { JSX } from "preact";

const circle = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

const shapes = {
  alert: `${circle}M12 7v6m0 3.5v.5`,
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  bulb: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  check: "m5 13 4 4L19 7",
  circle: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  clock: `${circle}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  draw: "M5 9h14M5 15h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  file: "M6 3h8l4 4v14H6zM13 3v5h5",
  first: "M7 6v12M17 6l-6 6 6 6",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  globe: `${circle}h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  label: "M6 19l6-14 6 14M8.5 14h7",
  last: "M17 6v12M7 6l6 6-6 6",
  link: "M9 15l6-6M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "m9 6 6 6-6 6",
  pass: "m6 6 6 6-6 6M13 6l6 6-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people:
    "M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6",
  person: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M5 21a7 6 0 0 1 14 0",
  plus: "M12 5v14M5 12h14",
  previous: "m15 6-6 6 6 6",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  square: "M6 6h12v12H6z",
  star: "m12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-3-5.6 3 1.1-6.2L3 9.6l6.2-.9z",
  top: "M6 4h12M12 20V9m-5 5 5-5 5 5",
  triangle: "m12 5 8 13H4z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 2 5 4.5 5M17 6h4c0 3-2 5-4.5 5M12 14v6M8 20h8",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  up: "M12 19V6m-5 5 5-5 5 5",
};

export type IconName = keyof typeof shapes;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shapes[name]} />
    </svg>
  );
}
