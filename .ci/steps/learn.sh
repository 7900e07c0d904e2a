#!/usr/bin/env bash
# The covering ellipsoid against a convex solver.
set -euo pipefail
python -m pip install --quiet cvxpy clarabel
python -c 'import cvxpy'  # or the tests would skip
python -m pytest -q tests/learn/test_mathematics.py -k convex
