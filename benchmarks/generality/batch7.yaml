# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

# Solidity
drawbridge_over_a_drum:
  why: A flap swings flat through the place where a drum stands, and swings back to show it whole.
  scale: 0.7
  fps: 30
  seconds: 4.3
  camera: {at: [0.25, -2.3, 0.65], look: [0, 0, 0.2], fov: 42, size: [360, 270]}
  bodies:
    drum: {shape: cylinder, size: [0.18, 0.26], at: [0.03, 0.17]}
    flap:
      shape: screen
      size: [0.7, 0.55]
      turn: [90, 0, 0]
      at: [0, -0.375]
      moves:
        - {during: [0.4, 1.3], turn: -90, hinge: bottom}
        - {during: [1.3, 2.1], turn: -90, hinge: bottom}
        - {during: [2.4, 3.2], turn: 90, hinge: bottom}
        - {during: [3.2, 4], turn: 90, hinge: bottom}
  trick: {do: vanish, body: drum, time: 1.3, seconds: 1.9}
  twin:
    flap:
      moves:
        - {during: [0.4, 1.3], turn: -90, hinge: bottom}
        - {during: [1.3, 2.1], turn: -30, hinge: bottom}
        - {during: [2.4, 3.2], turn: 30, hinge: bottom}
        - {during: [3.2, 4], turn: 90, hinge: bottom}
  expect: collision or permanence
found_under_the_bench:
  why: A ball is dropped behind a screen above a bench, and is found on the floor under the bench.
  scale: 1.3
  fps: 25
  seconds: 3.6
  camera: {at: [0.1, -2.6, 0.8], look: [0, 0, 0.45], fov: 50, posed: false}
  bodies:
    bench: {shape: table, size: [1.3, 0.6, 0.33], wall: 0.03}
    ball: {shape: sphere, size: 0.15, at: [0.05, 0, 0.95]}
    hand: {shape: pole, holds: ball, moves: {during: [1.5, 2], release: true, by: [0, 0, 0.5]}}
    screen:
      shape: screen
      size: [0.6, 0.68]
      at: [-0.95, -0.42]
      rod: left
      moves:
        - {during: [0.3, 1.2], by: [1, 0, 0]}
        - {during: [2.3, 3.2], by: [-1, 0, 0]}
  trick: {do: pass_through, body: ball, through: bench}
  expect: collision or continuity
down_the_ramp_and_through_the_crate:
  why: A crate stands on a ball's track, a screen covers it, and the ball rolls out beyond it.
  scale: 2
  fps: 20
  seconds: 3.6
  camera: {at: [0, -2.5, 1.25], look: [0, 0, 0.15], fov: 62, size: [420, 260]}
  bodies:
    ramp: {shape: ramp, size: [0.6, 0.3, 0.14], at: [-1, 0]}
    ball: {shape: sphere, size: 0.15, at: [-1.15, 0, 0.184]}
    hand: {shape: pole, holds: ball, moves: {during: [1.3, 1.8], release: true, by: [0, 0, 0.6]}}
    crate: {size: [0.2, 0.34, 0.22], at: [0.1, 0], density: 3000}
    screen: {shape: screen, size: [0.75, 0.55], at: [0.05, -0.3, 0.95], moves: {during: [0.5, 1.2], by: [0, 0, -0.67]}}
  trick: {do: pass_through, body: ball, through: crate}
  twin:
    crate: {at: [0.1, 0.33]}
  expect: collision
rests_beyond_the_tall_barrier:
  why: A ball rolls behind a screen towards a tall barrier, and is found on the barrier's far side.
  scale: 0.4
  fps: 50
  seconds: 3.6
  camera: {at: [-0.1, -2.3, 0.7], look: [0, 0, 0.25], fov: 58, size: [384, 256], posed: false}
  bodies:
    barrier: {size: [0.06, 0.6, 0.65], at: [-0.1, 0.05], fixed: true}
    end: {size: [0.06, 0.6, 0.3], at: [-0.62, 0.05], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [1.75, 0], velocity: [-1.15, 0, 0], drag: 0.012}
    screen:
      shape: screen
      size: [1.05, 0.4]
      at: [-0.2, -0.33, 0.85]
      moves:
        - {during: [0.3, 0.9], by: [0, 0, -0.645]}
        - {during: [2.6, 3.2], by: [0, 0, 0.7]}
  trick: {do: pass_through, body: ball, through: barrier}
  expect: collision or continuity
too_big_for_the_gap:
  why: A ball wider than the gap between two shelves drops behind a screen, and is found beneath them.
  scale: 0.9
  fps: 40
  seconds: 3.4
  camera: {at: [0, -2.4, 1], look: [0, 0, 0.5], fov: 52, size: [320, 300]}
  bodies:
    left: {fixed: true, at: [-0.35, 0], parts: [{size: [0.58, 0.4, 0.04]}, {size: [0.05, 0.4, 0.36], at: [-0.26, 0, -0.2]}]}
    right: {fixed: true, at: [0.35, 0], parts: [{size: [0.58, 0.4, 0.04]}, {size: [0.05, 0.4, 0.36], at: [0.26, 0, -0.2]}]}
    ball: {shape: sphere, size: 0.26, at: [0, 0, 0.98]}
    hand: {shape: pole, holds: ball, moves: {during: [1.4, 1.9], release: true, by: [0, 0, 0.5]}}
    screen:
      shape: screen
      size: [0.62, 0.78]
      at: [0.95, -0.3]
      rod: right
      moves:
        - {during: [0.4, 1.2], by: [-0.95, 0, 0]}
        - {during: [2.2, 3], by: [0.95, 0, 0]}
  trick: {do: pass_through, body: ball, through: [left, right]}
  twin:
    ball: {size: 0.1}
  expect: collision or continuity
