# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

# Solidity
drawbridge_over_the_skittle:
  why: A screen swings back flat through the place where a skittle stands, and then uncovers it again.
  scale: 0.5
  fps: 30
  seconds: 5.4
  camera: {at: [0.35, -2.3, 0.75], look: [0, 0, 0.22], fov: 42, size: [400, 300]}
  backdrop: 1
  bodies:
    skittle: {shape: cylinder, size: [0.17, 0.3], at: [-0.03, 0.32], colour: gold}
    screen:
      shape: screen
      size: [0.75, 0.62]
      colour: silver
      turn: [90, 0, 0]
      at: [0, -0.31]
      moves:
        - {during: [0.5, 2.5], turn: -180, hinge: bottom}
        - {during: [3, 5], turn: 180, hinge: bottom}
  trick: {do: vanish, body: skittle, time: 1.5, seconds: 2.5}
  twin:
    screen:
      moves:
        - {during: [0.5, 2.2], turn: -124, hinge: bottom}
        - {during: [3.3, 5], turn: 124, hinge: bottom}
  expect: collision or permanence
down_the_ramp_past_the_brick:
  why: A brick lies on the track behind a screen, yet a roller runs down the ramp and out at the far side.
  scale: 1.3
  fps: 24
  seconds: 5
  camera: {at: [-0.1, -2.5, 1.3], look: [-0.1, 0, 0.2], fov: 58, size: [480, 300], posed: false}
  bodies:
    ramp: {shape: ramp, size: [0.6, 0.3, 0.13], at: [-1, 0], colour: tan}
    brick: {size: [0.18, 0.34, 0.18], at: [0.1, 0], fixed: true, colour: firebrick}
    buffer: {size: [0.06, 0.4, 0.2], at: [1.1, 0], fixed: true}
    roller: {shape: cylinder, size: [0.16, 0.18], turn: [90, 0, 0], at: [-1.17, 0, 0.186], drag: 0.01, colour: royalblue}
    hand: {shape: pole, holds: roller, moves: {during: [1.6, 2.2], release: true, by: [0, 0, 0.7]}}
    screen:
      shape: screen
      size: [0.8, 0.52]
      at: [0.08, -0.3, 0.85]
      moves:
        - {during: [0.7, 1.4], by: [0, 0, -0.585]}
        - {during: [4, 4.6], by: [0, 0, 0.585]}
  trick: {do: pass_through, body: roller, through: brick}
  twin:
    brick: {at: [0.1, 0.42]}
  expect: collision
dropped_and_found_under_the_bench:
  why: A ball dropped behind a screen, above a bench, is found on the floor under the bench.
  scale: 2
  fps: 25
  seconds: 3.6
  camera: {at: [-0.25, -2.6, 0.7], look: [0, 0, 0.5], fov: 48, size: [360, 360]}
  bodies:
    bench: {shape: table, size: [0.8, 0.45, 0.34], at: [0, 0], colour: seagreen}
    ball: {shape: sphere, size: 0.15, at: [0.04, 0, 1], drag: 0.1, colour: orange}
    hand: {shape: pole, holds: ball, moves: {during: [1.5, 2], release: true, by: [0, 0, 0.4]}}
    screen:
      shape: screen
      size: [0.95, 0.7]
      at: [1.05, -0.35, 0.355]
      rod: right
      moves:
        - {during: [0.4, 1.2], by: [-1.08, 0, 0]}
        - {during: [2.3, 3.1], by: [1.08, 0, 0]}
  trick: {do: pass_through, body: ball, through: bench}
  expect: collision or continuity
rolled_beyond_the_near_wall:
  why: A ball rolls behind a screen towards a wall that shows above it, and is found beyond that wall.
  scale: 0.3
  fps: 60
  seconds: 4.6
  camera: {at: [0.2, -2.4, 0.95], look: [0, 0, 0.25], fov: 56, size: [420, 280], posed: false}
  sensor: {noise: 0.002}
  bodies:
    near: {size: [0.06, 0.6, 0.62], at: [-0.3, 0.05], fixed: true, colour: teal}
    far: {size: [0.06, 0.6, 0.3], at: [-0.78, 0.05], fixed: true, colour: slategray}
    ball: {shape: sphere, size: 0.15, at: [0.8, 0], drag: 0.015, colour: crimson}
    screen:
      shape: screen
      size: [1.1, 0.42]
      at: [-0.3, -0.34, 0.95]
      moves:
        - {during: [0.4, 1.1], by: [0, 0, -0.735]}
        - {during: [3.6, 4.2], by: [0, 0, 0.735]}
  pushes: {body: ball, time: 1.3, velocity: [-1.15, 0, 0]}
  trick: {do: pass_through, body: ball, through: near}
  expect: collision or continuity
put_in_the_can_found_behind_it:
  why: A peg is lowered into a can, the can is slid aside, and the peg stands on the floor behind its place.
  scale: 0.45
  fps: 30
  seconds: 4.4
  camera: {at: [0, -2, 1.2], look: [0.15, 0, 0.3], fov: 46, size: [360, 300]}
  bodies:
    can: {shape: cup, size: [0.32, 0.36], wall: 0.015, at: [0, 0, 0.181], colour: steelblue}
    arm: {shape: pole, rod: right, holds: can, moves: {during: [2.9, 3.9], by: [0.55, 0, 0]}}
    peg: {shape: cylinder, size: [0.13, 0.19], at: [-0.45, 0, 0.55], colour: tomato}
    hand:
      shape: pole
      holds: peg
      moves:
        - {during: [0.2, 0.9], by: [0.45, 0, 0]}
        - {during: [1, 1.8], by: [0, 0, -0.435]}
        - {during: [1.9, 2.5], release: true, by: [0, 0, 0.9]}
  trick: {do: teleport, body: peg, to: [0, 0.26, 0.096], time: 2.7}
  expect: collision or continuity or permanence

