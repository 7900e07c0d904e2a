"""Each piece of mathematics against values that were found another way."""

from itertools import combinations, product

import numpy as np
import pytest
from scipy import stats

from plausibility.adapters.learn.calibration import thresholds
from plausibility.adapters.learn.dirichlet import divergence, share_out
from plausibility.adapters.learn.dominant_sets import dominant_sets
from plausibility.adapters.learn.ellipsoid import Ellipsoid, KernelEllipsoid, soft_caps
from plausibility.adapters.learn.trajectories import TOPIC_PRIOR, UNSEEN, WORD_PRIOR, Trajectories

TIGHT = {"tolerance": 1e-5, "steps": 50_000}


def cloud(count=40, seed=0):
    random = np.random.default_rng(seed)
    return random.standard_normal((count, 3)) @ random.standard_normal((3, 3)) + (5, -2, 1)


def form(ellipsoid):
    return ellipsoid.whitener @ ellipsoid.whitener.T


def test_a_box_is_covered_by_the_ellipsoid_through_its_corners():
    half = np.array([1.0, 2.0, 5.0])
    inside = np.random.default_rng(0).uniform(-1, 1, (30, 3))
    points = np.vstack([list(product((-1, 1), repeat=3)), inside]) * half + 7
    found = Ellipsoid.around(points, **TIGHT)
    assert found.center == pytest.approx([7, 7, 7], abs=1e-3)
    assert form(found) == pytest.approx(np.diag(1 / (3 * half**2)), abs=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_the_ellipsoid_is_a_convex_solver_s(seed):
    cp = pytest.importorskip("cvxpy")
    points = cloud(seed=seed)
    a, b = cp.Variable((3, 3), PSD=True), cp.Variable(3)
    cp.Problem(cp.Maximize(cp.log_det(a)), [cp.norm(a @ p + b) <= 1 for p in points]).solve(
        "CLARABEL"
    )
    found = Ellipsoid.around(points, **TIGHT)
    assert found.center == pytest.approx(-np.linalg.solve(a.value, b.value), abs=2e-3)
    assert form(found) == pytest.approx(a.value @ a.value, rel=2e-3, abs=1e-3)


@pytest.mark.parametrize("ridge", [0, 0.3])
def test_the_soft_ellipsoid_is_a_convex_solver_s(ridge):
    cp = pytest.importorskip("cvxpy")
    points, cap = cloud(), 1 / (0.24 * 40)
    # The primal: pay for the radius, for each point's slack beyond it and for the ridge.
    a, b = cp.Variable((3, 3), PSD=True), cp.Variable(3)
    radius, slack = cp.Variable(), cp.Variable(40, nonneg=True)
    inside = [cp.sum_squares(a @ p + b) <= radius + slack[i] for i, p in enumerate(points)]
    cost = radius + cap * cp.sum(slack) + ridge * cp.sum_squares(a) - 2 * cp.log_det(a)
    cp.Problem(cp.Minimize(cost), inside).solve("CLARABEL")
    found = Ellipsoid.around(points, cap, ridge, **TIGHT)
    expected = ((points @ a.value + b.value) ** 2).sum(1) / radius.value
    assert found.distance(points) == pytest.approx(expected, rel=0.01, abs=0.005)


@pytest.mark.parametrize("nu", [0, 0.05, 0.2])
def test_the_soft_form_leaves_out_a_share_nu(nu):
    points = cloud(400)
    distances = Ellipsoid.around(points, soft_caps(nu, np.zeros(400))).distance(points)
    assert nu - 0.01 <= (distances > 1 + 1e-9).mean() <= nu


def test_the_soft_form_keeps_a_small_group():
    points = np.vstack([cloud(400), cloud(4, seed=1) + 30])
    alone, grouped = np.zeros(404), np.arange(404) >= 400
    assert (Ellipsoid.around(points, soft_caps(0.1, alone)).distance(points[400:]) > 1.1).all()
    assert (Ellipsoid.around(points, soft_caps(0.1, grouped)).distance(points[400:]) < 1.1).all()


def test_the_kernel_form_is_the_ellipsoid_of_the_full_gram_matrix():
    points, queries = cloud(25), cloud(10) + 0.7
    every = np.vstack([points, queries])
    gram = np.exp(-((every[:, None] - every) ** 2).sum(-1) / (2 * 1.5**2))
    values, vectors = np.linalg.eigh(gram)
    mapped = vectors * np.sqrt(values.clip(0))  # exact coordinates for these 35 points
    expected = Ellipsoid.around(mapped[:25], ridge=0.01, **TIGHT).distance(mapped[25:])
    found = KernelEllipsoid.around(points, ridge=0.01, width=1.5, **TIGHT).distance(queries)
    assert found == pytest.approx(expected, rel=1e-3)


def test_only_the_kernel_form_sees_the_hole_in_a_ring():
    angles = np.linspace(0, 2 * np.pi, 300)
    ring, hole = np.column_stack([np.cos(angles), np.sin(angles)]), np.zeros((1, 2))
    assert Ellipsoid.around(ring).distance(hole) < 0.1
    assert KernelEllipsoid.around(ring, width=0.5).distance(hole) > 2


@pytest.mark.parametrize(
    ("after", "before"),
    [([3, 1, 7], [1, 1, 1]), ([0.9, 4.5, 2, 12], [0.5, 0.5, 2, 3]), ([2, 2], [30, 0.1])],
)
def test_the_divergence_is_what_sampling_gives(after, before):
    p, q = stats.dirichlet(after), stats.dirichlet(before)
    samples = p.rvs(200_000, random_state=0).T
    ratios = p.logpdf(samples) - q.logpdf(samples)
    found = divergence(np.array(after, float), np.array(before, float))
    assert found == pytest.approx(ratios.mean(), abs=4 * stats.sem(ratios))


def test_a_document_is_shared_out_as_scikit_learn_does():
    decomposition = pytest.importorskip("sklearn.decomposition")
    random = np.random.default_rng(0)
    themes = random.dirichlet(np.full(20, 0.2), 3)
    texts = np.array([random.multinomial(40, m @ themes) for m in random.dirichlet([0.5] * 3, 60)])
    lda = decomposition.LatentDirichletAllocation(3, doc_topic_prior=0.5, random_state=0).fit(texts)
    for text, expected in zip(texts[:10], lda.transform(texts[:10]), strict=True):
        shares = share_out(text, lda.components_, lda.components_.sum(1), np.full(3, 0.5))
        assert (0.5 + shares.sum(1)) / 41.5 == pytest.approx(expected, abs=0.01)


def test_surprise_over_a_path_s_own_words_is_that_over_the_whole_vocabulary():
    topics = np.random.default_rng(0).gamma(0.5, 8, (4, 30)) + WORD_PRIOR
    codes, counts = np.array([3, 17, 99]), np.array([2, 5, 1])  # the last was never seen
    found, parts = Trajectories(codes=np.arange(30), topics=topics).surprise(codes, counts)
    before = np.hstack([topics, np.full((4, UNSEEN + 3), WORD_PRIOR)])
    text = np.bincount(codes, counts, before.shape[1])
    after = before + share_out(text, before, before.sum(1), np.full(4, TOPIC_PRIOR))
    assert found == pytest.approx(divergence(after, before).sum())
    assert parts[2] > 2


def test_the_first_dominant_set_of_a_plain_graph_is_its_largest_clique():
    graph = np.zeros((12, 12))
    for group in ([0, 3, 5, 8, 9], [1, 2, 4], [6, 7]):
        graph[np.ix_(group, group)] = 1
    graph[0, 1] = graph[1, 0] = graph[4, 6] = graph[6, 4] = 1
    subsets = (list(s) for size in range(2, 7) for s in combinations(range(12), size))
    largest = max((s for s in subsets if graph[np.ix_(s, s)].all()), key=len)
    found = [members.tolist() for members, _ in dominant_sets(graph, np.ones(12))]
    assert found == [largest, [1, 2, 4], [6, 7]]


def test_a_vertex_with_copies_counts_as_those_copies():
    graph, copies = np.array([[1, 0.9, 0.1], [0.9, 1, 0.2], [0.1, 0.2, 1]]), np.array([3, 2, 1])
    owners = np.repeat(range(3), copies)
    members, weights = next(dominant_sets(graph[np.ix_(owners, owners)], np.ones(6)))
    merged = next(dominant_sets(graph, copies))[1]
    assert merged == pytest.approx(np.bincount(owners[members], weights), abs=1e-3)


@pytest.mark.parametrize(("count", "share"), [(50, 0.05), (200, 0.05), (100, 0.2)])
def test_thresholds_together_flag_the_share_that_was_set(count, share):
    random = np.random.default_rng(0)

    def scores(rows):
        common = random.standard_normal(rows)
        columns = [common, common + random.standard_normal(rows), random.lognormal(size=rows)]
        return np.column_stack([*columns, random.exponential(size=rows), np.zeros(rows)])

    fresh = scores(20_000)
    limits = [thresholds(scores(count), np.full(5, 0.01), share) for _ in range(40)]
    flagged = np.mean([(fresh > limit).any(1).mean() for limit in limits])
    assert flagged == pytest.approx(share, abs=0.02)
