#!/usr/bin/env bash
# Usage: tests/support/postgres.sh FOLDER [POSTGRES_FLAG...]
# Runs a PostgreSQL of its own in FOLDER, which it sets up if it is empty, until it gets a signal or
# its parent ends. It listens only on a Unix socket there: postgresql:///postgres?host=FOLDER&user=test

set -euo pipefail

folder=$1
shift

# Debian keeps the server's programs off the path.
for programs in /usr/lib/postgresql/*/bin; do PATH=$programs:$PATH; done

# PostgreSQL refuses to run as root.
as_user=(setpriv --pdeathsig QUIT)
if ((EUID == 0)); then
    chown nobody "$folder"
    as_user+=(--reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi

cd "$folder"
[[ -d data ]] || "${as_user[@]}" initdb --pgdata data --username test --auth trust --no-sync \
    --encoding UTF8 --locale C.UTF-8 >/dev/null

exec "${as_user[@]}" postgres -D data -k "$folder" -c listen_addresses= -c max_connections=400 "$@"
