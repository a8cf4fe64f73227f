#!/bin/sh
# Starts Caddy for SEBARIS_PUBLIC_URL. A site's address may have no path, so the two go separately.
set -eu

url=${SEBARIS_PUBLIC_URL%/}
rest=${url#*://}
host=${rest%%/*}

export SEBARIS_SITE="${url%%://*}://$host"
export SEBARIS_PREFIX="${rest#"$host"}"
exec caddy run --adapter caddyfile --config "$(dirname "$0")/Caddyfile"
