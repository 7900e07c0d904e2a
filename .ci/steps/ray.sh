#!/usr/bin/env bash
# Batches on a real two-node Ray, on loopback. This Ray needs Python 3.11 or later.
set -euo pipefail
ray=$(mktemp -d)
trap 'rm -rf "$ray"' EXIT
# An environment on top of the project's, so that the other steps still run without Ray.
python -m venv "$ray"
packages='import sysconfig; print(sysconfig.get_path("purelib"))'
echo "import site; site.addsitedir('$(python -c "$packages")')" >"$("$ray/bin/python" -c "$packages")/project.pth"
"$ray/bin/python" -m pip install --quiet 'ray>=2.61'
tests=("$ray/bin/python" -m pytest -q tests/batch/test_ray.py)
if unshare -n ip link set lo up 2>/dev/null; then  # where we may, leave it no other network
    unshare -n sh -c 'ip link set lo up && exec "$@"' sh "${tests[@]}"
else
    "${tests[@]}"
fi