# Hiding takes room
tall_post_in_a_low_box:
  why: A post twice as tall as a box is lowered into it until nothing shows.
  scale: 0.7
  fps: 20
  seconds: 4
  camera: {at: [0.7, -2.2, 0.62], look: [0, 0, 0.38], fov: 45, size: [320, 320], posed: false}
  bodies:
    box: {shape: bin, size: [0.3, 0.3, 0.25], wall: 0.015, at: [0.15, 0], fixed: true, colour: peru}
    post: {size: [0.12, 0.12, 0.5], at: [-0.3, 0], colour: mediumpurple}
    hand:
      shape: pole
      holds: post
      moves:
        - {during: [0.4, 1.1], by: [0, 0, 0.32]}
        - {during: [1.1, 1.8], by: [0.45, 0, 0]}
        - {during: [1.9, 3.3], by: [0, 0, -0.63]}
  trick: {do: pass_through, body: post, through: [box, floor], time: 1.9}
  twin:
    box: {size: [0.3, 0.3, 0.56]}
    hand:
      moves:
        - {during: [0.4, 1.1], by: [0, 0, 0.6]}
        - {during: [1.1, 1.8], by: [0.45, 0, 0]}
        - {during: [1.9, 3.3], by: [0, 0, -0.58]}
  expect: collision or permanence or constancy
tall_figure_misses_the_window:
  why: A tall figure slides behind a wall with a high window, and never shows in it.
  scale: 1
  fps: 15
  seconds: 4.2
  camera: {at: [0, -3.4, 0.55], look: [0, 0, 0.25], fov: 40, size: [440, 240]}
  backdrop: 0.8
  bodies:
    wall:
      fixed: true
      at: [0, -0.2, 0.29]
      colour: steelblue
      parts:
        - {size: [0.34, 0.02, 0.58], at: [-0.37, 0, 0]}
        - {size: [0.34, 0.02, 0.58], at: [0.37, 0, 0]}
        - {size: [0.4, 0.02, 0.24], at: [0, 0, -0.17]}
    figure: {shape: cylinder, size: [0.17, 0.46], at: [-1, 0], velocity: [0.5, 0, 0], friction: 0, colour: darkorange}
  trick: {do: vanish, body: figure, time: 1.22, seconds: 1.56}
  expect: permanence or continuity
long_bar_in_a_short_tunnel:
  why: A bar is pushed wholly into a tunnel little over half its length, and nothing comes out at the far end.
  scale: 2.2
  fps: 12
  seconds: 3.8
  camera: {at: [-0.1, -2.2, 0.9], look: [-0.1, 0, 0.1], fov: 54, size: [420, 240], posed: false}
  bodies:
    tunnel: {shape: tunnel, size: [0.46, 0.22, 0.2], wall: 0.02, at: [0.1, 0], colour: olivedrab}
    bar: {size: [0.76, 0.11, 0.11], at: [-0.63, 0], colour: orchid}
    hand: {shape: pole, rod: left, at: [-1.012, 0, 0.055], moves: {during: [0.5, 3.26], by: [0.92, 0, 0], ease: false}}
  trick:
    - {do: swap, body: bar, time: 2.12, into: {size: [0.37, 0.11, 0.11]}}
    - {do: teleport, body: bar, time: 2.12, by: [-0.195, 0, 0]}
  expect: permanence or constancy or collision
low_cover_swallows_the_tower:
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

# Number
one_and_one_make_one:
  why: A second doll is put behind the flap that hides the first, and the flap drops on one.
  scale: 0.8
  fps: 24
  seconds: 5.4
  camera: {at: [0, -2.2, 0.65], look: [0.1, 0, 0.28], fov: 50, size: [400, 280], posed: false}
  backdrop: 0.6
  bodies:
    first:
      at: [-0.17, 0.05]
      colour: dimgray
      parts:
        - {shape: cylinder, size: [0.14, 0.16]}
        - {shape: sphere, size: 0.11, at: [0, 0, 0.12]}
    second: {like: first, at: [0.8, 0.05, 0.21]}
    hand:
      shape: pole
      rod: right
      holds: second
      moves:
        - {during: [1.5, 2.4], by: [-0.63, 0, -0.03]}
        - {during: [2.4, 2.8], by: [0, 0, -0.05]}
        - {during: [2.9, 3.7], release: true, by: [1.1, 0, 0]}
    flap:
      shape: screen
      size: [0.8, 0.44]
      turn: [90, 0, 0]
      at: [0, -0.4]
      colour: darkred
      moves:
        - {during: [0.6, 1.3], turn: -90, hinge: bottom}
        - {during: [4, 4.7], turn: 90, hinge: bottom}
  trick: {do: vanish, body: second, time: 3.8}
  expect: permanence
two_less_one_make_two:
  why: One of two cans is taken from behind a screen, and the screen lifts on two.
  scale: 1.6
  fps: 15
  seconds: 4.8
  camera: {at: [-0.45, -2.1, 0.8], look: [0, 0, 0.3], fov: 60, size: [400, 300], shake: 0.3}
  bodies:
    left: {shape: cylinder, size: [0.15, 0.2], at: [-0.18, 0], colour: dodgerblue}
    right: {like: left, at: [0.16, 0]}
    extra: {like: left, at: [0.16, 0]}
    hand:
      shape: pole
      at: [0.16, 0, 1.2]
      moves:
        - {during: [1.2, 1.9], grip: right}
        - {during: [2, 2.7], by: [0, 0, 0.55]}
        - {during: [2.7, 3.5], by: [0.75, 0, 0]}
    screen:
      shape: screen
      size: [0.85, 0.44]
      at: [-1.05, -0.28, 0.225]
      rod: left
      moves:
        - {during: [0.4, 1.1], by: [0.98, 0, 0]}
        - {during: [3.6, 4.3], by: [-0.98, 0, 0]}
  trick: {do: appear, body: extra, time: 3}
  twin: {extra: none}
  expect: permanence
