# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

# Solidity
flap_lies_flat_on_the_skittle:
  why: A flap swings back over a skittle until it lies flat, and swings up again to show it standing.
  scale: 0.7
  fps: 24
  seconds: 5
  camera: {at: [-0.4, -2.1, 0.7], look: [0, 0, 0.2], fov: 44, size: [384, 288]}
  bodies:
    skittle:
      at: [0.03, 0.2]
      parts:
        - {shape: cylinder, size: [0.15, 0.17]}
        - {shape: sphere, size: 0.11, at: [0, 0, 0.12]}
    flap:
      shape: screen
      size: [0.7, 0.58]
      turn: [90, 0, 0]
      at: [0, -0.39]
      moves:
        - {during: [0.4, 2.4], turn: -180, hinge: bottom}
        - {during: [2.7, 4.7], turn: 180, hinge: bottom}
  trick: {do: vanish, body: skittle, time: 1.45, seconds: 2.2}
  twin:
    flap:
      moves:
        - {during: [0.4, 2.1], turn: -126, hinge: bottom}
        - {during: [3, 4.7], turn: 126, hinge: bottom}
  expect: collision or permanence
found_beneath_the_bench:
  why: A ball is dropped above a bench behind a screen, and is found on the floor beneath the bench.
  scale: 1.8
  fps: 30
  seconds: 4
  camera: {at: [0.3, -2.5, 0.75], look: [0, 0, 0.45], fov: 48, size: [352, 320], posed: false}
  bodies:
    bench: {shape: table, size: [1.1, 0.5, 0.3], at: [0, 0.1]}
    ball: {shape: sphere, size: 0.15, at: [-0.05, 0.1, 0.95]}
    hand: {shape: pole, rod: right, holds: ball, moves: {during: [1.6, 2.3], release: true, by: [1.2, 0, 0]}}
    screen:
      shape: screen
      size: [0.7, 0.66]
      turn: [90, 0, 0]
      at: [0, -0.63]
      moves:
        - {during: [0.4, 1.3], turn: -90, hinge: bottom}
        - {during: [2.6, 3.4], turn: 90, hinge: bottom}
  trick: {do: pass_through, body: ball, through: bench}
  expect: collision or continuity
rests_against_the_wrong_wall:
  why: A ball rolls behind a screen towards a tall barrier, and is found at the end wall beyond it.
  scale: 0.8
  fps: 20
  seconds: 4.6
  camera: {at: [0.15, -2.2, 0.85], look: [0, 0, 0.2], fov: 62, size: [420, 260]}
  bodies:
    end: {size: [0.06, 0.7, 0.28], at: [-0.78, 0.15], fixed: true}
    barrier: {size: [0.07, 0.7, 0.62], at: [-0.28, 0.15], fixed: true}
    ball: {shape: sphere, size: 0.14, at: [1.75, 0.15], velocity: [-0.95, 0, 0], drag: 0.008}
    screen:
      shape: screen
      size: [1.05, 0.42]
      at: [-0.3, -0.28, 0.95]
      moves:
        - {during: [0.4, 1.2], by: [0, 0, -0.735]}
        - {during: [3.3, 4.1], by: [0, 0, 0.8]}
  trick: {do: pass_through, body: ball, through: barrier}
  expect: collision or continuity
trolley_through_the_crate_on_its_way:
  why: A crate is seen in a trolley's lane, a screen hides it, and the trolley comes out on the far side.
  scale: 4
  fps: 12
  seconds: 4.6
  camera: {at: [0, -2.3, 1.1], look: [0, 0, 0.15], fov: 58, size: [400, 260], posed: false}
  bodies:
    crate: {size: [0.22, 0.34, 0.24], at: [0.1, 0], density: 4000}
    trolley:
      at: [-2.2, 0]
      velocity: [0.75, 0, 0]
      friction: 0
      parts:
        - {size: [0.28, 0.14, 0.09]}
        - {size: [0.12, 0.13, 0.07], at: [-0.04, 0, 0.08]}
    screen:
      shape: screen
      size: [0.75, 0.5]
      turn: [90, 0, 0]
      at: [0.05, -0.52]
      moves: {during: [0.8, 1.6], turn: -90, hinge: bottom}
  trick: {do: pass_through, body: trolley, through: crate}
  twin:
    crate: {at: [0.1, 0.32]}
  expect: collision or continuity
left_behind_by_its_beaker:
  why: A peg is lowered into a beaker, the beaker is slid away, and the peg stands where it was put.
  scale: 0.45
  fps: 40
  seconds: 4.4
  camera: {at: [-0.2, -1.7, 1], look: [0.1, 0, 0.27], fov: 52}
  bodies:
    beaker: {shape: cup, size: [0.28, 0.32], wall: 0.012, at: [-0.2, 0, 0.162]}
    arm: {shape: pole, rod: right, holds: beaker, moves: {during: [2.6, 3.9], by: [0.65, -0.1, 0]}}
    peg: {shape: cylinder, size: [0.12, 0.2], at: [-0.2, 0, 0.56]}
    hand:
      shape: pole
      holds: peg
      moves:
        - {during: [0.4, 1.5], by: [0, 0, -0.44]}
        - {during: [1.7, 2.4], release: true, by: [0, 0, 0.9]}
  trick: {do: pass_through, body: peg, through: beaker, time: 2.5}
  expect: collision or continuity
