#!/usr/bin/env bash
# The .deb names the libraries that it needs, and its programs run outside the checkout.

build=$(realpath "$1")
# shellcheck source=tests/packaging/outside.sh
source "$(dirname "$0")/outside.sh"

readonly skipped=77
command -v dpkg-shlibdeps >/dev/null || exit "$skipped"

cpack --config "$build/CPackConfig.cmake" -B "$PWD"
expect 'libsodium.*libsqlite3' dpkg-deb --field sebaris_*.deb Depends

dpkg-deb --extract sebaris_*.deb unpacked
try_programs unpacked/usr/bin
