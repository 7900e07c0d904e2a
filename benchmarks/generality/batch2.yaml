# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

door_swings_through_a_can:
  why: A door swings shut through the can that stands in its way.
  scale: 3
  fps: 15
  camera: {at: [0.3, -1.9, 1.4], look: [0, 0, 0.2], size: [384, 288], posed: false}
  bodies:
    can: {shape: cylinder, size: [0.2, 0.3], at: [0.05, -0.35]}
    door: {shape: screen, size: [0.8, 0.5], at: [0, 0], moves: {during: [0.5, 2.5], turn: -90, axis: z, hinge: left}}
  trick: {do: pass_through, body: can, through: door}
  expect: collision
press_goes_to_the_floor:
  why: A plate comes right down to the floor over a block, and rises to show it unharmed.
  scale: 0.3
  fps: 30
  seconds: 3.6
  camera: {at: [0, -2, 0.9]}
  bodies:
    block: {size: 0.24, at: [0, 0]}
    press: {size: [0.6, 0.5, 0.1], at: [0, 0, 0.55], moves: [{during: [0.4, 1.5], by: [0, 0, -0.5]}, {during: [2, 3.1], by: [0, 0, 0.5]}]}
  trick: {do: pass_through, body: block, through: press}
  twin: {press: {moves: [{during: [0.4, 1.5], by: [0, 0, -0.259]}, {during: [2, 3.1], by: [0, 0, 0.259]}]}}
  expect: collision
found_beyond_the_wall:
  why: A ball rolls behind a screen towards a wall, and is found resting on its far side.
  scale: 0.6
  fps: 24
  seconds: 4.4
  camera: {at: [0, -2.4, 0.8], size: [400, 260], posed: false}
  bodies:
    wall: {size: [0.07, 0.7, 0.65], at: [0.05, 0.1], fixed: true}
    ball: {shape: sphere, at: [-1.7, 0], velocity: [1.4, 0, 0], drag: 0.049}
    screen: {shape: screen, size: [1, 0.42], turn: [90, 0, 0], at: [0.1, -0.53], moves: [{during: [0.2, 0.7], turn: -90, hinge: bottom}, {during: [3.1, 3.8], turn: 90, hinge: bottom}]}
  trick: {do: pass_through, body: ball, through: wall}
  expect: collision
too_big_for_the_gap:
  why: A ball goes through an arch that is half its height.
  scale: 1.5
  fps: 20
  seconds: 2.6
  camera: {at: [-1, -1.9, 0.7], size: [400, 300]}
  bodies:
    arch: {shape: tunnel, size: [0.2, 0.6, 0.24], wall: 0.08}
    ball: {shape: sphere, size: 0.34, at: [-0.9, 0], velocity: [0.75, 0, 0]}
  trick: {do: pass_through, body: ball, through: arch}
  twin: {arch: {size: [0.2, 0.6, 0.48]}}
  expect: collision
balls_pass_through_each_other:
  why: Two balls meet head on and carry on as before.
  scale: 0.25
  fps: 60
  seconds: 2.4
  camera: {at: [0, -1.5, 1.5], look: [0, 0, 0], posed: false}
  bodies:
    left: {shape: sphere, size: 0.22, at: [-0.85, 0], velocity: [0.7, 0, 0], bounce: 0.8, friction: 0.1}
    right: {like: left, at: [0.85, 0], velocity: [-0.7, 0, 0]}
  trick: {do: pass_through, body: left}
  expect: collision
sinks_into_the_floor:
  why: A crate sinks half way into the floor.
  scale: 6
  fps: 8
  camera: {at: [0.8, -1.7, 0.9], fov: 45}
  bodies:
    crate: {size: 0.36, at: [0, 0]}
    barrel: {shape: cylinder, size: 0.22, at: [-0.5, 0.1]}
  trick: [{do: pass_through, body: crate, through: floor, time: 1}, {do: gravity, body: crate, factor: 0.03, time: 1}, {do: hover, body: crate, time: 2.15}]
  expect: collision or constancy
