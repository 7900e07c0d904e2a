why: A beam slides behind a board about half as wide as the beam is long, and none of it shows.
scale: 2.2
fps: 20
seconds: 3.6
camera: {at: [0, -2.6, 0.5], look: [0, 0, 0.15], fov: 54, size: [400, 220], posed: false}
bodies:
  board: {shape: screen, size: [0.36, 0.4], at: [0, -0.13]}
  beam: {size: [0.66, 0.12, 0.14], at: [-0.9, 0], velocity: [0.5, 0, 0], friction: 0}
trick:
  - {do: swap, body: beam, time: 1.42, into: {size: [0.44, 0.12, 0.14]}}
  - {do: teleport, body: beam, time: 1.42, by: [-0.11, 0, 0]}
  - {do: swap, body: beam, time: 1.86, into: {size: [0.22, 0.12, 0.14]}}
  - {do: teleport, body: beam, time: 1.86, by: [-0.11, 0, 0]}
  - {do: stop, body: beam, time: 2.24}
expect: permanence or constancy or collision
speeds: pixels
