#!/usr/bin/env bash
# A scene of the arena's robot suite by every route, and masks from the real supervision.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python -c 'import pybullet' 2>/dev/null || pip install --quiet pybullet
# Apart, and without its own OpenCV, which would overwrite ours.
pip install --quiet --no-deps --target "$work/packages" supervision
pip install --quiet --target "$work/packages" defusedxml pydeprecate requests tqdm
python -c 'import matplotlib' 2>/dev/null || pip install --quiet matplotlib
PYTHONPATH=benchmarks python -m arena write robot/moving_camera/0/vanishes "$work"
export PYTHONPATH=$work/packages PLAUSIBILITY_ROBOT_CLIP=$work/vanishes
python -c 'import pycocotools, rosbags, supervision'
python -m pytest -q tests/robots -k '(test_routes and not ball) or supervision'
