why: A tall figure slides behind a wall with a high window, and never shows in it.
scale: 1
fps: 15
seconds: 4.2
camera: {at: [0, -3.4, 0.55], look: [0, 0, 0.25], fov: 40, size: [440, 240]}
backdrop: 0.8
bodies:
  wall:
    fixed: true
    at: [0, -0.2, 0.29]
    colour: steelblue
    parts:
      - {size: [0.34, 0.02, 0.58], at: [-0.37, 0, 0]}
      - {size: [0.34, 0.02, 0.58], at: [0.37, 0, 0]}
      - {size: [0.4, 0.02, 0.24], at: [0, 0, -0.17]}
  figure: {shape: cylinder, size: [0.17, 0.46], at: [-1, 0], velocity: [0.5, 0, 0], friction: 0, colour: darkorange}
trick: {do: vanish, body: figure, time: 1.22, seconds: 1.56}
expect: permanence or continuity
speeds: pixels
