"""Learns what is usual from normal recordings, and explains what is not."""

from .declared import Activity, recognise
from .detector import Options
from .episode import Episode
from .fitting import fit, update
from .grammar import Grammar
from .model import Model, choose
from .observing import observe, observe_cycles
from .watcher import Watcher

__all__ = [
    "Activity",
    "Episode",
    "Grammar",
    "Model",
    "Options",
    "Watcher",
    "choose",
    "fit",
    "observe",
    "observe_cycles",
    "recognise",
    "update",
]
