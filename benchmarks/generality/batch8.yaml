# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

# Solidity
lid_leans_too_far_on_a_figure:
  why: A hinged board leans back through most of the place of a tall figure, which is whole afterwards.
  scale: 2.1
  fps: 15
  seconds: 4
  camera: {at: [-0.45, -2.2, 0.85], look: [0, 0, 0.25], fov: 60, size: [384, 288], posed: false}
  backdrop: 1.2
  bodies:
    figure:
      at: [0.04, 0.14]
      parts: [{size: [0.22, 0.12, 0.26]}, {shape: sphere, size: 0.12, at: [0, 0, 0.18]}]
    board:
      shape: screen
      size: [0.85, 0.66]
      turn: [90, 0, 0]
      at: [0, -0.43]
      moves:
        - {during: [0.3, 1.9], turn: -157, hinge: bottom}
        - {during: [2.2, 3.8], turn: 157, hinge: bottom}
  trick: {do: vanish, body: figure, time: 1.2, seconds: 1.7}
  twin:
    board:
      moves:
        - {during: [0.3, 1.9], turn: -113, hinge: bottom}
        - {during: [2.2, 3.8], turn: 113, hinge: bottom}
  expect: collision or permanence
put_behind_the_tub_and_found_in_it:
  why: A toy is set down behind a tub, is not there when the tub slides off, and is then seen inside it.
  scale: 0.6
  fps: 25
  seconds: 4.6
  camera:
    at: [0, -1.9, 1.2]
    look: [0, 0, 0.25]
    moves: {during: [3.1, 4.2], at: [-0.45, -0.5, 1.7], look: [-0.3, 0, 0.1]}
  bodies:
    tub: {shape: bin, size: [0.4, 0.32, 0.32], wall: 0.015, at: [0.1, -0.1], rod: left, moves: {during: [2.1, 3], by: [-0.6, 0, 0]}}
    toy: {shape: cylinder, size: [0.15, 0.16], at: [0.65, 0.22, 0.55]}
    hand:
      shape: pole
      holds: toy
      moves:
        - {during: [0.1, 0.7], by: [-0.55, 0, 0]}
        - {during: [0.7, 1.4], by: [0, 0, -0.468]}
        - {during: [1.5, 2], release: true, by: [0, 0, 2]}
  trick: {do: teleport, body: toy, time: 2, to: [0.1, -0.13, 0.098]}
  expect: collision or continuity or permanence
lowered_through_a_closed_lid:
  why: A spool is lowered into a canister through its closed lid.
  scale: 0.3
  fps: 45
  seconds: 3.2
  camera: {at: [0.6, -1.6, 1.3], look: [0, 0, 0.35], fov: 46, size: [300, 300], posed: false}
  bodies:
    canister: {shape: cup, size: [0.34, 0.32], wall: 0.015, fixed: true}
    lid: {shape: cylinder, size: [0.37, 0.03], at: [0, 0, 0.336], fixed: true}
    spool: {shape: cylinder, size: [0.15, 0.22], at: [0, 0, 0.7]}
    hand:
      shape: pole
      holds: spool
      moves:
        - {during: [0.5, 2], by: [0, 0, -0.572]}
        - {during: [2.2, 2.9], release: true, by: [0, 0, 0.7]}
  trick: {do: pass_through, body: spool, through: lid}
  twin: {lid: none}
  expect: collision or permanence
at_the_foot_of_the_barred_slope:
  why: A ball runs down a slope behind a panel, and comes out below a board that bars the slope.
  scale: 1.2
  fps: 30
  seconds: 3
  camera: {at: [0.45, -2.6, 0.9], look: [0, 0, 0.3], fov: 58, size: [400, 280]}
  bodies:
    slope: {shape: ramp, size: [1.8, 0.3, 0.27], at: [-0.2, 0], turn: [0, 0, 180]}
    board: {size: [0.05, 0.44, 0.6], at: [-0.15, 0, 0.45], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [0.6, 0, 0.333]}
    hand: {shape: pole, holds: ball, moves: {during: [1.1, 1.6], release: true, by: [0, 0, 0.6]}}
    panel: {shape: screen, size: [0.7, 0.5], turn: [90, 0, 0], at: [0, -0.55], moves: {during: [0.3, 1], turn: -90, hinge: bottom}}
  trick: {do: pass_through, body: ball, through: board}
  expect: collision
blade_sweeps_through_a_keg:
  why: A broad blade is driven through a keg, which stays where it stood.
  scale: 7
  fps: 10
  seconds: 2.6
  camera: {at: [-0.8, -1.9, 1.1], look: [0, 0, 0.12], fov: 55, posed: false}
  bodies:
    keg: {shape: cylinder, size: [0.22, 0.26], at: [0.05, 0], friction: 0.3}
    blade: {size: [0.06, 0.5, 0.18], at: [0.65, 0, 0.095], rod: above, moves: {during: [0.3, 2.3], by: [-1.1, 0, 0]}}
  trick: {do: pass_through, body: keg, through: blade}
  expect: collision
hidden_at_one_place_and_found_at_the_other:
  why: A ball is covered by the left of two cups, and is under the right one when they lift.
  scale: 0.45
  fps: 30
  seconds: 3.8
  camera: {at: [0, -1.9, 0.9], look: [0, 0, 0.25], fov: 52, size: [360, 260]}
  bodies:
    ball: {shape: sphere, size: 0.16, at: [-0.38, 0]}
    left:
      shape: cup
      size: [0.28, 0.26]
      turn: [180, 0, 0]
      at: [-0.38, 0, 0.52]
      moves:
        - {during: [0.4, 1.2], by: [0, 0, -0.388]}
        - {during: [2.3, 3.1], by: [0, 0, 0.4]}
    right: {like: left, at: [0.38, 0, 0.52]}
  trick: {do: teleport, body: ball, time: 1.7, by: [0.76, 0, 0]}
  expect: continuity or permanence or collision

