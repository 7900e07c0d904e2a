why: While the camera looks up the wall, a cone and a can on a bench trade places.
scale: 0.7
fps: 20
seconds: 3.4
camera: {at: [0.2, -1.8, 0.7], look: [0, 0, 0.3], moves: [{during: [0.6, 1.3], look: [0, 0, 1.9]}, {during: [1.9, 2.6], look: [0.1, 0, 0.3]}]}
backdrop: 0.6
sensor: {noise: 0.001, flying: 0.2}
bodies:
  bench: {shape: table, size: [1.3, 0.45, 0.25]}
  cone: {shape: cone, size: 0.22, on: bench, at: [-0.4, 0]}
  can: {shape: cylinder, size: [0.18, 0.22], on: bench, at: [0.4, 0]}
trick: [{do: teleport, body: cone, time: 1.6, by: [0.8, 0, 0]}, {do: teleport, body: can, time: 1.6, by: [-0.8, 0, 0]}]
expect: continuity or constancy or permanence
speeds: pixels
