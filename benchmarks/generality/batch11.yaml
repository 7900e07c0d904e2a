# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

# Solidity
down_the_chute_and_through_the_block:
  why: A block is seen on the track below a chute, and a ball rolls through its place behind a screen.
  scale: 0.6
  fps: 30
  seconds: 5
  camera: {at: [-0.1, -2.5, 1.05], look: [-0.1, 0, 0.2], fov: 56, size: [448, 280]}
  bodies:
    chute: {shape: ramp, size: [0.6, 0.3, 0.16], at: [-0.95, 0]}
    block: {size: [0.16, 0.26, 0.22], at: [0.18, 0], fixed: true}
    ball: {shape: sphere, size: 0.14, at: [-1.08, 0, 0.19], drag: 0.01}
    hand: {shape: pole, holds: ball, moves: {during: [1.7, 2.3], release: true, by: [0, 0, 0.5]}}
    screen:
      shape: screen
      size: [0.7, 0.5]
      at: [0.1, -0.3, 0.85]
      moves:
        - {during: [0.7, 1.5], by: [0, 0, -0.595]}
        - {during: [3.9, 4.6], by: [0, 0, 0.6]}
  trick: {do: pass_through, body: ball, through: block}
  twin:
    block: {at: [0.18, 0.38]}
  expect: collision or continuity
door_sweeps_the_place_of_the_urn:
  why: A door swings through the place of the urn that it hides, and swings back to show it unmoved.
  scale: 3
  fps: 15
  seconds: 5.4
  backdrop: 1.3
  camera: {at: [0.1, -2.2, 0.7], look: [-0.05, 0, 0.25], fov: 46, size: [360, 270], posed: false}
  bodies:
    urn: {shape: cylinder, size: [0.17, 0.26], at: [0.05, 0.3]}
    door:
      shape: screen
      size: [0.75, 0.56]
      turn: [0, 0, -80]
      at: [-0.285, -0.369]
      moves:
        - {during: [0.5, 2.5], turn: 160, axis: z, hinge: left}
        - {during: [2.8, 4.8], turn: -160, axis: z, hinge: left}
  trick: {do: vanish, body: urn, time: 1.55, seconds: 2.2}
  twin:
    door:
      moves:
        - {during: [0.5, 2.1], turn: 102, axis: z, hinge: left}
        - {during: [3.2, 4.8], turn: -102, axis: z, hinge: left}
  expect: collision or permanence
left_behind_by_its_tub:
  why: A toy is put into a tub, the tub is slid aside, and the toy stands where the tub was.
  scale: 0.4
  fps: 40
  seconds: 4.6
  camera: {at: [0.4, -1.9, 0.85], look: [0, 0, 0.25], fov: 50, size: [384, 288]}
  bodies:
    tub:
      shape: cup
      size: [0.34, 0.3]
      wall: 0.015
      at: [-0.3, 0]
      rod: right
      moves: {during: [2.7, 3.9], by: [0.65, 0, 0]}
    toy: {size: [0.12, 0.12, 0.14], at: [-0.3, 0, 0.58]}
    hand:
      shape: pole
      holds: toy
      moves:
        - {during: [0.5, 1.5], by: [0, 0, -0.49]}
        - {during: [1.7, 2.5], release: true, by: [0, 0, 0.9]}
  trick: {do: pass_through, body: toy, through: tub, time: 2.5}
  expect: collision or continuity or permanence
too_big_for_the_slot:
  why: A ball is dropped behind a screen over a slot half its width, and is found under the slot.
  fps: 25
  seconds: 4.2
  camera: {at: [-0.15, -2.6, 0.95], look: [0, 0, 0.5], fov: 45, size: [360, 360]}
  sensor: {noise: 0.002, flying: 0.1, seed: 4}
  bodies:
    left:
      fixed: true
      at: [-0.3, 0.1]
      parts:
        - {size: [0.06, 0.4, 0.32], at: [-0.22, 0, 0]}
        - {size: [0.5, 0.4, 0.05], at: [0, 0, 0.185]}
    right: {like: left, at: [0.3, 0.1], turn: [0, 0, 180]}
    ball: {shape: sphere, size: 0.21, at: [0, 0.1, 0.92], drag: 0.02}
    hand: {shape: pole, holds: ball, moves: {during: [1.8, 2.4], release: true, by: [0, 0, 0.6]}}
    screen:
      shape: screen
      size: [0.62, 0.72]
      at: [-1.05, -0.25]
      rod: left
      moves:
        - {during: [0.6, 1.5], by: [1.03, 0, 0]}
        - {during: [2.8, 3.7], by: [-1.03, 0, 0]}
  trick: {do: pass_through, body: ball, through: [left, right]}
  expect: collision or continuity

# Hiding takes room
tall_doll_misses_the_notch:
  why: A tall doll slides behind a wall with a deep notch, and its head never shows in the notch.
  scale: 0.8
  fps: 24
  seconds: 4.4
  camera: {at: [0, -2.6, 0.45], look: [0, 0, 0.25], fov: 50, size: [426, 240], posed: false}
  bodies:
    wall:
      fixed: true
      at: [0, -0.22]
      parts:
        - {size: [0.34, 0.03, 0.56], at: [-0.37, 0, 0.28]}
        - {size: [0.4, 0.03, 0.2], at: [0, 0, 0.1]}
        - {size: [0.34, 0.03, 0.56], at: [0.37, 0, 0.28]}
    doll:
      at: [-1.1, 0]
      velocity: [0.5, 0, 0]
      friction: 0
      parts:
        - {shape: cylinder, size: [0.18, 0.3]}
        - {shape: sphere, size: 0.15, at: [0, 0, 0.21]}
  trick: {do: vanish, body: doll, time: 1.4, seconds: 1.6}
  expect: permanence or continuity
