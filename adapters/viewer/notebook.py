"""A report in a notebook: no script, and styles that touch nothing outside it."""

from __future__ import annotations

from plausibility.report import Report

from .markup import render
from .summary import Summary, scale_bar


def report_html(report: Report) -> str:
    summary = Summary(report)
    view = summary.map()
    marks = summary.annotator.above(summary.opening, view, None)
    return render("notebook.html", s=summary, map=view, bar=scale_bar(view), marks=marks, notes=())
