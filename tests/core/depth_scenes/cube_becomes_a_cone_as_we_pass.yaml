why: The camera glides past a column, and the cube that it hid for a moment is a cone.
scale: 3.5
fps: 15
seconds: 3.6
camera:
  at: [-1.2, -2.2, 0.7]
  look: [0, 0.2, 0.2]
  fov: 50
  size: [384, 256]
  moves: {during: [0.3, 3.3], at: [1.2, -2.2, 0.7]}
bodies:
  column: {shape: cylinder, size: [0.36, 1.2], at: [0, -0.75], fixed: true, colour: lightgray}
  cube: {size: 0.22, at: [0, 0.3], colour: darkcyan}
  ball: {shape: sphere, size: 0.18, at: [0.75, 0.6], colour: tomato}
trick: {do: swap, body: cube, time: 1.8, into: {shape: cone, size: [0.24, 0.26]}}
expect: constancy
speeds: pixels