mug_slides_off_its_contents:
  why: A peg is lowered into a mug, the mug is slid aside, and the peg stands where the mug was.
  scale: 0.5
  fps: 30
  seconds: 3.8
  camera: {at: [0.2, -1.8, 1.1], look: [0.1, 0, 0.25], fov: 50}
  bodies:
    mug: {shape: cup, size: [0.28, 0.28], wall: 0.012, at: [-0.15, 0], moves: {during: [2.2, 3.3], by: [0.6, 0, 0]}, rod: right}
    peg: {shape: cylinder, size: [0.13, 0.2], at: [-0.15, 0, 0.6]}
    hand:
      shape: pole
      holds: peg
      moves:
        - {during: [0.4, 1.4], by: [0, 0, -0.483]}
        - {during: [1.5, 2.1], release: true, by: [0, 0, 0.7]}
  trick: {do: pass_through, body: peg, through: mug, time: 2.15}
  expect: collision or continuity

# Hiding takes room
tall_post_misses_the_notch:
  why: A tall post slides behind a screen with a deep notch, never shows in the notch, and has no double.
  scale: 1.1
  fps: 24
  seconds: 3.9
  camera: {at: [0, -2.8, 0.5], look: [0, 0, 0.3], fov: 46, size: [400, 250]}
  bodies:
    screen:
      at: [0, -0.22]
      moves: {during: [3, 3.6], turn: 90, hinge: bottom}
      parts:
        - {size: [0.36, 0.02, 0.25]}
        - {size: [0.34, 0.02, 0.62], at: [-0.35, 0, 0.185]}
        - {size: [0.34, 0.02, 0.62], at: [0.35, 0, 0.185]}
    post: {shape: cylinder, size: [0.17, 0.48], at: [-1, 0], velocity: [0.56, 0, 0], friction: 0}
  trick: {do: vanish, body: post, time: 1.12, seconds: 1.33}
  twin:
    post: {size: [0.17, 0.2]}
  expect: permanence or continuity
long_candle_in_a_short_jar:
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
millstone_behind_a_narrow_board:
  why: A disc slides behind a wide board, which lifts to leave one too narrow to hide it, and no disc shows.
  scale: 3
  fps: 12
  seconds: 3.6
  camera: {at: [0, -2.6, 0.6], look: [0, 0, 0.2], fov: 50}
  bodies:
    wide: {shape: screen, size: [0.8, 0.4], at: [0, -0.2], rod: left, moves: {during: [2, 3], by: [0, 0, 0.55]}}
    narrow: {shape: screen, size: [0.26, 0.42], at: [0, -0.3, 0.85], moves: {during: [1.3, 1.9], by: [0, 0, -0.635]}}
    disc: {shape: cylinder, size: [0.54, 0.15], at: [0.85, 0.14], velocity: [-1.29, 0, 0], friction: 0.1}
  trick: {do: vanish, body: disc, time: 1.7}
  expect: permanence or constancy
skips_the_space_between_pillars:
  why: One ball crosses behind two pillars unseen in the space between them, and no second ball was there.
  scale: 6
  fps: 10
  seconds: 4
  camera: {at: [0.15, -2.6, 0.75], look: [0, 0, 0.25], fov: 56, size: [400, 240], posed: false}
  bodies:
    one: {shape: screen, size: [0.4, 0.45], at: [-0.42, -0.22, 0.8], moves: {during: [0.2, 0.8], by: [0, 0, -0.57]}}
    two: {like: one, at: [0.45, -0.22, 0.8]}
    ball: {shape: sphere, size: 0.17, at: [1.85, 0], velocity: [-0.75, 0, 0]}
  trick: {do: vanish, body: ball, time: 1.83, seconds: 1.28}
  expect: permanence or continuity

# Number
one_doll_and_one_make_one:
  why: A second doll is put behind the screen that hides the first, and only one is there when it drops.
  scale: 0.6
  fps: 25
  seconds: 4.6
  camera: {at: [0, -2.2, 0.7], look: [0.1, 0, 0.3], fov: 52}
  bodies:
    first:
      colour: goldenrod
      at: [-0.17, 0.05]
      parts: [{shape: cylinder, size: [0.14, 0.16]}, {shape: sphere, size: 0.11, at: [0, 0, 0.12]}]
    second: {like: first, at: [0.8, 0.05, 0.137]}
    hand:
      shape: pole
      rod: right
      holds: second
      moves:
        - {during: [1.3, 2.3], by: [-0.63, 0, -0.007]}
        - {during: [2.5, 3.3], release: true, by: [1.2, 0, 0]}
    screen:
      shape: screen
      size: [0.8, 0.45]
      turn: [90, 0, 0]
      at: [0, -0.4]
      moves:
        - {during: [0.4, 1.1], turn: -90, hinge: bottom}
        - {during: [3.4, 4.1], turn: 90, hinge: bottom}
  trick: {do: vanish, body: second, time: 3.1}
  expect: permanence
