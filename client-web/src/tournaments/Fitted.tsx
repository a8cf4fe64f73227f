// A panel of the projector's view. Nobody can scroll it, so its contents shrink until they fit.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const smallestPercent = 40;

function fit(panel: HTMLElement): void {
  for (let percent = 100; percent >= smallestPercent; percent -= 4) {
    panel.style.fontSize = `${percent}%`;
    if (panel.scrollHeight <= panel.clientHeight) return;
  }
}

export function Fitted(props: { class: string; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const panel = ref.current;
    if (!panel) return;

    const contents = new MutationObserver(() => fit(panel));
    contents.observe(panel, { subtree: true, childList: true, characterData: true });
    // An observer may not resize what it observes, so that waits for the next frame.
    const size = new ResizeObserver(() => requestAnimationFrame(() => fit(panel)));
    size.observe(panel, { box: "border-box" });
    return () => [contents, size].forEach((observer) => observer.disconnect());
  }, []);
  return <section ref={ref} {...props} />;
}
