"""Surprising trajectories: how far one path would move a topic model of the normal ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal

import numpy as np

from .data import Array
from .detector import Detector, Options, Suspect, sentence
from .dirichlet import divergence, share_out, terms
from .episode import Episode, Story
from .lessons import stories_in
from .motion_words import BINS, Vocabulary

MOST_STORIES = 1200
COPIES = 8  # blurred, of each training path
WORD_PRIOR = 0.01
TOPIC_PRIOR = 0.5
UNSEEN = 1000  # words that each topic keeps room for, beyond those seen


class Trajectories(Detector):
    name: ClassVar[str] = "trajectory"
    resolution: ClassVar[float] = 0.05
    least: ClassVar[float] = 1.5

    type: Literal["trajectory"] = "trajectory"
    vocabulary: Vocabulary | None = None  # None: nothing ever moved, which `Novelty` knows
    codes: Array = np.zeros(0)  # of the words seen, in order
    topics: Array = np.zeros(0)  # each one's Dirichlet over those words

    @classmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Trajectories:
        from scipy.sparse import csr_matrix
        from sklearn.decomposition import LatentDirichletAllocation

        stories, _ = stories_in(episodes, MOST_STORIES)
        if not stories:
            return cls()
        vocabulary, random = Vocabulary.fit(stories), np.random.default_rng(0)
        texts = [text for s in stories if len(text := vocabulary.blurred(s, random, COPIES))]
        if not texts:
            return cls()
        codes, columns = np.unique(np.concatenate(texts), return_inverse=True)
        rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
        counts = csr_matrix((np.full(len(rows), 1 / COPIES), (rows, columns)))
        lda = LatentDirichletAllocation(
            options.topics,
            doc_topic_prior=TOPIC_PRIOR,
            topic_word_prior=WORD_PRIOR,
            max_iter=12,
            mean_change_tol=0.02,
            max_doc_update_iter=30,
            random_state=0,
        )
        return cls(vocabulary=vocabulary, codes=codes, topics=lda.fit(counts).components_.round(3))

    def examine(self, episode: Episode) -> Iterator[Suspect]:
        for story in episode.stories if self.vocabulary else ():
            assert self.vocabulary
            words, times = self.vocabulary.words(story)
            if not len(words):
                continue
            codes, firsts, counts = np.unique(words, return_index=True, return_counts=True)
            surprise, parts = self.surprise(codes, counts)
            odd = np.flatnonzero(parts >= 0.6 * parts.max())
            first = odd[times[firsts[odd]].argmin()]  # where it began to stray
            moment = story.moment(times[firsts[first]])
            explain = partial(self._explain, story, int(codes[first]), moment[1], episode.posed)
            yield Suspect(float(np.log1p(surprise)), moment, [story.track], explain)

    def surprise(self, codes: Array, counts: Array) -> tuple[float, Array]:
        """The divergence of the topics' Dirichlets after a path from before; each word's part."""
        index = np.searchsorted(self.codes, codes).clip(max=len(self.codes) - 1)
        before = np.where(self.codes[index] == codes, self.topics[:, index], WORD_PRIOR)
        totals = self.topics.sum(1) + WORD_PRIOR * (UNSEEN + len(codes))
        after = before + share_out(counts, before, totals, np.full(len(totals), TOPIC_PRIOR))
        # Words that the path lacks can be merged into one without changing the divergence.
        rest = (totals - before.sum(1))[:, None]
        nats = divergence(np.hstack([after, rest]), np.hstack([before, rest])).sum()
        return max(float(nats), 0.0), terms(after, before).sum(0)

    def _explain(self, story: Story, code: int, time: float, posed: bool) -> str:
        assert self.vocabulary
        place = ", ".join(f"{np.interp(time, story.times, axis):.2f}" for axis in story.places.T)
        where = f"({place}) m" + " right of, ahead of and above the camera" * (not posed)
        often = "seldom" if code in self.codes else "never"
        return sentence(
            f"{story} took an unusual route: at {time:.1f} s, at {where}, it "
            f"{self.vocabulary.phrase(code, posed)}, which normal objects {often} "
            f"{'do' if code < BINS**2 else 'do there'}"
        )