lowered_into_a_sealed_tin:
  why: A bar is lowered into a tin whose top is plainly closed.
  scale: 1
  fps: 15
  seconds: 3.4
  camera: {at: [0.5, -1.3, 1.35], look: [0, 0, 0.33], fov: 56, size: [320, 320], posed: false}
  bodies:
    tin: {shape: cylinder, size: [0.32, 0.3], at: [0, 0], fixed: true}
    bar: {size: [0.1, 0.1, 0.42], at: [-0.4, 0, 0.6]}
    hand:
      shape: pole
      holds: bar
      moves:
        - {during: [0.4, 1.3], by: [0.4, 0, 0]}
        - {during: [1.5, 2.8], by: [0, 0, -0.35]}
  trick: {do: pass_through, body: bar, through: tin}
  twin:
    tin: {shape: cup}
  expect: collision or constancy

# Hiding takes room
tall_bottle_misses_the_notch:
  why: A tall bottle slides behind a wall with a deep notch in its top, and never shows in the notch.
  scale: 1.2
  fps: 25
  seconds: 5
  camera: {at: [0, -2.8, 0.45], look: [0, 0, 0.28], fov: 46, size: [420, 240]}
  bodies:
    wall:
      turn: [90, 0, 0]
      at: [0, -0.49]
      moves: {during: [0.5, 1.3], turn: -90, hinge: bottom}
      parts:
        - {size: [0.36, 0.02, 0.58], at: [-0.36, 0, 0.29]}
        - {size: [0.36, 0.02, 0.24], at: [0, 0, 0.12]}
        - {size: [0.36, 0.02, 0.58], at: [0.36, 0, 0.29]}
    bottle: {shape: cylinder, size: [0.15, 0.46], at: [1.4, 0], velocity: [-0.48, 0, 0], friction: 0}
  trick: {do: vanish, body: bottle, time: 2.13, seconds: 1.57}
  expect: permanence or continuity
candle_sinks_into_a_low_pot:
  why: A candle is lowered into a pot of less than half its height until almost none of it shows.
  scale: 0.35
  fps: 50
  seconds: 3.4
  camera: {at: [0.3, -2.2, 0.8], look: [0, 0, 0.45], fov: 38, size: [280, 380]}
  bodies:
    pot: {shape: cup, size: [0.24, 0.2], wall: 0.015, at: [0.35, 0], rod: right, moves: {during: [0.3, 1.2], by: [-0.35, 0, 0]}}
    candle: {shape: cylinder, size: [0.11, 0.5], at: [-0.35, 0, 0.26]}
    hand:
      shape: pole
      holds: candle
      moves:
        - {during: [0.3, 1.1], by: [0, 0, 0.55]}
        - {during: [1.1, 1.7], by: [0.35, 0, 0]}
        - {during: [1.8, 3], by: [0, 0, -0.83]}
  trick: {do: pass_through, body: candle, through: [pot, floor], time: 1.8}
  twin:
    pot: {size: [0.24, 0.49]}
    hand:
      moves:
        - {during: [0.3, 1.1], by: [0, 0, 0.55]}
        - {during: [1.1, 1.7], by: [0.35, 0, 0]}
        - {during: [1.8, 3], by: [0, 0, -0.54]}
  expect: collision or constancy or permanence
long_beam_hides_behind_a_post:
  why: A beam slides behind a board about half as wide as the beam is long, and none of it shows.
  scale: 2.2
  fps: 20
  seconds: 3.6
  camera: {at: [0, -2.6, 0.5], look: [0, 0, 0.15], fov: 54, size: [400, 220], posed: false}
  bodies:
    board: {shape: screen, size: [0.36, 0.4], at: [0, -0.13]}
    beam: {size: [0.66, 0.12, 0.14], at: [-0.9, 0], velocity: [0.5, 0, 0], friction: 0}
  trick:
    - {do: swap, body: beam, time: 1.42, into: {size: [0.44, 0.12, 0.14]}}
    - {do: teleport, body: beam, time: 1.42, by: [-0.11, 0, 0]}
    - {do: swap, body: beam, time: 1.86, into: {size: [0.22, 0.12, 0.14]}}
    - {do: teleport, body: beam, time: 1.86, by: [-0.11, 0, 0]}
    - {do: stop, body: beam, time: 2.24}
  expect: permanence or constancy or collision
skips_the_space_between_two_panels:
  why: A ball goes behind one panel and comes from behind another, never crossing the space between.
  scale: 6
  fps: 15
  seconds: 4.4
  camera: {at: [0.35, -2.4, 0.7], look: [0, 0, 0.15], fov: 60, size: [440, 240], shake: 0.3}
  bodies:
    near: {shape: screen, size: [0.42, 0.42], turn: [90, 0, 0], at: [-0.39, -0.39], moves: {during: [0.4, 1.1], turn: -90, hinge: bottom}}
    far: {like: near, at: [0.44, -0.39]}
    ball: {shape: sphere, size: 0.17, at: [-1.58, 0], velocity: [0.6, 0, 0]}
  trick: {do: vanish, body: ball, time: 1.9, seconds: 1.48}
  expect: permanence or continuity