# Hiding takes room
short_hood_swallows_a_tall_bottle:
  why: A hood half as tall as a bottle is lowered over it to the floor, and lifted to show it whole.
  scale: 0.8
  fps: 24
  seconds: 4
  camera: {at: [0.3, -2.2, 0.65], look: [0, 0, 0.42], fov: 46, size: [300, 320]}
  bodies:
    bottle:
      shape: cylinder
      size: [0.14, 0.46]
      colour: seagreen
      rod: none
      moves:
        - {during: [1.2, 1.8], by: [0, 0, -0.26], ease: false}
        - {during: [2.3, 2.9], by: [0, 0, 0.26], ease: false}
    hood:
      shape: bin
      size: [0.26, 0.26, 0.23]
      colour: sienna
      wall: 0.012
      turn: [180, 0, 0]
      at: [0, 0, 0.722]
      moves:
        - {during: [0.4, 1.8], by: [0, 0, -0.605], ease: false}
        - {during: [2.3, 3.7], by: [0, 0, 0.605], ease: false}
  trick: {do: pass_through, body: bottle, through: floor}
  twin:
    bottle: {moves: none}
    hood:
      size: [0.26, 0.26, 0.5]
      at: [0, 0, 0.857]
  expect: collision or constancy or permanence
never_seen_in_the_doorway:
  why: A mouse passes behind a wall that was lowered on to bare floor, and does not show in its doorway.
  scale: 0.25
  fps: 60
  seconds: 4.2
  camera: {at: [0, -2.5, 0.42], look: [0, 0, 0.25], fov: 54, size: [420, 240], posed: false}
  bodies:
    wall:
      at: [0, -0.18, 0.66]
      parts:
        - {size: [0.34, 0.02, 0.16], at: [0, 0, 0.16]}
        - {size: [0.36, 0.02, 0.48], at: [-0.35, 0, 0]}
        - {size: [0.36, 0.02, 0.48], at: [0.35, 0, 0]}
      moves: {during: [0.2, 0.8], by: [0, 0, -0.418]}
    mouse:
      at: [1.15, 0]
      parts: [{shape: cylinder, size: [0.17, 0.1]}, {shape: cone, size: [0.17, 0.13], at: [0, 0, 0.115]}]
      velocity: [-0.52, 0, 0]
      friction: 0
  trick: {do: vanish, body: mouse, time: 1.5, seconds: 1.43}
  expect: permanence or continuity
two_crates_behind_room_for_one:
  why: Two crates on one line are pushed from either side behind a screen that is as wide as one.
  scale: 3.6
  fps: 12
  seconds: 3.6
  camera: {at: [0, -2.6, 0.62], look: [0, 0, 0.15], fov: 44, size: [384, 240]}
  bodies:
    one: {size: [0.3, 0.2, 0.2], at: [-0.7, 0, 0.102]}
    two: {size: [0.3, 0.2, 0.24], at: [0.7, 0, 0.122]}
    left: {shape: pole, rod: left, holds: one, moves: [{during: [0.3, 1.4], by: [0.69, 0, 0]}, {during: [2.6, 3.2], release: true, by: [-0.7, 0, 0]}]}
    right: {shape: pole, rod: right, holds: two, moves: [{during: [1.3, 2.4], by: [-0.69, 0, 0]}, {during: [2.6, 3.2], release: true, by: [0.7, 0, 0]}]}
    screen: {shape: screen, size: [0.35, 0.38], at: [0, -0.16]}
  trick: {do: pass_through, body: two, through: [one, left]}
  twin:
    screen: {size: [0.7, 0.38]}
    left: {moves: [{during: [0.3, 1.4], by: [0.54, 0, 0]}, {during: [2.6, 3.2], release: true, by: [-0.55, 0, 0]}]}
    right: {moves: [{during: [1.3, 2.4], by: [-0.54, 0, 0]}, {during: [2.6, 3.2], release: true, by: [0.55, 0, 0]}]}
  expect: collision or permanence
out_as_soon_as_it_is_in:
  why: A slow cube is out at the far end of a long screen the moment it has gone in, and has no double.
  scale: 1.7
  fps: 25
  seconds: 4.2
  camera: {at: [-0.2, -2.6, 1], look: [0, 0, 0.1], fov: 58, size: [420, 260], posed: false}
  bodies:
    cube: {size: 0.16, at: [-1.1, 0.05], velocity: [0.48, 0, 0], friction: 0}
    screen: {shape: screen, size: [1.15, 0.36], at: [0, -0.15], moves: {during: [3.3, 4], turn: 90, hinge: bottom}}
  trick: {do: teleport, body: cube, time: 1.35, by: [0.95, 0, 0]}
  expect: continuity or permanence

# Number
one_and_one_make_three:
  why: Two cones are lowered behind a screen that hid bare floor, and three stand there when it drops.
  scale: 1.5
  fps: 20
  seconds: 4.6
  camera: {at: [0.35, -2.3, 0.8], look: [0, 0, 0.35], fov: 50, posed: false}
  bodies:
    first: {shape: cone, size: [0.17, 0.22], colour: orchid, at: [-0.27, 0.05, 0.72]}
    second: {like: first, at: [0.25, 0.05, 0.72]}
    third: {like: first, at: [-0.01, 0.05]}
    left: {shape: pole, holds: first, moves: [{during: [1, 1.7], by: [0, 0, -0.608]}, {during: [1.8, 2.3], release: true, by: [0, 0, 1]}]}
    right: {shape: pole, holds: second, moves: [{during: [2.1, 2.8], by: [0, 0, -0.608]}, {during: [2.9, 3.4], release: true, by: [0, 0, 1]}]}
    screen:
      shape: screen
      size: [0.95, 0.42]
      turn: [90, 0, 0]
      at: [0.03, -0.38]
      moves:
        - {during: [0.3, 0.9], turn: -90, hinge: bottom}
        - {during: [3.5, 4.1], turn: 90, hinge: bottom}
  trick: {do: appear, body: third, time: 2.5}
  twin: {third: none}
  expect: permanence