two_less_one_leaves_two:
  why: One of two cubes is lifted away from behind a screen, and two are there when the screen goes.
  scale: 1.8
  fps: 15
  seconds: 4.8
  camera: {at: [-0.35, -2.2, 0.85], look: [0, 0, 0.3], fov: 60, size: [352, 264], posed: false}
  bodies:
    stays: {size: 0.17, colour: teal, at: [-0.18, 0]}
    taken: {like: stays, at: [0.18, 0]}
    extra: {like: stays, at: [0.17, 0.01]}
    hand:
      shape: pole
      at: [0.18, 0, 0.9]
      moves:
        - {during: [1.2, 1.9], grip: taken}
        - {during: [2, 2.7], by: [0, 0, 0.55]}
        - {during: [2.7, 3.3], by: [0.65, 0, 0]}
    screen:
      shape: screen
      size: [0.85, 0.42]
      at: [-0.95, -0.25]
      rod: left
      moves:
        - {during: [0.3, 1.1], by: [0.92, 0, 0]}
        - {during: [3.5, 4.3], by: [-0.95, 0, 0]}
  trick: {do: appear, body: extra, time: 3.1}
  twin: {extra: none}
  expect: permanence
cone_and_cube_take_turns:
  why: A cone and a cube come out from either side of a screen in turn, and only the cube is behind it.
  scale: 0.8
  fps: 20
  seconds: 5
  camera: {at: [0, -2.3, 0.6], look: [0, 0, 0.2], fov: 48, size: [384, 240]}
  bodies:
    cone: {shape: cone, size: [0.2, 0.24], colour: gold, at: [-0.17, 0, 0.125]}
    cube: {size: 0.17, colour: crimson, at: [0.17, 0, 0.088]}
    left:
      shape: pole
      rod: left
      holds: cone
      moves:
        - {during: [0.2, 0.8], by: [-0.5, 0, 0]}
        - {during: [1.1, 1.7], by: [0.5, 0, 0]}
        - {during: [1.8, 2.4], release: true, by: [-1.1, 0, 0]}
    right:
      shape: pole
      rod: right
      holds: cube
      moves:
        - {during: [1.8, 2.4], by: [0.5, 0, 0]}
        - {during: [2.6, 3.2], by: [-0.5, 0, 0]}
        - {during: [3.3, 3.8], release: true, by: [1.1, 0, 0]}
    screen: {shape: screen, size: [0.72, 0.4], at: [0, -0.2], moves: {during: [3.9, 4.5], turn: 90, hinge: bottom}}
  trick: {do: vanish, body: cone, time: 3}
  expect: permanence
three_roll_in_and_two_roll_out:
  why: Three like balls roll behind a board, two come out, and nothing is there when the board lifts.
  scale: 0.2
  fps: 75
  seconds: 4
  camera: {at: [0.4, -2.4, 1], look: [0, 0, 0.15], fov: 60, size: [400, 250], posed: false}
  bodies:
    lead: {shape: sphere, size: 0.15, colour: orangered, at: [-0.65, 0], velocity: [0.75, 0, 0]}
    middle: {like: lead, at: [-1, 0]}
    last: {like: lead, at: [-1.35, 0]}
    board: {shape: screen, size: [0.85, 0.4], at: [0.05, -0.22], moves: {during: [2.9, 3.5], by: [0, 0, 0.55]}}
  trick: {do: vanish, body: middle, time: 1.35}
  expect: permanence

# Inertia and cause
launched_across_a_gap:
  why: A puck halts well short of another, which sets off as if struck.
  scale: 0.35
  fps: 60
  seconds: 2.4
  camera: {at: [0, -1.9, 1.3], look: [0, 0, 0.05], fov: 60, size: [400, 240]}
  bodies:
    striker: {shape: cylinder, size: [0.19, 0.09], at: [-0.95, 0], velocity: [0.75, 0, 0], friction: 0, bounce: 0.9}
    target: {like: striker, colour: seagreen, at: [0.15, 0], velocity: [0, 0, 0]}
  trick:
    - {do: stop, body: striker, time: 0.9}
    - {do: push, body: target, time: 0.9, velocity: [0.7, 0, 0]}
  expect: continuity
struck_brick_waits:
  why: A brick is struck, stays put for most of a second, and only then slides off.
  scale: 2.2
  fps: 24
  seconds: 2.8
  camera: {at: [-0.5, -2.3, 0.6], look: [0, 0, 0.1], fov: 52, posed: false}
  bodies:
    striker: {size: [0.22, 0.16, 0.14], at: [0.95, 0], velocity: [-0.85, 0, 0], friction: 0, bounce: 0.9}
    target: {like: striker, colour: slateblue, at: [0, 0], velocity: [0, 0, 0]}
  trick: {do: pause, body: target, touching: striker, seconds: 0.8}
  expect: continuity