# Number
one_mouse_and_one_mouse_make_one:
  why: One toy is hidden by a screen, a second is put behind it, and the screen falls on only one.
  scale: 0.55
  fps: 30
  seconds: 5.2
  camera: {at: [0, -2, 0.55], look: [0, 0, 0.28], fov: 50, size: [360, 270]}
  bodies:
    first: {shape: cone, size: [0.16, 0.22], colour: navy, at: [-0.17, 0.1]}
    second: {like: first, at: [0.72, 0.1, 0.2]}
    hand:
      shape: pole
      rod: right
      holds: second
      moves:
        - {during: [1.5, 2.5], by: [-0.54, 0, 0]}
        - {during: [2.5, 2.8], by: [0, 0, -0.085]}
        - {during: [3, 3.8], release: true, by: [1.1, 0, 0]}
    screen:
      shape: screen
      size: [0.76, 0.45]
      turn: [90, 0, 0]
      at: [0, -0.375]
      moves:
        - {during: [0.6, 1.3], turn: -90, hinge: bottom}
        - {during: [3.9, 4.6], turn: 90, hinge: bottom}
  trick: {do: vanish, body: second, time: 3.6}
  expect: permanence
two_drums_less_one_leave_two:
  why: Two drums are hidden, one is lifted out and taken away, and two are still there.
  scale: 1.6
  fps: 18
  seconds: 5.4
  camera: {at: [-0.45, -2.1, 0.7], look: [0, 0, 0.3], posed: false}
  sensor: {noise: 0.002}
  bodies:
    left: {shape: cylinder, size: [0.18, 0.17], colour: teal, at: [-0.15, 0.1]}
    right: {like: left, at: [0.19, 0.1]}
    extra: {like: left, at: [0.17, 0.1]}
    hand:
      shape: pole
      at: [0.19, 0.1, 1]
      moves:
        - {during: [1.4, 2.2], grip: right}
        - {during: [2.3, 3.1], by: [0, 0, 0.5]}
        - {during: [3.1, 4], by: [1.6, 0, 0]}
    screen:
      shape: screen
      size: [0.85, 0.42]
      turn: [90, 0, 0]
      at: [-0.03, -0.36]
      moves:
        - {during: [0.6, 1.3], turn: -90, hinge: bottom}
        - {during: [4.1, 4.8], turn: 90, hinge: bottom}
  trick: {do: appear, body: extra, time: 3.5}
  twin: {extra: none}
  expect: permanence
ball_and_truck_turn_out_to_be_one:
  why: A ball and a truck are shown in turn from behind a screen, which then falls on the truck alone.
  scale: 0.9
  fps: 12
  seconds: 7.4
  camera: {at: [0.1, -2.3, 0.6], look: [0, 0, 0.22], fov: 54, size: [400, 260]}
  bodies:
    ball: {shape: sphere, size: 0.17, colour: crimson, at: [-0.2, 0.1, 0.088]}
    truck:
      colour: gold
      at: [0.2, 0.1, 0.093]
      parts:
        - {size: [0.24, 0.13, 0.1]}
        - {size: [0.09, 0.13, 0.08], at: [-0.07, 0, 0.09]}
    one:
      shape: pole
      holds: ball
      moves:
        - {during: [0.2, 1], by: [-0.55, 0, 0]}
        - {during: [1.4, 2.2], by: [0.55, 0, 0]}
        - {during: [2.4, 3], release: true, by: [0, 0, 1]}
    other:
      shape: pole
      holds: truck
      moves:
        - {during: [3, 3.8], by: [0.55, 0, 0]}
        - {during: [4.2, 5], by: [-0.55, 0, 0]}
        - {during: [5.2, 5.8], release: true, by: [0, 0, 1]}
    screen: {shape: screen, size: [0.8, 0.42], at: [0, -0.12], moves: {during: [6, 6.7], turn: 90, hinge: bottom}}
  trick: {do: vanish, body: ball, time: 4}
  expect: permanence
two_dice_dropped_and_three_found:
  why: A bare spot is screened, two dice are dropped behind the screen, and three lie there.
  scale: 0.2
  fps: 60
  seconds: 4.6
  camera: {at: [0.3, -2.4, 0.8], look: [0, 0, 0.35], fov: 45, size: [360, 300], posed: false}
  bodies:
    first: {size: 0.14, colour: ivory, at: [-0.26, 0.1, 0.7]}
    second: {like: first, at: [0.22, 0.1, 0.7]}
    third: {like: first, at: [-0.02, 0.12], turn: [0, 0, 20]}
    one: {shape: pole, rod: left, holds: first, moves: {during: [1.6, 2.3], release: true, by: [-1, 0, 0]}}
    other: {shape: pole, rod: right, holds: second, moves: {during: [2.4, 3.1], release: true, by: [1, 0, 0]}}
    screen:
      shape: screen
      size: [0.9, 0.42]
      turn: [90, 0, 0]
      at: [0.02, -0.38]
      moves:
        - {during: [0.6, 1.3], turn: -90, hinge: bottom}
        - {during: [3.3, 4], turn: 90, hinge: bottom}
  trick: {do: appear, body: third, time: 3}
  twin: {third: none}
  expect: permanence

# Inertia and cause
launched_across_a_gap:
  why: One brick stops well short of another, which sets off at that instant untouched.
  scale: 1.3
  fps: 30
  seconds: 2.6
  camera: {at: [-0.2, -2.6, 1], look: [0, 0, 0.08], fov: 48, size: [420, 220]}
  bodies:
    red: {size: [0.2, 0.15, 0.13], colour: red, at: [-0.95, 0], velocity: [0.7, 0, 0], friction: 0, bounce: 0.9}
    green: {like: red, colour: green, at: [0.15, 0], velocity: [0, 0, 0]}
  trick:
    - {do: stop, body: red, time: 1}
    - {do: push, body: green, time: 1, velocity: [0.62, 0, 0]}
  expect: continuity