tall_thing_under_a_short_cover:
  why: A cover of half its height comes down over a tall block and hides it wholly.
  scale: 0.25
  fps: 30
  camera: {at: [0, -2.1, 0.6], look: [0, 0, 0.4], posed: false}
  bodies:
    block: {size: [0.14, 0.42], at: [0, 0]}
    cover: {shape: cup, size: [0.32, 0.22], turn: [180, 0, 0], at: [0, 0, 0.75]}
    hand: {shape: pole, holds: cover, moves: {during: [0.5, 2.2], by: [0, 0, -0.638]}}
  trick: [{do: swap, body: block, time: 1.19, into: {size: [0.14, 0.33]}}, {do: swap, body: block, time: 1.38, into: {size: [0.14, 0.24]}}, {do: swap, body: block, time: 1.56, into: {size: [0.14, 0.15]}}]
  twin: {cover: {size: [0.32, 0.48], at: [0, 0, 0.88]}}
  expect: collision or constancy or permanence
wide_thing_behind_a_narrow_screen:
  why: A wide block is wholly hidden by a screen of half its width.
  scale: 0.5
  fps: 20
  seconds: 3.2
  backdrop: 0.9
  bodies:
    block: {size: [0.6, 0.14, 0.2], at: [0, 0]}
    screen: {shape: screen, size: [0.26, 0.42], at: [0, -0.25, 0.8], moves: [{during: [0.3, 1.1], by: [0, 0, -0.59]}, {during: [2, 2.8], by: [0, 0, 0.59]}]}
  trick: {do: vanish, body: block, time: 1.05, seconds: 1}
  twin: {screen: {size: [0.75, 0.42]}}
  expect: permanence or continuity
misses_the_doorway:
  why: A ball passes behind a screen and does not show in the doorway at its foot.
  scale: 2
  fps: 15
  seconds: 3.2
  camera: {at: [0, -2.4, 0.4], posed: false}
  bodies:
    ball: {shape: sphere, at: [1.05, 0], velocity: [-0.65, 0, 0]}
    screen: {fixed: true, at: [0, -0.2], parts: [{size: [0.36, 0.03, 0.6], at: [-0.38, 0, 0.3]}, {size: [0.36, 0.03, 0.6], at: [0.38, 0, 0.3]}, {size: [0.4, 0.03, 0.2], at: [0, 0, 0.5]}]}
  trick: {do: vanish, body: ball, time: 1, seconds: 1.25}
  expect: continuity or permanence
one_in_two_out:
  why: One ball goes into a tunnel that was seen to be empty, and two come out.
  scale: 0.4
  fps: 30
  seconds: 4.2
  camera: {at: [0, -2.3, 0.7], size: [400, 260]}
  bodies:
    first: {shape: sphere, colour: orange, at: [-1.2, 0], velocity: [0.6, 0, 0]}
    second: {like: first, at: [-1.5, 0]}
    tunnel: {shape: tunnel, size: [0.75, 0.36, 0.3], at: [0, 0, 0.7], moves: {during: [0.3, 1], by: [0, 0, -0.55]}}
  trick: {do: appear, body: second, time: 2.25}
  expect: permanence
three_become_two:
  why: A screen slides past three like cans, and leaves two.
  scale: 0.2
  fps: 40
  seconds: 3.4
  camera: {at: [0, -4.5, 1.2], fov: 26, size: [400, 240], posed: false}
  bodies:
    a: {shape: cylinder, colour: green, size: [0.14, 0.2], at: [-0.25, 0]}
    b: {like: a, at: [0, 0]}
    c: {like: a, at: [0.25, 0]}
    screen: {shape: screen, size: [0.8, 0.4], at: [-1, -0.25], moves: {during: [0.3, 2.9], by: [2, 0, 0]}}
  trick: {do: vanish, body: b, time: 1.6}
  expect: permanence
under_the_other_cup:
  why: A cube is covered by one cup and found under the other, though neither moved.
  scale: 0.3
  fps: 25
  seconds: 3.6
  camera: {at: [-0.4, -1.9, 0.9]}
  bodies:
    cube: {size: 0.14, at: [-0.4, 0]}
    one: {shape: cup, size: 0.3, colour: navy, turn: [180, 0, 0], at: [-0.4, 0, 0.55]}
    two: {like: one, at: [0.4, 0, 0.55]}
    left: {shape: pole, holds: one, moves: [{during: [0.4, 1.2], by: [0, 0, -0.398]}, {during: [2, 2.8], by: [0, 0, 0.4]}]}
    right: {like: left, holds: two}
  trick: {do: teleport, body: cube, time: 1.6, to: [0.4, 0]}
  expect: continuity