veers_under_the_canopy:
  why: A ball rolls straight under a canopy, comes out faster on a new heading, and only bare floor was there.
  scale: 1.2
  fps: 20
  seconds: 3.8
  camera: {at: [0, -1, 2.5], look: [0, 0, 0], fov: 56, size: [340, 320]}
  bodies:
    canopy: {size: [0.65, 0.65, 0.02], at: [0, -0.08, 0.22], rod: left, moves: {during: [2.5, 3.3], by: [-0.85, 0, 0]}}
    ball: {shape: sphere, size: 0.15, at: [0.8, -0.8], velocity: [-0.5, 0.5, 0], friction: 0}
  trick: {do: push, body: ball, time: 1.6, velocity: [1.35, 0, 0]}
  expect: continuity
turns_back_short_of_the_wall:
  why: A sliding can turns back in the open, well before it reaches the wall.
  scale: 4
  fps: 15
  seconds: 2.8
  camera: {at: [0.3, -2.2, 0.9], look: [0, 0, 0.12], fov: 62, shake: 0.4}
  bodies:
    wall: {size: [0.08, 0.6, 0.35], at: [0.6, 0], fixed: true}
    can: {shape: cylinder, size: [0.2, 0.17], at: [-0.95, 0], velocity: [0.85, 0, 0], friction: 0, bounce: 0.8}
  trick: {do: boost, body: can, time: 1.15, factor: -0.8}
  expect: continuity

# Energy
rebounds_above_its_release:
  why: A ball let go from rest rebounds far above the height it fell from.
  scale: 2.8
  fps: 30
  seconds: 2
  camera: {at: [0.4, -2.6, 0.7], look: [0, 0, 0.55], fov: 44, size: [280, 320], posed: false}
  backdrop: 0.8
  bodies:
    ball: {shape: sphere, size: 0.15, at: [0, 0, 0.55], bounce: 0.7}
    hand: {shape: pole, rod: left, holds: ball, moves: {during: [0.4, 0.9], release: true, by: [-0.7, 0, 0]}}
  trick: {do: boost, body: ball, touching: floor, factor: 2}
  expect: continuity or gravity
gathers_speed_uphill:
  why: A ball rolls on to a slope and goes faster and faster up it.
  scale: 1.6
  fps: 30
  seconds: 1.75
  camera: {at: [0, -2.7, 0.7], look: [0, 0, 0.2], fov: 56, size: [420, 240]}
  bodies:
    slope: {shape: ramp, size: [1.7, 0.4, 0.3], at: [-0.45, 0]}
    ball: {shape: sphere, size: 0.16, at: [1.1, 0], velocity: [-0.9, 0, 0]}
  trick:
    - {do: push, body: ball, time: 0.85, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 0.95, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.05, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.15, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.25, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.35, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.45, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.55, velocity: [-0.35, 0, 0.06]}
    - {do: push, body: ball, time: 1.65, velocity: [-0.35, 0, 0.06]}
  expect: continuity or gravity

# Support
pushed_clear_of_the_plinth:
  why: A finger pushes a box right off its plinth and withdraws, and the box stays in the air.
  scale: 0.75
  fps: 25
  seconds: 3.2
  camera: {at: [0.2, -2.1, 0.65], look: [0, 0, 0.3], fov: 48}
  bodies:
    plinth: {size: [0.5, 0.35, 0.36], at: [-0.25, 0], fixed: true}
    box: {size: [0.2, 0.18, 0.18], at: [-0.25, 0, 0.451]}
    finger:
      shape: pole
      rod: left
      holds: box
      moves:
        - {during: [0.4, 1.7], by: [0.52, 0, 0]}
        - {during: [1.9, 2.6], release: true, by: [-0.7, 0, 0]}
  trick: {do: hover, body: box, time: 1.9}
  expect: gravity
balances_on_a_sixth_of_its_base:
  why: A carton is set down with a sixth of its base on a step, and does not topple.
  scale: 1.4
  fps: 20
  seconds: 3
  camera: {at: [-0.3, -2, 0.7], look: [0, 0, 0.35], fov: 54, posed: false}
  bodies:
    step: {size: [0.55, 0.4, 0.32], at: [0.275, 0], fixed: true}
    carton: {size: [0.36, 0.2, 0.16], at: [-0.12, 0, 0.65]}
    hand:
      shape: pole
      holds: carton
      moves:
        - {during: [0.3, 1.2], by: [0, 0, -0.249]}
        - {during: [1.4, 2], release: true, by: [0, 0, 0.6]}
  trick: {do: hover, body: carton, time: 1.4}
  expect: gravity
left_against_the_side_of_a_tower:
  why: A block is let go against the side of a tower, and stays there with nothing under it.
  scale: 0.3
  fps: 48
  seconds: 2.8
  camera: {at: [0.5, -2.2, 0.8], look: [0, 0, 0.35], fov: 38, size: [320, 280]}
  bodies:
    tower: {size: [0.28, 0.3, 0.7], at: [-0.25, 0], fixed: true}
    block: {size: 0.17, at: [0.4, 0, 0.48]}
    hand:
      shape: pole
      rod: right
      holds: block
      moves:
        - {during: [0.3, 1.1], by: [-0.423, 0, 0]}
        - {during: [1.3, 2], release: true, by: [0.9, 0, 0]}
  trick: {do: hover, body: block, time: 1.3}
  expect: gravity