two_dropped_in_and_one_inside:
  why: Two balls are dropped into a box, and a look inside finds one.
  scale: 0.5
  fps: 30
  seconds: 3.8
  camera:
    at: [0, -2, 0.65]
    look: [0, 0, 0.35]
    fov: 50
    moves: {during: [2, 3.2], at: [0, -0.25, 1.7], look: [0, 0, 0.1]}
  bodies:
    box: {shape: bin, size: [0.55, 0.42, 0.28], wall: 0.02, fixed: true}
    first: {shape: sphere, size: 0.15, colour: gold, at: [-0.12, 0.03, 0.6]}
    second: {like: first, at: [0.13, 0.03, 0.6]}
    left: {shape: pole, rod: left, holds: first, moves: {during: [0.4, 1], release: true, by: [-1.2, 0, 0]}}
    right: {shape: pole, rod: right, holds: second, moves: {during: [1.1, 1.7], release: true, by: [1.2, 0, 0]}}
  trick: {do: vanish, body: first, time: 1.7}
  expect: permanence
something_from_behind_an_empty_screen:
  why: A screen swings up before bare floor and down again, and a cylinder stands there.
  scale: 4.5
  fps: 8
  seconds: 3.2
  camera: {at: [0.9, -2.1, 1], look: [0, 0, 0.15], fov: 52}
  sensor: {noise: 0.002, holes: 0.01}
  bodies:
    passer: {shape: sphere, size: 0.16, at: [-1.3, 0.9], velocity: [0.55, 0, 0]}
    newcomer: {shape: cylinder, size: [0.18, 0.2], at: [-0.08, 0.05]}
    screen:
      shape: screen
      size: [0.65, 0.46]
      turn: [90, 0, 0]
      at: [0, -0.4]
      moves:
        - {during: [0.5, 1.2], turn: -90, hinge: bottom}
        - {during: [1.9, 2.6], turn: 90, hinge: bottom}
  trick: {do: appear, body: newcomer, time: 1.5}
  twin: {newcomer: none}
  expect: permanence
one_slides_in_and_two_slide_out:
  why: One puck slides behind a screen that was lowered on to bare floor, and two like it slide out.
  scale: 0.9
  fps: 30
  seconds: 3.8
  camera: {at: [0, -2.2, 1], look: [0, 0, 0.15], fov: 66, size: [400, 250], posed: false}
  bodies:
    puck: {shape: cylinder, size: [0.18, 0.12], colour: darkorange, at: [1.3, 0], velocity: [-0.62, 0, 0], friction: 0}
    double: {like: puck, at: [1.62, 0]}
    screen: {shape: screen, size: [0.85, 0.38], at: [0.1, -0.2, 0.75], moves: {during: [0.3, 0.9], by: [0, 0, -0.555]}}
  trick: {do: appear, body: double, time: 2.2}
  twin: {double: none}
  expect: permanence

# Inertia and cause
box_leaves_though_the_ball_was_stopped:
  why: A ball runs down into a stopper, and the box well beyond the stopper slides off untouched.
  scale: 1
  fps: 30
  seconds: 2.8
  camera: {at: [0, -2.3, 0.85], look: [0, 0, 0.15], fov: 58, size: [400, 250]}
  bodies:
    ramp: {shape: ramp, size: [0.65, 0.3, 0.22], at: [-0.75, 0]}
    ball: {shape: sphere, size: 0.17, at: [-0.95, 0, 0.269]}
    hand: {shape: pole, holds: ball, moves: {during: [0.3, 0.8], release: true, by: [0, 0, 0.6]}}
    stopper: {size: [0.06, 0.3, 0.18], at: [-0.1, 0], fixed: true}
    box: {size: [0.22, 0.16, 0.16], at: [0.3, 0], friction: 0.04}
  trick: {do: push, body: box, time: 1.3, velocity: [0.68, 0, 0]}
  expect: continuity
halts_on_open_floor:
  why: A briskly rolling ball stops dead with nothing near it.
  scale: 9
  fps: 12
  seconds: 2
  camera: {at: [1, -2.1, 0.7], look: [0, 0, 0.1], fov: 50, posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-1, 0.5], velocity: [0.9, -0.45, 0]}
    marker: {shape: cone, size: [0.2, 0.3], at: [0.2, 0.9]}
  trick: {do: stop, body: ball, time: 1.05}
  expect: continuity
struck_square_and_leaves_sideways:
  why: A disc is struck squarely from the left, and leaves at a right angle to the blow.
  scale: 0.18
  fps: 90
  seconds: 2.4
  camera: {at: [0, -1.2, 2.1], look: [0, 0.1, 0], fov: 54, size: [340, 300]}
  bodies:
    striker: {shape: cylinder, size: [0.2, 0.08], at: [-0.85, -0.1], velocity: [0.65, 0, 0], friction: 0, bounce: 0.9}
    target: {like: striker, colour: navy, at: [0, -0.1], velocity: [0, 0, 0]}
  trick:
    - {do: stop, body: target, touching: striker}
    - {do: push, body: target, touching: striker, velocity: [0, 0.6, 0]}
  expect: continuity
