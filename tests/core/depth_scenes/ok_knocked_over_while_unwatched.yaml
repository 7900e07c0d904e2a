why: The camera turns from a ball that rolls at a skittle, and turns back to find the skittle down.
scale: 1.6
fps: 15
seconds: 3.4
camera: {at: [0, -2.2, 0.9], moves: [{during: [0.4, 0.9], look: [2.5, -0.8, 0.3]}, {during: [2, 2.7], look: [0.2, 0, 0.25]}]}
backdrop: 1.3
bodies:
  skittle: {size: [0.09, 0.14, 0.45], at: [0.1, 0], density: 200}
  ball: {shape: sphere, size: 0.3, at: [-0.95, 0], velocity: [0.95, 0, 0], drag: 0.025}
speeds: pixels