short_cover_swallows_the_candle:
  why: A cover half as tall as a candle is lowered over it right down to the floor.
  scale: 0.3
  fps: 50
  seconds: 3.4
  camera: {at: [-0.6, -1.9, 0.7], look: [0, 0, 0.35], fov: 42, size: [320, 320]}
  bodies:
    candle: {shape: cylinder, size: [0.12, 0.44], at: [0, 0]}
    cover:
      shape: cup
      size: [0.24, 0.22]
      turn: [180, 0, 0]
      at: [0, 0, 0.68]
      moves: {during: [0.6, 2.6], by: [0, 0, -0.568]}
  trick:
    - {do: hover, body: candle, time: 1.2}
    - {do: pass_through, body: candle, through: floor, time: 1.2}
    - {do: vanish, body: candle, time: 2.6}
  twin:
    cover: {size: [0.24, 0.5], at: [0, 0, 0.82]}
  expect: collision or permanence or constancy
post_sinks_behind_the_kerb:
  why: A kerb is slid over plain floor, and a post over twice its height is lowered behind it until none shows.
  scale: 6
  fps: 10
  seconds: 4.8
  camera: {at: [0.5, -2.4, 0.5], look: [0, 0, 0.4], fov: 40, size: [320, 320]}
  bodies:
    kerb: {size: [0.6, 0.04, 0.22], at: [-0.6, -0.14], rod: left, moves: {during: [0.5, 1.3], by: [0.62, 0, 0]}}
    post: {size: [0.14, 0.12, 0.5], at: [0, 0, 0.55]}
    hoist:
      shape: pole
      holds: post
      moves:
        - {during: [1.5, 3.4], by: [0, 0, -0.64]}
        - {during: [3.7, 4.5], release: true, by: [0, 0, 0.6]}
  trick: {do: pass_through, body: post, through: floor}
  twin:
    hoist:
      moves:
        - {during: [1.5, 3.4], by: [0, 0, -0.298]}
        - {during: [3.7, 4.5], release: true, by: [0, 0, 0.6]}
  expect: collision or permanence or constancy
never_between_the_two_boards:
  why: Two boards come down on bare floor, and a ball passes behind both without crossing the gap.
  scale: 1.5
  fps: 20
  seconds: 5
  camera: {at: [-0.3, -2.1, 0.75], look: [0, 0, 0.2], fov: 66, size: [432, 272]}
  bodies:
    first: {shape: screen, size: [0.38, 0.42], at: [-0.44, -0.2, 0.75], moves: {during: [0.4, 1.1], by: [0, 0, -0.537]}}
    second: {like: first, at: [0.38, -0.2, 0.75]}
    ball: {shape: sphere, size: 0.15, at: [-1.65, 0.02], velocity: [0.6, 0, 0]}
  trick: {do: vanish, body: ball, time: 2, seconds: 1.5}
  expect: permanence or continuity

# Number
one_mouse_and_one_make_one:
  why: A mouse is screened, a second is set down behind the screen, and only one is there.
  scale: 0.5
  fps: 30
  seconds: 5.8
  camera: {at: [0, -2.2, 0.65], look: [0.1, 0, 0.25], fov: 52, size: [400, 300], posed: false}
  bodies:
    mouse:
      at: [-0.18, 0.1]
      colour: slategray
      parts:
        - {shape: cylinder, size: [0.14, 0.14]}
        - {shape: sphere, size: 0.11, at: [0, 0, 0.1]}
    other: {like: mouse, at: [0.8, 0.1, 0.16]}
    hand:
      shape: pole
      rod: right
      holds: other
      moves:
        - {during: [1.5, 2.5], by: [-0.65, 0, 0]}
        - {during: [2.5, 2.9], by: [0, 0, -0.045]}
        - {during: [3.1, 4.1], release: true, by: [1.3, 0, 0]}
    screen:
      shape: screen
      size: [0.8, 0.44]
      turn: [90, 0, 0]
      at: [0, -0.42]
      moves:
        - {during: [0.5, 1.3], turn: -90, hinge: bottom}
        - {during: [4.3, 5.1], turn: 90, hinge: bottom}
  trick: {do: vanish, body: other, time: 4.1}
  expect: permanence
two_tins_less_one_make_two:
  why: Two tins are screened, one is lifted away, and two are there.
  scale: 1.2
  fps: 18
  seconds: 5.6
  camera: {at: [0.5, -2.1, 0.8], look: [0, 0, 0.3], fov: 54, size: [368, 276]}
  bodies:
    tin: {shape: cylinder, size: [0.15, 0.18], at: [-0.17, 0.05], colour: goldenrod}
    taken: {like: tin, at: [0.15, 0.05]}
    extra: {like: tin, at: [0.13, 0.05]}
    hand:
      shape: pole
      at: [0.15, 0.05, 0.8]
      moves:
        - {during: [1.5, 2.2], grip: taken}
        - {during: [2.3, 3.1], by: [0, 0, 0.5]}
        - {during: [3.1, 4], by: [0.7, 0, 0]}
    screen:
      shape: screen
      size: [0.8, 0.42]
      at: [-0.95, -0.22]
      rod: left
      moves:
        - {during: [0.5, 1.4], by: [1, 0, 0]}
        - {during: [4.1, 5], by: [-1, 0, 0]}
  trick: {do: appear, body: extra, time: 3.6}
  twin: {extra: none}
  expect: permanence or continuity
