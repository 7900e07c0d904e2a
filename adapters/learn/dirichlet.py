"""Dirichlet distributions: their divergence, and one document's posterior in a topic model."""

from __future__ import annotations

import numpy as np
from scipy.special import digamma, gammaln

from .data import Array


def divergence(after: Array, before: Array) -> Array:
    """KL(Dirichlet(after) || Dirichlet(before)) in nats, along the last axis."""
    return np.asarray(terms(after, before).sum(-1) - terms(after.sum(-1), before.sum(-1)))


def terms(after: Array, before: Array) -> Array:
    """Each coordinate's part in it: the divergence between two gamma distributions."""
    return np.asarray(gammaln(before) - gammaln(after) + (after - before) * digamma(after))


def share_out(counts: Array, topics: Array, totals: Array, prior: Array) -> Array:
    """How a document's word `counts` divide among the topics, by LDA's variational update.

    `topics` holds each topic's Dirichlet at those words, and `totals` its sum over all words.
    """
    logs = digamma(topics) - digamma(totals)[:, None]
    likelihood = np.exp(logs - logs.max(0)) + 1e-100
    mixture = prior + counts.sum() / len(prior)
    for _ in range(50):
        shares = likelihood * np.exp(digamma(mixture))[:, None]
        shares *= counts / shares.sum(0)
        mixture, last = prior + shares.sum(1), mixture
        if np.abs(mixture - last).max() < 1e-2:
            break
    return np.asarray(shares)
