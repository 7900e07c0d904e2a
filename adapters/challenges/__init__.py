"""Harnesses for the IntPhys and MCS challenges."""
