"""From sightings to tracks: Kalman tracklets, then merging by vote."""
