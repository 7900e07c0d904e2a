why: A block that is blue on one side and yellow on the other is turned round by a rod while a screen passes.
scale: 0.6
fps: 24
seconds: 4.4
camera: {at: [0.5, -2, 0.75], look: [0, 0, 0.2], fov: 44, size: [360, 260], posed: false}
bodies:
  block:
    at: [0, 0, 0.122]
    parts:
      - {size: [0.28, 0.07, 0.24], at: [0, -0.035, 0], colour: blue}
      - {size: [0.28, 0.07, 0.24], at: [0, 0.035, 0], colour: yellow}
  hand: {shape: pole, holds: block, moves: {during: [0.4, 3.9], turn: 180, axis: z}}
  screen: {shape: screen, size: [0.45, 0.45], at: [-0.65, -0.45, 0.23], moves: {during: [1.2, 3.6], by: [1.5, 0, 0]}}
speeds: pixels
