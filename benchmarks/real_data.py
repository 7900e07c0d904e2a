"""The reasoner on three recordings that other people made. Exits 1 if a verdict is not as expected.

python benchmarks/real_data.py DATA_DIR

DATA_DIR holds these, which keep their own licences and are not part of this repository:

intphys/train/05309  a training clip of IntPhys 2019 (Riochet et al., arXiv:1803.07616), from
                     JerryLingjieMei/ADEPT-Model-Release, data_sample/int_phys
visp-desk            rbt/sequence of lagadic/visp-images (Samuel Felton and the ViSP team, Inria),
                     with model-made masks of its first frames in derived_masks/
ai2thor-cups         experiments/cognitive-battery/data of probcomp/bayes3d (Khaled Shehada)
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image

from plausibility import Camera, Frame, Reasoner
from plausibility.adapters.recordings.layouts import open_recording

FPS = 30  # the cups' authors say so; the desk's rate is not recorded
SKYLIGHT = 19.8  # metres; the far plane of AI2-THOR


def picture(path):
    return np.asarray(Image.open(path))


def visp_desk(folder, posed):
    sequence = folder / "rbt" / "sequence"
    lens = json.loads((sequence / "cam.json").read_text())
    camera = Camera(*(lens[key] for key in ("w", "h", "px", "py", "u0", "v0")))
    boards = json.loads((sequence / "apriltag_data.json").read_text())["grid"]
    for index, mask in enumerate(sorted((folder / "derived_masks").glob("mask_*.png"))):
        yield Frame(
            depth=np.load(sequence / f"depth_image_{index:04}.npz")["data"],
            depth_scale=lens["depthScale"],
            mask=picture(mask),
            rgb=picture(sequence / f"color_image_{index:04}.png"),
            camera=camera,
            time=index / FPS,
            pose=np.linalg.inv(boards[index]) if posed else None,  # the board lies on the desk
        )


def ai2thor_cups(folder):
    videos, camera = folder / "videos", Camera(300, 300, 150, 150, 149.5, 149.5)
    for index in range(len(list((videos / "depths").glob("*.npy")))):
        depth = np.load(videos / "depths" / f"frame_{index}.npy")
        yield Frame(
            depth=np.where(depth > SKYLIGHT, np.inf, depth),
            mask=np.load(videos / "segmented" / f"frame_{index}.npy"),
            rgb=picture(videos / "frames" / f"frame_{index}.jpeg"),
            camera=camera,
            time=index / FPS,
        )


def focus(report):
    return [track for track in report.tracks if track.role == "focus"]


def plausible(report):
    return report.plausible


def plausible_with_one_object(report):
    return report.plausible and len(focus(report)) == 1


def only_gravity_or_collision(report):
    rules = {violation.rule for violation in report.violations}
    return bool(rules) and rules <= {"gravity", "collision"}


def show(report):
    verdict = f"plausible {report.plausible}, conclusive {report.conclusive}"
    print(f"  {verdict}, score {report.score:.2f}, {report.frames} frames")
    for violation in report.violations:
        print(f"  {violation.rule} at frame {violation.frame}: {violation.explanation}")
    doubted = Counter()
    for doubt in report.diagnostics:
        doubted[doubt.cause] += doubt.last_frame - doubt.frame + 1
    for cause, frames in doubted.items():
        first = next(doubt for doubt in report.diagnostics if doubt.cause == cause)
        print(f"  {cause}, {frames} times from frame {first.frame}: {first.message}")
    for track in focus(report):
        seen = [state for state in track.states if state.pixel]
        extent = np.median([state.extent for state in seen], axis=0).round(3)
        print(
            f"  focus track {track.id}: seen in {len(seen)} of frames {seen[0].frame} to "
            f"{seen[-1].frame}, first at pixel {seen[0].pixel}, extent {extent} m"
        )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA_DIR")
    data = parser.parse_args().data
    cases = {
        "intphys": (open_recording(data / "intphys/train/05309"), plausible_with_one_object),
        "visp-desk with poses": (visp_desk(data / "visp-desk", True), plausible),
        "visp-desk without poses": (visp_desk(data / "visp-desk", False), plausible),
        "ai2thor-cups": (ai2thor_cups(data / "ai2thor-cups"), only_gravity_or_collision),
    }
    missed = 0
    for name, (frames, expected) in cases.items():
        reasoner = Reasoner()
        for frame in frames:
            reasoner.step(frame)
        report = reasoner.finish()
        met = expected(report)
        print(f"{name}: {'' if met else 'NOT '}{expected.__name__.replace('_', ' ')}")
        show(report)
        missed += not met
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
