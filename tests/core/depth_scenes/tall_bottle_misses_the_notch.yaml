why: A tall bottle slides behind a wall with a deep notch in its top, and never shows in the notch.
scale: 1.2
fps: 25
seconds: 5
camera: {at: [0, -2.8, 0.45], look: [0, 0, 0.28], fov: 46, size: [420, 240]}
bodies:
  wall:
    turn: [90, 0, 0]
    at: [0, -0.49]
    moves: {during: [0.5, 1.3], turn: -90, hinge: bottom}
    parts:
      - {size: [0.36, 0.02, 0.58], at: [-0.36, 0, 0.29]}
      - {size: [0.36, 0.02, 0.24], at: [0, 0, 0.12]}
      - {size: [0.36, 0.02, 0.58], at: [0.36, 0, 0.29]}
  bottle: {shape: cylinder, size: [0.15, 0.46], at: [1.4, 0], velocity: [-0.48, 0, 0], friction: 0}
trick: {do: vanish, body: bottle, time: 2.13, seconds: 1.57}
expect: permanence or continuity
speeds: pixels
