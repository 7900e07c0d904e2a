"""Runs one job over many inputs: in parallel, saved as it goes, and in a fixed order."""