thrown_ball_doubles_back:
  why: A thrown ball reverses its course at the top of its arc, with nothing there.
  scale: 5.5
  fps: 30
  seconds: 1.3
  camera: {at: [-0.3, -2.7, 0.6], look: [0, 0, 0.5], fov: 56, size: [384, 288], posed: false}
  backdrop: 1
  bodies:
    ball: {shape: sphere, size: 0.16, at: [0.75, 0, 0.15], velocity: [-1.4, 0, 3.7], bounce: 0.4, drag: 0.1}
  trick: {do: push, body: ball, time: 0.38, velocity: [2.4, 0, 0]}
  expect: continuity or gravity

# Energy
higher_up_the_far_side_of_the_valley:
  why: A ball let go low on one side of a valley climbs far higher on the other.
  scale: 0.65
  fps: 40
  seconds: 2.8
  camera: {at: [0, -2.5, 0.85], look: [0, 0, 0.2], fov: 58, size: [420, 250]}
  bodies:
    near: {shape: ramp, size: [0.9, 0.35, 0.36], at: [-0.65, 0]}
    far: {shape: ramp, size: [0.9, 0.35, 0.36], at: [0.65, 0], turn: [0, 0, 180]}
    ball: {shape: sphere, size: 0.15, at: [-0.5, 0, 0.203]}
    hand: {shape: pole, holds: ball, moves: {during: [0.3, 0.8], release: true, by: [0, 0, 0.7]}}
  trick: {do: boost, body: ball, time: 1.05, factor: 1.65}
  expect: continuity or gravity
off_the_cushion_three_times_as_fast:
  why: A ball meets a wall gently and comes off it nearly three times as fast.
  scale: 2
  fps: 25
  seconds: 2.6
  camera: {at: [-0.3, -1.7, 1.6], look: [0, 0.05, 0], fov: 62, posed: false}
  bodies:
    wall: {size: [2, 0.08, 0.2], at: [0, 0.55], fixed: true}
    ball: {shape: sphere, size: 0.16, at: [-0.75, -0.25], velocity: [0.3, 0.42, 0], bounce: 0.85, friction: 0}
  trick: {do: boost, body: ball, touching: wall, factor: 3}
  expect: continuity

# Support
let_go_beyond_the_table:
  why: A hand carries a can past a table and lets go, and the can hangs in the air.
  scale: 1.9
  fps: 15
  seconds: 3
  camera: {at: [-0.5, -2.3, 0.8], look: [0, 0, 0.35], fov: 56, shake: 0.5, posed: false}
  bodies:
    table: {shape: table, size: [0.6, 0.4, 0.34], at: [0.4, 0]}
    can: {shape: cylinder, size: [0.16, 0.19], at: [0.45, 0, 0.436]}
    hand:
      shape: pole
      holds: can
      moves:
        - {during: [0.2, 0.6], by: [0, 0, 0.1]}
        - {during: [0.6, 1.5], by: [-0.8, 0, 0]}
        - {during: [1.7, 2.3], release: true, by: [0, 0, 0.7]}
  trick: {do: hover, body: can, time: 1.7}
  expect: gravity
rolls_across_the_chasm:
  why: A slow ball rolls off one block, stays level across a wide gap, and rolls on along the next.
  scale: 0.4
  fps: 50
  seconds: 3
  camera: {at: [0.2, -2.3, 0.75], look: [0, 0, 0.25], fov: 54, size: [400, 260]}
  bodies:
    near: {size: [0.65, 0.35, 0.35], at: [-0.68, 0], fixed: true}
    far: {size: [0.65, 0.35, 0.345], at: [0.68, 0], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [-0.88, 0, 0.425], velocity: [0.55, 0, 0], friction: 0}
  trick: {do: gravity, body: ball, time: 0.85, seconds: 1.5, factor: 0}
  expect: gravity
top_of_the_stack_stays_up:
  why: The middle of three stacked blocks is drawn out, and the top one stays where it was.
  scale: 0.7
  fps: 24
  seconds: 2.6
  camera: {at: [0.5, -2, 0.6], look: [0, 0, 0.3], fov: 44, posed: false}
  bodies:
    base: {size: [0.4, 0.3, 0.16], density: 3000}
    middle: {size: [0.24, 0.24, 0.2], at: [0, 0, 0.261], friction: 0, rod: left, moves: {during: [0.6, 1.2], by: [-0.55, 0, 0]}}
    top: {size: [0.18, 0.18, 0.16], at: [0, 0, 0.442], friction: 0.05}
  trick: {do: hover, body: top, time: 0.5}
  expect: gravity
one_of_two_bricks_sinks_slowly:
  why: Two like bricks are let go together, and one sinks at a small fraction of the other's rate.
  scale: 3
  fps: 24
  seconds: 2.4
  camera: {at: [0, -2.5, 0.6], look: [0, 0, 0.5], fov: 48, size: [320, 300]}
  bodies:
    quick: {size: [0.22, 0.14, 0.12], colour: firebrick, at: [-0.3, 0, 0.85]}
    slow: {like: quick, at: [0.3, 0, 0.85]}
    left: {shape: pole, holds: quick, moves: {during: [0.4, 0.9], release: true, by: [0, 0, 0.5]}}
    right: {like: left, holds: slow}
  trick: {do: gravity, body: slow, time: 0.4, factor: 0.07}
  expect: gravity