shown_resting_on_air:
  why: A ball falls behind a screen, and is at rest in mid-air when the screen folds down.
  scale: 2.4
  fps: 18
  seconds: 2.8
  camera: {at: [0, -2.6, 0.75], look: [0, 0, 0.45], fov: 50, roll: 4, posed: false}
  bodies:
    ball: {shape: sphere, size: 0.17, at: [0.05, 0.05, 0.95]}
    hand: {shape: pole, holds: ball, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.5]}}
    screen: {shape: screen, size: [0.7, 0.68], at: [0, -0.25], moves: {during: [1.3, 2], turn: 90, hinge: bottom}}
  trick: {do: hover, body: ball, time: 0.835}
  expect: gravity
lintel_outlasts_its_pier:
  why: One of a lintel's two piers is pulled away, and the lintel stays level on the other end alone.
  scale: 8
  fps: 8
  seconds: 2.8
  camera: {at: [0.6, -2.2, 0.6], look: [0.1, 0, 0.25], fov: 58}
  bodies:
    kept: {size: [0.14, 0.24, 0.36], at: [-0.35, 0], density: 2000}
    pulled: {size: [0.14, 0.24, 0.36], at: [0.35, 0], friction: 0, rod: right, moves: {during: [0.7, 1.5], by: [0.55, 0, 0]}}
    lintel: {size: [0.85, 0.2, 0.08], at: [0, 0, 0.401], friction: 0.1}
  trick: {do: hover, body: lintel, time: 0.6}
  expect: gravity

# Constancy
green_goes_in_and_red_comes_out:
  why: A green ball rolls behind a screen too narrow for two, and a red one rolls out.
  scale: 0.55
  fps: 30
  seconds: 3.4
  camera: {at: [0, -2.4, 0.5], look: [0, 0, 0.15], fov: 42, size: [384, 216]}
  bodies:
    ball: {shape: sphere, size: 0.2, colour: green, at: [0.8, 0], velocity: [-0.5, 0, 0]}
    screen: {shape: screen, size: [0.32, 0.36], colour: tan, at: [0, -0.18], moves: {during: [2.4, 3], by: [0, 0, 0.45]}}
  trick: {do: swap, body: ball, time: 1.6, into: {colour: red}}
  expect: constancy
shrinks_under_the_bucket:
  why: A bucket is set over a block and lifted again, and the block is half its size.
  scale: 1
  fps: 15
  seconds: 3.4
  camera: {at: [0.7, -1.9, 1], look: [0, 0, 0.3], fov: 50, posed: false}
  sensor: {noise: 0.003}
  bodies:
    block: {size: 0.24, turn: [0, 0, 25]}
    bucket:
      shape: cup
      size: [0.44, 0.34]
      wall: 0.015
      turn: [180, 0, 0]
      at: [0, 0, 0.68]
      moves:
        - {during: [0.4, 1.3], by: [0, 0, -0.508]}
        - {during: [2, 2.9], by: [0, 0, 0.52]}
  trick: {do: swap, body: block, time: 1.5, into: {size: 0.125}}
  expect: constancy
cube_to_cone_behind_a_passing_panel:
  why: A panel is drawn past a cube, and leaves a cone of the same colour in its place.
  scale: 3.2
  fps: 12
  seconds: 3.2
  camera: {at: [-0.2, -2.1, 0.8], look: [0, 0, 0.15], fov: 68, size: [400, 280]}
  backdrop: 1
  bodies:
    thing: {size: 0.22, colour: royalblue, at: [0, 0.1]}
    bystander: {shape: sphere, size: 0.17, at: [0.6, 0.45]}
    panel: {shape: screen, size: [0.65, 0.48], at: [-0.85, -0.25], moves: {during: [0.4, 2.8], by: [1.65, 0, 0]}}
  trick: {do: swap, body: thing, time: 1.6, into: {shape: cone, size: [0.24, 0.26]}}
  expect: constancy

# Looking back
one_of_three_gone_after_a_glance:
  why: The camera turns from three things on a table and back, and one of them is gone.
  scale: 2.5
  fps: 15
  seconds: 3.8
  camera:
    at: [0, -1.8, 1]
    look: [0, 0, 0.35]
    fov: 50
    moves:
      - {during: [0.7, 1.6], look: [2.4, -0.3, 0.3]}
      - {during: [2.1, 3.1], look: [0.1, 0, 0.35]}
  bodies:
    table: {shape: table, size: [1.1, 0.5, 0.3]}
    jar: {shape: cylinder, size: [0.15, 0.2], at: [-0.32, 0, 0.4]}
    tin: {size: 0.15, at: [0, 0.05, 0.375]}
    hat: {shape: cone, size: 0.18, at: [0.32, -0.03], on: table}
    bin: {shape: bin, size: 0.3, at: [2.2, -0.2]}
  trick: {do: vanish, body: tin, time: 1.85}
  expect: permanence
gone_once_the_pillar_is_passed:
  why: The camera walks past a wide pillar, and the crate that it hid a moment is gone from the open floor.
  scale: 5
  fps: 10
  seconds: 3.4
  camera:
    at: [-1.3, -2, 0.6]
    look: [0, 0.4, 0.2]
    fov: 64
    size: [384, 256]
    moves: {during: [0.4, 3], at: [1.3, -2, 0.6]}
  bodies:
    pillar: {size: [0.36, 0.2, 0.9], at: [0, -0.6], fixed: true}
    crate: {size: 0.24, at: [0, 0.5]}
    barrel: {shape: cylinder, size: [0.2, 0.3], at: [1, 0.7]}
  trick: {do: vanish, body: crate, time: 1.7}
  expect: permanence

