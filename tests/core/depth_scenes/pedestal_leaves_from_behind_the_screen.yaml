why: A drum's pedestal is screened and drawn out to one side, and the screen falls to show the drum on nothing.
scale: 1.8
fps: 15
seconds: 4
camera: {at: [0, -2.3, 0.5], look: [0, 0, 0.3], posed: false}
bodies:
  pedestal: {size: [0.26, 0.26, 0.3], at: [0, 0, 0.151], rod: right, moves: {during: [1.2, 2.4], by: [0.8, 0, 0]}}
  drum: {shape: cylinder, size: [0.22, 0.26], on: pedestal, friction: 0}
  screen: {shape: screen, size: [0.7, 0.4], turn: [90, 0, 0], at: [0, -0.5], moves: [{during: [0.4, 1], turn: -90, hinge: bottom}, {during: [2.7, 3.4], turn: 90, hinge: bottom}]}
trick: {do: hover, body: drum, time: 1.1}
twin: {drum: {friction: 0.8}}
expect: gravity
speeds: pixels