heavy_end_over_the_edge:
  why: An L-shaped block stays on a platform with only the tip of its thin foot supported.
  scale: 1.1
  fps: 20
  seconds: 3
  camera: {at: [-0.15, -2.2, 0.7], look: [0, 0, 0.4], fov: 48}
  bodies:
    platform: {size: [0.55, 0.36, 0.3], at: [-0.355, 0], fixed: true}
    ell:
      at: [0, 0, 0.68]
      parts: [{size: [0.3, 0.18, 0.06]}, {size: [0.2, 0.18, 0.34], at: [0.25, 0, 0.14]}]
    hand:
      shape: pole
      rod: right
      holds: ell
      moves:
        - {during: [0.3, 1.1], by: [0, 0, -0.209]}
        - {during: [1.3, 2], release: true, by: [1, 0, 0]}
  trick: {do: hover, body: ell, time: 1.3}
  expect: gravity

# Constancy
swells_on_its_way_through:
  why: A small ball rolls behind a screen at a steady distance, and comes out twice as big, alone.
  scale: 2.7
  fps: 18
  seconds: 3.8
  camera: {at: [0.3, -2.3, 0.75], look: [0, 0, 0.2], fov: 56, size: [384, 256], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.14, at: [-1.05, 0.05], velocity: [0.52, 0, 0], friction: 0}
    screen: {shape: screen, size: [0.6, 0.46], at: [0, -0.22], moves: {during: [3, 3.6], turn: 90, hinge: bottom}}
  trick: {do: swap, body: ball, time: 1.9, into: {size: 0.28}}
  expect: constancy
repainted_behind_the_curtain:
  why: A curtain falls before three blocks and rises, and the yellow one is now blue.
  scale: 0.35
  fps: 36
  seconds: 3.2
  camera: {at: [-0.3, -3.2, 0.9], look: [0, 0, 0.25], fov: 30, size: [360, 270]}
  bodies:
    cube: {size: 0.16, colour: firebrick, at: [-0.32, 0.05]}
    column: {shape: cylinder, size: [0.15, 0.26], colour: yellow, at: [0, 0]}
    cone: {shape: cone, size: 0.19, colour: forestgreen, at: [0.32, 0.08]}
    curtain:
      shape: screen
      size: [1.1, 0.45]
      colour: dimgray
      at: [-0.03, -0.25, 0.7]
      moves:
        - {during: [0.5, 1.2], by: [0, 0, -0.472]}
        - {during: [1.9, 2.6], by: [0, 0, 0.48]}
  trick: {do: swap, body: column, time: 1.55, into: {colour: blue}}
  expect: constancy
shapes_trade_screens:
  why: A ball and a brick are hidden by screens that stand well apart, and each is found behind the other's.
  scale: 1.25
  fps: 16
  seconds: 3.4
  camera: {at: [0, -2.2, 0.7], look: [0, 0, 0.2], fov: 56, roll: -3, posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, colour: tomato, at: [-0.5, 0.05]}
    brick: {size: [0.15, 0.15, 0.25], colour: teal, at: [0.5, 0.05]}
    left:
      shape: screen
      size: [0.5, 0.42]
      turn: [90, 0, 0]
      at: [-0.46, -0.36]
      moves:
        - {during: [0.4, 1.1], turn: -90, hinge: bottom}
        - {during: [2, 2.7], turn: 90, hinge: bottom}
    right: {like: left, at: [0.46, -0.36]}
  trick:
    - {do: teleport, body: ball, time: 1.5, by: [1, 0, 0]}
    - {do: teleport, body: brick, time: 1.5, by: [-1, 0, 0]}
  expect: constancy or continuity or permanence

# Looking back
gone_after_a_look_at_the_sky:
  why: The camera tilts up from a ball in a tray and down again, and the tray is empty.
  scale: 1.6
  fps: 20
  seconds: 3.4
  camera:
    at: [0.2, -1.5, 1.1]
    look: [0, 0, 0.05]
    fov: 52
    moves:
      - {during: [0.6, 1.4], look: [0.1, 0.6, 1.3]}
      - {during: [1.8, 2.7], look: [0, 0, 0.1]}
  backdrop: 1.3
  bodies:
    tray: {shape: bin, size: [0.5, 0.4, 0.07], wall: 0.015, fixed: true}
    ball: {shape: sphere, size: 0.17, at: [0.03, 0.02, 0.101]}
    post: {size: [0.14, 0.14, 1.3], at: [-0.6, 0.8], fixed: true}
  trick: {do: vanish, body: ball, time: 1.6}
  expect: permanence
another_shape_when_the_camera_returns:
  why: The camera tracks along a shelf and back, and the cube at its end has become a ball.
  scale: 3.3
  fps: 12
  seconds: 4.2
  camera:
    at: [-0.8, -1.5, 0.7]
    look: [-0.8, 0, 0.3]
    fov: 50
    moves:
      - {during: [0.4, 1.8], at: [0.7, -1.5, 0.7], look: [0.7, 0, 0.3]}
      - {during: [2.1, 3.6], at: [-0.7, -1.5, 0.75], look: [-0.75, 0, 0.3]}
  bodies:
    shelf: {size: [2.5, 0.35, 0.22], fixed: true}
    thing: {size: 0.2, colour: crimson, at: [-0.9, 0], on: shelf}
    vase: {shape: cylinder, size: [0.14, 0.28], at: [-0.25, 0], on: shelf}
    hat: {shape: cone, size: 0.22, at: [0.7, 0], on: shelf}
  trick: {do: swap, body: thing, time: 1.95, into: {shape: sphere, size: 0.2}}
  expect: constancy or permanence

