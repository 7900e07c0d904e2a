#!/usr/bin/env bash
# The HTML reports in headless Chromium, opened from files.
set -euo pipefail
if ! command -v chromium >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core
fi
python -m pip install --quiet playwright
tests=(python -m pytest -q tests/viewer/test_browser.py)
if unshare -n true 2>/dev/null; then  # where we may, leave the browser no network at all
    tests=(unshare -n "${tests[@]}")
fi
PLAUSIBILITY_CHROMIUM=$(command -v chromium) "${tests[@]}"