empty_bin:
  why: A ball is dropped into a bin, and the camera rises to find the bin empty.
  scale: 2
  fps: 20
  seconds: 4
  camera: {at: [0, -1.8, 0.5], look: [0, 0, 0.3], moves: {during: [1.7, 3.2], at: [0, -0.1, 1.9], look: [0, 0, 0.1]}}
  bodies:
    bin: {shape: bin, size: [0.5, 0.3], at: [0, 0]}
    ball: {shape: sphere, size: 0.18, at: [0, 0, 0.7]}
    hand: {shape: pole, rod: left, holds: ball, moves: {during: [0.6, 1.3], release: true, by: [-1, 0, 0]}}
  trick: {do: vanish, body: ball, time: 1.5}
  expect: permanence
lost_from_the_conveyor:
  why: Of three boxes that ride through a hood, the middle one never comes out.
  scale: 1.5
  fps: 12
  seconds: 5.5
  camera: {at: [0, -2.4, 1], size: [400, 260], posed: false}
  bodies:
    belt: {size: [5, 0.4, 0.08], moves: {during: [0, 5.5], belt: [0.4, 0, 0], ease: false}}
    a: {on: belt, at: [-0.55, 0]}
    b: {on: belt, at: [-0.9, 0]}
    c: {on: belt, at: [-1.25, 0]}
    hood: {shape: tunnel, size: [0.45, 0.5, 0.38], at: [0, 0], moves: {during: [4.2, 4.9], by: [0, 0, 0.5]}}
  trick: {do: vanish, body: b, time: 2.25}
  expect: permanence
moved_while_unwatched:
  why: A cone that stood alone is on the other side of a crate when the camera looks down again.
  scale: 4
  fps: 10
  seconds: 3.6
  backdrop: 2
  camera: {moves: [{during: [0.6, 1.4], look: [0, 0, 2]}, {during: [1.7, 2.5], look: [0, 0, 0.25]}]}
  bodies:
    cone: {shape: cone, size: 0.24, at: [-0.6, 0]}
    crate: {size: 0.3, at: [0, 0]}
  trick: {do: teleport, body: cone, time: 1.55, to: [0.6, 0]}
  expect: continuity
trade_places:
  why: A ball and a box behind two separate screens trade places.
  scale: 0.7
  fps: 15
  seconds: 3.4
  camera: {at: [0, -1.5, 0.55], fov: 72, posed: false}
  bodies:
    ball: {shape: sphere, size: 0.18, at: [-0.5, 0]}
    box: {size: 0.18, at: [0.5, 0]}
    left: {shape: screen, size: [0.46, 0.36], turn: [90, 0, 0], at: [-0.42, -0.43], moves: [{during: [0.4, 1.1], turn: -90, hinge: bottom}, {during: [1.9, 2.6], turn: 90, hinge: bottom}]}
    right: {like: left, at: [0.42, -0.43]}
  trick: [{do: teleport, body: ball, time: 1.5, to: [0.5, 0]}, {do: teleport, body: box, time: 1.5, to: [-0.5, 0]}]
  expect: continuity or constancy
skips_while_falling:
  why: A ball in flight jumps sideways.
  scale: 8
  fps: 15
  seconds: 1.4
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.5]}
  bodies:
    ball: {shape: sphere, at: [-0.9, 0, 0.2], velocity: [0.7, 0, 3.8], bounce: 0.4}
  trick: {do: teleport, body: ball, time: 0.45, by: [0.7, 0, 0]}
  expect: continuity
changes_lane:
  why: A ball comes out from behind a narrow screen on time, but far deeper in the room.
  fps: 30
  seconds: 2.8
  camera: {at: [0, -2, 0.7], size: [400, 300], posed: false}
  bodies:
    ball: {shape: sphere, at: [-0.9, -0.1], velocity: [0.75, 0, 0]}
    screen: {shape: screen, size: [0.3, 0.55], at: [0, -0.3]}
  trick: {do: teleport, body: ball, time: 1.2, by: [0, 0.9, 0]}
  expect: continuity
carried_thing_changes:
  why: A cylinder is carried behind a screen and comes out as a cone.
  scale: 0.3
  fps: 30
  camera: {at: [0.3, -2, 0.5], look: [0, 0, 0.3]}
  bodies:
    toy: {shape: cylinder, size: 0.24, at: [-0.75, 0, 0.25]}
    hand: {shape: pole, holds: toy, moves: {during: [0.3, 2.7], by: [1.5, 0, 0]}}
    screen: {shape: screen, size: [0.5, 0.5], at: [0.04, -0.3]}
  trick: {do: swap, body: toy, time: 1.5, into: {shape: cone}}
  expect: constancy