across_two_screens_but_not_the_gap:
  why: A ball rolls behind one screen and out from another without crossing the gap, and the screens hide no second ball.
  scale: 4
  fps: 10
  seconds: 5.2
  camera: {at: [0.15, -2.6, 0.7], look: [0, 0, 0.25], fov: 56, size: [480, 270]}
  bodies:
    ball: {shape: sphere, size: 0.17, at: [1.2, 0], velocity: [-0.48, 0, 0], colour: gold}
    first:
      shape: screen
      size: [0.38, 0.4]
      at: [0.38, -0.22, 0.65]
      colour: navy
      moves:
        - {during: [0.4, 1], by: [0, 0, -0.445]}
        - {during: [4.2, 4.8], by: [0, 0, 0.445]}
    second: {like: first, at: [-0.35, -0.22, 0.65]}
  trick: {do: vanish, body: ball, time: 1.67, seconds: 1.66}
  expect: continuity or permanence
duck_and_ball_leave_one:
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
three_go_in_two_come_out:
  why: Three like pucks slide behind a board, two come out, and the board falls flat on nothing.
  scale: 8
  fps: 8
  seconds: 4.4
  camera: {at: [0.6, -2.9, 1.2], look: [0.1, 0, 0.1], fov: 66, size: [520, 280]}
  sensor: {noise: 0.002, flying: 0.2}
  bodies:
    lead: {shape: cylinder, size: [0.2, 0.15], at: [-0.75, 0.05], velocity: [0.58, 0, 0], friction: 0, colour: darkcyan}
    middle: {like: lead, at: [-1.12, 0.05]}
    last: {like: lead, at: [-1.49, 0.05]}
    board: {shape: screen, size: [0.9, 0.42], at: [0, -0.2], colour: rosybrown, moves: {during: [3.45, 4], turn: 90, hinge: bottom}}
  trick: {do: vanish, body: middle, time: 1.85}
  expect: permanence

# Inertia and cause
launched_across_a_gap:
  why: A block stops well short of another, which at once moves off.
  scale: 0.15
  fps: 90
  seconds: 4.6
  camera: {at: [0, -3.6, 1.1], look: [0, 0, 0.1], fov: 34, size: [440, 220], posed: false}
  bodies:
    red: {size: 0.17, at: [-0.85, 0], velocity: [0.35, 0, 0], friction: 0, bounce: 0.9, colour: red}
    green: {size: 0.17, at: [0.1, 0], friction: 0, bounce: 0.9, colour: green}
  trick:
    - {do: stop, body: red, time: 1.64}
    - {do: push, body: green, time: 1.64, velocity: [0.3, 0, 0]}
  expect: collision or continuity
launched_after_a_wait:
  why: One brick strikes another, both rest for most of a second, and then the second moves off.
  scale: 1.2
  fps: 30
  seconds: 3
  camera: {at: [-0.9, -2, 1], look: [0, 0, 0.1], fov: 58, size: [400, 260]}
  bodies:
    striker: {size: [0.22, 0.14, 0.13], at: [0.95, 0], velocity: [-0.8, 0, 0], friction: 0, bounce: 0.9, colour: purple}
    struck: {size: [0.22, 0.14, 0.13], at: [0, 0], friction: 0, bounce: 0.9, colour: goldenrod}
  trick:
    - {do: stop, body: striker, touching: struck, time: 0.5}
    - {do: pause, body: struck, touching: striker, time: 0.5, seconds: 0.8}
  expect: collision or continuity
turns_a_corner_under_the_lid:
  why: A ball rolls under a lid that covers bare floor, and comes out at a right angle to its path.
  scale: 0.9
  fps: 25
  seconds: 4.4
  camera: {at: [0, -1, 2.6], look: [0, 0, 0], fov: 58, size: [380, 320], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.15, at: [-1.05, -0.7], velocity: [0.45, 0.3, 0], spin: [0, 0, 0], friction: 0, colour: deeppink}
    lid:
      size: [0.62, 0.62, 0.02]
      at: [0, 0.75, 0.22]
      rod: behind
      colour: lightsteelblue
      moves:
        - {during: [0.3, 1.1], by: [0, -0.82, 0]}
        - {during: [3.5, 4.1], by: [0, 0.82, 0]}
  trick: {do: push, body: ball, time: 2.33, velocity: [-0.15, -0.75, 0]}
  expect: collision or continuity
turns_back_short_of_the_wall:
  why: A sliding crate turns back on open floor, far short of the wall.
  scale: 6
  fps: 12
  seconds: 2.6
  camera: {at: [0.3, -1.8, 0.6], look: [0.05, 0, 0.15], fov: 72, size: [420, 240], roll: 4}
  bodies:
    wall: {size: [0.1, 0.6, 0.4], at: [0.85, 0], fixed: true}
    crate: {size: [0.24, 0.2, 0.18], at: [-0.85, 0], velocity: [0.8, 0, 0], friction: 0, bounce: 0.8, colour: chocolate}
  trick: {do: push, body: crate, time: 1.25, velocity: [-1.44, 0, 0]}
  twin:
    wall: {at: [0.32, 0]}
  expect: collision or continuity
struck_square_leaves_sideways:
  why: A puck that is hit dead centre leaves at a right angle to the blow.
  scale: 0.4
  fps: 48
  seconds: 2.2
  camera: {at: [0.4, -1.7, 1.9], look: [0, 0.1, 0], fov: 52, size: [360, 300]}
  bodies:
    white: {shape: cylinder, size: [0.18, 0.08], at: [-0.85, -0.1], velocity: [0.7, 0, 0], friction: 0, bounce: 0.9, colour: white}
    blue: {like: white, at: [0, -0.1], velocity: [0, 0, 0], colour: blue}
  trick: {do: push, body: blue, touching: white, time: 0.5, velocity: [-0.66, 0.66, 0]}
  expect: collision or continuity

