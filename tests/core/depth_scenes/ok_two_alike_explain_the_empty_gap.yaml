why: One can is pushed behind the first screen and its like is drawn from the second; the screens lift on the truth.
scale: 1.1
fps: 20
seconds: 4.2
camera: {at: [0, -2.5, 0.7], look: [0, 0, 0.25], fov: 54, size: [440, 260]}
bodies:
  one: {shape: cylinder, size: [0.15, 0.22], at: [-0.95, 0], colour: orange}
  two: {like: one, at: [0.38, 0]}
  pusher: {shape: pole, rod: left, holds: one, moves: {during: [0.3, 1.3], by: [0.57, 0, 0.003]}}
  puller: {shape: pole, rod: right, holds: two, moves: {during: [2, 3], by: [0.57, 0, 0.003]}}
  first: {shape: screen, size: [0.36, 0.4], at: [-0.35, -0.2, 0.203], colour: slategray, moves: {during: [3.1, 3.7], by: [0, 0, 0.5]}}
  second: {like: first, at: [0.35, -0.2, 0.203]}
speeds: pixels