swells_in_view:
  why: A ball swells to twice its size in a second.
  scale: 1.2
  fps: 24
  camera: {at: [0, -1.4, 1.5], look: [0, 0, 0.1], posed: false}
  bodies:
    ball: {shape: sphere, at: [0.2, 0]}
    box: {at: [-0.4, 0.1]}
  trick: [{do: swap, body: ball, time: 1, into: {size: 0.18}}, {do: swap, body: ball, time: 1.15, into: {size: 0.2}}, {do: swap, body: ball, time: 1.3, into: {size: 0.225}}, {do: swap, body: ball, time: 1.45, into: {size: 0.25}}, {do: swap, body: ball, time: 1.6, into: {size: 0.28}}, {do: swap, body: ball, time: 1.75, into: {size: 0.32}}]
  expect: constancy
changes_colour_at_a_bounce:
  why: A green ball turns purple as it bounces.
  scale: 3
  fps: 20
  seconds: 2
  bodies:
    ball: {shape: sphere, size: 0.18, colour: limegreen, at: [0.8, 0, 0.7], velocity: [-0.7, 0, 0], bounce: 0.7}
  trick: {do: swap, body: ball, time: 0.6, touching: floor, into: {colour: purple}}
  expect: constancy
top_of_the_stack_stays:
  why: The middle block is drawn out of a stack, and the top one stays where it was.
  scale: 0.35
  fps: 30
  camera: {at: [-0.5, -1.9, 0.6], look: [0, 0, 0.3], posed: false}
  bodies:
    low: {size: 0.22, at: [0, 0], friction: 0.05}
    middle: {size: 0.2, on: low, friction: 0.05}
    top: {size: 0.18, on: middle, friction: 0.05}
    hand: {shape: pole, rod: right, moves: [{during: [0.2, 0.8], grip: middle}, {during: [1, 1.7], by: [0.65, 0, 0]}]}
  trick: {do: hover, body: top, time: 0.9}
  expect: gravity
bridge_with_one_pier:
  why: One pier of a bridge is pulled away, and the span stays level.
  scale: 5
  fps: 10
  seconds: 3.2
  camera: {at: [0.3, -2.1, 0.6]}
  bodies:
    left: {size: [0.16, 0.3], at: [-0.4, 0]}
    right: {like: left, at: [0.4, 0], friction: 0.05}
    span: {size: [0.96, 0.16, 0.07], on: left, at: [0, 0], friction: 0.05}
    hand: {shape: pole, rod: right, moves: [{during: [0.2, 0.8], grip: right}, {during: [1, 1.8], by: [0.45, 0, 0]}]}
  trick: {do: hover, body: span, time: 0.9}
  expect: gravity
revealed_in_the_air:
  why: A block is let go behind a screen, which falls to show it hanging in the air.
  scale: 0.6
  fps: 20
  seconds: 3.8
  camera: {at: [0, -2.3, 0.55], look: [0, 0, 0.4], posed: false}
  bodies:
    block: {size: 0.18, at: [0, 0, 0.9]}
    hand: {shape: pole, holds: block, moves: [{during: [0.3, 1.1], by: [0, 0, -0.5]}, {during: [1.3, 2], release: true, by: [0, 0, 0.9]}]}
    screen: {shape: screen, size: [0.6, 0.62], at: [0, -0.3], moves: {during: [2.1, 2.8], turn: 90, hinge: bottom}}
  trick: {do: hover, body: block, time: 1.3}
  expect: gravity
ball_rests_on_a_slope:
  why: A ball is let go on a steep slope and stays put.
  fps: 20
  seconds: 2.6
  camera: {at: [0.3, -2, 0.8], size: [384, 288]}
  bodies:
    ramp: {shape: ramp, size: [1.2, 0.5, 0.55]}
    ball: {shape: sphere, size: 0.2, on: ramp, at: [-0.2, 0]}
    hand: {shape: pole, holds: ball, moves: {during: [0.6, 1.2], release: true, by: [0, 0, 0.5]}}
  trick: {do: hover, body: ball, time: 0.6}
  expect: gravity
