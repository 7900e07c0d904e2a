"""Pages in headless Chromium, opened from files. Run by .ci/steps/browser.sh."""

import os
import shutil

import pytest
from ball_clips import GONE
from viewer_clips import BALL, MARKUP, ball, judge, staged, vanishing, with_unusual

from plausibility.adapters.viewer import write_html
from plausibility.adapters.viewer.index import Entry, write_index
from plausibility.report import Diagnostic, Excuse

api = pytest.importorskip("playwright.sync_api")
CHROMIUM = os.environ.get("PLAUSIBILITY_CHROMIUM") or shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium")
QUIET = "gpu", "quic", "background-networking", "component-update", "sync"
expect = api.expect


@pytest.fixture(scope="module")
def browser():
    with api.sync_playwright() as driver:
        flags = [f"--disable-{feature}" for feature in QUIET]
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def tab(browser):
    """Any console message, exception or request for more than a page fails the test."""
    tab, faults = browser.new_page(viewport={"width": 1366, "height": 768}, offline=True), []

    def on_request(request):
        opened = request.is_navigation_request() and request.url.startswith("file:")
        if not (opened or request.url.startswith("data:")):
            faults.append(request.url)

    tab.on("console", lambda message: faults.append(message.text))
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", on_request)
    yield tab
    tab.close()
    assert faults == []


@pytest.fixture
def show(tab, tmp_path):
    def show(*arguments, fragment="", **options):
        write_html(tmp_path / "page.html", *arguments, **options)
        tab.goto((tmp_path / "page.html").as_uri() + fragment)
        expect(tab.locator("#clock")).to_contain_text("frame")

    return show


def frame(tab):
    return int(tab.locator("#clock").inner_text().split()[-1])


def test_it_opens_on_the_ghost_where_the_ball_was(tab, show):
    show(*vanishing())
    expect(tab.locator("#camera .tag.findings")).to_contain_text("should be here")
    ghost = tab.locator("#camera path.findings.dashed").last.bounding_box()
    image = tab.locator("#camera img").bounding_box()
    x = (ghost["x"] + ghost["width"] / 2 - image["x"]) * 96 / image["width"] - 0.5
    y = (ghost["y"] + ghost["height"] / 2 - image["y"]) * 72 / image["height"] - 0.5
    assert (x, y) == pytest.approx(BALL, abs=1.5)
    expect(tab.locator("#above path.dashed").last).to_be_visible()
    assert tab.locator("#camera img").evaluate("i => i.decode().then(() => i.naturalWidth)") == 96


def test_scrubbing_changes_the_picture_the_marks_and_the_playhead(tab, show):
    def look():
        picture = tab.locator("#camera img").get_attribute("src")
        return picture, tab.inner_html("#camera svg"), tab.locator("#playhead").bounding_box()["x"]

    show(*vanishing())
    before = look()
    tab.locator("#scrubber").click(position={"x": 2, "y": 8})
    assert frame(tab) == 0
    assert all(old != new for old, new in zip(before, look(), strict=True))
    expect(tab.locator("#camera .findings")).to_have_count(0)
    lane = tab.locator(".lane.track").first
    lane.click(position={"x": lane.bounding_box()["width"] * 6.5 / 24, "y": 8})
    assert frame(tab) == 6


def test_cards_and_crops_go_to_their_moments(tab, show):
    report, frames = vanishing()
    show(with_unusual(report), frames, fragment="#frame=2")
    assert frame(tab) == 2
    tab.click(".card.impossible p")
    assert frame(tab) == GONE
    tab.click(".card.impossible .crops button >> nth=0")
    assert 0 < frame(tab) < GONE
    tab.click(".card.unusual h3 button")
    assert frame(tab) == 4
    expect(tab.locator(".card.current")).to_contain_text("never stood there")


