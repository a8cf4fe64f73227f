#!/usr/bin/env bash
# What `cmake --install` delivers works after it has been moved: the programs and find_package.

build=$(realpath "$1")
# shellcheck source=tests/packaging/outside.sh
source "$(dirname "$0")/outside.sh"

cmake --install "$build" --prefix "$PWD/installed"
mv installed moved

try_consumer -DCMAKE_PREFIX_PATH="$PWD/moved"
try_programs moved/bin
