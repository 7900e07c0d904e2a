"""Turning frames and boxes into the 3D sightings that the tracker follows."""
