#!/usr/bin/env bash
# Rerun recordings, read back by Rerun. It goes in a folder of its own, so later steps run without it.
set -euo pipefail
extra=$(mktemp -d)
trap 'rm -rf "$extra"' EXIT
python -m pip install --quiet --no-compile --target "$extra/packages" rerun-sdk
echo "import site; site.addsitedir('$extra/packages')" >"$extra/sitecustomize.py"
tests=(python -m pytest -q tests/viewer/test_rerun.py)
if unshare -n true 2>/dev/null; then
    tests=(unshare -n "${tests[@]}")
fi
export PYTHONPATH=$extra
python -c 'import rerun.chunk'  # else the tests would skip
"${tests[@]}"