# Plausible
flap_swings_flat_beside_the_box:
  why: A flap swings all the way back, since the box stands beyond its reach.
  scale: 1.2
  fps: 20
  seconds: 3.6
  camera: {at: [0, -2.4, 0.45], look: [0, 0, 0.2], fov: 40}
  bodies:
    box: {size: 0.2, at: [0, 0.55]}
    flap:
      shape: screen
      size: [0.6, 0.48]
      turn: [90, 0, 0]
      at: [0, -0.34]
      moves:
        - {during: [0.3, 1.8], turn: -180, hinge: bottom}
        - {during: [2, 3.4], turn: 180, hinge: bottom}
under_the_arch_behind_the_screen:
  why: The barrier behind the screen is an arch, as was shown, and the ball rolls through it.
  scale: 0.8
  fps: 30
  seconds: 3.4
  camera: {at: [-1, -2.2, 0.75], look: [0, 0, 0.25], fov: 58, posed: false}
  bodies:
    arch:
      fixed: true
      at: [0, 0.05]
      parts:
        - {size: [0.07, 0.56, 0.34]}
        - {size: [0.07, 0.1, 0.26], at: [0, -0.23, -0.3]}
        - {size: [0.07, 0.1, 0.26], at: [0, 0.23, -0.3]}
    ball: {shape: sphere, size: 0.15, at: [-1.4, 0.05], velocity: [0.7, 0, 0]}
    screen: {shape: screen, size: [0.7, 0.42], at: [-0.15, -0.35, 0.9], moves: {during: [0.5, 1.1], by: [0, 0, -0.685]}}
rebounds_from_a_wall_shown_earlier:
  why: A ball comes back out on the side where it went in, off a low wall that the screen covered.
  scale: 3
  fps: 15
  seconds: 3.6
  camera: {at: [0.2, -2.3, 0.7], look: [0, 0, 0.2], size: [384, 240]}
  bodies:
    wall: {size: [0.07, 0.35, 0.24], at: [-0.3, 0], fixed: true}
    ball: {shape: sphere, size: 0.16, at: [1.25, 0], velocity: [-0.85, 0, 0], bounce: 0.85, friction: 0}
    screen: {shape: screen, size: [0.75, 0.42], at: [-0.1, -0.28, 0.8], moves: {during: [0.3, 0.9], by: [0, 0, -0.585]}}
relay_behind_the_screen:
  why: A red puck slides behind a screen and strikes a blue one, seen there before, which slides out.
  scale: 0.5
  fps: 40
  seconds: 3.8
  camera: {at: [0, -2.2, 0.8], look: [0, 0, 0.15], fov: 58, posed: false}
  bodies:
    red: {shape: cylinder, size: [0.18, 0.13], colour: red, at: [-1.2, 0], velocity: [0.65, 0, 0], friction: 0, bounce: 0.9}
    blue: {like: red, colour: blue, at: [0.08, 0], velocity: [0, 0, 0]}
    screen:
      shape: screen
      size: [0.7, 0.36]
      at: [0, -0.22, 0.7]
      moves:
        - {during: [0.3, 0.9], by: [0, 0, -0.515]}
        - {during: [2.9, 3.5], by: [0, 0, 0.55]}
carried_off_in_the_pail:
  why: A ball dropped into a pail goes with the pail, and shows again as the pail is tipped.
  scale: 1.5
  fps: 24
  seconds: 4.2
  camera: {at: [0, -2.3, 0.7], look: [0, 0, 0.35], fov: 58}
  bodies:
    pail:
      shape: cup
      size: [0.3, 0.28]
      wall: 0.02
      at: [-0.55, 0]
      rod: left
      moves:
        - {during: [1.2, 2.3], by: [0.6, 0, 0.25]}
        - {during: [2.4, 3.5], turn: 115, axis: y}
    ball: {shape: sphere, size: 0.14, at: [-0.55, 0, 0.48], drag: 0.05}
    hand: {shape: pole, holds: ball, moves: {during: [0.4, 0.9], release: true, by: [0, 0.3, 0.9]}}
shell_game_with_a_slid_cover:
  why: A cover is set over a block and slid away, so the block turns up far from where it was hidden.
  scale: 0.35
  fps: 40
  seconds: 3.8
  camera: {at: [0.1, -1.9, 1.2], look: [0, 0, 0.2], fov: 52, posed: false}
  bodies:
    block: {size: 0.14, at: [-0.45, -0.05]}
    cover:
      shape: bin
      size: [0.27, 0.27, 0.24]
      turn: [180, 0, 0]
      at: [-0.45, -0.05, 0.52]
      moves:
        - {during: [0.3, 1], by: [0, 0, -0.397]}
        - {during: [1.2, 2.5], by: [0.85, 0.15, 0]}
        - {during: [2.7, 3.4], by: [0, 0, 0.45]}
