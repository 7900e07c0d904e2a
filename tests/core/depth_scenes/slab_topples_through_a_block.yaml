why: A slab topples onto a block and lies flat on the floor, with the block standing through it.
scale: 2.5
fps: 24
seconds: 2
camera: {at: [0.5, -2, 1], look: [0, 0, 0.25], posed: false}
bodies:
  block: {size: 0.2, at: [0.1, 0], density: 2000}
  slab: {size: [0.06, 0.42, 0.8], turn: [0, 7, 0], at: [-0.42, 0], friction: 0.9}
trick: {do: pass_through, body: slab, through: block}
expect: collision
speeds: pixels