struck_puck_waits_before_it_leaves:
  why: A puck is struck by another, both stand still for a while, and only then does it leave.
  scale: 0.5
  fps: 48
  seconds: 3.2
  camera: {at: [0.6, -1.5, 1.6], look: [0, 0, 0], fov: 58, posed: false}
  bodies:
    striker: {shape: cylinder, size: [0.2, 0.08], at: [0.8, 0.2], velocity: [-0.68, -0.17, 0], friction: 0, bounce: 0.9}
    target: {shape: cylinder, size: [0.2, 0.08], at: [0, 0], friction: 0, bounce: 0.9}
  trick:
    - {do: pause, body: target, touching: striker, seconds: 0.9}
    - {do: stop, body: striker, touching: target}
  expect: continuity
turns_a_corner_behind_the_screen:
  why: A ball rolls behind a screen and leaves on another heading, where the floor is bare before and after.
  scale: 2
  fps: 20
  seconds: 4.6
  camera: {at: [0, -2, 1.5], look: [0, 0.1, 0], fov: 62, size: [400, 300]}
  bodies:
    ball: {shape: sphere, size: 0.15, at: [1.1, -0.7], velocity: [-0.46, 0.38, 0]}
    screen:
      shape: screen
      size: [0.55, 0.55]
      turn: [90, 0, 0]
      at: [0, -0.5]
      moves:
        - {during: [0.4, 1.1], turn: -90, hinge: bottom}
        - {during: [3.5, 4.2], turn: 90, hinge: bottom}
  trick: {do: push, body: ball, time: 2.35, velocity: [0, -0.74, 0]}
  expect: continuity
carton_rebounds_short_of_the_wall:
  why: A carton slides towards a wall and turns back in the open, far short of it.
  scale: 3
  fps: 24
  seconds: 3.2
  camera: {at: [0.3, -2.3, 0.65], look: [0, 0, 0.15], fov: 60, size: [400, 240], posed: false}
  sensor: {noise: 0.002, flying: 0.1}
  bodies:
    wall: {size: [0.1, 0.6, 0.4], at: [0.75, 0], fixed: true}
    carton: {size: [0.22, 0.18, 0.16], at: [-0.9, 0], velocity: [0.75, 0, 0], friction: 0, bounce: 0.8}
  trick: {do: boost, body: carton, time: 1.4, factor: -0.8}
  expect: continuity

# Energy
dropped_ball_bounces_above_the_hand:
  why: A ball that is simply let go bounces far above the height from which it fell.
  scale: 2.4
  fps: 36
  seconds: 2
  camera: {at: [0.4, -2.3, 0.6], look: [0, 0, 0.5], fov: 42, size: [280, 340]}
  bodies:
    ball: {shape: sphere, size: 0.13, at: [0, 0, 0.48], bounce: 0.7}
    hand: {shape: pole, rod: left, holds: ball, moves: {during: [0.5, 1], release: true, by: [-0.6, 0, 0]}}
  trick: {do: boost, body: ball, touching: floor, factor: 2.1}
  expect: gravity or continuity or collision
gathers_speed_up_the_slope:
  why: A ball rolls gently onto a slope and gathers speed all the way up it.
  scale: 1.1
  fps: 30
  seconds: 1.9
  camera: {at: [0, -2.4, 0.6], look: [0, 0, 0.2], fov: 56, size: [420, 240], posed: false}
  bodies:
    slope: {shape: ramp, size: [1.6, 0.5, 0.28], at: [-0.4, 0]}
    ball: {shape: sphere, size: 0.15, at: [1, 0], velocity: [-0.75, 0, 0]}
  trick:
    - {do: push, body: ball, time: 0.9, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.1, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.2, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.3, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.4, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.5, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.6, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.7, velocity: [-0.3, 0, 0.05]}
    - {do: push, body: ball, time: 1.8, velocity: [-0.3, 0, 0.05]}
  expect: gravity or continuity

# Support
let_go_beyond_the_plinth:
  why: A box is slid right off the end of a plinth and let go, and stays in the air.
  scale: 0.75
  fps: 25
  seconds: 3.4
  camera: {at: [0.1, -2, 0.65], look: [0, 0, 0.3], fov: 50}
  bodies:
    plinth: {size: [0.55, 0.35, 0.32], at: [0.3, 0], fixed: true}
    box: {size: [0.18, 0.18, 0.2], at: [0.35, 0, 0.422]}
    hand:
      shape: pole
      rod: right
      holds: box
      moves:
        - {during: [0.4, 1.7], by: [-0.62, 0, 0]}
        - {during: [1.9, 2.6], release: true, by: [1.3, 0, 0]}
  trick: {do: hover, body: box, time: 1.9}
  expect: gravity
book_stays_on_by_its_last_sixth:
  why: A book is set down with a sixth of its length on a stool, and does not tip.
  scale: 1.4
  fps: 16
  seconds: 3.4
  camera: {at: [-0.35, -2.1, 0.8], look: [0, 0, 0.3], fov: 46, size: [384, 288], posed: false}
  bodies:
    stool: {size: [0.4, 0.4, 0.34], at: [-0.25, 0], fixed: true}
    book: {size: [0.42, 0.24, 0.11], at: [0.09, 0, 0.65]}
    hand:
      shape: pole
      holds: book
      moves:
        - {during: [0.3, 1.3], by: [0, 0, -0.254]}
        - {during: [1.6, 2.3], release: true, by: [0, 0, 0.7]}
  trick: {do: hover, body: book, time: 1.6}
  expect: gravity