a_ball_and_a_cube_but_only_one:
  why: A ball shows to the left of a screen and a cube to the right, and the screen drops on the cube alone.
  scale: 0.2
  fps: 60
  seconds: 6.2
  camera: {at: [0, -2.8, 0.8], look: [0, 0, 0.2], fov: 38, size: [416, 256]}
  bodies:
    ball: {shape: sphere, size: 0.19, at: [-0.15, 0.1, 0.097], colour: gold, drag: 0.05}
    cube: {size: 0.17, at: [0.15, 0.1, 0.087], colour: firebrick}
    left:
      shape: pole
      rod: left
      holds: ball
      moves:
        - {during: [0.2, 1], by: [-0.55, 0, 0]}
        - {during: [1.3, 2.1], by: [0.55, 0, 0]}
        - {during: [2.2, 2.9], release: true, by: [-1, 0, 0]}
    right:
      shape: pole
      rod: right
      holds: cube
      moves:
        - {during: [2.3, 3.1], by: [0.55, 0, 0]}
        - {during: [3.3, 4.1], by: [-0.55, 0, 0]}
        - {during: [4.2, 4.8], release: true, by: [1, 0, 0]}
    screen: {shape: screen, size: [0.72, 0.42], at: [0, -0.15], moves: {during: [4.8, 5.6], turn: 90, hinge: bottom}}
  trick: {do: vanish, body: ball, time: 3.2}
  expect: permanence
three_roll_in_and_two_roll_out:
  why: Three like balls roll behind a hoarding, two come out, and it is lifted off bare floor.
  scale: 8
  fps: 8
  seconds: 5.2
  camera:
    at: [-0.5, -2.5, 0.9]
    look: [-0.2, 0, 0.15]
    fov: 62
    size: [448, 252]
    moves: {during: [0.3, 4.8], at: [0.3, -2.5, 0.9], look: [0.2, 0, 0.15]}
  bodies:
    lead: {shape: sphere, size: 0.16, at: [-0.8, 0.05], velocity: [0.65, 0, 0], colour: teal}
    middle: {like: lead, at: [-1.15, 0.05]}
    last: {like: lead, at: [-1.5, 0.05]}
    hoarding: {shape: screen, size: [0.9, 0.38], at: [0, -0.2], moves: {during: [3.8, 4.6], by: [0, 0, 0.6]}}
  trick: {do: vanish, body: middle, time: 1.8}
  expect: permanence

# Inertia and cause
struck_puck_leaves_late:
  why: One puck strikes another and stops, and the other sets off most of a second later.
  scale: 0.5
  fps: 48
  seconds: 3.4
  camera: {at: [0, -1.8, 1.2], look: [0, 0, 0.05], fov: 60, size: [400, 240], posed: false}
  bodies:
    red: {shape: cylinder, size: [0.18, 0.08], at: [-0.95, 0], velocity: [0.7, 0, 0], friction: 0, bounce: 0.9, colour: crimson}
    green: {like: red, at: [0, 0], velocity: [0, 0, 0], colour: seagreen}
  trick: {do: pause, body: green, touching: red, seconds: 0.9}
  expect: continuity
launched_across_a_gap:
  why: A brick stops dead well short of another, which sets off untouched.
  scale: 2
  fps: 25
  seconds: 3
  camera: {at: [0.6, -2.3, 0.7], look: [0, 0, 0.1], fov: 55, size: [384, 216]}
  bodies:
    striker: {size: [0.2, 0.16, 0.16], at: [-1.1, 0], velocity: [0.7, 0, 0], friction: 0, bounce: 0.8}
    target: {size: [0.2, 0.16, 0.16], at: [0.15, 0], friction: 0}
  trick:
    - {do: stop, body: striker, time: 1.1}
    - {do: push, body: target, time: 1.1, velocity: [0.6, 0, 0]}
  expect: continuity
turns_a_corner_under_the_canopy:
  why: A puck slides under a canopy and comes out at a right angle, though nothing is under there.
  fps: 30
  seconds: 4.6
  camera: {at: [0, -1.1, 2.4], look: [0, 0, 0], fov: 56, size: [352, 320]}
  bodies:
    puck: {shape: cylinder, size: [0.15, 0.07], at: [-1.05, -0.75], velocity: [0.5, 0.37, 0], friction: 0}
    canopy:
      size: [0.56, 0.56, 0.02]
      at: [0, 0.85, 0.16]
      rod: behind
      moves:
        - {during: [0.3, 1.1], by: [0, -0.88, 0]}
        - {during: [3.5, 4.3], by: [0, 0.9, 0]}
  trick: {do: push, body: puck, time: 2.1, velocity: [-0.13, -0.87, 0]}
  expect: continuity
drum_turns_back_behind_the_fence:
  why: A drum slides behind a fence and comes back the way it went, and the fence falls on bare floor.
  scale: 4
  fps: 14
  seconds: 4.6
  camera: {at: [-0.2, -2.2, 0.7], look: [0, 0, 0.15], fov: 58, size: [400, 256]}
  sensor: {noise: 0.003, holes: 0.01, seed: 8}
  bodies:
    drum: {shape: cylinder, size: [0.17, 0.2], at: [1.3, 0.1], velocity: [-0.65, 0, 0], friction: 0}
    fence:
      shape: screen
      size: [0.66, 0.42]
      turn: [90, 0, 0]
      at: [0, -0.39]
      moves:
        - {during: [0.4, 1.1], turn: -90, hinge: bottom}
        - {during: [3.3, 4], turn: 90, hinge: bottom}
  trick: {do: boost, body: drum, time: 2, factor: -1}
  expect: continuity

