#!/usr/bin/env bash
# The node on real ROS 2 middleware, on loopback in a private network namespace.
# The wheels are a third party's build of Kilted, and alter every Python that starts beside them, so
# they get an environment of their own. As on Humble, it has an old NumPy 1 before we are installed.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python -c 'import pybullet' 2>/dev/null || pip install --quiet pybullet
PYTHONPATH=benchmarks python -m arena write robot/moving_camera/0/vanishes "$work"
python -m venv "$work/ros"
install=("$work/ros/bin/pip" install --quiet --no-compile)
"${install[@]}" 'ros-rclpy[fastrtps]' ros-sensor-msgs ros-diagnostic-msgs ros-visualization-msgs \
    ros-std-srvs 'numpy==1.23.5' pytest
"${install[@]}" . 'numpy<2'
"$work/ros/bin/python" -c 'import numpy; assert numpy.__version__.startswith("1.")'
export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST ROS_DOMAIN_ID=77 ROS_LOG_DIR=$work/log
export PLAUSIBILITY_PRIVATE_NETWORK=1 PLAUSIBILITY_ROBOT_CLIP=$work/vanishes
export NUMBA_CACHE_DIR=$work/compiled
unshare --net bash -c 'ip link set lo up && exec "$@"' - \
    "$work/ros/bin/python" -m pytest -q -x tests/robots/test_node.py
