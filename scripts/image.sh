#!/bin/sh
# Builds the container image as $IMAGE (default: hanoi): image.sh [FLAG FOR THE BUILDER]...
set -eu
cd "$(dirname "$0")/.."
image=${IMAGE:-hanoi}

if docker info >/dev/null 2>&1; then
    exec docker build --tag "$image" "$@" .
fi
# buildah's own format, OCI, has no place for a HEALTHCHECK.
exec buildah bud --format docker --tag "$image" "$@" .