# Energy
rebounds_above_the_hand:
  why: A ball is let go, and bounces far higher than it was held.
  scale: 1.4
  fps: 50
  seconds: 2.6
  camera: {at: [0.4, -2.5, 0.7], look: [0, 0, 0.55], fov: 36, size: [270, 360]}
  bodies:
    ball: {shape: sphere, size: 0.14, at: [0, 0, 0.48], bounce: 0.7}
    hand: {shape: pole, rod: left, holds: ball, moves: {during: [0.5, 1], release: true, by: [-0.6, 0, 0]}}
  trick: {do: boost, body: ball, touching: floor, factor: 2.1}
  expect: continuity or gravity
climbs_out_of_the_valley:
  why: A ball let go low on one slope climbs the facing slope to well over twice that height.
  scale: 0.25
  fps: 90
  seconds: 3.2
  camera: {at: [0.1, -2.4, 0.7], look: [0.1, 0, 0.2], fov: 56, size: [440, 248], posed: false}
  bodies:
    down: {shape: ramp, size: [0.8, 0.3, 0.24], at: [-0.6, 0]}
    up: {shape: ramp, size: [1.1, 0.3, 0.42], at: [0.65, 0], turn: [0, 0, 180]}
    ball: {shape: sphere, size: 0.13, at: [-0.6, 0, 0.19]}
    hand: {shape: pole, holds: ball, moves: {during: [0.4, 0.9], release: true, by: [0, 0, 0.6]}}
  trick: {do: boost, body: ball, time: 1.27, factor: 1.9}
  expect: continuity or gravity
comes_off_the_cushion_faster:
  why: A slow puck meets a fixed cushion and leaves it at over twice the speed.
  scale: 0.9
  fps: 36
  seconds: 3
  camera: {at: [-0.9, -1.9, 1.4], look: [0, 0.05, 0], fov: 58, size: [384, 288]}
  bodies:
    cushion: {size: [2, 0.08, 0.14], at: [0, 0.5], fixed: true}
    puck: {shape: cylinder, size: [0.16, 0.07], at: [-0.55, -0.3], velocity: [0.25, 0.42, 0], friction: 0, bounce: 0.8}
  trick: {do: boost, body: puck, touching: cushion, factor: 2.8}
  expect: continuity

# Support
pushed_clear_of_the_plinth:
  why: A finger pushes a box right off its plinth and withdraws, and the box stays in the air.
  scale: 0.7
  fps: 24
  seconds: 4
  camera: {at: [0.1, -2, 0.6], look: [0, 0, 0.3], fov: 50, size: [360, 270]}
  bodies:
    plinth: {size: [0.5, 0.3, 0.34], at: [-0.25, 0], fixed: true}
    box: {size: 0.17, on: plinth}
    finger:
      shape: pole
      rod: left
      at: [-0.45, 0, 0.41]
      moves:
        - {during: [0.3, 2.3], by: [0.6, 0, 0]}
        - {during: [2.5, 3.2], by: [-0.8, 0, 0]}
  trick: {do: hover, body: box, time: 1.15}
  expect: gravity
book_on_a_sliver_of_shelf:
  why: A book is set down with a seventh of its length on a block, and stays level.
  scale: 0.35
  fps: 45
  seconds: 3.6
  camera: {at: [0.45, -1.9, 0.75], look: [0.05, 0, 0.3], fov: 44, size: [384, 288], posed: false}
  bodies:
    block: {size: [0.4, 0.32, 0.32], at: [-0.2, 0], fixed: true}
    book: {size: [0.42, 0.22, 0.09], at: [0.15, 0, 0.6]}
    hand:
      shape: pole
      holds: book
      moves:
        - {during: [0.3, 1.3], by: [0, 0, -0.234]}
        - {during: [1.6, 2.3], release: true, by: [0, 0, 0.6]}
  trick: {do: hover, body: book, time: 1.55}
  expect: gravity
span_outlasts_its_piers:
  why: Both piers are drawn out from under a span, and it stays up.
  scale: 10
  fps: 6
  seconds: 3.6
  camera: {at: [-0.4, -2.4, 0.6], look: [0, 0, 0.25], fov: 54, size: [400, 240]}
  bodies:
    west: {size: [0.14, 0.24, 0.32], at: [-0.26, 0], rod: left, moves: {during: [0.7, 2], by: [-0.5, 0, 0]}}
    east: {size: [0.14, 0.24, 0.32], at: [0.26, 0], rod: right, moves: {during: [0.7, 2], by: [0.5, 0, 0]}}
    span: {size: [0.7, 0.2, 0.08], at: [0, 0, 0.36], friction: 0.05}
  trick: {do: hover, body: span, time: 0.6}
  expect: gravity
drifts_down_from_the_table:
  why: A ball rolls off a table and sails down at a tenth of gravity, where its fellow just fell at the full rate.
  scale: 1.6
  fps: 30
  seconds: 4.4
  camera: {at: [0.2, -2.5, 0.9], look: [0.05, 0, 0.35], fov: 56, size: [416, 288], shake: 0.3}
  bodies:
    table: {shape: table, size: [1.1, 0.55, 0.6], at: [-0.55, 0]}
    fellow: {shape: sphere, size: 0.13, at: [-0.3, 0.14, 0.665], velocity: [0.45, 0, 0]}
    ball: {shape: sphere, size: 0.13, at: [-0.85, -0.12, 0.665], velocity: [0.45, 0, 0]}
  trick: {do: gravity, body: ball, time: 2.5, factor: 0.1}
  expect: gravity

