#!/usr/bin/env bash
# Usage: bench/engine/wasm-speed.sh
# Runs sebaris-engine-speed natively, and then on the browser app's engine with SIMD128, in Node and
# in Chromium. WebAssembly has only the wall clock, so run it on an idle machine.

# shellcheck source=scripts/lib/project.sh
source "$(dirname "$0")/../../scripts/lib/project.sh"
offer_help "$@"
cd "$root"

configure release -DSEBARIS_BENCH=ON
compile build sebaris-engine-speed sebaris-server

simd=build/client-web/simd
compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$simd/CMakeCache.txt")
"$compiler" --target=wasm32-wasi -std=c++20 -O3 -DNDEBUG -msimd128 -fno-exceptions -fno-rtti \
    -D_WASI_EMULATED_PROCESS_CLOCKS -Icommon/ai/{include,src} -Icommon/rules/include \
    bench/engine/speed.cpp "$simd"/sebaris/common/{ai,rules}/*.a -lwasi-emulated-process-clocks \
    -Wl,-z,stack-size=1048576 -o "$simd/speed.wasm"

say Native
build/bin/sebaris-engine-speed

node bench/engine/wasm-speed.mjs "$simd/speed.wasm"
