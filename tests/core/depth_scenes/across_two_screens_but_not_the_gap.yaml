why: A ball rolls behind one screen and out from another without crossing the gap, and the screens hide no second ball.
scale: 4
fps: 10
seconds: 5.2
camera: {at: [0.15, -2.6, 0.7], look: [0, 0, 0.25], fov: 56, size: [480, 270]}
bodies:
  ball: {shape: sphere, size: 0.17, at: [1.2, 0], velocity: [-0.48, 0, 0], colour: gold}
  first:
    shape: screen
    size: [0.38, 0.4]
    at: [0.38, -0.22, 0.65]
    colour: navy
    moves:
      - {during: [0.4, 1], by: [0, 0, -0.445]}
      - {during: [4.2, 4.8], by: [0, 0, 0.445]}
  second: {like: first, at: [-0.35, -0.22, 0.65]}
trick: {do: vanish, body: ball, time: 1.67, seconds: 1.66}
expect: continuity or permanence
speeds: pixels