# Energy
second_bounce_tops_the_drop:
  why: A dropped ball bounces low, then higher than it was dropped from.
  scale: 3
  fps: 30
  seconds: 2.3
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.55], fov: 50, size: [340, 340], posed: false}
  backdrop: 0.9
  bodies:
    ball: {shape: sphere, size: 0.16, at: [-0.65, 0, 0.66], velocity: [0.55, 0, 0], bounce: 0.72, friction: 0, colour: orangered}
  trick: {do: boost, body: ball, touching: floor, time: 0.6, factor: 2.4}
  expect: collision or gravity or continuity
gathers_speed_uphill:
  why: A ball that rolls onto a slope gathers speed all the way up.
  scale: 2
  fps: 40
  seconds: 2.2
  camera: {at: [0, -2.8, 0.7], look: [0, 0, 0.2], fov: 56, size: [480, 240]}
  bodies:
    slope: {shape: ramp, size: [1.5, 0.4, 0.26], at: [-0.35, 0], colour: darkseagreen}
    stop: {size: [0.08, 0.4, 0.55], at: [-1.14, 0], fixed: true}
    ball: {shape: sphere, size: 0.16, at: [1.15, 0], velocity: [-1, 0, 0], colour: maroon}
  trick:
    - {do: boost, body: ball, time: 0.85, factor: 1.3}
    - {do: boost, body: ball, time: 0.95, factor: 1.3}
    - {do: boost, body: ball, time: 1.05, factor: 1.3}
    - {do: boost, body: ball, time: 1.15, factor: 1.27}
    - {do: boost, body: ball, time: 1.25, factor: 1.25}
    - {do: boost, body: ball, time: 1.35, factor: 1.22}
    - {do: boost, body: ball, time: 1.45, factor: 1.2}
  expect: collision or gravity or continuity

# Support
pushed_clear_of_the_plinth:
  why: A box is pushed right off the end of a plinth, and stays in the air when the finger leaves.
  scale: 0.55
  fps: 30
  seconds: 3.6
  camera: {at: [0.1, -2.1, 0.6], look: [0, 0, 0.3], fov: 46, size: [380, 280], posed: false}
  bodies:
    plinth: {size: [0.55, 0.32, 0.34], at: [0.25, 0], fixed: true, colour: lightslategray}
    box: {size: 0.18, at: [0.3, 0, 0.431], colour: yellowgreen}
    finger:
      shape: pole
      rod: right
      holds: box
      moves:
        - {during: [0.4, 1.9], by: [-0.6, 0, 0]}
        - {during: [2.1, 2.8], release: true, by: [0.9, 0, 0]}
  trick: {do: hover, body: box, time: 2.1}
  twin:
    plinth: {size: [1, 0.32, 0.34], at: [0.025, 0]}
  expect: gravity
rests_on_a_sixth_of_its_base:
  why: A long box is set down with a sixth of its base on a block, and does not tip.
  scale: 1.4
  fps: 20
  seconds: 3.2
  camera: {at: [0.55, -2.2, 0.85], look: [0.1, 0, 0.3], fov: 44, size: [360, 280]}
  sensor: {noise: 0.002, holes: 0.01}
  bodies:
    block: {size: [0.45, 0.34, 0.32], at: [-0.225, 0], fixed: true, colour: sienna}
    box: {size: [0.42, 0.2, 0.15], at: [0.14, 0, 0.66], colour: skyblue}
    hand:
      shape: pole
      holds: box
      moves:
        - {during: [0.3, 1.2], by: [0, 0, -0.264]}
        - {during: [1.5, 2.1], release: true, by: [0, 0, 0.6]}
  trick: {do: hover, body: box, time: 1.5}
  expect: gravity
dropped_and_found_in_the_air:
  why: A ball is dropped behind a screen, which slides away to show it at rest in mid-air.
  scale: 0.8
  fps: 30
  seconds: 3.6
  camera: {at: [0.2, -2.5, 0.75], look: [0, 0, 0.48], fov: 46, size: [340, 340], posed: false}
  backdrop: 0.7
  bodies:
    ball: {shape: sphere, size: 0.16, at: [0.05, 0, 0.95], drag: 0.1, colour: mediumvioletred}
    hand: {shape: pole, rod: right, holds: ball, moves: {during: [1.3, 1.9], release: true, by: [1, 0, 0]}}
    screen:
      shape: screen
      size: [0.55, 0.68]
      at: [-0.6, -0.25, 0.345]
      rod: left
      moves:
        - {during: [0.3, 1], by: [0.66, 0, 0]}
        - {during: [2.1, 2.8], by: [-0.66, 0, 0]}
  trick: {do: hover, body: ball, time: 1.635}
  expect: gravity
prop_pulled_out_top_sinks_slowly:
  why: Two like blocks lose the board they stand on; one falls, and the other drifts down.
  scale: 3.2
  fps: 24
  seconds: 2.8
  camera: {at: [-0.5, -2.3, 1.2], look: [0, 0, 0.42], fov: 50, size: [380, 300]}
  bodies:
    board: {size: [0.9, 0.26, 0.04], at: [0, 0, 0.66], rod: right, colour: burlywood, moves: {during: [0.6, 0.85], by: [0, 0.6, 0]}}
    left: {size: 0.17, at: [-0.25, 0, 0.765], friction: 0, colour: slateblue}
    right: {like: left, at: [0.25, 0, 0.765]}
  trick: {do: gravity, body: right, time: 0.6, factor: 0.06}
  expect: gravity

# Constancy
green_goes_in_red_comes_out:
  why: A green ball rolls behind a screen too narrow for two, and comes out red.
  scale: 0.35
  fps: 40
  seconds: 3.4
  camera: {at: [-0.2, -2, 0.55], look: [0, 0, 0.15], fov: 50, size: [400, 240], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.78, 0], velocity: [0.47, 0, 0], colour: forestgreen}
    screen: {shape: screen, size: [0.3, 0.36], at: [-0.015, -0.15], colour: cornflowerblue}
  trick: {do: swap, body: ball, time: 1.66, into: {colour: red}}
  expect: constancy
