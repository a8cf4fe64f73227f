# shellcheck shell=bash
# What Sebaris needs from the system, and how to install the part that is missing.

# The version in the name of the package to use, of those that match a pattern with one group:
# the newest that is installed, or else the oldest on offer.
package_version() {
    local pattern="^$1\$" version
    version=$(installed_packages | sed -En "s/$pattern/\\1/p" | sort -V | tail -n 1)
    if [[ -z $version ]]; then
        version=$(apt-cache pkgnames | sed -En "s/$pattern/\\1/p" | sort -V | sed -n 1p)
    fi
    echo "${version:-$2}"
}

packages_to_build() {
    local boost llvm
    boost=$(package_version 'libboost(1\.8[1-9]|1\.9[0-9]|1\.[0-9]{3})-dev' 1.81)
    llvm=$(package_version 'libc\+\+-(19|[2-9][0-9])-dev-wasm32' 19)

    echo ca-certificates cmake g++ ninja-build pkgconf
    echo "libboost$boost-dev" "libboost-url$boost-dev" libcli11-dev libfmt-dev libncurses-dev
    echo libcsv-dev libicu-dev liblemon-dev libmimalloc-dev libpq-dev libpugixml-dev
    echo libsodium-dev libspdlog-dev libsqlite3-dev libssl-dev libutf8proc-dev nlohmann-json3-dev

    # The browser app. Node from elsewhere, such as nvm, will do.
    echo "clang-$llvm" "lld-$llvm" "libc++-$llvm-dev-wasm32" "libclang-rt-$llvm-dev-wasm32"
    echo wasi-libc
    command -v npm >/dev/null || echo nodejs npm
}

packages_to_package() {
    packages_to_build
    echo dpkg-dev file
}

packages_to_test() {
    packages_to_package
    echo ccache curl git jq libgmock-dev libgtest-dev mold openssl sqlite3 tmux
    echo caddy nginx-light postgresql
    command -v chromium >/dev/null || echo chromium
}

packages_to_lint() {
    packages_to_build
    echo clang-format-22 clang-tidy-22 git jq libgmock-dev libgtest-dev shellcheck
}

installed_packages() {
    dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
}

missing_packages() {
    comm -23 <("packages_to_$1" | tr ' ' '\n' | sort -u) <(installed_packages | sort -u)
}

list_needs() {
    cat >&2 <<'END'
This system has no apt, so install these yourself if the build misses them:
  to build: g++ 12 or later, CMake 3.22, Ninja, pkg-config, Boost 1.81 or later with Boost.URL,
    CLI11, fmt, ICU 67, LEMON, libcsv, libpq, libsodium, ncursesw, nlohmann/json, OpenSSL,
    pugixml, spdlog, SQLite 3.37, utf8proc; and mimalloc, for a slightly faster server
  for the browser app: Node 18 or later, npm, and clang 19 or later with lld, wasi-libc, and
    libc++ and compiler-rt for wasm32
  to test: GoogleTest with GoogleMock, Caddy, Chromium, curl, git, jq, nginx, openssl,
    PostgreSQL 15, sqlite3, tmux
  to lint: clang-format-22, clang-tidy-22, jq, ShellCheck
END
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive NEEDRESTART_MODE=l \
        apt-get --quiet --option DPkg::Lock::Timeout=600 "$@" </dev/null
}

# without_services PACKAGE...: installs them. The tests run their own Caddy, nginx and PostgreSQL, so
# where systemd would start one that is new here, and open its port, it is masked meanwhile and then
# left disabled.
without_services() {
    local package services=() status=0
    for package in "$@"; do
        case $package in caddy | nginx-light | postgresql) ;; *) continue ;; esac
        [[ -d /run/systemd/system ]] && ! systemctl cat "${package%-light}" &>/dev/null &&
            services+=("${package%-light}")
    done

    ((${#services[@]} == 0)) || as_root systemctl mask "${services[@]}"
    apt_get install --yes --no-install-recommends --no-remove "$@" || status=$?
    if ((${#services[@]} > 0)); then
        as_root systemctl unmask "${services[@]}"
        as_root systemctl disable --now "${services[@]}" || true
    fi
    return $status
}

# install_packages_to build|package|test|lint
install_packages_to() {
    local missing
    if ! command -v apt-get >/dev/null; then
        list_needs
        return
    fi

    mapfile -t missing < <(missing_packages "$1")
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        fail "packages are missing, and there is no sudo. As root, run:" \
            "apt-get update && apt-get install ${missing[*]}"
    fi

    # One unreachable source need not stop us. Fresh lists may offer other versions, so ask again.
    apt_get update || say "Some package lists could not be updated."
    mapfile -t missing < <(missing_packages "$1")

    say "Installing ${missing[*]}"
    without_services "${missing[@]}" ||
        fail "the packages were not installed; apt's reason is above. This script removes" \
            "nothing, so if another version is in the way, such as Boost 1.74, decide with:" \
            "sudo apt-get install ${missing[*]}"
}

# install_node_modules FOLDER: does nothing if they are newer than the lock file.
install_node_modules() {
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] && return

    say "Installing the npm packages of $1"
    (cd "$1" && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error)
}
