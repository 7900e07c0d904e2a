import pytest
from viewer_clips import ball, judge, staged

from plausibility import InputError
from plausibility.adapters.viewer import rows
from plausibility.adapters.viewer.excerpts import choose_frames
from plausibility.adapters.viewer.story import Story
from plausibility.adapters.viewer.summary import Summary


@pytest.mark.parametrize("scene", ["continuity/ok_twins_cross", "permanence/gone_behind_a_screen"])
def test_a_logbook_gives_what_an_endless_history_would(scene):
    whole, frames = staged(scene)
    report, logbook = judge(frames, history=24)
    assert logbook.copied >= len(frames) - 24 > 0
    assert len(list(rows(report))) < len(list(rows(whole)))
    assert list(rows(report, logbook=logbook)) == list(rows(whole))
    assert Story.of(report, logbook).surprise(report) == Story.of(whole).surprise(whole)


def test_a_logbook_of_another_stream_is_refused():
    with pytest.raises(InputError, match="logbook has 5 frames"):
        list(rows(judge(ball(8))[0], logbook=judge(ball(5))[1]))


def test_the_stretch_around_a_finding_is_kept_with_a_sample_of_the_rest():
    report, logbook = judge(ball(count=900, gone=300), history=100)
    summary = Summary(report, logbook)
    kept = choose_frames(summary.story, [(c.finding, c.views) for c in summary.cards], 120)
    assert len(kept) <= 120
    assert {0, *range(285, 316), 899} <= kept
    assert [run.state for run in summary.timeline.lanes[0].runs] == ["seen", "missing"]
