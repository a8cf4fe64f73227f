# shellcheck shell=bash
# Sourced by each packaging test: moves to a scratch folder, and tries what was delivered there.

set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"

# expect PATTERN COMMAND...: the command succeeds, and its output matches.
expect() {
    local output
    output=$("${@:2}")
    [[ $output =~ $1 ]] && return

    echo "'${*:2}' printed '$output', which does not match '$1'" >&2
    exit 1
}

# copy_libraries FOLDER: as much of the source as the rules and the engine need.
copy_libraries() {
    mkdir -p "$1/common"
    cp -r "$project"/{CMakeLists.txt,cmake} "$1"
    cp -r "$project"/common/{rules,ai} "$1/common"
}

# try_consumer CMAKE_FLAG...: another project builds on the rules and the engine.
try_consumer() {
    cmake -G Ninja -S "$project/tests/packaging/consumer" -B consumer "$@"
    cmake --build consumer --parallel 2
    expect '^l8 wins$' consumer/consumer
}

# try_programs FOLDER
try_programs() {
    local address=
    expect '^l8$' "$1/sebaris" move --level normal --seed 1 h8g8i8a1j8a3k8a5
    expect 'name="?[Ss]ebaris' "$1/pbrain-sebaris" <<<$'ABOUT\nEND'

    touch server.log
    "$1/sebaris-server" --listen 127.0.0.1:0 --database games.db >server.log 2>&1 &
    server=$!
    while [[ -z $address ]]; do
        kill -0 "$server" || { cat server.log && exit 1; }
        sleep 0.1
        address=$(sed -n 's|.*listening on \(http://[0-9.:]*\).*|\1|p' server.log)
    done
    expect '"edition"' curl --silent --show-error --noproxy '*' "$address/api/v1/info"
}
