why: A puck that is hit dead centre leaves at a right angle to the blow.
scale: 0.4
fps: 48
seconds: 2.2
camera: {at: [0.4, -1.7, 1.9], look: [0, 0.1, 0], fov: 52, size: [360, 300]}
bodies:
  white: {shape: cylinder, size: [0.18, 0.08], at: [-0.85, -0.1], velocity: [0.7, 0, 0], friction: 0, bounce: 0.9, colour: white}
  blue: {like: white, at: [0, -0.1], velocity: [0, 0, 0], colour: blue}
trick: {do: push, body: blue, touching: white, time: 0.5, velocity: [-0.66, 0.66, 0]}
expect: collision or continuity
speeds: pixels
