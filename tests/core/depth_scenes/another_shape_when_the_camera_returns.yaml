why: The camera tracks along a shelf and back, and the cube at its end has become a ball.
scale: 3.3
fps: 12
seconds: 4.2
camera:
  at: [-0.8, -1.5, 0.7]
  look: [-0.8, 0, 0.3]
  fov: 50
  moves:
    - {during: [0.4, 1.8], at: [0.7, -1.5, 0.7], look: [0.7, 0, 0.3]}
    - {during: [2.1, 3.6], at: [-0.7, -1.5, 0.75], look: [-0.75, 0, 0.3]}
bodies:
  shelf: {size: [2.5, 0.35, 0.22], fixed: true}
  thing: {size: 0.2, colour: crimson, at: [-0.9, 0], on: shelf}
  vase: {shape: cylinder, size: [0.14, 0.28], at: [-0.25, 0], on: shelf}
  hat: {shape: cone, size: 0.22, at: [0.7, 0], on: shelf}
trick: {do: swap, body: thing, time: 1.95, into: {shape: sphere, size: 0.2}}
expect: constancy or permanence
speeds: pixels