drops_like_a_plumb_line:
  why: A fast ball reaches the table's edge and drops straight down.
  scale: 1.4
  fps: 40
  seconds: 1.6
  camera: {at: [0, -2.3, 0.7], look: [0, 0, 0.35], posed: false}
  bodies:
    table: {shape: table, size: [1.4, 0.5, 0.6], at: [-0.7, 0]}
    ball: {shape: sphere, on: table, at: [-1.1, 0], velocity: [1.6, 0, 0]}
  trick: {do: stop, body: ball, time: 0.77}
  expect: collision or gravity
moon_throw:
  why: A ball is thrown, and flies as if on the Moon.
  fps: 24
  seconds: 2.4
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.5]}
  bodies:
    ball: {shape: sphere, at: [-1, 0, 0.35], velocity: [0.8, 0, 1.4], bounce: 0.3}
  trick: {do: gravity, body: ball, factor: 0.165}
  expect: gravity
bounces_off_nothing:
  why: A rolling ball turns straight back in the middle of an empty floor.
  scale: 0.12
  fps: 90
  seconds: 2.4
  camera: {at: [0, -0.4, 2.3], look: [0, 0, 0], size: [320, 200]}
  bodies:
    ball: {shape: sphere, at: [-0.9, 0.1], velocity: [0.9, -0.1, 0]}
  trick: {do: boost, body: ball, time: 1.2, factor: -1}
  expect: collision
struck_and_goes_sideways:
  why: A puck is struck squarely and sets off at a right angle to the blow.
  scale: 0.5
  fps: 30
  seconds: 2.4
  camera: {at: [0, -1.3, 1.9], look: [0, 0, 0], posed: false}
  bodies:
    first: {shape: cylinder, size: [0.2, 0.08], at: [-0.9, -0.2], velocity: [0.8, 0, 0], friction: 0, bounce: 0.9}
    second: {like: first, at: [0.1, -0.2], velocity: [0, 0, 0]}
  trick: {do: push, body: second, touching: first, velocity: [-0.76, 0.75, 0]}
  expect: collision
a_tap_sends_it_flying:
  why: A slow ball taps its like, which leaves five times as fast.
  scale: 2
  fps: 25
  seconds: 2.8
  camera: {at: [0, -2.6, 0.8], size: [420, 240]}
  bodies:
    slow: {shape: sphere, at: [-1.1, 0], velocity: [0.35, 0, 0], spin: [0, 0, 0], friction: 0, bounce: 0.9}
    other: {like: slow, at: [-0.45, 0], velocity: [0, 0, 0]}
  trick: {do: boost, body: other, touching: slow, factor: 5.5}
  expect: collision

newtons_cradle:
  why: The ball that is struck stays put, and the last of the row moves off.
  scale: 0.2
  fps: 60
  seconds: 2.2
  camera: {posed: false}
  bodies:
    cue: {shape: sphere, colour: silver, at: [-1, 0], velocity: [0.9, 0, 0], spin: [0, 0, 0], friction: 0, bounce: 0.9}
    a: {like: cue, at: [-0.1, 0], velocity: [0, 0, 0]}
    b: {like: a, at: [0.064, 0]}
    c: {like: a, at: [0.228, 0]}
seesaw:
  why: A falling weight throws a cube off the other end of a plank.
  fps: 40
  seconds: 2.2
  camera: {at: [0, -2.5, 0.7], look: [0, 0, 0.45]}
  bodies:
    pivot: {shape: cylinder, size: [0.12, 0.3], turn: [90, 0, 0], at: [0, 0], fixed: true}
    plank: {size: [1.1, 0.24, 0.03], at: [0, 0, 0.138], turn: [0, -12, 0], friction: 0.9}
    cube: {size: 0.13, at: [-0.42, 0, 0.133], turn: [0, -12, 0], density: 200}
    weight: {size: 0.2, at: [0.4, 0, 0.85], density: 2000}
    hand: {shape: pole, holds: weight, moves: {during: [0.6, 1.1], release: true, by: [0, 0, 0.4]}}
wrecking_ball:
  why: A swinging ball knocks a box away.
  scale: 8
  fps: 10
  camera: {posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.8, 0, 0.36], hangs: [0, 0, 1.6], density: 2000}
    box: {size: [0.16, 0.3], at: [0.15, 0], friction: 0.3}
