#!/usr/bin/env bash
# The MCS harness against the real machine_common_sense 0.7.4, with only Unity replaced.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
old=python3.10
if ! "$old" -c 'import ensurepip' 2>/dev/null; then
    micromamba create --quiet --yes --prefix "$work/python" --channel conda-forge python=3.10
    old=$work/python/bin/python
fi
"$old" -m venv "$work/mcs"
"$work/mcs/bin/pip" install --quiet --no-compile machine_common_sense==0.7.4 'numpy<2' portalocker
if ! "$work/mcs/bin/python" -c 'import cv2' 2>/dev/null; then
    apt-get update -qq && apt-get install -y -qq libgl1 libglib2.0-0
fi
PLAUSIBILITY_MCS_PYTHON=$work/mcs/bin/python python -m pytest -q tests/challenges/test_mcs_run.py