# Constancy
blue_under_the_blind_then_orange:
  why: A blind comes down on a blue pot, and goes up on an orange one.
  scale: 0.1
  fps: 100
  seconds: 3.6
  camera: {at: [0.3, -3, 1], look: [0, 0, 0.25], fov: 28, size: [320, 256]}
  bodies:
    pot: {shape: cylinder, size: [0.2, 0.18], at: [-0.1, 0.05], colour: royalblue}
    brick: {size: [0.16, 0.12, 0.1], at: [0.48, 0.1], colour: olive}
    blind:
      shape: screen
      size: [0.5, 0.4]
      at: [-0.07, -0.18, 0.7]
      moves:
        - {during: [0.6, 1.3], by: [0, 0, -0.497]}
        - {during: [2.1, 2.8], by: [0, 0, 0.5]}
  trick: {do: swap, body: pot, time: 1.7, into: {colour: darkorange}}
  expect: constancy
shrinks_in_the_culvert:
  why: A block slides into a culvert and comes out half the size, and the culvert is lifted off bare floor.
  scale: 2.5
  fps: 16
  seconds: 4.8
  camera: {at: [0.1, -2.2, 0.8], look: [0, 0, 0.15], fov: 62, size: [416, 256], posed: false}
  bodies:
    culvert: {shape: tunnel, size: [0.7, 0.38, 0.34], at: [0, 0], moves: {during: [3.4, 4.2], by: [0, 0, 0.5]}}
    block: {size: 0.22, at: [-1.05, 0], velocity: [0.5, 0, 0], friction: 0}
  trick: {do: swap, body: block, time: 2.05, into: {size: 0.115}}
  expect: constancy
cube_under_the_cloche_is_a_cone:
  why: A cloche is set over a cube, and is lifted off a cone.
  scale: 0.6
  fps: 25
  seconds: 3.8
  camera: {at: [-0.9, -1.6, 0.9], look: [0, 0, 0.25], fov: 48, size: [352, 288]}
  sensor: {noise: 0.002, flying: 0.2, jitter: 0.1, seed: 2}
  bodies:
    toy: {size: 0.18, at: [0, 0], colour: mediumorchid}
    cloche:
      shape: cup
      size: [0.4, 0.3]
      turn: [180, 0, 0]
      at: [0, 0, 0.62]
      moves:
        - {during: [0.6, 1.4], by: [0, 0, -0.468]}
        - {during: [2.2, 3], by: [0, 0, 0.47]}
  trick: {do: swap, body: toy, time: 1.8, into: {shape: cone, size: [0.2, 0.22]}}
  expect: constancy
repainted_as_we_pass_the_pillar:
  why: The camera walks past a pillar, and the green ball that it hid for a moment is red.
  scale: 3.5
  fps: 15
  seconds: 4
  camera:
    at: [-1.3, -2, 0.6]
    look: [0, 0.3, 0.2]
    fov: 60
    size: [400, 260]
    moves: {during: [0.3, 3.7], at: [1.3, -2, 0.6]}
  bodies:
    pillar: {shape: cylinder, size: [0.36, 0.9], at: [0, -0.5], fixed: true}
    ball: {shape: sphere, size: 0.22, at: [0, 0.4], colour: forestgreen}
    crate: {size: 0.2, at: [0.85, 0.7], colour: tan}
  trick: {do: swap, body: ball, time: 2, into: {colour: red}}
  expect: constancy

# Looking back
one_of_three_is_gone_after_a_glance:
  why: The camera glances aside from three toys, and looks back at two.
  scale: 0.8
  fps: 24
  seconds: 4
  camera:
    at: [0, -1.8, 0.8]
    look: [0, 0, 0.1]
    fov: 48
    size: [360, 270]
    moves:
      - {during: [0.7, 1.6], look: [2, -0.5, 0.1]}
      - {during: [2.2, 3.1], look: [0.05, 0, 0.1]}
  bodies:
    cone: {shape: cone, size: [0.18, 0.24], at: [-0.38, 0.1]}
    drum: {shape: cylinder, size: [0.2, 0.14], at: [0, -0.1]}
    cube: {size: 0.16, at: [0.35, 0.15], turn: [0, 0, 25]}
    aside: {size: [0.25, 0.25, 0.35], at: [1.9, -0.3]}
  trick: {do: vanish, body: drum, time: 1.9}
  expect: permanence
on_the_other_stand_after_looking_up:
  why: The camera looks up and down again, and the vase has changed stands.
  scale: 2
  fps: 20
  seconds: 3.8
  backdrop: 1.1
  camera:
    at: [0.2, -2, 0.8]
    look: [0, 0, 0.25]
    fov: 52
    size: [384, 240]
    moves:
      - {during: [0.7, 1.5], look: [0, 0, 1.7]}
      - {during: [2, 2.8], look: [0, 0, 0.25]}
  bodies:
    stand: {size: [0.3, 0.3, 0.2], at: [-0.45, 0], fixed: true}
    other: {shape: cylinder, size: [0.32, 0.2], at: [0.45, 0], fixed: true}
    vase: {shape: cylinder, size: [0.13, 0.22], on: stand}
  trick: {do: teleport, body: vase, time: 1.75, by: [0.9, 0, 0]}
  expect: continuity or permanence
gone_when_the_walker_returns:
  why: A hand-held camera strolls along a row of things and back, and the first of them is gone.
  scale: 1.3
  fps: 20
  seconds: 5
  camera:
    at: [0, -1.6, 0.75]
    look: [0, 0, 0.1]
    fov: 58
    size: [368, 256]
    shake: 0.4
    moves:
      - {during: [0.5, 2.2], at: [1.3, -1.6, 0.75], look: [1.45, 0, 0.1]}
      - {during: [2.6, 4.3], at: [0.15, -1.7, 0.7], look: [0, 0, 0.1]}
  sensor: {noise: 0.002, pose_noise: 0.1, seed: 6}
  bodies:
    parcel: {size: [0.24, 0.18, 0.18], at: [-0.25, 0], turn: [0, 0, -15]}
    bucket: {shape: cup, size: [0.22, 0.24], at: [0.35, 0.2]}
    stool: {shape: table, size: [0.34, 0.3, 0.28], at: [0.95, 0.15]}
    ball: {shape: sphere, size: 0.2, at: [1.6, 0]}
  trick: {do: vanish, body: parcel, time: 2.4}
  expect: permanence

