why: A carried cup must not be tipped.
bodies:
  cup: {shape: cup, label: cup, size: [0.2, 0.3], at: [-0.3, 0]}
  hand:
    shape: pole
    rod: left
    moves:
      - {during: [0.2, 0.7], grip: cup}
      - {during: [0.8, 1.5], by: [0.3, 0, 0.35]}
      - {during: [1.6, 2.3], turn: 60, axis: y}
twin:
  hand:
    moves:
      - {during: [0.2, 0.7], grip: cup}
      - {during: [0.8, 1.5], by: [0.3, 0, 0.35]}
      - {during: [1.6, 2.3], turn: 10, axis: y}
expect: {rule: upright, body: cup, during: [1.6, 3]}
