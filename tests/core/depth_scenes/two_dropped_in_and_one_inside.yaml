why: Two balls are dropped into a box, and a look inside finds one.
scale: 0.5
fps: 30
seconds: 3.8
camera:
  at: [0, -2, 0.65]
  look: [0, 0, 0.35]
  fov: 50
  moves: {during: [2, 3.2], at: [0, -0.25, 1.7], look: [0, 0, 0.1]}
bodies:
  box: {shape: bin, size: [0.55, 0.42, 0.28], wall: 0.02, fixed: true}
  first: {shape: sphere, size: 0.15, colour: gold, at: [-0.12, 0.03, 0.6]}
  second: {like: first, at: [0.13, 0.03, 0.6]}
  left: {shape: pole, rod: left, holds: first, moves: {during: [0.4, 1], release: true, by: [-1.2, 0, 0]}}
  right: {shape: pole, rod: right, holds: second, moves: {during: [1.1, 1.7], release: true, by: [1.2, 0, 0]}}
trick: {do: vanish, body: first, time: 1.7}
expect: permanence
speeds: pixels