# Plausible, and meant to fool
back_from_the_buffer_seen_earlier:
  why: A puck comes back from behind a screen, off a buffer that was seen before the screen came down.
  scale: 1.5
  fps: 24
  seconds: 4.4
  camera: {at: [0.2, -2.3, 0.8], look: [0, 0, 0.2], fov: 58, size: [400, 256]}
  bodies:
    buffer: {size: [0.08, 0.35, 0.22], at: [0.3, 0.05], fixed: true}
    puck: {shape: cylinder, size: [0.16, 0.12], at: [-1.3, 0.05], velocity: [0.75, 0, 0], friction: 0, bounce: 0.85}
    screen: {shape: screen, size: [0.75, 0.42], at: [0.15, -0.25, 0.8], moves: {during: [0.4, 1.1], by: [0, 0, -0.587]}}
relay_behind_the_board:
  why: A red puck goes behind a board and a blue one comes out, because one struck the other there.
  scale: 0.4
  fps: 50
  seconds: 4.6
  camera: {at: [0, -2.2, 0.75], look: [0, 0, 0.15], fov: 56, size: [400, 240], posed: false}
  bodies:
    red: {shape: cylinder, size: [0.16, 0.12], at: [-1.3, 0], velocity: [0.65, 0, 0], friction: 0, bounce: 0.9, colour: red}
    blue: {like: red, at: [0, 0], velocity: [0, 0, 0], colour: blue}
    board:
      shape: screen
      size: [0.7, 0.36]
      turn: [90, 0, 0]
      at: [0, -0.38]
      moves:
        - {during: [0.4, 1.1], turn: -90, hinge: bottom}
        - {during: [3.4, 4.1], turn: 90, hinge: bottom}
carton_shows_its_other_face:
  why: A carton that is yellow in front and purple behind is given half a turn on a spindle.
  scale: 0.7
  fps: 20
  seconds: 4
  camera: {at: [0, -1.9, 0.55], look: [0, 0, 0.2], fov: 40, size: [320, 256]}
  bodies:
    carton:
      at: [0, 0, 0.2]
      rod: above
      moves: {during: [0.6, 3.2], turn: 180, axis: z}
      parts:
        - {size: [0.3, 0.06, 0.26], at: [0, -0.03, 0], colour: gold}
        - {size: [0.3, 0.06, 0.26], at: [0, 0.03, 0], colour: purple}
mallet_with_its_handle_over_the_edge:
  why: A mallet lies with most of its length over an edge, since its head is on the bench.
  scale: 0.5
  fps: 30
  seconds: 3.2
  camera: {at: [0.3, -2, 0.8], look: [0.05, 0, 0.3], fov: 48, size: [384, 256]}
  bodies:
    bench: {size: [0.5, 0.4, 0.3], at: [-0.3, 0], fixed: true}
    mallet:
      at: [0.05, 0, 0.46]
      parts:
        - {size: [0.18, 0.22, 0.16], at: [-0.25, 0, 0]}
        - {size: [0.5, 0.04, 0.04], at: [0.09, 0, 0]}
    hand:
      shape: pole
      rod: left
      holds: mallet
      moves:
        - {during: [0.3, 1.1], by: [0, 0, -0.078]}
        - {during: [1.4, 2.1], release: true, by: [-0.7, 0, 0]}
up_the_bank_and_back_unseen:
  why: A ball runs up a bank behind a wall, stops out of sight and rolls back.
  scale: 5
  fps: 12
  seconds: 3.8
  camera: {at: [-0.3, -2.4, 0.65], look: [0, 0, 0.2], fov: 58, size: [400, 240]}
  bodies:
    bank: {shape: ramp, size: [1.3, 0.3, 0.26], at: [0.4, 0.05], turn: [0, 0, 180]}
    wall: {size: [0.6, 0.04, 0.42], at: [0.25, -0.22], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [-1.3, 0.05], velocity: [1.25, 0, 0]}
nut_travels_under_its_shell:
  why: One of two like covers is set over a block, they change places, and the block is under the same cover.
  scale: 0.2
  fps: 60
  seconds: 5.2
  camera: {at: [0, -2, 1.1], look: [0, 0, 0.15], fov: 46, size: [384, 288]}
  bodies:
    nut: {size: 0.11, at: [-0.3, -0.18]}
    shell:
      shape: cup
      size: [0.26, 0.22]
      turn: [180, 0, 0]
      colour: sienna
      at: [-0.3, -0.18, 0.45]
      moves:
        - {during: [0.5, 1.2], by: [0, 0, -0.338]}
        - {during: [1.5, 3.3], by: [0.62, 0, 0]}
        - {during: [3.8, 4.6], by: [0, 0, 0.36]}
    empty:
      like: shell
      at: [0.3, 0.18, 0.45]
      moves:
        - {during: [0.5, 1.2], by: [0, 0, -0.338]}
        - {during: [1.5, 3.3], by: [-0.62, 0, 0]}
        - {during: [3.6, 4.4], by: [0, 0, 0.36]}
