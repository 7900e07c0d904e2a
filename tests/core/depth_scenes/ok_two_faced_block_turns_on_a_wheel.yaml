why: A block that is red in front and white behind turns round on a potter's wheel.
scale: 0.6
fps: 20
seconds: 4.4
camera: {at: [0, -1.9, 0.5], look: [0, 0, 0.2], fov: 38}
bodies:
  wheel:
    shape: cylinder
    size: [0.6, 0.06]
    at: [0, 0]
    friction: 0.8
    moves: {during: [0.5, 3.8], turn: 180, axis: z}
  block:
    on: wheel
    at: [0.1, 0]
    parts:
      - {size: [0.24, 0.05, 0.24], at: [0, -0.025, 0], colour: red}
      - {size: [0.24, 0.05, 0.24], at: [0, 0.025, 0], colour: white}
speeds: pixels