def test_the_keyboard(tab, show):
    show(*vanishing())
    tab.focus("#scrubber")
    keys = [("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("Shift+ArrowRight", 11)]
    for key, expected in [*keys, ("Home", 0), ("n", GONE), ("End", 23), ("p", GONE)]:
        tab.keyboard.press(key)
        assert frame(tab) == expected, key
    tab.keyboard.press("Space")
    expect(tab.locator("#clock")).to_contain_text("frame 23")
    expect(tab.locator("#play")).to_have_text("Play")


def test_layers_can_be_turned_off(tab, show):
    show(*staged("continuity/ok_twins_cross"))
    for layer in ("masks", "boxes", "trails", "ids"):
        tab.keyboard.press("End")
        marks = tab.locator(f"#camera .{layer}")
        assert marks.count()
        tab.uncheck(f"[name={layer}]")
        assert set(marks.evaluate_all("all => all.map(m => getComputedStyle(m).display)")) == {
            "none"
        }


def test_a_long_recording_plays_what_it_kept(tab, show):
    frames = ball(count=1500, gone=400)
    report, logbook = judge(frames, history=200)
    show(report, frames, logbook=logbook)
    tab.click(".card p")
    for expected in (399, 398):
        tab.keyboard.press("ArrowLeft")
        assert frame(tab) == expected
    expect(tab.locator("#camera .masks").last).to_be_visible()
    expect(tab.locator(".help")).to_contain_text("of the 1,500 frames")


def test_without_frames_the_map_plays(tab, show):
    show(vanishing()[0])
    expect(tab.locator("#player #above .tag.findings")).to_be_visible()
    tab.keyboard.press("Home")
    expect(tab.locator("#above .findings")).to_have_count(0)


def test_users_text_stays_text(tab, show):
    frames = ball(names={3: MARKUP})
    report = with_unusual(judge(frames)[0], MARKUP)
    report.violations.append(report.violations[0].model_copy(update={"rule": MARKUP}))
    report.rule_scores[MARKUP] = 0.1
    report.diagnostics = [Diagnostic(cause="rule_error", frame=1, last_frame=2, message=MARKUP)]
    report.excuses = [Excuse(rule="gravity", frame=1, tracks=[], reason=MARKUP)]
    show(report, frames, title=MARKUP, notes=[MARKUP])
    assert tab.title() == f"Implausible: {MARKUP}"
    expect(tab.locator("#camera .tag.findings")).to_contain_text(MARKUP[:20])
    expect(tab.locator(".headline")).to_contain_text(MARKUP)
    expect(tab.locator("[onerror], img[src=x]")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("size", [(360, 740), (1366, 768)])
def test_the_first_screen_has_the_verdict_the_sentence_and_the_picture(tab, show, size, scheme):
    tab.set_viewport_size({"width": size[0], "height": size[1]})
    tab.emulate_media(color_scheme=scheme)
    show(*vanishing(), title="long_" * 20)
    for part in (".badge", ".headline", "#camera", "#scrubber"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=0.99)
    assert tab.evaluate("document.documentElement.scrollWidth") <= size[0]
    red = int(tab.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])
    assert (red < 128) == (scheme == "dark")


def test_the_index_sorts_and_links(tab, tmp_path):
    write_html(tmp_path / "page.html", *vanishing())
    entries = [
        Entry("run 10", "plausible", score=0.9, label=True),
        Entry("run 9", "implausible", MARKUP, score=0.1, label=False, link="page.html"),
        Entry("run 2", "plausible", score=0.75, label=False),
    ]
    write_index(tmp_path / "index.html", entries)
    tab.goto((tmp_path / "index.html").as_uri())

    def order():
        return tab.locator("tr[data-name]").evaluate_all("all => all.map(r => r.dataset.name)")

    assert order() == ["run 9", "run 2", "run 10"]
    tab.click("[data-key=score]")
    assert order() == ["run 10", "run 2", "run 9"]
    tab.click("[data-key=name]")
    assert order() == ["run 2", "run 9", "run 10"]
    expect(tab.locator("#roc polyline")).to_be_visible()
    expect(tab.locator("[onerror]")).to_have_count(0)
    tab.click("text=run 9")
    expect(tab.locator(".card")).to_be_visible()
