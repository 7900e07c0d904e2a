why: A puck hits its hidden double, which comes out early, and the screen falls to show the first.
scale: 0.9
fps: 30
seconds: 4
camera: {at: [0, -2.3, 0.7], look: [0, 0, 0.12], size: [400, 220]}
bodies:
  first: {shape: cylinder, size: [0.2, 0.12], colour: purple, at: [-1.3, 0], velocity: [0.6, 0, 0], friction: 0, bounce: 0.9}
  second: {like: first, at: [0.1, 0], velocity: [0, 0, 0]}
  screen:
    shape: screen
    size: [0.66, 0.32]
    turn: [90, 0, 0]
    at: [0, -0.36]
    moves:
      - {during: [0.4, 1], turn: -90, hinge: bottom}
      - {during: [3, 3.6], turn: 90, hinge: bottom}
speeds: pixels
