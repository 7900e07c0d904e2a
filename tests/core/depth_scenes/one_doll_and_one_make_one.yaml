why: A second doll is put behind the screen that hides the first, and only one is there when it drops.
scale: 0.6
fps: 25
seconds: 4.6
camera: {at: [0, -2.2, 0.7], look: [0.1, 0, 0.3], fov: 52}
bodies:
  first:
    colour: goldenrod
    at: [-0.17, 0.05]
    parts: [{shape: cylinder, size: [0.14, 0.16]}, {shape: sphere, size: 0.11, at: [0, 0, 0.12]}]
  second: {like: first, at: [0.8, 0.05, 0.137]}
  hand:
    shape: pole
    rod: right
    holds: second
    moves:
      - {during: [1.3, 2.3], by: [-0.63, 0, -0.007]}
      - {during: [2.5, 3.3], release: true, by: [1.2, 0, 0]}
  screen:
    shape: screen
    size: [0.8, 0.45]
    turn: [90, 0, 0]
    at: [0, -0.4]
    moves:
      - {during: [0.4, 1.1], turn: -90, hinge: bottom}
      - {during: [3.4, 4.1], turn: 90, hinge: bottom}
trick: {do: vanish, body: second, time: 3.1}
expect: permanence
speeds: pixels
