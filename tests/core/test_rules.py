"""Choosing and loading rules, and what the engine makes of their evidence and their faults."""

from importlib import invalidate_caches

import pytest
from films import causes, findings, judge, rules, take

from plausibility import Config, Evidence, InputError, Reasoner, Rule, registry

BUILT_IN = {"gravity", "permanence", "constancy", "continuity", "collision"}


class SpeedLimit(Rule):
    """Nothing goes fast."""

    name = "speed_limit"
    most: float = 0.25
    seconds: float = 0.0
    excuse: str | None = None

    def watch(self, thing):
        speed, keys = abs(thing.velocity[0]), {"seconds": self.seconds, "excuse": self.excuse}
        yield Evidence(thing, f"{thing} is too fast.", speed, self.most, "speed", "m/s", **keys)


def watched(*given, name="rolls", **settings):
    return judge(take(name).observations(), Config(rules=settings), rules=given)


def names(*config, **options):
    return {rule.name for rule in Reasoner(*config, **options).rules}


def test_all_five_rules_run_by_default_and_explain_themselves():
    assert names() >= BUILT_IN
    assert all(rule.__doc__ for rule in Reasoner(rules=BUILT_IN).rules)


def test_rules_are_chosen_by_name_class_or_instance():
    assert names(rules=["gravity", SpeedLimit]) == {"gravity", "speed_limit"}
    assert names(rules="gravity") == {"gravity"}
    assert names(rules=SpeedLimit(most=1)) == {"speed_limit"}


def test_a_rule_can_be_turned_off():
    report = judge(take("vanishes").observations(), Config(rules={"permanence": False}))
    assert not findings(report) and "permanence" not in report.rule_scores


def test_evidence_over_the_limit_is_one_violation_however_long_it_lasts():
    (violation,) = watched(SpeedLimit).violations
    assert violation.rule == "speed_limit" and violation.explanation.startswith("The blue")
    (measure,) = violation.evidence
    assert (measure.name, measure.expected, measure.unit) == ("speed", 0.25, "m/s")


def test_evidence_under_the_limit_grades_the_score():
    scores = [watched(SpeedLimit(most=most)).score for most in (0.1, 0.3, 0.7, 2)]
    assert scores[0] < scores[1] < 0.5 < scores[2] < scores[3] < 1


def test_evidence_may_have_to_last():
    assert rules(watched(SpeedLimit(seconds=1))) == ["speed_limit"]
    assert rules(watched(SpeedLimit(seconds=3))) == []


def test_an_excuse_is_kept_once():
    report = watched(SpeedLimit(excuse="it is late"))
    assert report.plausible and [excuse.reason for excuse in report.excuses] == ["it is late"]


def test_the_configuration_overrules_only_the_parameters_that_it_names():
    config = Config(rules={"speed_limit": {"most": 9}})
    (rule,) = Reasoner(config, rules=[SpeedLimit(most=1, seconds=2)]).rules
    assert (rule.most, rule.seconds) == (9, 2)


class Nameless(Rule):
    def watch(self, thing):
        return ()


class Idle(Rule):
    name = "idle"


class Deaf(Rule):
    name = "deaf"

    def watch(self):
        return ()


@pytest.mark.parametrize(
    ("given", "settings", "says"),
    [
        (["gravty"], {}, "no rule 'gravty'. Did you mean 'gravity'"),
        (None, {"gravty": False}, "no rule 'gravty'. Did you mean 'gravity'"),
        ([SpeedLimit], {"speed_limit": {"mots": 1}}, "rules.speed_limit.*Did you mean 'most'"),
        ([SpeedLimit], {"speed_limit": {"most": "fast"}}, "rules.speed_limit: most.*'fast'"),
        ([SpeedLimit, SpeedLimit()], {}, "Two rules are named"),
        ([len], {}, "len is not a subclass"),
        ([Nameless], {}, "has no name"),
        ([Idle], {}, "neither watch nor judge"),
        ([Deaf], {}, r"watch\(self, thing\)"),
    ],
)
def test_a_mistake_is_refused_before_the_first_frame(given, settings, says):
    with pytest.raises(InputError, match=says):
        Reasoner(Config(rules=settings), rules=given)


FAULTS = {
    "raises": lambda thing: [1 / 0],
    "gives text": lambda thing: ["too fast"],
    "gives NaN": lambda thing: [Evidence(thing, "", float("nan"), 1)],
    "gives minus infinity over infinity": lambda thing: [Evidence(thing, "", -1e999, 1e999)],
    "has a limit of zero": lambda thing: [Evidence(thing, "", 1, 0)],
    "names no thing": lambda thing: [Evidence(thing.id, "", 2, 1)],
    "names others by id": lambda thing: [Evidence(thing, "", 2, 1, others=[thing.id])],
    "names one other without a list": lambda thing: [Evidence(thing, "", 2, 1, others=thing)],
    "excuses with True": lambda thing: [Evidence(thing, "", 2, 1, excuse=True)],
    "gives a time as its frame": lambda thing: [Evidence(thing, "", 2, 1, frame=0.35)],
    "lasts for None": lambda thing: [Evidence(thing, "", 2, 1, seconds=None)],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_rule_is_reported_and_the_others_go_on(fault):
    class Faulty(Rule):
        name = "faulty"

        def watch(self, thing):
            return FAULTS[fault](thing)

    report = watched(Faulty, "permanence", name="vanishes")
    assert rules(report) == ["permanence"] and causes(report) == {"rule_error"}
    assert len(report.diagnostics) == 1 and "'faulty'" in report.diagnostics[0].message


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a package with one entry point, as pip would."""

    def install(entry, source):
        module = f"plugin_{tmp_path.name}"
        (tmp_path / f"{module}.py").write_text(f"from plausibility import Rule\n{source}")
        info = tmp_path / "plugin-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: plugin\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[plausibility.rules]\n{entry} = {module}:Mine\n")
        monkeypatch.syspath_prepend(tmp_path)
        invalidate_caches()
        registry._installed.cache_clear()

    yield install
    registry._installed.cache_clear()


def rule_named(name):
    return f"class Mine(Rule):\n    name = {name!r}\n    def watch(self, thing): return ()"


def test_an_installed_rule_runs_with_the_others(install):
    install("mine", rule_named("mine"))
    assert judge(take("still").observations()).rule_scores.keys() >= {*BUILT_IN, "mine"}


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("import absent_module", "absent_module"),
        ("Mine = 3", "not a subclass"),
        (rule_named("other"), "calls itself 'other'"),
    ],
    ids=["import", "no rule", "name"],
)
def test_a_broken_plugin_is_named_and_can_be_turned_off(install, source, says):
    install("mine", source)
    with pytest.raises(InputError, match=f"'mine'.*{says}.*mine = false"):
        Reasoner()
    assert names(Config(rules={"mine": False})) >= BUILT_IN
    assert names(rules=["gravity"]) == {"gravity"}


def test_a_plugin_cannot_silently_replace_a_rule(install):
    install("gravity", rule_named("gravity"))
    with pytest.raises(InputError, match="another installed rule has that name"):
        Reasoner()
