why: A peg is lowered into a mug, the mug is slid aside, and the peg stands where the mug was.
scale: 0.5
fps: 30
seconds: 3.8
camera: {at: [0.2, -1.8, 1.1], look: [0.1, 0, 0.25], fov: 50}
bodies:
  mug: {shape: cup, size: [0.28, 0.28], wall: 0.012, at: [-0.15, 0], moves: {during: [2.2, 3.3], by: [0.6, 0, 0]}, rod: right}
  peg: {shape: cylinder, size: [0.13, 0.2], at: [-0.15, 0, 0.6]}
  hand:
    shape: pole
    holds: peg
    moves:
      - {during: [0.4, 1.4], by: [0, 0, -0.483]}
      - {during: [1.5, 2.1], release: true, by: [0, 0, 0.7]}
trick: {do: pass_through, body: peg, through: mug, time: 2.15}
expect: collision or continuity
speeds: pixels
