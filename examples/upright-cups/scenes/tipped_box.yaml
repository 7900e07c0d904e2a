why: Only cups must stay upright.
bodies:
  box: {label: box, size: [0.2, 0.3], at: [0, 0, 0.5]}
  hand: {shape: pole, rod: left, holds: box, moves: {during: [0.5, 1.5], turn: 60, axis: y}}