# Plausible
door_shoves_the_box_it_hides:
  why: A door swings on through the place where a box stood, because it pushes the box along.
  scale: 2.4
  fps: 20
  seconds: 3.8
  camera: {at: [0.1, -2.2, 0.8], look: [0, 0.1, 0.2], fov: 56}
  bodies:
    box: {size: 0.18, at: [0, 0.22], friction: 0.4}
    door:
      shape: screen
      size: [0.8, 0.5]
      at: [-0.4, -0.4, 0.255]
      turn: [0, 0, -90]
      moves:
        - {during: [0.3, 2], turn: 140, axis: z, hinge: left}
        - {during: [2.2, 3.6], turn: -140, axis: z, hinge: left}
passes_in_front_of_the_far_wall:
  why: A ball crosses behind a screen below a wall's top, in a lane that the wall does not reach.
  scale: 0.55
  fps: 30
  seconds: 3.4
  camera: {at: [0, -2.4, 0.7], look: [0, 0, 0.25], fov: 52, posed: false}
  bodies:
    wall: {size: [0.07, 0.4, 0.65], at: [0.05, 0.42], fixed: true}
    ball: {shape: sphere, size: 0.16, at: [1.15, 0], velocity: [-0.62, 0, 0]}
    screen: {shape: screen, size: [0.7, 0.38], turn: [90, 0, 0], at: [0, -0.4], moves: {during: [0.3, 0.9], turn: -90, hinge: bottom}}
falls_through_the_bottomless_tube:
  why: A block is dropped into a square tube, and is left on the floor when the tube is lifted.
  scale: 0.8
  fps: 25
  seconds: 3.2
  camera: {at: [0.4, -1.8, 1.2], look: [0, 0, 0.35], fov: 50}
  bodies:
    tube:
      at: [0, 0, 0.172]
      parts:
        - {size: [0.3, 0.02, 0.34], at: [0, -0.14, 0]}
        - {size: [0.3, 0.02, 0.34], at: [0, 0.14, 0]}
        - {size: [0.02, 0.26, 0.34], at: [-0.14, 0, 0]}
        - {size: [0.02, 0.26, 0.34], at: [0.14, 0, 0]}
      rod: left
      moves: {during: [1.6, 2.7], by: [0, 0, 0.45]}
    block: {size: 0.14, at: [0, 0, 0.6]}
    hand: {shape: pole, holds: block, moves: {during: [0.5, 1.1], release: true, by: [0, 0, 0.7]}}
three_things_nest:
  why: A plug is lowered into a cup that was dropped into a larger one, so three things fill one place.
  scale: 0.3
  fps: 40
  seconds: 3.6
  camera: {at: [-0.2, -1.8, 1], look: [0, 0, 0.3], fov: 50, posed: false}
  bodies:
    large: {shape: cup, size: [0.36, 0.3], wall: 0.015}
    middling: {shape: cup, size: [0.27, 0.24], wall: 0.015, at: [0, 0, 0.5]}
    small: {shape: cylinder, size: [0.16, 0.17], at: [0.5, 0, 0.55]}
    left: {shape: pole, rod: left, holds: middling, moves: {during: [0.4, 1], release: true, by: [-1, 0, 0]}}
    right:
      shape: pole
      holds: small
      moves:
        - {during: [1, 1.7], by: [-0.5, 0, 0]}
        - {during: [1.8, 2.6], by: [0, 0, -0.43]}
        - {during: [2.7, 3.3], release: true, by: [0, 0, 0.8]}
topples_and_so_is_hidden:
  why: A tall post is knocked over behind a low wall, which then hides all of it.
  scale: 4
  fps: 20
  seconds: 2.8
  camera: {at: [0, -2.5, 0.45], look: [0, 0, 0.25], fov: 48}
  bodies:
    post: {size: [0.1, 0.12, 0.55], at: [-0.25, 0.05], friction: 0.9}
    wall: {size: [1.15, 0.05, 0.25], at: [0.05, -0.15], fixed: true}
    finger: {shape: pole, rod: left, at: [-0.65, 0.05, 0.48], moves: [{during: [0.4, 1.2], by: [0.47, 0, 0]}, {during: [1.4, 2], by: [-0.7, 0, 0]}]}
one_hides_behind_its_fellow:
  why: Two like cans are hidden and one seems to be left, until the camera steps aside to show the other behind it.
  scale: 1.4
  fps: 15
  seconds: 4.8
  camera:
    at: [0, -2.4, 0.22]
    look: [0, 0, 0.2]
    fov: 46
    moves: {during: [3.5, 4.6], at: [-1.1, -2.1, 0.6]}
  bodies:
    front: {shape: cylinder, size: [0.2, 0.26], colour: steelblue, at: [0, 0]}
    back: {like: front, at: [0.65, 0.35, 0.132]}
    hand: {shape: pole, rod: right, holds: back, moves: [{during: [1, 1.9], by: [-0.65, 0, 0]}, {during: [2, 2.6], release: true, by: [1.3, 0, 0]}]}
    screen:
      shape: screen
      size: [0.65, 0.38]
      at: [0, -0.25, 0.65]
      moves:
        - {during: [0.3, 0.9], by: [0, 0, -0.457]}
        - {during: [2.6, 3.2], by: [0, 0, 0.5]}
smuggled_out_behind_a_paddle:
  why: An angled paddle hides a block and sweeps it along, so the block is found where the paddle lifts.
  scale: 0.7
  fps: 24
  seconds: 4.2
  camera: {at: [-1.1, -2, 0.85], look: [0, 0, 0.22], fov: 54, size: [384, 256], posed: false}
  bodies:
    block: {size: 0.15, at: [-0.5, 0.05], friction: 0.5}
    paddle:
      at: [-0.5, 0, 0.62]
      parts: [{size: [0.38, 0.02, 0.32], at: [0, -0.14, 0]}, {size: [0.02, 0.28, 0.2], at: [-0.13, 0.01, -0.06]}]
      moves:
        - {during: [0.3, 0.9], by: [0, 0, -0.457]}
        - {during: [1.1, 2.8], by: [1, 0, 0]}
        - {during: [3, 3.7], by: [0, 0, 0.5]}