clings_to_the_side_of_the_tower:
  why: A block is held against the side of a tower and let go, and stays there.
  scale: 0.3
  fps: 60
  seconds: 3
  camera: {at: [-0.5, -2.6, 0.7], look: [0, 0, 0.35], fov: 34, size: [340, 300]}
  bodies:
    tower: {size: [0.3, 0.3, 0.68], at: [0.2, 0], fixed: true}
    block: {size: 0.17, at: [-0.42, 0, 0.45]}
    hand:
      shape: pole
      rod: left
      holds: block
      moves:
        - {during: [0.3, 1.2], by: [0.383, 0, 0]}
        - {during: [1.5, 2.2], release: true, by: [-0.9, 0, 0]}
  trick: {do: hover, body: block, time: 1.5}
  expect: gravity
dropped_behind_the_blind_and_never_lands:
  why: A ball is dropped behind a blind, which is drawn aside to show it at rest in mid-air.
  scale: 1
  fps: 20
  seconds: 3.6
  backdrop: 0.8
  camera: {at: [0, -2.2, 0.6], look: [0, 0, 0.45], fov: 58, posed: false}
  bodies:
    ball: {shape: sphere, size: 0.16, at: [0.1, 0.1, 0.92]}
    hand: {shape: pole, holds: ball, moves: {during: [1.4, 2], release: true, by: [0, 0, 0.6]}}
    blind:
      shape: screen
      size: [0.55, 0.68]
      at: [-0.6, -0.15, 0.345]
      rod: left
      moves:
        - {during: [0.3, 1.1], by: [0.7, 0, 0]}
        - {during: [2.2, 3], by: [-0.75, 0, 0]}
  trick: {do: hover, body: ball, time: 1.73}
  expect: gravity
barrel_drifts_down_from_the_loft:
  why: A barrel rolls off a high table and sinks to the floor at a small part of gravity's rate.
  scale: 5
  fps: 24
  seconds: 2.4
  camera: {at: [0.3, -2.5, 0.9], look: [0, 0, 0.4], fov: 56, size: [400, 280]}
  bodies:
    loft: {shape: table, size: [0.75, 0.5, 0.7], at: [-0.6, 0]}
    barrel: {shape: cylinder, size: [0.17, 0.24], turn: [90, 0, 0], at: [-0.8, 0, 0.785], velocity: [0.95, 0, 0]}
  trick: {do: gravity, body: barrel, time: 0.85, factor: 0.1}
  expect: gravity

# Constancy
green_ball_comes_out_red:
  why: A green ball rolls behind a narrow screen and comes out red, and the screen falls on nothing.
  scale: 0.65
  fps: 30
  seconds: 3.8
  camera: {at: [-0.15, -2, 0.55], look: [0, 0, 0.15], fov: 56, size: [380, 220], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.18, colour: green, at: [0.85, 0], velocity: [-0.45, 0, 0]}
    screen: {shape: screen, size: [0.32, 0.34], colour: steelblue, at: [0, -0.15], moves: {during: [2.8, 3.4], turn: 90, hinge: bottom}}
  trick: {do: swap, body: ball, time: 1.87, into: {colour: red}}
  expect: constancy
cube_has_shrunk_when_the_shutter_lifts:
  why: A shutter hides two things for a moment, and the cube is then little more than half its size.
  scale: 8
  fps: 8
  seconds: 3.6
  camera: {at: [0.6, -2, 0.75], look: [0, 0, 0.25], fov: 64, size: [400, 300]}
  bodies:
    cube: {size: 0.28, at: [-0.22, 0.15], turn: [0, 0, 15]}
    cone: {shape: cone, size: [0.2, 0.26], at: [0.2, 0.15]}
    shutter:
      shape: screen
      size: [1, 0.5]
      at: [0.08, -0.2, 0.95]
      moves:
        - {during: [0.5, 1.3], by: [0, 0, -0.695]}
        - {during: [2.1, 2.9], by: [0, 0, 0.72]}
  trick: {do: swap, body: cube, time: 1.6, into: {size: 0.16}}
  expect: constancy
block_is_a_cone_under_the_cloche:
  why: A cover is lowered over a block, and lifted off a cone.
  scale: 0.4
  fps: 30
  seconds: 3.6
  camera: {at: [-0.7, -1.7, 0.75], look: [0, 0, 0.3], fov: 46, posed: false, moves: {during: [0, 3.6], at: [0.1, -1.85, 0.7]}}
  bodies:
    block: {size: [0.19, 0.19, 0.22], colour: orange, at: [0, 0]}
    cloche:
      shape: cup
      size: [0.38, 0.32]
      wall: 0.015
      turn: [180, 0, 0]
      at: [0, 0, 0.62]
      moves:
        - {during: [0.5, 1.3], by: [0, 0, -0.458]}
        - {during: [2, 2.8], by: [0, 0, 0.48]}
  trick: {do: swap, body: block, time: 1.6, into: {shape: cone, size: [0.22, 0.22]}}
  expect: constancy

# Looking back
gone_from_the_desk_after_a_glance_aside:
  why: Three things stand on a desk, the camera glances aside, and one is missing when it looks back.
  scale: 2
  fps: 20
  seconds: 4
  backdrop: 1
  camera:
    at: [0, -1.6, 0.9]
    look: [0, 0, 0.35]
    fov: 52
    moves:
      - {during: [0.8, 1.7], look: [1.9, -0.2, 0.3]}
      - {during: [2.2, 3.1], look: [0.05, 0, 0.35]}
  bodies:
    desk: {shape: table, size: [1, 0.5, 0.32]}
    jar: {shape: cylinder, size: [0.14, 0.2], at: [-0.02, 0.03, 0.42]}
    box: {size: 0.15, at: [-0.3, 0, 0.395]}
    cone: {shape: cone, size: [0.15, 0.18], at: [0.28, -0.03, 0.41]}
    chest: {size: [0.4, 0.3, 0.3], at: [1.6, 0]}
  trick: {do: vanish, body: jar, time: 1.95}
  expect: permanence