grows_under_the_cover:
  why: A small cone is covered, and is nearly twice as large when the cover lifts.
  scale: 2.6
  fps: 10
  seconds: 3.6
  camera: {at: [1, -1.7, 1.1], look: [0, 0, 0.3], fov: 50, size: [340, 300]}
  bodies:
    cone: {shape: cone, size: [0.16, 0.17], at: [0, 0], colour: darkorange}
    marker: {size: 0.15, at: [-0.5, -0.1], colour: gray}
    cover:
      shape: bin
      size: [0.4, 0.4, 0.38]
      wall: 0.015
      turn: [180, 0, 0]
      at: [0, 0, 0.72]
      moves:
        - {during: [0.5, 1.3], by: [0, 0, -0.528]}
        - {during: [2, 2.8], by: [0, 0, 0.528]}
  trick: {do: swap, body: cone, time: 1.65, into: {size: [0.29, 0.31]}}
  expect: constancy
cube_becomes_a_cone_in_the_row:
  why: A curtain falls on three things, and when it rises the cube among them is a cone.
  scale: 1
  fps: 15
  seconds: 3.8
  camera: {at: [-0.4, -2.2, 0.8], look: [0, 0, 0.25], size: [400, 300], moves: {during: [0, 3.8], at: [0.35, -2.1, 0.9]}}
  bodies:
    ball: {shape: sphere, size: 0.19, at: [-0.38, 0.05], colour: teal}
    cube: {size: 0.21, turn: [0, 0, 20], at: [0.02, 0], colour: crimson}
    can: {shape: cylinder, size: [0.15, 0.24], at: [0.4, 0.1], colour: gold}
    curtain:
      shape: screen
      size: [1.25, 0.48]
      at: [0, -0.3, 0.85]
      moves:
        - {during: [0.7, 1.4], by: [0, 0, -0.605]}
        - {during: [2.2, 2.9], by: [0, 0, 0.605]}
  trick: {do: swap, body: cube, time: 1.8, into: {shape: cone, size: [0.24, 0.24]}}
  expect: constancy

# Looking back
gone_from_the_desk_at_second_glance:
  why: The camera turns from a desk and back, and the jar on it has gone.
  scale: 2.4
  fps: 20
  seconds: 3.6
  camera:
    at: [0.1, -1.5, 0.85]
    look: [0, 0, 0.35]
    fov: 62
    size: [400, 260]
    shake: 0.3
    moves:
      - {during: [0.7, 1.5], look: [-2, -0.7, 0.3]}
      - {during: [2, 2.8], look: [0.05, 0, 0.35]}
  bodies:
    desk: {shape: table, size: [0.8, 0.45, 0.32], at: [0, 0], colour: saddlebrown}
    jar: {shape: cylinder, size: [0.13, 0.18], at: [0.2, 0, 0.41], colour: turquoise}
    book: {size: [0.22, 0.16, 0.06], at: [-0.18, 0, 0.35], colour: darkred}
    chest: {size: [0.35, 0.35, 0.3], at: [-1.7, -0.6], colour: olive}
  trick: {do: vanish, body: jar, time: 1.75}
  expect: permanence
changes_stands_as_we_pass_the_pillar:
  why: The camera walks past a pillar, and beyond it the ball has changed stands.
  scale: 5
  fps: 12
  seconds: 3.6
  camera: {at: [-1.5, -2.2, 0.7], look: [0, 0, 0.25], fov: 50, size: [400, 260], moves: {during: [0.5, 3], at: [1.5, -2.2, 0.7]}}
  bodies:
    pillar: {size: [0.55, 0.12, 1.2], at: [0, -1.15], fixed: true, colour: gainsboro}
    low: {size: [0.22, 0.22, 0.2], at: [-0.27, 0], fixed: true, colour: darkslateblue}
    other: {shape: cylinder, size: [0.22, 0.2], at: [0.27, 0], fixed: true, colour: darkolivegreen}
    ball: {shape: sphere, size: 0.17, on: low, drag: 0.1, colour: coral}
  trick: {do: teleport, body: ball, time: 1.75, by: [0.54, 0, 0]}
  expect: continuity or permanence

# Plausible
drawbridge_after_the_block_is_taken:
  why: A hand takes the block from behind the raised screen, which can then swing back flat.
  scale: 0.7
  fps: 24
  seconds: 4.8
  camera: {at: [-0.2, -2.2, 0.7], look: [0.1, 0, 0.25], fov: 56, size: [400, 280], posed: false}
  bodies:
    block: {size: [0.2, 0.16, 0.22], at: [0.05, 0.28], colour: tomato}
    hand:
      shape: pole
      rod: right
      at: [1.4, 0.28, 0.11]
      moves:
        - {during: [1.3, 2.1], grip: block}
        - {during: [2.2, 3.1], by: [0.75, 0, 0.01]}
    screen:
      shape: screen
      size: [0.7, 0.52]
      turn: [90, 0, 0]
      at: [0, -0.26]
      moves:
        - {during: [0.4, 1.2], turn: -90, hinge: bottom}
        - {during: [3.3, 4.2], turn: -90, hinge: bottom}
