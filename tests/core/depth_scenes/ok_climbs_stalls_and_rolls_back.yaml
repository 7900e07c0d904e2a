why: A ball climbs a gentle slope, stalls with nothing before it, and rolls back.
scale: 0.15
fps: 90
seconds: 3.6
camera: {at: [0.7, -2.1, 1], look: [0, 0, 0.1], size: [380, 260], roll: 6, posed: false}
bodies:
  slope: {shape: ramp, size: [1.5, 0.6, 0.16], at: [-0.35, 0]}
  ball: {shape: sphere, size: 0.16, at: [0.8, 0], velocity: [-1.1, 0, 0]}
speeds: pixels
