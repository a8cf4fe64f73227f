// The build of the engine that this device runs.
import simdUrl from "@wasm/engine-simd.wasm?url";
import portableUrl from "@wasm/engine.wasm?url";

import { type Call, load } from "./module";
import { hasSimd } from "./simd";

export function loadEngine(): Promise<Call> {
  return load(hasSimd() ? simdUrl : portableUrl);
}
