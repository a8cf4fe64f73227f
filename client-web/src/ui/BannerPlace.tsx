// Lets a screen with a board say where the app's banners go, so that they cover nothing.
import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

export const AppBanners = createContext<ComponentChildren>(null);
export const areBannersPlaced = signal(false);

export function BannerPlace(): JSX.Element {
  useLayoutEffect(() => {
    areBannersPlaced.value = true;
    return () => (areBannersPlaced.value = false);
  }, []);
  return <>{useContext(AppBanners)}</>;
}