two_alike_explain_the_empty_gap:
  why: One can is pushed behind the first screen and its like is drawn from the second; the screens lift on the truth.
  scale: 1.1
  fps: 20
  seconds: 4.2
  camera: {at: [0, -2.5, 0.7], look: [0, 0, 0.25], fov: 54, size: [440, 260]}
  bodies:
    one: {shape: cylinder, size: [0.15, 0.22], at: [-0.95, 0], colour: orange}
    two: {like: one, at: [0.38, 0]}
    pusher: {shape: pole, rod: left, holds: one, moves: {during: [0.3, 1.3], by: [0.57, 0, 0.003]}}
    puller: {shape: pole, rod: right, holds: two, moves: {during: [2, 3], by: [0.57, 0, 0.003]}}
    first: {shape: screen, size: [0.36, 0.4], at: [-0.35, -0.2, 0.203], colour: slategray, moves: {during: [3.1, 3.7], by: [0, 0, 0.5]}}
    second: {like: first, at: [0.35, -0.2, 0.203]}
short_figure_passes_below_the_window:
  why: A short figure slides behind a wall and stays below its window.
  scale: 3
  fps: 12
  seconds: 3.6
  camera: {at: [0.25, -2.4, 0.4], look: [0, 0, 0.25], fov: 54, size: [420, 260], posed: false}
  bodies:
    wall:
      fixed: true
      at: [0, -0.16, 0.3]
      colour: plum
      parts:
        - {size: [0.25, 0.03, 0.6], at: [-0.35, 0, 0]}
        - {size: [0.25, 0.03, 0.6], at: [0.35, 0, 0]}
        - {size: [0.45, 0.03, 0.27], at: [0, 0, -0.165]}
        - {size: [0.45, 0.03, 0.06], at: [0, 0, 0.27]}
    figure: {shape: cone, size: [0.19, 0.21], at: [0.95, 0], velocity: [-0.54, 0, 0], friction: 0, colour: darkgreen}
through_the_doorway_in_the_barrier:
  why: The barrier has a doorway, shown before the screen comes down, and the ball rolls through it.
  scale: 0.5
  fps: 40
  seconds: 4
  camera: {at: [-1, -2.2, 0.85], look: [0, 0, 0.25], fov: 56, size: [420, 280]}
  bodies:
    barrier:
      fixed: true
      at: [0.05, 0.05, 0.3]
      colour: cadetblue
      parts:
        - {size: [0.06, 0.16, 0.6], at: [0, -0.22, 0]}
        - {size: [0.06, 0.16, 0.6], at: [0, 0.22, 0]}
        - {size: [0.06, 0.28, 0.36], at: [0, 0, 0.12]}
    ball: {shape: sphere, size: 0.15, at: [-1.15, 0.05], velocity: [0.55, 0, 0], colour: crimson}
    screen: {shape: screen, size: [0.7, 0.42], at: [-0.1, -0.36, 0.9], moves: {during: [0.6, 1.2], by: [0, 0, -0.685]}}
shell_game_played_fair:
  why: Two like covers change places, and the die is under the one that took it along.
  scale: 0.2
  fps: 50
  seconds: 5
  camera: {at: [0, -1.9, 1.1], look: [0, 0, 0.2], fov: 50, size: [380, 280], posed: false}
  bodies:
    die: {size: 0.12, at: [-0.35, 0], colour: ivory}
    full:
      shape: cup
      size: [0.28, 0.26]
      wall: 0.014
      turn: [180, 0, 0]
      at: [-0.35, 0, 0.5]
      colour: firebrick
      moves:
        - {during: [0.4, 1], by: [0, 0, -0.368]}
        - {during: [1.2, 2.1], by: [0.35, -0.24, 0]}
        - {during: [2.1, 3], by: [0.35, 0.24, 0]}
        - {during: [3.9, 4.5], by: [0, 0, 0.38]}
    empty:
      like: full
      at: [0.35, 0, 0.5]
      moves:
        - {during: [0.4, 1], by: [0, 0, -0.368]}
        - {during: [1.2, 2.1], by: [-0.35, 0.24, 0]}
        - {during: [2.1, 3], by: [-0.35, -0.24, 0]}
        - {during: [3.2, 3.8], by: [0, 0, 0.38]}
lopsided_piece_rests_on_its_heavy_end:
  why: An L-shaped piece juts more than half its length over the edge, but its bulk is over the block.
  scale: 0.9
  fps: 25
  seconds: 2.8
  camera: {at: [0.3, -2, 0.7], look: [0, 0, 0.38], fov: 46, size: [360, 300]}
  bodies:
    block: {size: [0.45, 0.34, 0.28], at: [-0.225, 0], fixed: true}
    piece:
      at: [0.04, 0, 0.66]
      colour: mediumorchid
      parts:
        - {size: [0.2, 0.18, 0.32]}
        - {size: [0.34, 0.18, 0.05], at: [0.27, 0, -0.135]}
    hand:
      shape: pole
      rod: left
      holds: piece
      moves:
        - {during: [0.3, 1.1], by: [0, 0, -0.218]}
        - {during: [1.3, 1.9], release: true, by: [-0.8, 0, 0]}
lintel_laid_and_loaded:
  why: A plank is laid across two posts and a ball is set on its middle, with only air beneath.
  scale: 7
  fps: 8
  seconds: 4
  camera: {at: [-0.6, -2, 0.85], look: [0, 0, 0.35], fov: 52, size: [380, 280], posed: false}
  sensor: {noise: 0.003, flying: 0.3}
  bodies:
    left: {shape: cylinder, size: [0.15, 0.32], at: [-0.4, 0]}
    right: {like: left, at: [0.4, 0]}
    plank: {size: [0.95, 0.2, 0.05], at: [0, 0, 0.52], colour: tan}
    crane:
      shape: pole
      rod: left
      holds: plank
      moves:
        - {during: [0.2, 1], by: [0, 0, -0.173]}
        - {during: [1.2, 1.8], release: true, by: [-1, 0, 0]}
    ball: {shape: sphere, size: 0.17, at: [0, 0, 0.8], drag: 0.1, colour: steelblue}
    hand:
      shape: pole
      holds: ball
      moves:
        - {during: [1.7, 2.5], by: [0, 0, -0.342]}
        - {during: [2.7, 3.3], release: true, by: [0, 0, 0.6]}
