why: The last of a row of dominoes falls a while after the first, through others that a strip hides.
scale: 0.3
fps: 60
seconds: 2.6
camera: {at: [0.1, -2.2, 0.7], look: [0, 0, 0.15], fov: 50, size: [400, 240]}
bodies:
  a: {size: [0.05, 0.18, 0.32], colour: ivory, at: [-0.5, 0]}
  b: {like: a, at: [-0.3, 0]}
  c: {like: a, at: [-0.1, 0]}
  d: {like: a, at: [0.1, 0]}
  e: {like: a, at: [0.3, 0]}
  finger: {shape: pole, rod: left, at: [-0.7, 0, 0.27], moves: [{during: [0.7, 1.1], by: [0.26, 0, 0]}, {during: [1.2, 1.7], by: [-0.5, 0, 0]}]}
  strip: {shape: screen, size: [0.52, 0.42], at: [-0.08, -0.22, 0.75], moves: {during: [0.2, 0.7], by: [0, 0, -0.535]}}
speeds: pixels