like_balls_cross_in_two_lanes:
  why: Two like balls roll behind one screen from either side, and pass each other in separate lanes.
  scale: 5
  fps: 10
  seconds: 3.2
  camera: {at: [0, -2.6, 0.5], look: [0, 0, 0.12], fov: 52, size: [400, 220]}
  bodies:
    one: {shape: sphere, size: 0.17, colour: white, at: [-1, -0.05], velocity: [0.65, 0, 0]}
    two: {like: one, at: [1.1, 0.2], velocity: [-0.7, 0, 0]}
    screen: {shape: screen, size: [0.6, 0.34], at: [0, -0.28]}
blow_passes_down_a_row:
  why: A puck strikes a row of three, and only the far one, which it never touched, sets off.
  scale: 0.22
  fps: 80
  seconds: 2.4
  camera: {at: [-0.3, -2, 1.1], look: [0, 0, 0.05], fov: 60, size: [420, 240], posed: false}
  bodies:
    striker: {shape: cylinder, size: [0.17, 0.1], at: [-0.95, 0], velocity: [0.7, 0, 0], friction: 0, bounce: 0.9}
    a: {like: striker, at: [-0.2, 0], velocity: [0, 0, 0]}
    b: {like: a, at: [-0.02, 0]}
    c: {like: a, at: [0.16, 0]}
glances_off_a_hidden_post:
  why: A ball changes course behind a screen, off a post that the screen's fall then shows.
  scale: 1.8
  fps: 25
  seconds: 3.8
  camera: {at: [0, -2.2, 1], look: [0, 0.1, 0.1], fov: 62}
  bodies:
    post: {shape: cylinder, size: [0.16, 0.2], at: [0.05, -0.08], fixed: true}
    ball: {shape: sphere, size: 0.16, at: [-1.05, 0.06], velocity: [0.65, 0, 0], bounce: 0.8, friction: 0}
    screen: {shape: screen, size: [0.62, 0.42], at: [0, -0.26], moves: {during: [2.8, 3.5], turn: 90, hinge: bottom}}
started_by_a_finger_out_of_sight:
  why: A box seen at rest comes out from behind a screen, after a finger has gone in on the other side.
  scale: 1
  fps: 20
  seconds: 3.4
  camera: {at: [0.2, -2.2, 0.7], look: [0, 0, 0.2], posed: false}
  bodies:
    box: {size: [0.2, 0.16, 0.16], at: [0.15, 0], friction: 0.06}
    screen: {shape: screen, size: [0.62, 0.38], at: [0.15, -0.2, 0.7], moves: {during: [0.2, 0.8], by: [0, 0, -0.507]}}
  pushes: {body: box, time: 1.6, velocity: [-0.9, 0, 0]}
bounces_down_the_stairs:
  why: A ball keeps up its bounce down a flight of steps, all of it paid for by its fall.
  scale: 2.8
  fps: 40
  seconds: 1.8
  camera: {at: [0.3, -2.7, 0.8], look: [0, 0, 0.4], fov: 56, size: [400, 280]}
  bodies:
    top: {size: [0.45, 0.5, 0.54], at: [-0.75, 0], fixed: true}
    middle: {size: [0.45, 0.5, 0.36], at: [-0.3, 0], fixed: true}
    low: {size: [0.45, 0.5, 0.18], at: [0.15, 0], fixed: true}
    ball: {shape: sphere, size: 0.14, at: [-0.88, 0, 0.75], velocity: [1.05, 0, 0], bounce: 0.75, friction: 0}
seesaw_flings_a_cube:
  why: A light cube leaps from rest when a heavy one lands on the far end of its plank.
  scale: 3.4
  fps: 30
  seconds: 2
  camera: {at: [0.2, -2.6, 0.7], look: [0, 0, 0.4], fov: 52, posed: false}
  bodies:
    pivot: {size: [0.06, 0.3, 0.14], fixed: true, friction: 1}
    plank: {size: [1, 0.24, 0.04], turn: [0, 14, 0], at: [0.025, 0, 0.166], friction: 1}
    light: {size: 0.13, turn: [0, 14, 0], at: [0.41, 0, 0.16], density: 250, friction: 1}
    heavy: {size: 0.17, at: [-0.33, 0, 0.75], density: 2500}
    hand: {shape: pole, holds: heavy, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.6]}}
leaning_boards_hold_each_other:
  why: Two boards stand aslant, each with its weight far beyond its foot, and hold each other up.
  scale: 0.5
  fps: 24
  seconds: 2.8
  camera:
    at: [-0.7, -2, 0.6]
    look: [0, 0, 0.25]
    fov: 48
    moves: {during: [0.3, 2.6], at: [0.7, -2, 0.7]}
  bodies:
    left: {size: [0.04, 0.3, 0.56], turn: [0, 22, 0], at: [-0.124, 0], friction: 1}
    right: {like: left, turn: [0, -22, 0], at: [0.124, 0]}
    ball: {shape: sphere, size: 0.13, at: [0, 1], velocity: [0, -0.6, 0]}
