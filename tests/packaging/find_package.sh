#!/usr/bin/env bash
# What `cmake --install` delivers works after it has been moved: the programs and find_package.

build=$(realpath "$1")
# shellcheck source=tests/packaging/outside.sh
source "$(dirname "$0")/outside.sh"

cmake --install "$build" --prefix "$PWD/installed"
mv installed moved

try_consumer -DCMAKE_PREFIX_PATH="$PWD/moved"
try_programs moved/bin

# Programs that were written against a release still build on what is installed, and agree with it.
for source in "$project"/tests/released/library/*.cpp; do
    "consumer/$(basename "$source" .cpp)"
done

# The consumer asks for 0.1. Give what is installed the version file that a later release would have.
copy_libraries later
for version in 0.2.0 1.0.0 12.3.4; do
    sed -i -E "s/^(project\(sebaris VERSION) [0-9.]+/\1 $version/" later/CMakeLists.txt
    cmake -G Ninja -S later -B later/build -DSEBARIS_PROGRAMS=OFF
    cp later/build/sebaris-config-version.cmake "$(find moved -path '*/cmake/sebaris')"

    expect "Found Sebaris $version" cmake consumer
done