flap_falls_short_of_the_far_box:
  why: A flap hides a box and goes on until it lies flat, because the box stands beyond its reach.
  scale: 1.1
  fps: 25
  seconds: 4.6
  camera: {at: [0.1, -2.4, 0.5], look: [0, 0, 0.2], fov: 40, size: [352, 264], posed: false}
  bodies:
    box: {size: [0.22, 0.16, 0.22], at: [0, 0.5]}
    flap:
      shape: screen
      size: [0.62, 0.5]
      turn: [90, 0, 0]
      at: [0, -0.4]
      moves:
        - {during: [0.3, 2.1], turn: -180, hinge: bottom}
        - {during: [2.5, 4.3], turn: 180, hinge: bottom}
wrecking_ball_turns_behind_the_tower:
  why: A ball on a cord swings behind a tower, turns there and comes back.
  scale: 9
  fps: 10
  seconds: 5
  camera: {at: [0, -2.4, 0.6], look: [0, 0, 0.55], fov: 50, size: [352, 320]}
  bodies:
    ball: {shape: sphere, size: 0.16, at: [-0.45, 0.05, 0.35], hangs: [0, 0.05, 1.9]}
    tower: {size: [0.4, 0.12, 0.7], at: [0.44, -0.2], fixed: true}
dominoes_fall_through_the_blind_spot:
  why: A row of dominoes falls, the middle ones out of sight, so the last seem to go by themselves.
  scale: 0.3
  fps: 80
  seconds: 3.2
  camera: {at: [0.2, -2.2, 0.7], look: [0, 0, 0.15], fov: 50, size: [420, 240]}
  bodies:
    d1: {size: [0.045, 0.16, 0.3], at: [-0.6, 0], colour: ivory}
    d2: {like: d1, at: [-0.4, 0]}
    d3: {like: d1, at: [-0.2, 0]}
    d4: {like: d1, at: [0, 0]}
    d5: {like: d1, at: [0.2, 0]}
    d6: {like: d1, at: [0.4, 0]}
    card: {shape: screen, size: [0.42, 0.42], at: [-0.05, -0.2]}
    finger:
      shape: pole
      rod: left
      at: [-0.8, 0, 0.25]
      moves:
        - {during: [0.4, 1.1], by: [0.25, 0, 0]}
        - {during: [1.2, 1.8], by: [-0.4, 0, 0]}
rolled_on_while_we_looked_away:
  why: A ball is rolling as the camera turns away, and is at rest further on when it turns back.
  scale: 1.8
  fps: 20
  seconds: 4.4
  camera:
    at: [0, -2.1, 0.85]
    look: [0, 0, 0.1]
    fov: 54
    size: [384, 256]
    moves:
      - {during: [0.8, 1.6], look: [-2.6, -0.9, 0.2]}
      - {during: [2.7, 3.5], look: [0, 0, 0.1]}
  bodies:
    ball: {shape: sphere, size: 0.17, at: [-0.7, 0], velocity: [0.75, 0, 0], drag: 0.03}
    bollard: {shape: cylinder, size: [0.14, 0.3], at: [0, 0.5], fixed: true}
a_second_was_there_all_along:
  why: One jar is set down behind a screen that stood from the start, and the screen falls on two.
  scale: 0.6
  fps: 30
  seconds: 4.2
  camera: {at: [-0.2, -2, 0.65], look: [0, 0, 0.3], fov: 48, size: [352, 288]}
  sensor: {noise: 0.003, bleed: 1, seed: 3}
  bodies:
    waiting: {shape: cylinder, size: [0.14, 0.19], at: [-0.15, 0.08], colour: coral}
    jar: {like: waiting, at: [0.17, 0.08, 0.62]}
    hand:
      shape: pole
      holds: jar
      moves:
        - {during: [0.4, 1.5], by: [0, 0, -0.523]}
        - {during: [1.7, 2.5], release: true, by: [0, 0, 0.9]}
    screen: {shape: screen, size: [0.72, 0.42], at: [0, -0.15], moves: {during: [2.7, 3.5], turn: 90, hinge: bottom}}
looms_from_behind_the_wall:
  why: A ball that was small as it went behind a wall comes out near a wide lens, over twice as large.
  scale: 2.2
  fps: 30
  seconds: 3.6
  camera: {at: [0, -1.4, 0.45], look: [0, 0, 0.12], fov: 80, size: [448, 280], posed: false}
  bodies:
    wall: {size: [0.55, 0.05, 0.36], at: [-0.28, -0.1], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-1.9, 1.9], velocity: [0.72, -0.58, 0]}
through_the_arch_behind_the_curtain:
  why: A ball passes a barrier behind a curtain, through an arch that was seen before.
  scale: 0.9
  fps: 24
  seconds: 4.6
  camera: {at: [-0.9, -2.1, 0.75], look: [0, 0, 0.25], fov: 56, size: [400, 272]}
  bodies:
    barrier:
      fixed: true
      at: [0.1, 0.1]
      parts:
        - {size: [0.06, 0.14, 0.24], at: [0, -0.21, 0.12]}
        - {size: [0.06, 0.14, 0.24], at: [0, 0.21, 0.12]}
        - {size: [0.06, 0.56, 0.36], at: [0, 0, 0.42]}
    ball: {shape: sphere, size: 0.15, at: [-1.5, 0.1], velocity: [0.65, 0, 0]}
    curtain: {shape: screen, size: [0.75, 0.42], at: [-0.05, -0.28, 0.9], moves: {during: [0.6, 1.4], by: [0, 0, -0.687]}}
hops_down_the_steps:
  why: A lively ball goes down a flight of steps, with no push but the first.
  scale: 1.2
  fps: 40
  seconds: 3
  camera: {at: [0.4, -2.5, 0.9], look: [0, 0, 0.3], fov: 56, size: [416, 272], shake: 0.3}
  bodies:
    top: {size: [0.5, 0.45, 0.48], at: [-0.8, 0], fixed: true}
    middle: {size: [0.3, 0.45, 0.32], at: [-0.4, 0], fixed: true}
    bottom: {size: [0.3, 0.45, 0.16], at: [-0.1, 0], fixed: true}
    ball: {shape: sphere, size: 0.13, at: [-0.92, 0, 0.545], velocity: [0.6, 0, 0], bounce: 0.7}
