"""Readers of recordings, one module a layout."""
