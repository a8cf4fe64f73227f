# shellcheck shell=bash
# What every script starts with: the project's folder, messages, and building.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# What the largest units of the optimised build take to compile.
readonly megabytes_per_job=900
# A rough guess for one step of the optimised build, on one core of a small server.
readonly seconds_per_step=5

say() {
    echo "==> $*" >&2
}

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Prints the comment that opens the calling script, if the first argument asks for help.
offer_help() {
    [[ ${1:-} == --help || ${1:-} == -h ]] || return 0
    sed -n '2,/^$/s/^# \?//p' "$0"
    exit
}

# In a container, /proc/meminfo tells of the host, and the control group has the real limit.
free_megabytes() {
    local free limit file
    free=$(awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo 2>/dev/null || true)
    free=${free:-4096}

    for file in /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes; do
        limit=$(cat "$file" 2>/dev/null || true)
        if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1048576 < free)); then
            free=$((limit / 1048576))
        fi
    done
    echo "$free"
}

job_count() {
    local cores fitting
    if [[ ${CMAKE_BUILD_PARALLEL_LEVEL:-} =~ ^[1-9][0-9]*$ ]]; then
        echo "$CMAKE_BUILD_PARALLEL_LEVEL"
        return
    fi

    cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    fitting=$(($(free_megabytes) / megabytes_per_job))
    ((fitting > 0)) || fitting=1
    echo $((fitting < cores ? fitting : cores))
}

# configure PRESET [CMAKE_FLAG...]
configure() {
    cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null
}

# Filters compile commands for clang-tidy, which cannot read the headers that g++ precompiles.
without_precompiled_header() {
    sed 's/ -include [^ ]*cmake_pch\.hxx//'
}

# pending_steps FOLDER [TARGET...]. A dry run of build.ninja itself stops at re-checking CMake's globs.
pending_steps() {
    echo "include build.ninja" >"$1/dry-run.ninja"
    NINJA_STATUS='[step] ' ninja -C "$1" -f dry-run.ninja -n "${@:2}" | grep -c '^\[step\]' || true
}

# compile FOLDER [TARGET...]: says first how long it may take.
compile() {
    local jobs steps
    jobs=$(job_count)
    steps=$(pending_steps "$@")

    if ((steps > 0)); then
        say "Building with $jobs job(s), which takes roughly" \
            "$((steps * seconds_per_step / jobs / 60 + 1)) minute(s)."
    fi
    cmake --build "$1" --parallel "$jobs" -- "${@:2}"
}
