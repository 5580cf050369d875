#!/bin/sh
# Makes sure that the tests have a Chromium. The argument is the environment's bin folder.
set -e
if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
    exit 0
fi
# Debian's package brings its own libraries and fonts. Elsewhere Playwright fetches a build.
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-dejavu-core
else
    "$1/playwright" install --with-deps chromium
fi
