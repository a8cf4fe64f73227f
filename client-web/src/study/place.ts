// The player's place on a page, kept with its entry in the browser's history for Back and reloads.
import { useState } from "preact/hooks";

/** `url`, if given, becomes the entry's address. */
export function keepPlace(place: unknown, url?: URL): void {
  try {
    history.replaceState({ place }, "", url);
  } catch {
    // Safari limits how often an entry may change. The next change brings it up to date.
  }
}

export function keptPlace<Place>(otherwise: Place): Place {
  return (history.state as { place?: Place } | null)?.place ?? otherwise;
}

export function usePlace<Place>(first: Place): [Place, (place: Place) => void] {
  const [place, setPlace] = useState(keptPlace(first));
  return [
    place,
    (next) => {
      keepPlace(next);
      setPlace(next);
    },
  ];
}
