// Drops the second tap of a double tap, since the first may have put another action in its place.
import { doubleTapMs, doubleTapPx } from "../limits";

/** Where tapping quickly is honest use, as on the board and the stepper. */
const repeating = "[data-repeats], input, textarea";
const controls = "a, button, label, summary";

function hasActed({ target }: Event): boolean {
  // The dialog itself is the target of a tap on its backdrop.
  return target instanceof Element && (target.matches("dialog") || !!target.closest(controls));
}

function repeaterOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(repeating) : null;
}

interface Tap {
  down: PointerEvent;
  repeater: Element | null;
}

/** The system counts a mouse's clicks, at the player's own pace. Safari counts no taps. */
function isSecond(first: PointerEvent, second: PointerEvent, clicks: number): boolean {
  if (second.pointerType === "mouse") return clicks > 1;

  const distancePx = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < doubleTapMs && distancePx < doubleTapPx;
}

export function startDoubleTaps(): void {
  let down: PointerEvent | null = null;
  /** The tap before this one, unless it met nothing. */
  let last: Tap | null = null;
  let isStray = false;

  const dropIfStray = (event: MouseEvent): void => {
    // A click that comes from the keyboard has a count of 0.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };

  // A finger that scrolls sends no `mousedown`, and so is no tap.
  const pressed = (event: MouseEvent): void => {
    if (!down) return;

    const repeater = repeaterOf(event);
    const isRepeat = repeater !== null && repeater === last?.repeater;
    isStray = last !== null && !isRepeat && isSecond(last.down, down, event.detail);

    if (isStray) last = { down, repeater: null };
    else last = repeater || hasActed(event) ? { down, repeater } : null;
    dropIfStray(event);
  };

  const clicked = (event: MouseEvent): void => {
    dropIfStray(event);
    // A screen reader may click with no press before it.
    isStray = false;
    down = null;
  };

  addEventListener("pointerdown", (event) => (down = event), true);
  addEventListener("mousedown", pressed, true);
  addEventListener("click", clicked, true);
}
