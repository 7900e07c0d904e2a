why: A ball is dropped behind a screen onto a slot half as wide as itself, and is found beneath it.
scale: 0.6
fps: 50
seconds: 4.4
camera: {at: [-0.1, -2.2, 0.85], look: [0, 0, 0.5], fov: 54, size: [340, 340]}
bodies:
  shelf:
    at: [0, 0.1]
    fixed: true
    colour: peru
    parts:
      - {size: [0.5, 0.4, 0.04], at: [-0.31, 0, 0.4]}
      - {size: [0.5, 0.4, 0.04], at: [0.31, 0, 0.4]}
      - {size: [0.05, 0.4, 0.38], at: [-0.535, 0, 0.19]}
      - {size: [0.05, 0.4, 0.38], at: [0.535, 0, 0.19]}
      - {size: [1.12, 0.03, 0.42], at: [0, 0.215, 0.21], colour: wheat}
  ball: {shape: sphere, size: 0.24, at: [0, 0.1, 1.02], colour: teal}
  hand: {shape: pole, holds: ball, moves: {during: [1.8, 2.4], release: true, by: [0, 0, 0.6]}}
  screen:
    shape: screen
    size: [0.66, 0.74]
    at: [1.05, -0.25, 0.375]
    rod: right
    moves:
      - {during: [0.6, 1.5], by: [-1.05, 0, 0]}
      - {during: [2.9, 3.8], by: [1.05, 0, 0]}
trick: {do: pass_through, body: ball, through: shelf}
expect: collision or continuity
speeds: pixels
