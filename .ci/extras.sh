#!/usr/bin/env bash
# Each extra for users installs with no other, and then does its job.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset PYTHONPATH NUMBA_CACHE_DIR
mkdir "$work/checkout"
cp -r LICENSE README.md pyproject.toml plausibility rules adapters "$work/checkout"
cp -r tests fixtures "$work"
cd "$work"
python -m venv base
base/bin/pip install --quiet --no-compile ./checkout
packages='import sysconfig; print(sysconfig.get_path("purelib"))'

# alone EXTRA [PIN]: runs the script on standard input, in a layer over the plain install.
alone() {
    base/bin/python -m venv --without-pip "$1"
    base/bin/python -c "$packages" >"$("$1/bin/python" -c "$packages")/base.pth"
    "$1/bin/python" -m pip install --quiet --no-compile "plausibility[$1]" "${@:2}" </dev/null
    PYTHONPATH=tests "$1/bin/python" -
    rm -rf "$1"
    echo "The extra $1 works alone."
}

alone testing <<'END'
from plausibility.adapters.testing import assert_scene
assert_scene("fixtures/permanence/vanishes_in_view.yaml")
END
alone ros <<'END'
from pathlib import Path
from robot_files import ball_frames, judge, write_bag
from plausibility.adapters.recordings.layouts import open_recording
bag = write_bag(Path("run.mcap"), lambda messages: messages.stream(ball_frames()))
assert not judge(open_recording(bag)).plausible
END
alone learn <<'END'
from robot_files import ball_frames
from plausibility.adapters.learn import fit, observe
assert fit([observe(ball_frames(vanishes=False))] * 30).kinds
END
alone rerun <<'END'
from pathlib import Path
from robot_files import ball_frames, judge
from plausibility.adapters.viewer import write_rerun
write_rerun(Path("run.rrd"), judge(ball_frames()), ball_frames())
assert Path("run.rrd").stat().st_size
END
# steps/ray.sh starts a cluster, and steps/embeddings.sh checks what the network sees.
alone ray <<'END'
import ray
from plausibility.adapters.batch.judging import Judging
assert ray.cloudpickle.loads(ray.cloudpickle.dumps(Judging())) == Judging()
END
alone embeddings torch==2.13.0 <<'END'
from robot_files import ball_frames
from plausibility.adapters.embeddings import ResNetLikeness
assert ResNetLikeness().embed(ball_frames()[0].rgb).any()
END
