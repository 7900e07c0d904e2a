"""Collects scene files as tests."""
