why: A ball is dropped into a pail behind a screen, and the pail is lifted away with it.
scale: 1.2
fps: 20
seconds: 5
camera: {at: [0, -2.3, 0.55], look: [0, 0, 0.42], size: [360, 290]}
bodies:
  pail: {shape: cup, size: [0.3, 0.26], at: [0, 0.1, 0.132]}
  arm:
    shape: pole
    rod: right
    holds: pail
    moves:
      - {during: [2.3, 3.6], by: [0.7, 0, 0.15]}
  ball: {shape: sphere, size: 0.13, at: [0, 0.1, 0.7]}
  hand: {shape: pole, holds: ball, moves: {during: [1.4, 2], release: true, by: [0, 0, 0.7]}}
  screen:
    shape: screen
    size: [0.6, 0.42]
    turn: [90, 0, 0]
    at: [0, -0.38]
    moves:
      - {during: [0.5, 1.2], turn: -90, hinge: bottom}
      - {during: [3.7, 4.4], turn: 90, hinge: bottom}
speeds: pixels