bob_swings_behind_the_board:
  why: A bob on a cord swings behind a board, rises on the far side, and turns back untouched.
  scale: 1.8
  fps: 30
  seconds: 3.2
  camera: {at: [0.3, -2.4, 0.7], look: [0, 0, 0.5], fov: 50, size: [380, 320]}
  bodies:
    bob: {shape: sphere, size: 0.16, at: [-0.6, 0, 0.42], hangs: [0, 0, 1.4], colour: goldenrod}
    board: {shape: screen, size: [0.42, 0.5], at: [0.03, -0.25], colour: darkslategray}
two_faced_block_turns_round:
  why: A block that is blue on one side and yellow on the other is turned round by a rod while a screen passes.
  scale: 0.6
  fps: 24
  seconds: 4.4
  camera: {at: [0.5, -2, 0.75], look: [0, 0, 0.2], fov: 44, size: [360, 260], posed: false}
  bodies:
    block:
      at: [0, 0, 0.122]
      parts:
        - {size: [0.28, 0.07, 0.24], at: [0, -0.035, 0], colour: blue}
        - {size: [0.28, 0.07, 0.24], at: [0, 0.035, 0], colour: yellow}
    hand: {shape: pole, holds: block, moves: {during: [0.4, 3.9], turn: 180, axis: z}}
    screen: {shape: screen, size: [0.45, 0.45], at: [-0.65, -0.45, 0.23], moves: {during: [1.2, 3.6], by: [1.5, 0, 0]}}
looms_towards_a_wide_lens:
  why: A ball rolls from afar, behind a crate and up to a wide lens, and looks several times larger.
  scale: 4
  fps: 15
  seconds: 3.2
  camera: {at: [0, -1.5, 0.4], look: [0, 0, 0.12], fov: 80, size: [440, 280]}
  sensor: {noise: 0.002, bleed: 1}
  bodies:
    ball: {shape: sphere, size: 0.22, at: [-2.3, 1.6], velocity: [0.83, -0.75, 0], colour: orangered}
    crate: {size: [0.2, 0.16, 0.36], at: [-0.33, -0.65], colour: darkkhaki}
comes_back_off_a_hidden_wall:
  why: A puck slides behind a screen and comes back out at the same side; the screen lifts on the wall that it hit.
  scale: 1.5
  fps: 30
  seconds: 3.8
  camera: {at: [0.1, -2.3, 0.8], look: [0, 0, 0.2], fov: 54, size: [400, 260], posed: false}
  bodies:
    wall: {size: [0.08, 0.35, 0.24], at: [0.42, 0.02], fixed: true, colour: brown}
    puck: {shape: cylinder, size: [0.19, 0.11], at: [-0.9, 0], velocity: [0.85, 0, 0], friction: 0, bounce: 0.6, colour: springgreen}
    screen: {shape: screen, size: [0.75, 0.42], at: [0.25, -0.25, 0.213], moves: {during: [2.7, 3.3], by: [0, 0, 0.5]}}
launch_behind_the_screen:
  why: A red block slides behind a screen and a blue one slides out, struck by it out of sight.
  scale: 0.3
  fps: 60
  seconds: 4.2
  camera: {at: [-0.2, -3, 0.9], look: [0, 0, 0.2], fov: 44, size: [440, 250]}
  bodies:
    red: {size: 0.17, at: [-1.05, 0], velocity: [0.52, 0, 0], friction: 0, bounce: 0.9, colour: red}
    blue: {size: 0.17, at: [0.08, 0], friction: 0, bounce: 0.9, colour: blue}
    screen:
      shape: screen
      size: [0.62, 0.38]
      at: [0, -0.22, 0.7]
      moves:
        - {during: [0.4, 1], by: [0, 0, -0.505]}
        - {during: [3.2, 3.8], by: [0, 0, 0.505]}
over_the_hump_and_back_from_the_slope:
  why: A ball slows over a hump, speeds up beyond it, and turns back on a second slope, all untouched.
  scale: 2.8
  fps: 25
  seconds: 3.4
  camera: {at: [-0.3, -2.6, 0.85], look: [0, 0, 0.15], fov: 58, size: [460, 240], posed: false}
  bodies:
    up: {shape: ramp, size: [0.4, 0.4, 0.07], turn: [0, 0, 180], at: [-0.5, 0], colour: darkseagreen}
    down: {shape: ramp, size: [0.4, 0.4, 0.07], at: [-0.1, 0], colour: darkseagreen}
    slope: {shape: ramp, size: [0.85, 0.4, 0.22], turn: [0, 0, 180], at: [0.78, 0], colour: tan}
    ball: {shape: sphere, size: 0.15, at: [-1.2, 0], velocity: [1.25, 0, 0], colour: navy}
rolls_on_while_we_look_up:
  why: A ball is rolling as the camera looks up, and has come to rest further on when it looks down.
  scale: 2
  fps: 20
  seconds: 3.8
  backdrop: 1.2
  camera:
    at: [0, -2.1, 0.8]
    look: [0, 0, 0.15]
    fov: 58
    size: [400, 240]
    moves:
      - {during: [0.8, 1.5], look: [0.3, 0, 1.6]}
      - {during: [2.2, 2.9], look: [0.1, 0, 0.15]}
  sensor: {pose_noise: 0.1, jitter: 0.1}
  bodies:
    ball: {shape: sphere, size: 0.17, at: [-0.9, -0.1], velocity: [0.75, 0.05, 0], drag: 0.03, colour: magenta}
    cone: {shape: cone, size: [0.2, 0.28], at: [-0.3, 0.45], colour: orange}
    crate: {size: 0.24, at: [0.65, 0.5], colour: sienna}