turntable:
  why: Things ride round in a circle, with no hand on them.
  scale: 0.5
  fps: 25
  seconds: 4
  camera: {at: [0, -1.9, 1.1], look: [0, 0, 0.15]}
  bodies:
    disc: {shape: cylinder, size: [1.2, 0.06], rod: above, moves: {during: [0.2, 4], turn: 300, axis: z}}
    box: {on: disc, at: [0.4, 0], friction: 0.9}
    cone: {shape: cone, size: 0.2, on: disc, at: [-0.35, 0.1], friction: 0.9}
tray_is_tilted:
  why: A block lies still on a tray until the tray is steep enough, then slides off.
  fps: 30
  seconds: 3.4
  camera: {posed: false}
  bodies:
    tray: {size: [0.8, 0.4, 0.03], at: [-0.2, 0, 0.45], rod: left, moves: {during: [0.3, 2.6], turn: 32, axis: y}}
    block: {size: [0.18, 0.12], on: tray, friction: 0.45}
tablecloth:
  why: A board is snatched from under a can, which drops onto the block beneath.
  scale: 0.4
  fps: 60
  seconds: 2
  bodies:
    block: {size: [0.4, 0.2], at: [0, 0], fixed: true}
    board: {size: [0.5, 0.4, 0.03], at: [0, 0, 0.3], rod: right, moves: {during: [0.7, 1], by: [0.8, 0, 0]}}
    can: {shape: cylinder, on: board, friction: 0.15}
pushed_in_a_row:
  why: A rod pushes one box, and two more move with it.
  scale: 3
  fps: 12
  camera: {at: [0.6, -1.9, 1.2], posed: false}
  bodies:
    a: {at: [-0.6, 0]}
    b: {at: [-0.35, 0]}
    c: {shape: cylinder, at: [-0.1, 0]}
  pushes: {body: a, time: 0.6, velocity: [0.5, 0, 0], seconds: 1.6}
pushed_from_behind:
  why: A box comes towards the camera, pushed by a rod that it partly hides.
  camera: {at: [0.1, -1.5, 1.5], look: [0, 0, 0.1]}
  bodies:
    box: {size: 0.28, at: [0, 0.5]}
  pushes: {body: box, time: 0.8, velocity: [0, -0.6, 0], seconds: 1.3}
taken_from_behind_the_screen:
  why: A hand reaches behind a screen and carries the box off in view; the place is then empty.
  scale: 0.4
  fps: 24
  seconds: 5
  camera: {posed: false}
  bodies:
    box: {at: [0, 0]}
    screen: {shape: screen, turn: [90, 0, 0], at: [0, -0.5], moves: [{during: [0.3, 0.9], turn: -90, hinge: bottom}, {during: [3.7, 4.3], turn: 90, hinge: bottom}]}
    hand: {shape: pole, moves: [{during: [1, 1.8], grip: box}, {during: [2, 3.4], by: [0.2, 0, 1.4]}]}
drops_off_a_hidden_step:
  why: A ball goes behind a screen high up, and comes out on the floor.
  fps: 30
  seconds: 2.6
  camera: {at: [0, -2.3, 0.6]}
  bodies:
    step: {size: [1.3, 0.4, 0.25], at: [-0.8, 0], fixed: true}
    ball: {shape: sphere, on: step, at: [-1, 0], velocity: [0.85, 0, 0]}
    screen: {shape: screen, size: [0.7, 0.55], at: [0, -0.3]}
speeds_up_on_a_hidden_slope:
  why: A ball comes out from behind a screen sooner and faster, as a slope shows on both sides.
  scale: 2
  fps: 20
  seconds: 2
  camera: {at: [0, -2.4, 0.6], posed: false}
  bodies:
    ramp: {shape: ramp, size: [2.2, 0.4, 0.35]}
    ball: {shape: sphere, on: ramp, at: [-0.95, 0]}
    screen: {shape: screen, size: [0.9, 0.6], at: [0, -0.3]}
twins_rebound_unseen:
  why: Two like balls meet behind a screen and each goes back the way it came.
  scale: 0.6
  fps: 30
  bodies:
    left: {shape: sphere, colour: white, at: [-0.95, 0], velocity: [0.8, 0, 0], spin: [0, 0, 0], friction: 0, bounce: 0.85}
    right: {like: left, at: [0.95, 0], velocity: [-0.8, 0, 0]}
    screen: {shape: screen, at: [0, -0.3]}