hammer_overhangs_the_ledge:
  why: A hammer's handle juts far over a ledge, and its big head keeps it there.
  scale: 0.9
  fps: 20
  seconds: 2.6
  camera: {at: [0.2, -2, 0.75], look: [0, 0, 0.35], fov: 50}
  bodies:
    ledge: {size: [0.6, 0.4, 0.34], at: [-0.35, 0], fixed: true}
    hammer:
      at: [0.095, 0, 0.62]
      parts: [{size: [0.2, 0.2, 0.2]}, {size: [0.55, 0.045, 0.045], at: [0.375, 0, 0]}]
    hand:
      shape: pole
      rod: left
      holds: hammer
      moves:
        - {during: [0.2, 1], by: [0, 0, -0.178]}
        - {during: [1.2, 1.9], release: true, by: [-0.8, 0, 0]}
held_up_by_a_post_behind_the_card:
  why: A slab seems to rest on nothing above a card, until the card is drawn off to show its post.
  scale: 2
  fps: 12
  seconds: 3.2
  camera: {at: [0, -2.3, 0.55], look: [0, 0, 0.35], fov: 46, posed: false}
  bodies:
    post: {shape: cylinder, size: [0.16, 0.38], at: [0, 0.05]}
    slab: {size: [0.55, 0.22, 0.1], at: [0, 0.05, 0.7]}
    hand:
      shape: pole
      holds: slab
      moves:
        - {during: [0.2, 0.9], by: [0, 0, -0.268]}
        - {during: [1, 1.5], release: true, by: [0, 0, 0.6]}
    card: {shape: screen, size: [0.34, 0.41], at: [0, -0.25], rod: right, moves: {during: [2.1, 2.9], by: [0.65, 0, 0]}}
pendulum_swings_behind_a_board:
  why: A bob on a cord slows, turns and speeds up untouched, and is hidden at the foot of each swing.
  scale: 4
  fps: 16
  seconds: 3
  camera: {at: [0.3, -2.4, 0.7], look: [0, 0, 0.55], fov: 50, size: [360, 320]}
  bodies:
    bob: {shape: sphere, size: 0.16, at: [-0.65, 0, 0.37], hangs: [0, 0, 1.9]}
    board: {shape: screen, size: [0.42, 0.5], at: [0.03, -0.25]}
up_the_slope_and_back:
  why: A ball climbs a slope, stops and comes back by itself, no faster than it went.
  scale: 0.25
  fps: 90
  seconds: 3
  camera: {at: [0.9, -2, 0.9], look: [0, 0, 0.15], fov: 60, posed: false}
  bodies:
    slope: {shape: ramp, size: [1.1, 0.45, 0.24], at: [-0.4, 0]}
    ball: {shape: sphere, size: 0.16, at: [0.85, 0], velocity: [-1.4, 0, 0]}
light_ball_flies_off_a_heavy_one:
  why: A small ball leaves faster than the heavy one that struck it was going.
  scale: 1.1
  fps: 50
  seconds: 2.2
  camera: {at: [0, -2.3, 0.6], look: [0, 0, 0.1], fov: 60, size: [420, 220]}
  bodies:
    heavy: {shape: cylinder, size: [0.3, 0.22], density: 3000, at: [-1, 0], velocity: [0.55, 0, 0], friction: 0, bounce: 0.9}
    light: {shape: sphere, size: 0.13, at: [-0.2, 0], friction: 0}
two_faced_block_turns_round:
  why: A block that is yellow in front and purple behind is turned round while a screen hides it.
  scale: 0.7
  fps: 20
  seconds: 4.2
  camera: {at: [0.3, -2.1, 0.8], look: [0, 0, 0.2], fov: 44}
  bodies:
    block:
      at: [0, 0.05, 0.122]
      parts:
        - {size: [0.24, 0.11, 0.24], at: [0, -0.055, 0], colour: gold}
        - {size: [0.24, 0.11, 0.24], at: [0, 0.055, 0], colour: purple}
      rod: above
      moves:
        - {during: [0.1, 0.3], by: [0, 0, 0.02]}
        - {during: [0.4, 3.8], turn: 180, axis: z, ease: false}
    screen: {shape: screen, size: [0.6, 0.45], at: [-0.7, -0.28], rod: left, moves: [{during: [0.9, 1.5], by: [0.74, 0, 0]}, {during: [2.7, 3.3], by: [-0.74, 0, 0]}]}
rolls_near_behind_a_board:
  why: A ball rolls towards a wide lens behind a board, and comes out looking twice as large.
  scale: 2.2
  fps: 20
  seconds: 3
  camera: {at: [0, -1.5, 0.5], look: [0, 0, 0.1], fov: 78, size: [400, 260], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-1.25, 1.6], velocity: [0.6, -0.7, 0]}
    board: {shape: screen, size: [0.34, 0.42], at: [-0.02, -0.45]}
bar_turns_end_on_to_hide:
  why: A long bar is turned end-on, and so fits behind a screen much narrower than it is long.
  scale: 1.3
  fps: 18
  seconds: 4.2
  camera: {at: [0, -2.5, 0.5], look: [0, 0, 0.2], fov: 42}
  bodies:
    bar:
      size: [0.6, 0.1, 0.12]
      at: [0.55, 0.25, 0.07]
      moves:
        - {during: [0.3, 1.2], turn: 90, axis: z}
        - {during: [1.2, 2], by: [-0.55, 0, 0]}
        - {during: [2.4, 3.1], by: [-0.5, 0, 0]}
        - {during: [3.1, 4], turn: 90, axis: z}
    screen: {shape: screen, size: [0.26, 0.34], at: [0, -0.25]}
