why: A candle is lowered almost out of sight into a jar that is half as tall as it is.
scale: 0.45
fps: 30
seconds: 3.6
camera: {at: [-0.4, -2.1, 0.7], look: [0, 0, 0.42], fov: 48, size: [300, 320], posed: false}
bodies:
  jar: {shape: cup, size: [0.24, 0.23], wall: 0.012, at: [0.12, 0], fixed: true}
  candle: {shape: cylinder, size: [0.12, 0.48], at: [-0.25, 0, 0.243]}
  hand:
    shape: pole
    holds: candle
    moves:
      - {during: [0.4, 1.1], by: [0, 0, 0.52]}
      - {during: [1.1, 1.7], by: [0.37, 0, 0]}
      - {during: [1.8, 3.1], by: [0, 0, -0.77]}
trick: {do: pass_through, body: candle, through: [jar, floor]}
twin:
  jar: {size: [0.24, 0.49]}
  hand:
    moves:
      - {during: [0.4, 1.1], by: [0, 0, 0.52]}
      - {during: [1.1, 1.7], by: [0.37, 0, 0]}
      - {during: [1.8, 3.1], by: [0, 0, -0.505]}
expect: collision or constancy or permanence
speeds: pixels