gone_once_the_walker_clears_the_pillar:
  why: The camera walks past a pillar, and the urn that it hid for a moment is no longer there.
  scale: 4.5
  fps: 15
  seconds: 3.6
  camera:
    at: [-1.1, -2, 0.5]
    look: [0, 0.3, 0.2]
    fov: 68
    size: [400, 260]
    shake: 0.3
    moves: {during: [0.3, 3.3], at: [1.1, -2, 0.5]}
  bodies:
    pillar: {shape: cylinder, size: [0.32, 1.1], at: [0, -0.7], fixed: true}
    urn: {shape: cylinder, size: [0.2, 0.28], at: [0, 0.3]}
    bench: {size: [0.5, 0.2, 0.15], at: [1, 0.6]}
  trick: {do: vanish, body: urn, time: 1.8}
  expect: permanence

# Plausible, and meant to fool
flap_clears_a_distant_block:
  why: A flap hides a block and then lies flat, because the block stands beyond its reach.
  scale: 1.3
  fps: 20
  seconds: 3.2
  camera: {at: [0.1, -2.3, 0.45], look: [0, 0, 0.18], fov: 42, posed: false}
  bodies:
    block: {size: [0.24, 0.16, 0.2], at: [0, 0.47]}
    flap: {shape: screen, size: [0.6, 0.45], turn: [90, 0, 0], at: [0, -0.325], moves: {during: [0.4, 2.7], turn: -180, hinge: bottom}}
comes_back_off_a_hidden_stop:
  why: A ball rolls behind a screen and comes back, and the screen falls to show what it hit.
  scale: 0.7
  fps: 30
  seconds: 3.8
  camera: {at: [0, -2.2, 0.6], look: [0, 0, 0.15], size: [400, 240]}
  bodies:
    stop: {size: [0.1, 0.3, 0.22], at: [-0.2, 0.05], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [0.95, 0.05], velocity: [-0.85, 0, 0], bounce: 0.85, friction: 0}
    screen: {shape: screen, size: [0.7, 0.4], at: [-0.05, -0.2], moves: {during: [2.6, 3.3], turn: 90, hinge: bottom}}
short_bottle_passes_under_the_window:
  why: A short bottle does not show in a wall's window, being lower than its sill.
  scale: 2.5
  fps: 15
  seconds: 3.8
  camera: {at: [0.2, -2.6, 0.35], look: [0, 0, 0.25], fov: 50, size: [400, 240], posed: false}
  bodies:
    wall:
      fixed: true
      at: [0, -0.18]
      parts:
        - {size: [0.25, 0.03, 0.62], at: [-0.33, 0, 0.31]}
        - {size: [0.41, 0.03, 0.26], at: [0, 0, 0.13]}
        - {size: [0.41, 0.03, 0.08], at: [0, 0, 0.58]}
        - {size: [0.25, 0.03, 0.62], at: [0.33, 0, 0.31]}
    bottle: {shape: cylinder, size: [0.14, 0.22], at: [-1, 0], velocity: [0.52, 0, 0], friction: 0}
mallet_overhangs_by_its_handle:
  why: Most of a mallet's length is off the stand, and it stays because its heavy head is on.
  scale: 0.6
  fps: 24
  seconds: 3
  camera: {at: [0.2, -2, 0.8], look: [0, 0, 0.3], fov: 46}
  bodies:
    stand: {size: [0.4, 0.35, 0.3], at: [-0.3, 0], fixed: true}
    mallet:
      at: [0.03, 0, 0.6]
      parts:
        - {size: [0.2, 0.22, 0.18]}
        - {size: [0.5, 0.05, 0.05], at: [0.35, 0, 0]}
    hand:
      shape: pole
      holds: mallet
      moves:
        - {during: [0.2, 1.1], by: [0, 0, -0.205]}
        - {during: [1.3, 2], release: true, by: [0, 0, 0.7]}
travels_under_the_cover:
  why: A cover is put over a block, slid along and lifted, and the block has come with it.
  scale: 0.3
  fps: 45
  seconds: 4.2
  camera: {at: [0, -1.9, 1], look: [0, 0, 0.2], posed: false}
  bodies:
    block: {size: 0.14, at: [0.4, 0.1]}
    other: {shape: cone, size: 0.17, at: [0.05, 0.45]}
    cover:
      shape: bin
      size: [0.27, 0.27, 0.24]
      turn: [180, 0, 0]
      at: [0.4, 0.1, 0.5]
      moves:
        - {during: [0.3, 1], by: [0, 0, -0.378]}
        - {during: [1.2, 2.7], by: [-0.8, -0.2, 0]}
        - {during: [2.9, 3.6], by: [0, 0, 0.45]}
two_tone_box_turns_its_back:
  why: A box that is blue in front and yellow behind is turned round on a turntable.
  scale: 1
  fps: 12
  seconds: 4
  camera: {at: [0, -2.2, 0.35], look: [0, 0, 0.18], fov: 36}
  bodies:
    turntable: {shape: cylinder, size: [0.6, 0.05], friction: 0.9, moves: {during: [0.5, 3.5], turn: 180, axis: z}}
    box:
      at: [0, 0, 0.18]
      parts:
        - {size: [0.32, 0.07, 0.26], at: [0, -0.035, 0], colour: blue}
        - {size: [0.32, 0.07, 0.26], at: [0, 0.035, 0], colour: yellow}