twins_on_either_side_of_the_gap:
  why: Nothing crosses the gap between two screens, because each hides its own cart, as their lifting shows.
  scale: 0.9
  fps: 25
  seconds: 4
  camera: {at: [0, -2.5, 0.6], look: [0, 0, 0.25], fov: 58, size: [400, 240]}
  bodies:
    first: {size: 0.17, colour: tomato, at: [-1, 0, 0.087], rod: left, moves: {during: [0.2, 1.2], by: [0.58, 0, 0]}}
    second: {like: first, at: [0.42, 0, 0.087], rod: right, moves: {during: [1.9, 2.8], by: [0.58, 0, 0]}}
    one: {shape: screen, size: [0.42, 0.5], at: [-0.39, -0.2], moves: {during: [3, 3.6], by: [0, 0, 0.5]}}
    two: {like: one, at: [0.39, -0.2]}
rolls_away_while_the_camera_is_turned:
  why: A slow ball has rolled on by the time the camera looks back, and the still cone has not.
  scale: 3.5
  fps: 12
  seconds: 3.8
  camera:
    at: [0, -2, 0.9]
    look: [0, 0, 0.1]
    moves:
      - {during: [0.8, 1.5], look: [-2.8, -0.5, 0.2]}
      - {during: [2.1, 2.9], look: [0.1, 0, 0.1]}
  bodies:
    ball: {shape: sphere, size: 0.18, at: [-0.6, -0.1], velocity: [0.35, 0, 0]}
    cone: {shape: cone, size: [0.2, 0.28], at: [-0.1, 0.4]}
    crate: {size: 0.3, at: [-2.5, -0.2]}
dominoes_fall_behind_a_strip:
  why: The last of a row of dominoes falls a while after the first, through others that a strip hides.
  scale: 0.3
  fps: 60
  seconds: 2.6
  camera: {at: [0.1, -2.2, 0.7], look: [0, 0, 0.15], fov: 50, size: [400, 240]}
  bodies:
    a: {size: [0.05, 0.18, 0.32], colour: ivory, at: [-0.5, 0]}
    b: {like: a, at: [-0.3, 0]}
    c: {like: a, at: [-0.1, 0]}
    d: {like: a, at: [0.1, 0]}
    e: {like: a, at: [0.3, 0]}
    finger: {shape: pole, rod: left, at: [-0.7, 0, 0.27], moves: [{during: [0.7, 1.1], by: [0.26, 0, 0]}, {during: [1.2, 1.7], by: [-0.5, 0, 0]}]}
    strip: {shape: screen, size: [0.52, 0.42], at: [-0.08, -0.22, 0.75], moves: {during: [0.2, 0.7], by: [0, 0, -0.535]}}
stack_rides_a_trolley:
  why: Two stacked blocks start and stop with the trolley under them, seen through a rough sensor.
  scale: 2.6
  fps: 15
  seconds: 3.4
  camera: {at: [-0.4, -2.2, 0.9], look: [0, 0, 0.2], fov: 60, shake: 0.5}
  sensor: {noise: 0.004, holes: 0.02, flying: 0.2, bleed: 1, jitter: 0.15}
  bodies:
    trolley: {size: [0.5, 0.35, 0.08], at: [-0.6, 0, 0.042], rod: right, moves: {during: [0.5, 2.9], by: [1.25, 0, 0]}}
    lower: {size: [0.24, 0.22, 0.16], on: trolley, at: [-0.6, 0]}
    upper: {size: 0.14, on: lower, at: [-0.57, 0]}
    post: {size: [0.14, 0.1, 0.7], at: [-0.1, -0.45], fixed: true}
lobbed_over_the_hidden_fence:
  why: A ball is found beyond a fence, having been thrown over it behind a tall screen.
  scale: 6
  fps: 25
  seconds: 2.6
  camera: {at: [0, -2.7, 0.7], look: [0, 0, 0.35], fov: 56, size: [400, 260], posed: false}
  bodies:
    fence: {size: [0.05, 0.6, 0.3], at: [0, 0.05], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [-0.75, 0, 0.12], velocity: [2, 0, 3.2], bounce: 0.2, drag: 0.3, friction: 0.8}
    screen: {shape: screen, size: [0.55, 0.85], at: [0, -0.35], moves: {during: [1.3, 2.1], by: [0, 0, 0.8]}}
slides_to_rest_out_of_sight:
  why: A slowing box goes behind a screen and never comes out, and is there when the screen drops.
  scale: 0.15
  fps: 100
  seconds: 3.2
  camera: {at: [0.3, -3.6, 0.9], look: [-0.1, 0, 0.15], fov: 32, size: [384, 240]}
  bodies:
    box: {size: [0.2, 0.16, 0.15], at: [-1, 0], velocity: [1.15, 0, 0], friction: 0.06}
    screen: {shape: screen, size: [0.62, 0.38], at: [0.15, -0.2], moves: {during: [2.2, 2.9], turn: 90, hinge: bottom}}