seesaw_lifts_the_light_end:
  why: A weight is set on the raised end of a seesaw, and the block on the other end rises untouched.
  scale: 3
  fps: 20
  seconds: 3.2
  camera: {at: [0.2, -2.2, 0.6], look: [0, 0, 0.2], fov: 46, size: [400, 256]}
  bodies:
    log: {shape: cylinder, size: [0.1, 0.3], turn: [90, 0, 0], at: [0, 0], fixed: true, friction: 1}
    plank: {size: [1.1, 0.22, 0.03], at: [-0.012, 0, 0.116], turn: [0, -10.5, 0], friction: 1}
    block: {size: 0.12, at: [-0.42, 0, 0.118], turn: [0, -10.5, 0], friction: 1, density: 300}
    weight: {size: 0.15, at: [0.38, 0, 0.5], friction: 1, density: 500}
    hand:
      shape: pole
      holds: weight
      moves:
        - {during: [0.3, 1.2], by: [0, 0, -0.2]}
        - {during: [1.4, 2], release: true, by: [0, 0, 0.6]}
belt_halts_with_the_case_inside:
  why: A case rides into a scanner, the belt halts, and the case comes out late.
  scale: 2
  fps: 15
  seconds: 5.4
  camera: {at: [0.2, -2.3, 0.9], look: [0, 0, 0.2], fov: 56, size: [400, 250]}
  bodies:
    belt:
      size: [4, 0.36, 0.1]
      at: [0, 0]
      moves:
        - {during: [0, 1.9], belt: [0.45, 0, 0]}
        - {during: [3.2, 5.4], belt: [0.45, 0, 0]}
    scanner: {shape: tunnel, size: [0.6, 0.52, 0.44], at: [0, 0]}
    case: {size: [0.24, 0.16, 0.14], at: [-0.8, 0, 0.17]}
    next: {shape: cylinder, size: [0.15, 0.18], at: [-1.55, 0, 0.19]}
mast_topples_behind_the_hedge:
  why: A mast that stood far above a hedge is knocked over, and is wholly hidden where it lies.
  scale: 7
  fps: 12
  seconds: 3.2
  camera: {at: [0, -2.5, 0.5], look: [0, 0, 0.3], fov: 46, size: [368, 272], posed: false}
  bodies:
    hedge: {size: [1.15, 0.08, 0.24], at: [0.08, -0.2], fixed: true}
    mast: {size: [0.08, 0.1, 0.6], at: [-0.3, 0.05], friction: 0.9}
    boom:
      shape: pole
      rod: left
      at: [-0.6, 0.05, 0.5]
      moves:
        - {during: [0.4, 1.4], by: [0.38, 0, 0]}
        - {during: [1.6, 2.4], by: [-0.6, 0, 0]}
walk_round_the_still_life:
  why: A camera with no poses circles things that hide each other in turn and never move.
  scale: 0.5
  fps: 30
  seconds: 4.4
  camera:
    at: [-1.3, -1.5, 0.6]
    look: [0, 0, 0.15]
    fov: 50
    size: [368, 276]
    posed: false
    moves: {during: [0.3, 4.1], at: [1.3, -1.5, 0.7]}
  bodies:
    carton: {size: [0.3, 0.16, 0.36], at: [0, -0.2]}
    orange: {shape: sphere, size: 0.15, at: [0, 0.25]}
    mug: {shape: cup, size: [0.17, 0.18], at: [-0.45, 0.2]}
    funnel: {shape: cone, size: [0.2, 0.26], at: [0.45, 0.15]}
bowl_sends_the_jack_off_faster:
  why: A heavy bowl strikes a light jack, which leaves faster than the bowl came.
  fps: 60
  seconds: 2.6
  camera: {at: [-0.3, -2, 0.9], look: [0, 0, 0.05], fov: 62, size: [432, 243]}
  sensor: {noise: 0.002, jitter: 0.15, seed: 5}
  bodies:
    bowl: {shape: cylinder, size: [0.26, 0.12], at: [-0.9, 0], velocity: [0.55, 0, 0], friction: 0, density: 2000, bounce: 0.85}
    jack: {shape: cylinder, size: [0.12, 0.1], at: [-0.05, 0.04], friction: 0, density: 300}
hook_left_on_the_rail:
  why: A weight is hung by its hook on a rail, and stays with nothing beneath it.
  scale: 0.8
  fps: 25
  seconds: 3.4
  camera: {at: [0.35, -1.9, 0.7], look: [0, 0, 0.45], fov: 44, size: [336, 336]}
  bodies:
    stand:
      fixed: true
      at: [0, 0.15]
      parts:
        - {size: [0.1, 0.06, 0.72], at: [0, 0.2, 0.36]}
        - {size: [0.04, 0.42, 0.04], at: [0, -0.04, 0.68]}
    weight:
      at: [-0.02, 0, 0.66]
      parts:
        - {size: [0.2, 0.1, 0.14], at: [0, 0, -0.13]}
        - {size: [0.03, 0.05, 0.23], at: [-0.085, 0, 0.055]}
        - {size: [0.17, 0.05, 0.03], at: [-0.015, 0, 0.185]}
    hand:
      shape: pole
      holds: weight
      moves:
        - {during: [0.4, 1.3], by: [0, 0, -0.128]}
        - {during: [1.6, 2.3], release: true, by: [0, 0, 0.5]}
