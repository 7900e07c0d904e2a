import re
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest
from viewer_clips import MARKUP, ball, judge, staged, vanishing, with_unusual

from plausibility import Camera, Detection, InputError, Observation, Report
from plausibility.adapters.viewer import write_html
from plausibility.adapters.viewer.index import Entry, roc_curve, write_index
from plausibility.adapters.viewer.summary import Summary
from plausibility.report import Excuse, Merge


class Text(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.words, self.tags = "", []
        self.feed(re.sub(r"(?s)<(script|style).*?</\1>", "", html))
        self.words = " ".join(self.words.split())

    def handle_data(self, data):
        self.words += data

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)


def page(tmp_path, *arguments, **options):
    write_html(tmp_path / "page.html", *arguments, **options)
    return (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_card_has_the_sentence_the_evidence_and_two_crops(tmp_path):
    report, frames = vanishing()
    (card,) = re.findall(r"(?s)<article.*?</article>", page(tmp_path, report, frames))
    text = Text(card)
    assert report.violations[0].explanation in text.words
    assert re.search("Before .* should be here.* After .* expected .* observed", text.words)
    assert text.tags.count("img") == 2


def test_the_before_crop_is_not_of_a_sliver():
    report, _ = staged("permanence/rolls_in_and_is_gone")
    summary = Summary(report)
    card = summary.cards[0]
    seen = [s for s in summary.story.tracks[card.finding.tracks[0]].states if s.box]
    widths = {state.frame: state.box[2] - state.box[0] for state in seen}
    assert widths[card.views.before] > 0.6 * max(widths.values()) > widths[seen[-1].frame]
    assert card.views.after >= card.finding.frame


def test_a_plausible_page_says_what_was_checked_and_what_excused_it(tmp_path):
    frames = ball(gone=None)
    report, _ = judge(frames)
    report.excuses = [Excuse(rule="collision", frame=3, tracks=[3], reason="it was pushed")]
    track = next(track for track in report.tracks if track.role == "focus")
    track.merges = [Merge(frame=9, absorbed=7, votes=11, pairs=12)]
    words = Text(page(tmp_path, report, frames)).words
    for expected in ("Plausible", "Nothing appears or vanishes", "it was pushed", "11 of 12 pairs"):
        assert expected in words


def test_poor_data_is_not_shown_as_plausible(tmp_path):
    frames = ball(count=1)
    words = Text(page(tmp_path, judge(frames)[0], frames)).words
    assert "Inconclusive" in words
    assert "Plausible" not in words
    assert "✓" not in words


def test_boxes_without_pixels_get_a_page_too(tmp_path):
    box = Detection(center=(0, 0, 1), extent=(0.2, 0.2, 0.2), label="crate")
    moments = [Observation(time=n / 10, detections=[box], complete=True) for n in range(12)]
    report, _ = judge(moments)
    assert report.violations[0].explanation in Text(page(tmp_path, report)).words
    with pytest.raises(InputError, match="made of Frames"):
        write_html(tmp_path / "other.html", report, moments)


@pytest.mark.parametrize(("count", "cause"), [(0, "but 0 were"), (5, "but 5"), (30, "but more")])
def test_other_frames_than_were_judged_are_refused(tmp_path, count, cause):
    with pytest.raises(InputError, match=cause):
        write_html(tmp_path / "page.html", vanishing()[0], ball(count))
    assert not list(tmp_path.iterdir())


def test_200_frames_of_pure_noise_stay_under_5_mb(tmp_path):
    frames = ball(count=200, gone=190)
    report, _ = judge(frames)
    camera = Camera(width=672, height=504, fx=560, fy=560, cx=335.5, cy=251.5)
    noise = np.random.default_rng(0).integers(0, 256, (504, 672, 3), np.uint8)
    large = {"camera": camera, "depth": np.ones((504, 672), np.uint16), "mask": noise[..., 0]}
    filmed = (replace(f, rgb=np.roll(noise, n, 0), **large) for n, f in enumerate(frames))
    assert 3e6 < len(page(tmp_path, report, filmed).encode()) < 5e6


def test_a_notebook_shows_a_saved_report_without_scripts_or_leaking_styles():
    report = with_unusual(vanishing()[0], MARKUP)
    html = Report.model_validate_json(report.model_dump_json())._repr_html_()
    text = Text(html)
    assert report.violations[0].explanation in text.words
    assert MARKUP in text.words
    assert "should be here" in text.words
    assert "<script" not in html
    assert "img" not in text.tags
    css = re.sub(r"(?s)/\*.*?\*/", "", re.search(r"(?s)<style>(.*?)</style>", html)[1])
    selectors = [selector.strip() for selector in re.findall(r"([^{}]+)\{", css)]
    assert {s for s in selectors if not s.startswith((".plausibility", "@media"))} == set()


def test_the_roc_curve_is_that_of_scikit_learn():
    metrics = pytest.importorskip("sklearn.metrics")
    scores = np.random.default_rng(1).integers(0, 8, 60) / 8  # with ties
    possible, impossible = (scores[:25] + 0.125).tolist(), scores[25:].tolist()
    x, y, _ = metrics.roc_curve(
        [0] * 25 + [1] * 35, -np.array(possible + impossible), drop_intermediate=False
    )
    assert np.allclose(roc_curve(possible, impossible), np.c_[x, y])


def test_the_index_counts_only_what_is_labelled_and_judged(tmp_path):
    def index(entries):
        write_index(tmp_path / "index.html", entries)
        return Text((tmp_path / "index.html").read_text(encoding="utf-8")).words

    rest = [Entry("free", "plausible", score=0.8), Entry("broken", "not judged", label=False)]
    assert "ROC" not in index(rest)
    assert "labels" not in index(rest)
    cases = [(0.1, False)] * 3 + [(0.7, False)] * 2 + [(0.2, True)] + [(0.9, True)] * 4
    labelled = [
        Entry("clip", "plausible" if score > 0.5 else "implausible", score=score, label=label)
        for score, label in cases
    ]
    words = index(rest + labelled)
    for figure in ("7 of 10", "3 caught", "2 missed", "1 false alarm", "4 passed", "area 0.920"):
        assert figure in words
    assert words.count("Wrong") == 3
    assert "ROC" not in index(labelled[:5])
