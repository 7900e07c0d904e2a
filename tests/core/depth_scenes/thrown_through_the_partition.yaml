why: A ball is thrown at the middle of a partition and lands on its far side.
scale: 3.5
fps: 30
seconds: 1.8
camera: {at: [-0.7, -2.4, 0.9], look: [0, 0, 0.35], size: [400, 280], posed: false}
bodies:
  partition: {size: [0.12, 0.9, 0.95], at: [0, 0], fixed: true}
  ball: {shape: sphere, size: 0.18, at: [-1, -0.1, 0.2], velocity: [1.6, 0, 3.2], bounce: 0.45, drag: 0.08}
trick: {do: pass_through, body: ball, through: partition}
expect: collision
speeds: pixels
