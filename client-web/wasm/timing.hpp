// The browser's clock, which gives Master its time.
#pragma once

#include "sebaris/ai/computer.hpp"

#include "bridge.hpp"

namespace sebaris::wasm {

/// Milliseconds on a clock that never goes back.
SEBARIS_IMPORT("now") double sebaris_now_ms();

inline ai::ShouldStop stop_after(double wait_ms) {
    return [end_ms = sebaris_now_ms() + wait_ms] { return sebaris_now_ms() >= end_ms; };
}

}  // namespace sebaris::wasm