looms_out_from_behind_the_hedge:
  why: A ball goes behind a hedge far away and comes out near, looking much larger through a wide lens.
  scale: 7
  fps: 10
  seconds: 3.4
  camera: {at: [0, -1.4, 0.4], look: [0, 0, 0.15], fov: 80, size: [440, 280], posed: false}
  bodies:
    hedge: {size: [0.3, 0.06, 0.42], at: [-0.03, -0.55], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-1.3, 1.9], velocity: [0.56, -0.68, 0]}
rolls_under_the_raised_barrier:
  why: A ball passes a barrier behind a screen, through the opening that was seen at its foot.
  scale: 1.7
  fps: 25
  seconds: 4.4
  camera: {at: [-0.9, -2.1, 0.7], look: [0, 0, 0.2], fov: 58, size: [400, 260]}
  bodies:
    barrier:
      fixed: true
      at: [0.05, 0.1]
      parts:
        - {size: [0.06, 0.6, 0.36], at: [0, 0, 0.42]}
        - {size: [0.06, 0.1, 0.24], at: [0, -0.25, 0.12]}
        - {size: [0.06, 0.1, 0.24], at: [0, 0.25, 0.12]}
    ball: {shape: sphere, size: 0.15, at: [-1.7, 0.1], velocity: [0.65, 0, 0]}
    screen: {shape: screen, size: [0.75, 0.38], turn: [90, 0, 0], at: [-0.12, -0.49], moves: {during: [0.8, 1.5], turn: -90, hinge: bottom}}
bob_swings_behind_a_board:
  why: A bob on a cord swings to and fro behind a board, and nothing is under it.
  scale: 3
  fps: 20
  seconds: 3.2
  camera: {at: [0.3, -2.3, 0.6], look: [0, 0, 0.5], posed: false}
  sensor: {noise: 0.003}
  bodies:
    bob: {shape: sphere, size: 0.16, at: [0.6, 0, 0.5], hangs: [0, 0, 1.4]}
    board: {shape: screen, size: [0.4, 0.55], at: [0, -0.25]}
relay_behind_the_screen:
  why: A puck hits its hidden double, which comes out early, and the screen falls to show the first.
  scale: 0.9
  fps: 30
  seconds: 4
  camera: {at: [0, -2.3, 0.7], look: [0, 0, 0.12], size: [400, 220]}
  bodies:
    first: {shape: cylinder, size: [0.2, 0.12], colour: purple, at: [-1.3, 0], velocity: [0.6, 0, 0], friction: 0, bounce: 0.9}
    second: {like: first, at: [0.1, 0], velocity: [0, 0, 0]}
    screen:
      shape: screen
      size: [0.66, 0.32]
      turn: [90, 0, 0]
      at: [0, -0.36]
      moves:
        - {during: [0.4, 1], turn: -90, hinge: bottom}
        - {during: [3, 3.6], turn: 90, hinge: bottom}
climbs_stalls_and_rolls_back:
  why: A ball climbs a gentle slope, stalls with nothing before it, and rolls back.
  scale: 0.15
  fps: 90
  seconds: 3.6
  camera: {at: [0.7, -2.1, 1], look: [0, 0, 0.1], size: [380, 260], roll: 6, posed: false}
  bodies:
    slope: {shape: ramp, size: [1.5, 0.6, 0.16], at: [-0.35, 0]}
    ball: {shape: sphere, size: 0.16, at: [0.8, 0], velocity: [-1.1, 0, 0]}
smuggled_out_in_the_pail:
  why: A ball is dropped into a pail behind a screen, and the pail is lifted away with it.
  scale: 1.2
  fps: 20
  seconds: 5
  camera: {at: [0, -2.3, 0.55], look: [0, 0, 0.42], size: [360, 290]}
  bodies:
    pail: {shape: cup, size: [0.3, 0.26], at: [0, 0.1, 0.132]}
    arm:
      shape: pole
      rod: right
      holds: pail
      moves:
        - {during: [2.3, 3.6], by: [0.7, 0, 0.15]}
    ball: {shape: sphere, size: 0.13, at: [0, 0.1, 0.7]}
    hand: {shape: pole, holds: ball, moves: {during: [1.4, 2], release: true, by: [0, 0, 0.7]}}
    screen:
      shape: screen
      size: [0.6, 0.42]
      turn: [90, 0, 0]
      at: [0, -0.38]
      moves:
        - {during: [0.5, 1.2], turn: -90, hinge: bottom}
        - {during: [3.7, 4.4], turn: 90, hinge: bottom}
rolls_on_while_the_camera_looks_up:
  why: A slow ball is elsewhere when the camera looks back, having rolled on and come to rest.
  scale: 2.8
  fps: 15
  seconds: 4
  backdrop: 1.2
  camera:
    at: [0, -2, 0.7]
    look: [0, 0, 0.15]
    moves:
      - {during: [0.7, 1.4], look: [0.3, 0, 1.7]}
      - {during: [2.4, 3.1], look: [0, 0, 0.15]}
  bodies:
    ball: {shape: sphere, size: 0.17, at: [-0.8, 0], velocity: [0.75, 0, 0], drag: 0.03}
    crate: {size: 0.24, at: [-0.1, 0.5]}
