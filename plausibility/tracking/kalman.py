"""A constant-velocity Kalman filter on real timestamps."""

from __future__ import annotations

import numpy as np
from filterpy.kalman import KalmanFilter, predict

from ..report import Vector


class Motion:
    """The three axes share one covariance, so they ride as the columns of a two-row state."""

    def __init__(self, position: Vector, sigma: float, speed: float, time: float) -> None:
        self._filter = KalmanFilter(dim_x=2, dim_z=1)
        self._filter.H[0, 0] = 1
        self._filter.inv = np.reciprocal  # of a single number, which is far quicker
        self._filter.P = np.diag([sigma**2, speed**2])
        self._x = np.array([position, (0.0, 0.0, 0.0)])
        self._time = time

    def update(self, position: Vector, sigma: float, acceleration: float, time: float) -> Vector:
        """Take a measurement, and return the velocity."""
        kalman, dt = self._filter, time - self._time
        kalman.F[0, 1] = dt
        # The noise is a kick at the step's start. A steady push would make it ring after a bounce.
        q = (acceleration * dt) ** 2
        _, kalman.P = predict(kalman.x, kalman.P, kalman.F, ((q * dt * dt, q * dt), (q * dt, q)))
        # For the gain, which the measurement does not affect. Given H, it reshapes nothing.
        kalman.R[0, 0] = sigma**2
        kalman.update(0.0, H=kalman.H)
        x = kalman.F @ self._x
        self._x, self._time = x + kalman.K * (position - x[0]), time
        vx, vy, vz = self._x[1].tolist()
        return vx, vy, vz
