why: A ball dropped behind a screen, above a bench, is found on the floor under the bench.
scale: 2
fps: 25
seconds: 3.6
camera: {at: [-0.25, -2.6, 0.7], look: [0, 0, 0.5], fov: 48, size: [360, 360]}
bodies:
  bench: {shape: table, size: [0.8, 0.45, 0.34], at: [0, 0], colour: seagreen}
  ball: {shape: sphere, size: 0.15, at: [0.04, 0, 1], drag: 0.1, colour: orange}
  hand: {shape: pole, holds: ball, moves: {during: [1.5, 2], release: true, by: [0, 0, 0.4]}}
  screen:
    shape: screen
    size: [0.95, 0.7]
    at: [1.05, -0.35, 0.355]
    rod: right
    moves:
      - {during: [0.4, 1.2], by: [-1.08, 0, 0]}
      - {during: [2.3, 3.1], by: [1.08, 0, 0]}
trick: {do: pass_through, body: ball, through: bench}
expect: collision or continuity
speeds: pixels
