why: A ball runs round and round inside a tub, and is all but hidden on the near side.
scale: 0.3
fps: 60
seconds: 3
camera: {at: [0, -1.7, 1.2], look: [0, 0, 0.1]}
bodies:
  tub: {shape: cup, size: [1.2, 0.26], wall: 0.03, fixed: true}
  ball: {shape: sphere, inside: tub, at: [0, 0.47], velocity: [1.7, 0, 0], friction: 0.02, bounce: 0.6}
speeds: pixels
