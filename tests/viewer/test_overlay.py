import numpy as np
import pytest
from ball_clips import GONE
from viewer_clips import BALL, POSE, ball, centre_of, judge, vanishing, with_unusual

from plausibility import InputError, Observation, Reasoner
from plausibility.adapters.viewer import draw, marks

ZOOM = 10


def ghost_of(picture):
    return np.array(centre_of(picture, marks.PAPER, slack=6)) / ZOOM - 0.5


@pytest.mark.parametrize("changes", [{}, {"pose": POSE}, {"rgb": None}, {"mask": None}])
def test_the_ghost_stands_where_the_ball_was(changes):
    frames = ball(**changes)
    report, _ = judge(frames)
    before, after = (draw(frames[i], report, i, width=96 * ZOOM) for i in (GONE - 1, GONE + 2))
    assert centre_of(before, marks.ALARM) is None
    assert centre_of(after, marks.ALARM) is not None
    assert ghost_of(after) == pytest.approx(BALL, abs=1.5)


def test_the_outline_follows_the_mask():
    report, frames = vanishing()
    (track,) = (track for track in report.tracks if track.role == "focus")
    picture = draw(frames[3], report, 3, width=96 * ZOOM)
    x, y = (round((BALL[0] + 0.5 + 5.4) * ZOOM), round((BALL[1] + 0.5 + 5.4) * ZOOM))
    assert centre_of(picture[y - 6 : y + 6, x - 6 : x + 6], marks.colour_of(track))


def test_the_frame_is_left_alone_and_its_size_is_kept():
    report, frames = vanishing()
    original = frames[15].rgb.copy()
    picture = draw(frames[15], report, 15)
    assert (picture.shape, picture.dtype) == (original.shape, np.uint8)
    assert (picture != original).any()
    assert (frames[15].rgb == original).all()


def test_it_draws_live():
    reasoner, alarms = Reasoner(), []
    for frame in ball():
        alarms += reasoner.step(frame)
        picture = draw(frame, reasoner.tracks, violations=alarms, width=96 * ZOOM)
        assert (centre_of(picture, marks.ALARM) is not None) == bool(alarms)
    assert ghost_of(picture) == pytest.approx(BALL, abs=1.5)


def test_what_is_unusual_is_marked_in_its_own_colour():
    frames = ball(gone=None)
    picture = draw(frames[5], with_unusual(judge(frames)[0]), 5, width=640)
    assert centre_of(picture, marks.ODD, slack=10)
    assert centre_of(picture, marks.ALARM) is None


def test_bad_arguments_are_named():
    report, frames = vanishing()
    for arguments, options, cause in [
        ((frames[0], report), {}, "index is None"),
        ((frames[0], report, 24), {}, "from 0 to 23"),
        ((frames[0], report, 0), {"width": 0}, "width is 0"),
        ((Observation(time=0, detections=[]), report, 0), {}, "give a Frame"),
    ]:
        with pytest.raises(InputError, match=cause):
            draw(*arguments, **options)


def test_tags_are_moved_off_each_other_and_a_finding_keeps_its_place():
    tags = [marks.Tag(layer, marks.PLAIN, "12", 500, 400) for layer in ("findings", "ids", "ids")]
    placed = marks.arranged(tags)
    assert placed[-1] == tags[0]
    assert np.diff(sorted(tag.y for tag in placed)).min() > marks.TAG_HEIGHT


# What each kind of dichromat sees, roughly, as a matrix on linear RGB.
@pytest.mark.parametrize(
    "eye",
    [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ],
    ids=["protan", "deutan", "tritan"],
)
def test_no_track_looks_like_a_violation_to_a_colour_blind_eye(eye):
    def seen(colour):
        linear = (np.array(list(bytes.fromhex(colour[1:]))) / 255) ** 2.2
        return 255 * (np.array(eye) @ linear).clip(0, 1) ** (1 / 2.2)

    for colour in (*marks.TRACK_COLOURS, marks.PLAIN, marks.ODD):
        assert np.linalg.norm(seen(colour) - seen(marks.ALARM)) > 60
