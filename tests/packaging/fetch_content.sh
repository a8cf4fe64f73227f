#!/usr/bin/env bash
# Another project gets the rules and the engine from a git URL, and needs no other library.

# shellcheck source=tests/packaging/outside.sh
source "$(dirname "$0")/outside.sh"

# A repository of the files as they are now, committed or not.
copy_libraries sebaris
export GIT_CONFIG_GLOBAL=/dev/null
git -C sebaris init --quiet --initial-branch main
git -C sebaris add .
git -C sebaris -c user.name=test -c user.email=test@localhost commit --quiet --message Snapshot

try_consumer -DSEBARIS_URL="file://$PWD/sebaris" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
