why: A duck is shown at one side of a screen and a ball at the other, and the screen lifts on the duck alone.
scale: 0.6
fps: 20
seconds: 6
camera: {at: [0, -2.3, 0.75], look: [0, 0, 0.25], fov: 48, size: [400, 260], posed: false}
bodies:
  duck:
    at: [-0.17, 0]
    colour: yellow
    parts:
      - {size: [0.2, 0.13, 0.11]}
      - {shape: sphere, size: 0.1, at: [0.05, 0, 0.09]}
  ball: {shape: sphere, size: 0.16, at: [0.18, 0], drag: 0.1, colour: red}
  one:
    shape: pole
    rod: left
    holds: duck
    moves:
      - {during: [0.2, 0.9], by: [-0.5, 0, 0.01]}
      - {during: [1.3, 2], by: [0.5, 0, -0.01]}
      - {during: [2.1, 2.7], release: true, by: [-1.1, 0, 0]}
  other:
    shape: pole
    rod: right
    holds: ball
    moves:
      - {during: [2.2, 2.9], by: [0.5, 0, 0.01]}
      - {during: [3.3, 4], by: [-0.5, 0, -0.01]}
      - {during: [4.1, 4.7], release: true, by: [1.1, 0, 0]}
  screen: {shape: screen, size: [0.72, 0.4], at: [0, -0.22, 0.203], colour: mediumaquamarine, moves: {during: [4.8, 5.4], by: [0, 0, 0.55]}}
trick: {do: vanish, body: ball, time: 4.6}
expect: permanence
speeds: pixels