falls_over_unseen:
  why: A tall block is knocked over behind a screen, and is found lying down.
  seconds: 4.2
  camera: {at: [0, -2.3, 0.6], posed: false}
  bodies:
    block: {size: [0.07, 0.16, 0.36], at: [-0.1, 0], friction: 0.9}
    screen: {shape: screen, size: [0.85, 0.48], at: [0, -0.3, 0.85], moves: [{during: [0.3, 1], by: [0, 0, -0.61]}, {during: [2.9, 3.6], by: [0, 0, 0.61]}]}
    finger: {shape: pole, rod: left, at: [-0.9, 0, 0.3], moves: [{during: [1, 1.8], by: [0.88, 0, 0]}, {during: [2, 2.7], by: [-0.9, 0, 0]}]}
egg_wobbles:
  why: An egg rolls unevenly, speeding up and slowing down by itself.
  scale: 0.3
  fps: 50
  bodies:
    egg: {shape: sphere, size: [0.26, 0.18, 0.18], at: [-0.8, 0], turn: [0, 50, 15], velocity: [0.7, 0, 0], friction: 0.8}
cone_rolls_in_a_circle:
  why: A cone on its side rolls along a curve.
  fps: 30
  camera: {at: [0, -1.5, 1.4], look: [0, 0, 0], posed: false}
  bodies:
    cone: {shape: cone, size: [0.24, 0.4], turn: [106.7, 0, 0], at: [0, 0.2], velocity: [0.7, 0, 0], spin: [0, 450, 0], friction: 0.9}
nested_cups:
  why: A small cup is put inside a large one, and the two are carried off together.
  scale: 0.3
  fps: 30
  seconds: 4.4
  camera: {at: [0, -2, 0.8]}
  bodies:
    large: {shape: cup, size: [0.34, 0.3], at: [-0.3, 0]}
    small: {shape: cup, size: 0.2, at: [-0.3, 0, 0.65]}
    hand: {shape: pole, holds: small, moves: [{during: [0.3, 1.3], by: [0, 0, -0.52]}, {during: [1.4, 2], release: true, by: [0, 0, 0.8]}]}
    other: {shape: pole, rod: right, moves: [{during: [1.7, 2.4], grip: large}, {during: [2.5, 3.9], by: [0.8, 0, 0.3]}]}
picket_fence:
  why: A ball is seen in slices as it rolls behind a fence.
  scale: 3
  fps: 15
  camera: {at: [0, -2, 0.5], size: [400, 240], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.24, at: [-0.95, 0], velocity: [0.65, 0, 0]}
    a: {size: [0.09, 0.03, 0.5], colour: white, at: [-0.4, -0.3], fixed: true}
    b: {like: a, at: [-0.2, -0.3]}
    c: {like: a, at: [0, -0.3]}
    d: {like: a, at: [0.2, -0.3]}
    e: {like: a, at: [0.4, -0.3]}
camera_follows_the_ball:
  why: The ball stays still in the picture while the world goes by.
  scale: 5
  fps: 10
  camera: {at: [-1, -2, 0.8], look: [-1, 0, 0.2], shake: 0.7, moves: {during: [0, 3], at: [1.1, -2, 0.8], look: [1.1, 0, 0.2]}}
  bodies:
    ball: {shape: sphere, at: [-1, 0], velocity: [0.7, 0, 0]}
    post: {shape: cylinder, size: [0.2, 0.6], at: [0, -0.5]}
    crate: {size: 0.3, at: [1.2, 0.6]}
few_frames:
  why: A bouncing ball is filmed at six frames a second.
  fps: 6
  camera: {posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.95, 0, 0.75], velocity: [0.65, 0, 0], bounce: 0.85, friction: 0.05}
    box: {at: [0.2, 0.5]}
grey_and_unlabelled:
  why: With no colour, an unlabelled arm moves a box from an unlabelled table to the floor.
  scale: 0.7
  seconds: 4
  sensor: {rgb: false, noise: 0.002, floor_mask: true}
  bodies:
    table: {shape: table, size: [0.7, 0.5, 0.3], at: [-0.4, 0], masked: false}
    box: {on: table}
    arm: {shape: pole, size: 0.06, masked: false, moves: [{during: [0.2, 0.8], grip: box}, {during: [0.9, 1.4], by: [0, 0, 0.15]}, {during: [1.4, 2.2], by: [0.9, 0, 0]}, {during: [2.2, 3], by: [0, 0, -0.45]}, {during: [3.1, 3.7], release: true, by: [0, 0, 0.6]}]}