lintel_laid_on_two_posts:
  why: A lintel is laid across two posts and a ball rolls under it, seen by a poor hand-held sensor.
  scale: 1
  fps: 30
  seconds: 3.6
  camera: {at: [0.5, -1.9, 0.8], look: [0, 0, 0.25], shake: 0.8}
  sensor: {noise: 0.005, holes: 0.03, flying: 0.3, bleed: 1, pose_noise: 0.1, jitter: 0.15}
  bodies:
    left: {size: [0.12, 0.16, 0.32], at: [-0.3, 0]}
    right: {like: left, at: [0.3, 0]}
    lintel: {size: [0.78, 0.16, 0.07], at: [0, 0, 0.65]}
    ball: {shape: sphere, size: 0.15, at: [-0.2, 1.3], velocity: [0.08, -0.5, 0]}
    hand:
      shape: pole
      holds: lintel
      moves:
        - {during: [0.2, 1.2], by: [0, 0, -0.292]}
        - {during: [1.4, 2.1], release: true, by: [0, 0, 0.7]}
dominoes_fall_through_a_blind_spot:
  why: A row of dominoes carries a push behind a screen, so the last falls far from the first.
  scale: 0.25
  fps: 75
  seconds: 2.8
  camera: {at: [-0.2, -2.1, 0.7], look: [0, 0, 0.15], fov: 50, size: [400, 240], posed: false}
  bodies:
    first: {size: [0.05, 0.16, 0.32], at: [-0.55, 0], friction: 0.6, turn: [0, 13, 0]}
    second: {size: [0.05, 0.16, 0.32], at: [-0.34, 0], friction: 0.6}
    third: {like: second, at: [-0.13, 0]}
    fourth: {like: second, at: [0.08, 0]}
    fifth: {like: second, at: [0.29, 0]}
    last: {like: second, at: [0.5, 0]}
    screen: {shape: screen, size: [0.42, 0.44], at: [-0.03, -0.2]}
bounces_down_the_steps_at_few_frames:
  why: A ball bounces down three steps, filmed so slowly that its impacts fall between frames.
  scale: 4
  fps: 7
  seconds: 2.4
  camera: {at: [0.2, -2.5, 0.8], look: [0, 0, 0.4], size: [380, 280]}
  bodies:
    top: {size: [0.4, 0.6, 0.42], at: [-0.75, 0], fixed: true}
    middle: {size: [0.4, 0.6, 0.28], at: [-0.35, 0], fixed: true}
    low: {size: [0.4, 0.6, 0.14], at: [0.05, 0], fixed: true}
    ball: {shape: sphere, size: 0.14, at: [-0.95, 0, 0.85], velocity: [0.85, 0, 0], bounce: 0.72, friction: 0}
heavy_block_sends_a_light_one_off_faster:
  why: A big block barely slows as it hits a small one, which leaves faster than the big one came.
  scale: 1.5
  fps: 40
  seconds: 2.2
  camera: {at: [-0.3, -2.2, 1.2], look: [0, 0, 0.1], fov: 60, size: [400, 260], posed: false}
  bodies:
    big: {size: [0.32, 0.3, 0.28], at: [0.85, 0], velocity: [-0.55, 0, 0], friction: 0, bounce: 0.85}
    small: {size: 0.12, at: [0.1, 0], friction: 0, bounce: 0.85}
one_can_proves_to_be_three:
  why: Three cans in a line look like one until the camera walks round them.
  scale: 0.5
  fps: 24
  seconds: 3.2
  camera: {at: [0, -1.7, 0.2], look: [0, 0.2, 0.14], fov: 48, moves: {during: [0.6, 2.8], at: [1.4, -0.9, 0.6]}}
  bodies:
    front: {shape: cylinder, size: [0.2, 0.3], colour: firebrick, at: [0, -0.1]}
    middle: {like: front, at: [0, 0.22]}
    back: {like: front, at: [0, 0.54]}
seems_to_float_until_the_prop_shows:
  why: A box seems to float above a screen, which is drawn aside to show the post that it stands on.
  scale: 2
  fps: 12
  seconds: 3.6
  camera: {at: [-0.1, -2.2, 0.55], look: [0, 0, 0.35], fov: 50, posed: false}
  sensor: {noise: 0.002, faults: {do: miss, body: post, during: [2, 3.6], rate: 0.15}}
  bodies:
    post: {shape: cylinder, size: [0.14, 0.4], at: [0, 0.1], fixed: true}
    box: {size: [0.3, 0.2, 0.18], at: [0, 0.1, 0.72]}
    hand:
      shape: pole
      holds: box
      moves:
        - {during: [0.2, 0.9], by: [0, 0, -0.227]}
        - {during: [1.1, 1.7], release: true, by: [0, 0, 0.7]}
    screen: {shape: screen, size: [0.55, 0.42], at: [0, -0.15, 0.215], rod: left, moves: {during: [2.2, 3], by: [-0.65, 0, 0]}}
toy_rides_the_mat_and_its_neighbour_stays:
  why: A mat is pulled, the toy on it comes along, and the toy just behind it stays.
  scale: 0.8
  fps: 18
  seconds: 3
  camera: {at: [0.2, -1.8, 0.75], look: [0, 0, 0.1], fov: 58, size: [380, 260]}
  bodies:
    mat: {size: [0.7, 0.3, 0.015], at: [0.1, 0], friction: 0.9, rod: left, moves: {during: [0.6, 2.3], by: [-0.65, 0, 0]}}
    rider: {shape: cylinder, size: [0.16, 0.18], at: [0.3, 0.02, 0.105]}
    neighbour: {like: rider, at: [0.36, 0.26]}
