why: A cover much lower than a tower is let down over it, right to the floor.
scale: 0.25
fps: 50
seconds: 3.6
camera: {at: [-0.5, -1.7, 0.85], look: [0, 0, 0.33], fov: 52, size: [340, 300]}
bodies:
  tower: {size: [0.13, 0.13, 0.42], at: [0.1, 0], colour: limegreen}
  cover:
    shape: cup
    size: [0.3, 0.26]
    wall: 0.012
    turn: [180, 0, 0]
    at: [-0.35, 0, 0.132]
    colour: indianred
    moves:
      - {during: [0.4, 1.1], by: [0, 0, 0.48]}
      - {during: [1.1, 1.7], by: [0.45, 0, 0]}
      - {during: [1.8, 3], by: [0, 0, -0.48], ease: false}
trick: {do: swap, body: tower, time: 2.53, into: {size: [0.13, 0.13, 0.235]}}
twin:
  cover:
    moves:
      - {during: [0.4, 1.1], by: [0, 0, 0.48]}
      - {during: [1.1, 1.7], by: [0.45, 0, 0]}
      - {during: [1.8, 2.55], by: [0, 0, -0.3], ease: false}
expect: collision or constancy or permanence
speeds: pixels