frame_hangs_on_a_peg:
  why: A frame is hung on a peg and let go, and stays up with nothing under it.
  scale: 1.3
  fps: 18
  seconds: 3.2
  camera: {at: [0.7, -2, 0.7], look: [0, 0, 0.45], fov: 48}
  bodies:
    stand:
      fixed: true
      at: [0, 0.1]
      parts: [{size: [0.14, 0.08, 0.85]}, {size: [0.04, 0.32, 0.04], at: [0, -0.2, 0.29]}]
    frame:
      at: [0, -0.35, 0.66]
      parts:
        - {size: [0.32, 0.05, 0.05], at: [0, 0, 0.135]}
        - {size: [0.32, 0.05, 0.05], at: [0, 0, -0.135]}
        - {size: [0.05, 0.05, 0.22], at: [-0.135, 0, 0]}
        - {size: [0.05, 0.05, 0.22], at: [0.135, 0, 0]}
    hand:
      shape: pole
      rod: right
      holds: frame
      moves:
        - {during: [0.2, 1], by: [0, 0.38, 0]}
        - {during: [1, 1.4], by: [0, 0, -0.034]}
        - {during: [1.6, 2.3], release: true, by: [1, 0, 0]}
grips_the_slope_while_a_ball_rolls_by:
  why: A rough block is left on a slope and stays, while a ball left beside it runs down.
  scale: 6.5
  fps: 12
  seconds: 2.2
  camera: {at: [0.9, -2.2, 1], look: [0, 0, 0.2], fov: 58, posed: false}
  sensor: {noise: 0.003, flying: 0.2}
  bodies:
    slope: {shape: ramp, size: [1.2, 0.65, 0.42], at: [-0.3, 0]}
    block: {size: [0.2, 0.18, 0.14], turn: [0, 19.3, 0], at: [-0.4, -0.15, 0.321], friction: 0.9}
    ball: {shape: sphere, size: 0.16, at: [-0.7, 0.15, 0.437]}
    hand: {shape: pole, holds: ball, moves: {during: [0.6, 1.1], release: true, by: [0, 0, 0.6]}}
slab_seen_edge_on_then_broadside:
  why: A thin slab grows wide and a round lid turns oblong, only because the camera circles them behind a post.
  scale: 0.9
  fps: 20
  seconds: 3.6
  camera:
    at: [0, -1.9, 0.45]
    look: [0, 0, 0.18]
    fov: 50
    moves:
      - {during: [0.3, 1.8], at: [1.4, -1.4, 0.5]}
      - {during: [1.8, 3.3], at: [1.9, 0, 0.55]}
  bodies:
    slab: {size: [0.06, 0.42, 0.34], at: [-0.12, 0.12]}
    lid: {shape: cylinder, size: [0.26, 0.09], turn: [90, 0, 0], at: [0.3, 0.4]}
    post: {size: [0.26, 0.26, 0.9], at: [0.65, -0.65], fixed: true}
tumbles_to_show_another_face:
  why: A two-coloured block is pushed off a step and lands on its side, with its colours in new shares.
  scale: 0.4
  fps: 60
  seconds: 2.6
  camera: {at: [1.2, -1.7, 0.9], look: [0, 0, 0.25], fov: 52, posed: false}
  bodies:
    step: {size: [0.6, 0.4, 0.38], at: [-0.3, 0], fixed: true}
    block:
      at: [-0.2, 0, 0.481]
      parts:
        - {size: [0.2, 0.2, 0.1], at: [0, 0, 0.05], colour: limegreen}
        - {size: [0.2, 0.2, 0.1], at: [0, 0, -0.05], colour: magenta}
    finger: {shape: pole, rod: left, at: [-0.45, 0, 0.45], moves: [{during: [0.3, 1.4], by: [0.39, 0, 0]}, {during: [1.6, 2.2], by: [-0.6, 0, 0]}]}
fetched_while_the_camera_looks_aside:
  why: A hand has hold of a can as the camera turns away, and has set it down elsewhere when it turns back.
  scale: 2.2
  fps: 15
  seconds: 4
  camera:
    at: [0, -2, 0.9]
    look: [0, 0, 0.25]
    moves:
      - {during: [0.9, 1.6], look: [3, -0.7, 0.3]}
      - {during: [2.2, 3], look: [0, 0, 0.25]}
  bodies:
    stool: {size: [0.35, 0.35, 0.22], at: [-0.5, 0.1], fixed: true}
    can: {shape: cylinder, size: [0.17, 0.2], at: [0.35, -0.1]}
    lamp: {shape: cone, size: [0.3, 0.45], at: [2.5, -0.6]}
    hand:
      shape: pole
      moves:
        - {during: [0.1, 0.7], grip: can}
        - {during: [0.8, 1.5], by: [0, 0, 0.3]}
        - {during: [1.5, 2.2], by: [-0.85, 0.2, 0]}
        - {during: [2.2, 2.6], by: [0, 0, -0.078]}
        - {during: [3.1, 3.7], release: true, by: [0, 0, 0.6]}
tunnel_and_lift_through_a_poor_sensor:
  why: A ball rolls through a tunnel and a lift raises a box, while masks drop out and merge.
  scale: 1.5
  fps: 24
  seconds: 3.4
  camera: {at: [-0.6, -2.2, 0.9], look: [0, 0.1, 0.2], fov: 62, shake: 0.4}
  sensor:
    noise: 0.004
    holes: 0.03
    bleed: 1
    faults:
      - {do: miss, body: ball, during: [0.3, 0.45]}
      - {do: merge, body: [lift, box], during: [1.5, 1.8]}
  bodies:
    tunnel: {shape: tunnel, size: [0.7, 0.3, 0.26], at: [-0.1, -0.15]}
    ball: {shape: sphere, size: 0.16, at: [-1.05, -0.15], velocity: [0.6, 0, 0]}
    lift: {size: [0.4, 0.35, 0.05], at: [0.65, 0.5, 0.03], rod: right, moves: {during: [0.8, 2.6], by: [0, 0, 0.45]}}
    box: {size: 0.18, at: [0.65, 0.5], on: lift}
