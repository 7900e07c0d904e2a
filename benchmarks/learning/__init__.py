"""Benchmarks of learning from normal recordings."""