carried_in_a_cup_and_tipped_out:
  why: A ball is dropped into a cup, which is carried across and tipped, and the ball falls out there.
  scale: 0.5
  fps: 30
  seconds: 4.6
  camera: {at: [0.45, -2.3, 0.9], look: [0, 0, 0.32], fov: 54, size: [400, 280]}
  bodies:
    cup:
      shape: cup
      size: [0.27, 0.28]
      wall: 0.015
      at: [-0.55, 0, 0.142]
      rod: front
      colour: lightseagreen
      moves:
        - {during: [1.3, 2.4], by: [0.55, 0, 0.25]}
        - {during: [2.5, 3.6], turn: 125, axis: y}
    ball: {shape: sphere, size: 0.13, at: [-0.55, 0, 0.48], drag: 0.08, colour: red}
    hand: {shape: pole, holds: ball, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.6]}}
tower_knocked_down:
  why: A rod shoves the middle of a tower of four blocks, and the upper ones tumble.
  scale: 0.75
  fps: 60
  seconds: 2.4
  camera: {at: [0.6, -2, 1], look: [0.1, 0, 0.25], fov: 54, size: [380, 280], posed: false, shake: 0.4}
  bodies:
    base: {size: [0.2, 0.2, 0.15], at: [-0.15, 0], friction: 0.8, colour: teal}
    second: {size: 0.16, on: base, colour: gold}
    third: {size: [0.18, 0.14, 0.12], on: second, colour: tomato}
    top: {shape: cylinder, size: [0.13, 0.15], on: third, drag: 0.05, colour: slateblue}
  pushes: {body: second, time: 0.8, velocity: [0.8, 0, 0], seconds: 0.3}
pushed_along_in_a_row:
  why: A rod pushes one box, which gathers two more, and all stop when it does, while the masks falter.
  scale: 1.2
  fps: 15
  seconds: 3.6
  camera: {at: [0.4, -2.1, 1.1], look: [0, 0, 0.1], fov: 56, size: [420, 260]}
  sensor:
    noise: 0.004
    holes: 0.02
    faults:
      - {do: miss, body: far, during: [0.8, 1.3], rate: 0.5}
      - {do: merge, body: [near, middle], during: [1.9, 2.2]}
  bodies:
    near: {size: 0.18, at: [-0.7, 0], colour: peru}
    middle: {size: [0.2, 0.18, 0.14], at: [-0.25, 0], colour: darkgoldenrod}
    far: {size: [0.16, 0.2, 0.2], at: [0.2, 0], colour: royalblue}
    rod:
      shape: pole
      rod: left
      at: [-0.9, 0, 0.07]
      moves:
        - {during: [0.3, 2.6], by: [1.05, 0, 0]}
        - {during: [2.8, 3.4], by: [-0.6, 0, 0]}
dropped_on_a_hidden_chute:
  why: A ball dropped behind a screen rolls out at the side; the screen lifts on the chute that turned it.
  scale: 1.7
  fps: 30
  seconds: 3.2
  camera: {at: [0, -2.6, 0.7], look: [0.1, 0, 0.4], fov: 56, size: [420, 300], posed: false}
  bodies:
    chute: {shape: ramp, size: [0.55, 0.3, 0.3], at: [-0.45, 0], colour: olivedrab}
    buffer: {size: [0.08, 0.4, 0.22], at: [1, 0], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [-0.58, 0, 0.75], drag: 0.06, colour: deepskyblue}
    hand: {shape: pole, rod: left, holds: ball, moves: {during: [0.5, 1], release: true, by: [-0.6, 0, 0]}}
    screen: {shape: screen, size: [0.8, 0.55], at: [-0.4, -0.28, 0.278], moves: {during: [2, 2.7], by: [0, 0, 0.65]}}
one_rod_behind_the_box:
  why: The two ends of a slanted rod move together above and below a box, and it comes out whole.
  scale: 0.4
  fps: 30
  seconds: 4.4
  camera: {at: [0, -3.2, 0.55], look: [0.1, 0, 0.42], fov: 32, size: [360, 300]}
  backdrop: 0.6
  bodies:
    box:
      fixed: true
      at: [-0.1, -0.18, 0.27]
      colour: seagreen
      parts:
        - {size: [0.85, 0.1, 0.22], at: [0, 0, 0.16]}
        - {size: [0.04, 0.1, 0.32], at: [-0.405, 0, -0.11]}
        - {size: [0.04, 0.1, 0.32], at: [0.405, 0, -0.11]}
    stick: {shape: cylinder, size: [0.06, 0.66], turn: [0, 18, 0], at: [-0.25, 0, 0.43], colour: black}
    hand:
      shape: pole
      holds: stick
      moves:
        - {during: [0.2, 1.1], by: [0.3, 0, 0]}
        - {during: [1.1, 2], by: [-0.3, 0, 0]}
        - {during: [2.1, 3.9], by: [0.9, 0, 0]}
one_hides_the_other_until_we_move:
  why: A can is put down behind a screen, which lifts on one crate; the camera steps aside and finds the can behind it.
  scale: 9
  fps: 6
  seconds: 5.4
  camera: {at: [0, -2.3, 0.5], look: [0, 0, 0.25], fov: 48, size: [380, 280], moves: {during: [4, 5], at: [1.4, -1.8, 0.7]}}
  bodies:
    crate: {size: [0.28, 0.2, 0.3], at: [0, -0.05], colour: chocolate}
    can: {shape: cylinder, size: [0.15, 0.18], at: [0.55, 0.35, 0.7], colour: lime}
    hand:
      shape: pole
      holds: can
      moves:
        - {during: [0.6, 1.3], by: [-0.55, 0, 0]}
        - {during: [1.3, 2.1], by: [0, 0, -0.608]}
        - {during: [2.2, 2.8], release: true, by: [0, 0, 1]}
    screen:
      shape: screen
      size: [0.7, 0.45]
      at: [0, -0.35, 0.75]
      moves:
        - {during: [0.3, 0.9], by: [0, 0, -0.52]}
        - {during: [2.9, 3.5], by: [0, 0, 0.6]}
