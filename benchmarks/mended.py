"""Noisy scenes that are hard to judge, one for each cause. Exits 1 if a verdict is wrong.

python benchmarks/mended.py
"""

from arena.catalog import matched_set
from arena.judge import judge

SCENES = {
    "clutter/80/vanishes": "noise makes a neighbour pass for a hand",
    "clutter/94/moved": "only its top showed until it was picked up",
    "clutter/120/moved": "its stem is hidden under its head",
    "clutter/127/taken_away": "a hand lifts it under a new track",
    "clutter/146/moved": "a wrist hides the link to its palm",
    "cover/123/changed": "the new shape fits the old one only if that had toppled",
    "drop/18/hangs": "the ball inherits the gripper's track",
    "drop/89/rolls_off": "it bounces between two frames",
    "drop/131/falls": "it leaves the hand under a new track",
    "drop/141/rolls_off": "it drops behind the table's edge",
    "drop/202/falls": "fingers cut into its outline until it fell",
    "moving_camera/92/changes": "its colour changes while noise blurs its shape",
    "moving_camera/150/tour": "one frame shows a small thing's place empty",
    "push/100/pushed": "two boxes swap tracks under one mask",
    "push/113/early": "its mask is missed just after it sets off",
    "push/202/pushed": "its first masks are halves",
    "roll_behind/86/comes_out": "it creeps out so slowly that it passes for still",
    "roll_behind/135/comes_out": "it comes out in two masks",
    "roll_behind/203/comes_out": "two screens begin under one mask",
    "roll_behind/224/changed": "a stray mask has its old colour",
    "stack/104/topples": "it pauses on an edge",
    "stack/131/topples": "it leans, with its foot out of sight",
}


def main():
    wrong = 0
    for scene, cause in SCENES.items():
        name = f"robot/{scene}"
        result = judge(name, matched_set(name.rpartition("/")[0])[name])
        right = not result.error and result.said_plausible == result.plausible
        print("ok" if right else "WRONG", name, f"({cause})", flush=True)
        wrong += not right
    raise SystemExit(wrong > 0)


if __name__ == "__main__":
    main()
