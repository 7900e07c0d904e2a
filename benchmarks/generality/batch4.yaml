# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

sled_passes_the_lowered_gate:
  why: A gate is lowered across the track behind a screen, its top in view, and a sled slides past it.
  scale: 2.2
  fps: 15
  seconds: 3.6
  camera: {at: [-0.4, -2.4, 0.75], size: [400, 260], posed: false}
  bodies:
    gate: {size: [0.06, 0.5, 0.55], at: [0.15, 0.05, 0.75], moves: {during: [0.2, 1.1], by: [0, 0, -0.473]}}
    screen: {shape: screen, size: [0.7, 0.33], at: [-0.05, -0.32]}
    sled: {size: [0.24, 0.16, 0.12], at: [-1.5, 0], velocity: [0.7, 0, 0], friction: 0}
  trick: {do: pass_through, body: sled, through: gate}
  expect: collision
into_the_back_of_a_wedge:
  why: A ball rolls into the tall end of a solid wedge and comes out of its slope.
  scale: 0.3
  fps: 50
  seconds: 2.6
  camera: {at: [-1, -1.8, 0.9], look: [0, 0, 0.1], fov: 62}
  bodies:
    wedge: {shape: ramp, size: [0.7, 0.5, 0.32], at: [0, 0]}
    ball: {shape: sphere, size: 0.18, at: [-1, 0], velocity: [0.8, 0, 0], bounce: 0.4}
  trick: {do: pass_through, body: ball, through: wedge}
  expect: collision
drops_through_the_bridge:
  why: A can is dropped on a bridge of blocks and lands on the floor beneath it.
  scale: 4
  fps: 24
  seconds: 2
  camera: {at: [0.4, -2.1, 1.05], look: [0, 0, 0.4], posed: false}
  bodies:
    left: {size: [0.16, 0.36, 0.34], at: [-0.35, 0]}
    right: {like: left, at: [0.35, 0]}
    span: {size: [0.9, 0.4, 0.06], at: [0, 0, 0.37]}
    can: {shape: cylinder, size: [0.17, 0.15], at: [0, 0, 0.72]}
    hand: {shape: pole, holds: can, moves: {during: [0.7, 1.2], release: true, by: [0, 0, 0.5]}}
  trick: {do: pass_through, body: can, through: span}
  expect: collision
cover_slides_off_its_toy:
  why: A cover is set over a cone and slid along the floor, never lifted, and the cone stays behind.
  scale: 0.45
  fps: 25
  seconds: 3.4
  camera: {at: [-1, -1.7, 1], look: [0, 0, 0.25], fov: 60}
  sensor: {noise: 0.001}
  bodies:
    cone: {shape: cone, size: [0.2, 0.18], at: [-0.4, 0], friction: 0.2}
    cover: {shape: bin, size: [0.34, 0.28], turn: [180, 0, 0], at: [-0.4, 0, 0.55]}
    hand: {shape: pole, holds: cover, moves: [{during: [0.3, 1.1], by: [0, 0, -0.408]}, {during: [1.4, 2.9], by: [0.85, 0, 0]}]}
  trick: {do: pass_through, body: cone, through: cover}
  expect: collision or continuity
lid_leans_too_far:
  why: A board tips back over a tall can and comes to rest at a third of the can's height.
  scale: 1.4
  fps: 20
  seconds: 3.4
  camera: {at: [0.15, -1.9, 1.2], look: [0, 0, 0.15], size: [360, 270], posed: false}
  bodies:
    can: {shape: cylinder, size: [0.18, 0.32], at: [0, 0.3], density: 3000}
    board: {shape: screen, size: [0.7, 0.65], turn: [90, 0, 0], at: [0, -0.325], moves: {during: [0.3, 2.6], turn: -162, hinge: bottom}}
  trick: {do: vanish, body: can, time: 1.55}
  twin: {board: {moves: {during: [0.3, 2.2], turn: -120, hinge: bottom}}}
  expect: collision or permanence
shoved_flush_to_the_wall:
  why: A crate is pushed flush against a wall though a can stood between them, and drawn back to show it.
  scale: 3
  fps: 10
  seconds: 4
  camera: {at: [0.35, -2, 1.2], look: [0, 0, 0.15]}
  bodies:
    wall: {size: [0.1, 0.9, 0.55], at: [0.55, 0], fixed: true}
    can: {shape: cylinder, size: [0.22, 0.24], at: [0.37, 0]}
    crate: {size: [0.45, 0.5, 0.38], at: [-0.45, 0, 0.192], rod: left, moves: [{during: [0.3, 1.7], by: [0.722, 0, 0]}, {during: [2.2, 3.5], by: [-0.722, 0, 0]}]}
  trick: {do: pass_through, body: can, through: crate}
  twin: {crate: {moves: [{during: [0.3, 1.7], by: [0.48, 0, 0]}, {during: [2.2, 3.5], by: [-0.48, 0, 0]}]}}
  expect: collision
unseen_between_the_boards:
  why: A ball falls behind two boards, one above the other, and does not show in the gap between them.
  scale: 6
  fps: 30
  seconds: 1.6
  camera: {at: [0, -3.2, 0.7], look: [0, 0, 0.7], fov: 38, size: [280, 360]}
  bodies:
    frame: {fixed: true, at: [0, -0.16], parts: [{size: [0.7, 0.03, 0.26], at: [0, 0, 1.05]}, {size: [0.7, 0.03, 0.26], at: [0, 0, 0.41]}, {size: [0.05, 0.03, 1.18], at: [-0.375, 0, 0.59]}, {size: [0.05, 0.03, 1.18], at: [0.375, 0, 0.59]}]}
    ball: {shape: sphere, size: 0.15, at: [0, 0, 1.33]}
    hand: {shape: pole, rod: right, holds: ball, moves: {during: [0.5, 1], release: true, by: [0.6, 0, 0]}}
  trick: {do: vanish, body: ball, time: 0.732, seconds: 0.203}
  expect: permanence or continuity
three_in_a_kennel_for_one:
  why: Three balls roll, one after another, into a kennel with room for one.
  scale: 0.5
  fps: 24
  seconds: 3.8
  camera: {at: [-0.25, -2.1, 0.7], look: [-0.1, 0, 0.15], posed: false}
  bodies:
    kennel: {shape: bin, size: [0.26, 0.26, 0.3], wall: 0.015, turn: [0, -90, 0], at: [0.4, 0, 0.1155], fixed: true}
    a: {shape: sphere, size: 0.18, at: [-0.2, 0], velocity: [0.6, 0, 0]}
    b: {like: a, at: [-0.75, 0]}
    c: {like: a, at: [-1.3, 0]}
  trick: [{do: vanish, body: a, time: 1.05}, {do: vanish, body: b, time: 1.97}]
  expect: collision or permanence
long_bar_behind_a_short_screen:
  why: A sliding bar is for a moment wholly hidden by a screen that is much shorter than it.
  scale: 0.25
  fps: 40
  seconds: 3.2
  camera: {at: [0, -2.3, 0.6], look: [0, 0, 0.15], size: [400, 240]}
  bodies:
    screen: {shape: screen, size: [0.46, 0.34], at: [0, -0.2]}
    bar: {size: [0.8, 0.12, 0.14], at: [-0.8, 0], velocity: [0.6, 0, 0], friction: 0}
  trick: [{do: swap, body: bar, time: 1, seconds: 1.3, into: {size: [0.42, 0.12, 0.14]}}, {do: teleport, body: bar, time: 1, by: [-0.19, 0, 0]}, {do: teleport, body: bar, time: 2.3, by: [-0.19, 0, 0]}]
  expect: constancy or permanence or continuity
two_dropped_one_poured:
  why: Two balls are dropped into a cup, which is turned over, and one falls out.
  scale: 0.35
  fps: 40
  seconds: 3.5
  camera: {at: [0, -2.3, 0.65], look: [0, 0, 0.5], size: [360, 300], posed: false}
  bodies:
    cup: {shape: cup, size: [0.4, 0.3], at: [0, 0, 0.5]}
    arm: {shape: pole, rod: left, holds: cup, moves: [{during: [1.4, 2.5], turn: 175}, {during: [2.7, 3.3], by: [0, 0, 0.2]}]}
    a: {shape: sphere, size: 0.14, colour: orange, at: [-0.085, 0, 0.74], drag: 0.1, bounce: 0.15}
    b: {like: a, at: [0.085, 0, 0.76]}
    one: {shape: pole, rod: left, holds: a, moves: {during: [0.4, 0.9], release: true, by: [-0.6, 0, 0.2]}}
    two: {shape: pole, rod: right, holds: b, moves: {during: [0.7, 1.2], release: true, by: [0.6, 0, 0.2]}}
  trick: {do: vanish, body: a, time: 1.25}
  expect: permanence
three_less_one_is_one:
  why: Three like cans are screened, one is lifted out, and the screen slides off only one.
  scale: 1.2
  fps: 15
  seconds: 4.4
  camera: {at: [0, -2.3, 0.7], look: [0, 0, 0.3], size: [384, 256]}
  bodies:
    a: {shape: cylinder, size: [0.15, 0.2], colour: teal, at: [-0.27, 0]}
    b: {like: a, at: [0, 0]}
    c: {like: a, at: [0.27, 0]}
    screen: {shape: screen, size: [0.9, 0.38], at: [-1, -0.3], rod: left, moves: [{during: [0.3, 1.1], by: [1, 0, 0]}, {during: [3.1, 3.9], by: [-1, 0, 0]}]}
    hand: {shape: pole, at: [0.27, 0, 0.9], moves: [{during: [1.1, 1.7], grip: c}, {during: [1.8, 2.4], by: [0, 0, 0.5]}, {during: [2.4, 3], by: [0.5, 0, 0]}]}
  trick: {do: vanish, body: a, time: 2}
  expect: permanence
a_third_joins_the_file:
  why: Two like pucks slide under a hood that was set on bare floor, and three slide out.
  scale: 5
  fps: 10
  seconds: 4.4
  camera: {at: [0, -2.2, 1.3], look: [0, 0, 0.15], fov: 66, size: [400, 260], posed: false}
  bodies:
    hood: {shape: tunnel, size: [0.9, 0.4, 0.22], at: [0, 0, 0.6], moves: {during: [0.2, 0.9], by: [0, 0, -0.488]}}
    a: {shape: cylinder, size: [0.18, 0.1], colour: gold, at: [1.35, 0], velocity: [-0.7, 0, 0], friction: 0}
    b: {like: a, at: [1.7, 0]}
    c: {like: a, at: [2.05, 0]}
  trick: {do: appear, body: c, time: 2.93}
  twin: {c: none}
  expect: permanence
tower_is_shorter_on_return:
  why: The camera turns to a ball at the side, and when it turns back the tower has lost its top block.
  scale: 0.6
  fps: 20
  seconds: 3.6
  camera: {at: [0, -1.6, 0.8], fov: 50, shake: 0.4, moves: [{during: [0.6, 1.4], look: [1.6, -0.3, 0.2]}, {during: [2, 2.8], look: [0, 0, 0.25]}]}
  backdrop: 1
  bodies:
    low: {size: 0.22, at: [0, 0]}
    middle: {size: 0.18, on: low}
    top: {size: 0.15, on: middle}
    ball: {shape: sphere, size: 0.2, at: [1.4, -0.2]}
  trick: {do: vanish, body: top, time: 1.7}
  expect: permanence
gone_when_the_camera_backs_up:
  why: The camera drives past a barrel and backs up again, and the barrel is gone.
  scale: 4
  fps: 8
  seconds: 4
  camera: {at: [0, -2.2, 0.5], look: [0, 3, 0.1], fov: 70, moves: [{during: [0.5, 1.8], at: [0, -0.2, 0.5]}, {during: [2.2, 3.5], at: [0, -2.2, 0.5]}]}
  backdrop: 2.5
  sensor: {noise: 0.001, holes: 0.01}
  bodies:
    barrel: {shape: cylinder, size: [0.24, 0.34], at: [-0.5, -0.6]}
    crate: {size: 0.3, at: [0.55, -0.4]}
    cone: {shape: cone, size: 0.3, at: [0.1, 1.5]}
  trick: {do: vanish, body: barrel, time: 2}
  expect: permanence
empty_behind_the_book:
  why: A flap rises before an egg, and swings aside to show bare table.
  scale: 0.2
  fps: 40
  seconds: 3.2
  camera: {at: [0.3, -1.8, 0.85], look: [0, 0, 0.4], roll: -8, posed: false}
  sensor: {rgb: false}
  bodies:
    table: {shape: table, size: [1.4, 1, 0.3]}
    egg: {shape: sphere, size: [0.24, 0.16, 0.16], on: table, at: [0, 0.2]}
    flap: {shape: screen, size: [0.55, 0.36], turn: [90, 0, 0], at: [0, -0.25, 0.315], moves: [{during: [0.4, 1.1], turn: -90, hinge: bottom}, {during: [1.7, 2.6], turn: -100, axis: z, hinge: left}]}
  trick: {do: vanish, body: egg, time: 1.4}
  expect: permanence
from_one_bin_to_the_other:
  why: A block is dropped into the left bin, and the camera rises to find it in the right one.
  scale: 1.8
  fps: 15
  seconds: 3.6
  camera: {at: [0, -2, 0.6], look: [0, 0, 0.25], moves: {during: [1.5, 3], at: [0, -0.5, 2.1], look: [0, 0, 0.1]}}
  bodies:
    left: {shape: bin, size: [0.42, 0.3], at: [-0.45, 0], fixed: true}
    right: {like: left, at: [0.45, 0]}
    block: {size: 0.15, at: [-0.45, 0, 0.6]}
    hand: {shape: pole, rod: left, holds: block, moves: {during: [0.5, 1.1], release: true, by: [-1, 0, 0]}}
  trick: {do: teleport, body: block, time: 1.3, by: [0.9, 0, 0]}
  expect: continuity or permanence
out_at_once_at_the_far_end:
  why: A slow can slides behind a long wall and is at once out at its far end, as slow as before.
  scale: 8
  fps: 8
  seconds: 4.2
  camera: {at: [0, -2.6, 0.6], size: [420, 220], posed: false}
  bodies:
    wall: {size: [1.2, 0.05, 0.38], at: [0, -0.2], fixed: true}
    can: {shape: cylinder, size: [0.16, 0.22], at: [1.15, 0], velocity: [-0.48, 0, 0], friction: 0}
  trick: {do: teleport, body: can, time: 1.35, by: [-1, 0, 0]}
  expect: continuity
shrinks_in_the_tunnel:
  why: A large ball rolls into a tunnel that was seen through, and a ball of half its size rolls out.
  scale: 0.7
  fps: 25
  seconds: 3.4
  camera: {at: [0.2, -2.2, 0.7], size: [400, 260]}
  bodies:
    tunnel: {shape: tunnel, size: [0.6, 0.4, 0.36], turn: [0, 0, 90], at: [0, 0, 0.35], moves: {during: [0.3, 1], turn: -90, axis: z, by: [0, 0, -0.168]}}
    ball: {shape: sphere, size: 0.27, at: [-1.4, 0], velocity: [0.75, 0, 0]}
  trick: {do: swap, body: ball, time: 1.87, into: {size: 0.14}}
  expect: constancy
swings_back_another_colour:
  why: A white bob swings behind a board and swings back red.
  scale: 2
  fps: 20
  seconds: 2.6
  camera: {at: [0, -2.4, 0.6], look: [0, 0, 0.45], posed: false}
  bodies:
    bob: {shape: sphere, size: 0.18, colour: white, at: [-0.55, 0, 0.4], hangs: [0, 0, 1.5]}
    board: {shape: screen, size: [0.6, 0.62], at: [0.42, -0.25]}
  trick: {do: swap, body: bob, time: 1.12, into: {colour: red}}
  expect: constancy
cube_is_a_cone_on_the_turntable:
  why: A cube rides round behind the shaft of a turntable, and comes round as a cone.
  scale: 0.4
  fps: 30
  seconds: 3.6
  camera: {at: [0, -2.1, 0.7], look: [0, 0, 0.2], fov: 45}
  bodies:
    table: {at: [0, 0, 0.802], rod: none, parts: [{shape: cylinder, size: [1.3, 0.05], at: [0, 0, 0.025]}, {shape: cylinder, size: [0.36, 1.55], at: [0, 0, 0.825]}], moves: {during: [0, 3.6], turn: -230, axis: z}}
    cube: {size: 0.17, colour: green, at: [-0.44, -0.2, 0.137], friction: 1}
  trick: {do: swap, body: cube, time: 1.8, into: {shape: cone, size: [0.22, 0.24]}}
  expect: constancy
table_is_drawn_away:
  why: A hand holds a vase while its stand is drawn away, then lets go, and the vase stays up.
  scale: 1.5
  fps: 15
  seconds: 3.4
  camera: {at: [0.5, -2.1, 0.6], look: [0, 0, 0.35], posed: false}
  bodies:
    stand: {size: [0.36, 0.34], at: [0, 0, 0.171], rod: left, moves: {during: [0.5, 1.5], by: [-0.7, 0, 0]}}
    vase: {shape: cylinder, size: [0.16, 0.24], at: [0, 0, 0.463]}
    hand: {shape: pole, holds: vase, moves: {during: [1.8, 2.4], release: true, by: [0, 0, 0.6]}}
  trick: {do: hover, body: vase, time: 1.8}
  expect: gravity
ell_on_its_thin_end:
  why: An L is left with only its thin arm on a block and its bulk over nothing, and stays.
  scale: 0.35
  fps: 40
  seconds: 2.8
  camera: {at: [0, -2, 0.55], look: [0, 0, 0.35]}
  bodies:
    block: {size: [0.4, 0.35, 0.3], at: [-0.3, 0], fixed: true}
    ell: {at: [0, 0, 0.64], parts: [{size: [0.55, 0.16, 0.05], at: [0, 0, 0]}, {size: [0.22, 0.16, 0.28], at: [0.165, 0, 0.165]}]}
    hand: {shape: pole, rod: right, holds: ell, moves: [{during: [0.2, 0.9], by: [0, 0, -0.174]}, {during: [1.2, 1.8], release: true, by: [0.7, 0, 0.3]}]}
  trick: {do: hover, body: ell, time: 1.2}
  expect: gravity
bob_hangs_aslant:
  why: A bob is drawn aside and let go, and stays out at a slant on its cord.
  scale: 2.5
  fps: 12
  seconds: 2.6
  camera: {at: [0, -2.4, 0.6], look: [0, 0, 0.55], size: [400, 300], posed: false}
  bodies:
    bob: {shape: sphere, size: 0.2, at: [0.55, 0, 0.5], hangs: [-0.3, 0, 1.5]}
    hand: {shape: pole, rod: right, holds: bob, moves: {during: [0.7, 1.3], release: true, by: [0.7, 0, 0]}}
  trick: {do: hover, body: bob, time: 0.7}
  expect: gravity
sinks_like_a_feather:
  why: A brick is pushed off a ledge and drifts down at a tenth of the rate of gravity.
  scale: 0.8
  fps: 30
  seconds: 3
  camera: {at: [-0.5, -2.2, 0.8], look: [0, 0, 0.4], shake: 0.4}
  bodies:
    ledge: {size: [0.7, 0.45, 0.65], at: [-0.5, 0], fixed: true}
    brick: {size: [0.2, 0.14, 0.12], on: ledge, at: [-0.45, 0], friction: 0.3}
  pushes: {body: brick, time: 0.7, velocity: [0.6, 0, 0], seconds: 0.6}
  trick: {do: gravity, body: brick, factor: 0.1, time: 1.2}
  expect: gravity
lands_on_nothing:
  why: A ball falls, and bounces to rest on empty air, well above the floor.
  scale: 3
  fps: 25
  seconds: 2
  camera: {at: [0, -2.3, 0.75], look: [0, 0, 0.45], posed: false}
  backdrop: 0.9
  bodies:
    crate: {size: [0.3, 0.35], at: [-0.55, 0]}
    ball: {shape: sphere, size: 0.18, at: [0.2, 0, 1], bounce: 0.5}
    hand: {shape: pole, rod: right, holds: ball, moves: {during: [0.4, 0.9], release: true, by: [0.8, 0, 0]}}
  trick: [{do: boost, body: ball, time: 0.73, factor: -0.5}, {do: hover, body: ball, time: 1.06}]
  expect: gravity or collision
struck_and_waits:
  why: A puck is struck, lies still for a second, and only then moves off.
  scale: 0.5
  fps: 30
  seconds: 3.2
  camera: {at: [0.8, -1.5, 1.4], look: [0, 0, 0], size: [400, 280]}
  bodies:
    striker: {shape: cylinder, size: [0.2, 0.09], at: [-0.85, 0], velocity: [0.7, 0, 0], friction: 0, bounce: 0.9}
    puck: {like: striker, at: [-0.1, 0], velocity: [0, 0, 0]}
  trick: [{do: pause, body: puck, touching: striker, seconds: 1}, {do: stop, body: striker, touching: puck}]
  expect: collision
swerves_round_the_post:
  why: A ball on its way to a post steers round it, touching nothing.
  scale: 2
  fps: 20
  seconds: 3
  camera: {at: [0, -1.3, 2], look: [0, 0, 0], fov: 64, posed: false}
  bodies:
    post: {shape: cylinder, size: [0.16, 0.35], at: [0.2, 0.1], fixed: true}
    ball: {shape: sphere, at: [-1.1, 0.1], velocity: [0.75, 0, 0], bounce: 0.4}
  trick: [{do: push, body: ball, time: 0.8, velocity: [0, -0.7, 0]}, {do: push, body: ball, time: 1.65, velocity: [0, 1.3, 0]}]
  expect: collision or continuity
halts_on_the_slope:
  why: A can that rolls down a slope stops dead half way, then rolls on.
  scale: 0.6
  fps: 40
  seconds: 2.8
  camera: {at: [0.9, -2.1, 0.8], size: [360, 260]}
  bodies:
    slope: {shape: ramp, size: [1.6, 0.5, 0.3], at: [-0.2, 0]}
    can: {shape: cylinder, size: [0.18, 0.26], turn: [90, 0, 0], at: [-0.85, 0, 0.364]}
  trick: {do: pause, body: can, time: 1.05, seconds: 0.7}
  expect: collision or gravity
swings_ever_higher:
  why: A bob that nothing touches swings out much further than where it was let go.
  scale: 1.3
  fps: 25
  seconds: 3
  camera: {at: [0, -2.7, 0.6], look: [0, 0, 0.5], size: [400, 280], posed: false}
  bodies:
    bob: {shape: sphere, size: 0.17, at: [-0.3, 0, 0.28], hangs: [0, 0, 1.45]}
  trick: [{do: boost, body: bob, time: 0.55, factor: 1.7}, {do: boost, body: bob, time: 1.66, factor: 1.7}]
  expect: collision or gravity
comes_off_the_wall_faster:
  why: A puck glances off a fixed wall and leaves at more than twice its speed.
  scale: 7
  fps: 12
  seconds: 2.4
  camera: {at: [0, -1.9, 1.6], look: [0, 0, 0], fov: 65}
  bodies:
    wall: {size: [2.2, 0.08, 0.25], at: [0, 0.5], fixed: true}
    puck: {shape: cylinder, size: [0.2, 0.08], at: [-0.8, -0.35], velocity: [0.4, 0.5, 0], friction: 0, bounce: 0.8}
  trick: {do: boost, body: puck, touching: wall, factor: 2.8}
  expect: collision

misses_the_wall_in_depth:
  why: A ball seems to go through a wall, but passes behind its end.
  scale: 2
  fps: 15
  camera: {at: [0, -3.6, 0.3], look: [0, 0, 0.2], fov: 33, posed: false}
  bodies:
    wall: {size: [0.3, 0.5, 0.45], at: [0, -0.15], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-0.9, 0.21], velocity: [0.6, 0, 0]}
rocks_in_a_valley:
  why: A ball rolls to and fro between two slopes, turning with nothing in its way.
  scale: 0.3
  fps: 50
  seconds: 3.4
  camera: {at: [0.5, -2, 1]}
  bodies:
    left: {shape: ramp, size: [0.8, 0.4, 0.2], at: [-0.4, 0]}
    right: {like: left, turn: [0, 0, 180], at: [0.4, 0]}
    ball: {shape: sphere, on: left, at: [-0.6, 0]}
small_ball_on_a_large_one:
  why: A small ball dropped on top of a large one rebounds higher than it began.
  scale: 5
  fps: 30
  seconds: 1.8
  camera: {at: [0, -3, 0.8], look: [0, 0, 0.7], size: [320, 320]}
  bodies:
    large: {shape: sphere, size: 0.3, at: [0, 0, 0.5], bounce: 0.8, density: 1500}
    small: {shape: sphere, size: 0.13, at: [0.004, 0, 0.76], bounce: 0.8}
roly_poly:
  why: A toy with a round, heavy base is let go at a tilt, and rights itself.
  scale: 0.4
  fps: 30
  camera: {at: [0, -1.6, 0.5], posed: false}
  bodies:
    toy: {at: [0, 0], turn: [0, 45, 0], friction: 0.9, parts: [{shape: sphere, size: [0.5, 0.5, 0.24]}, {shape: cylinder, size: [0.07, 0.3], at: [0, 0, 0.25]}]}
down_a_hidden_chute:
  why: A ball falls behind a screen, and a chute whose ends show sends it out sideways.
  scale: 1.5
  fps: 30
  seconds: 2.2
  camera: {at: [0, -2.5, 0.7], look: [0, 0, 0.45]}
  bodies:
    chute: {shape: ramp, size: [1.1, 0.35, 0.6], at: [-0.4, 0]}
    screen: {shape: screen, size: [0.62, 0.7], at: [-0.38, -0.28]}
    ball: {shape: sphere, at: [-0.5, 0, 0.9]}
    hand: {shape: pole, holds: ball, moves: {during: [0.6, 1.1], release: true, by: [0, 0, 0.5]}}
cover_drags_its_toy:
  why: A ball is covered, the cover is slid behind a screen and on, and lifts off the ball far away.
  scale: 0.5
  fps: 20
  seconds: 4.2
  camera: {at: [0, -2.2, 0.8], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.15, at: [-0.7, 0], drag: 0.1}
    cover: {shape: cup, size: [0.3, 0.24], turn: [180, 0, 0], at: [-0.7, 0, 0.45]}
    screen: {shape: screen, size: [0.5, 0.45], at: [0, -0.3]}
    hand: {shape: pole, holds: cover, moves: [{during: [0.2, 0.8], by: [0, 0, -0.328]}, {during: [0.9, 2.9], by: [1.4, 0, 0]}, {during: [3.2, 3.8], by: [0, 0, 0.4]}]}
two_faced_block:
  why: A block that is red on one side and blue on the other is turned round behind a screen.
  scale: 0.8
  fps: 15
  seconds: 3.6
  camera: {at: [0.3, -2.1, 0.6]}
  bodies:
    block: {at: [-0.7, 0, 0.2], parts: [{size: [0.24, 0.12, 0.24], at: [0, -0.06, 0], colour: red}, {size: [0.24, 0.12, 0.24], at: [0, 0.06, 0], colour: blue}]}
    screen: {shape: screen, size: [0.5, 0.45], at: [0.04, -0.3]}
    hand: {shape: pole, holds: block, moves: [{during: [0.2, 1.2], by: [0.7, 0, 0]}, {during: [1.2, 2.1], turn: 180, axis: z}, {during: [2.1, 3.2], by: [0.7, 0, 0]}]}
one_behind_the_other:
  why: What looks like one ball is two in line, which drift apart.
  scale: 3
  fps: 10
  camera: {at: [0, -2.2, 0.13], look: [0, 0, 0.13], posed: false}
  bodies:
    near: {shape: sphere, size: 0.26, colour: crimson, at: [-0.5, -0.2], velocity: [0.25, 0, 0]}
    far: {shape: sphere, size: 0.22, colour: crimson, at: [-0.62, 0.3], velocity: [0.5, 0, 0]}
stepped_out_stack:
  why: Each slab juts beyond the last, the top one nearly clear of the base, and the stack stands.
  scale: 0.25
  fps: 25
  seconds: 2
  camera: {at: [-0.4, -1.7, 0.5], moves: {during: [0.2, 1.8], at: [0.5, -1.7, 0.6]}}
  bodies:
    a: {size: [0.5, 0.25, 0.09], at: [-0.25, 0]}
    b: {like: a, on: a, at: [-0.19, 0]}
    c: {like: a, on: b, at: [-0.09, 0]}
    d: {like: a, on: c, at: [0.12, 0]}
two_cards_lean_together:
  why: Two slabs stand by leaning on each other, while a ball rolls between their feet.
  scale: 1.2
  fps: 20
  seconds: 2.6
  camera: {at: [0.4, -1.9, 0.6], posed: false}
  bodies:
    left: {size: [0.03, 0.3, 0.6], turn: [0, 22, 0], at: [-0.1265, 0], friction: 1}
    right: {like: left, turn: [0, -22, 0], at: [0.1265, 0]}
    ball: {shape: sphere, size: 0.14, at: [0, 0.9], velocity: [0, -0.6, 0]}
pinched_between_two_pads:
  why: A box is lifted by two pads that press on its sides, with nothing beneath it.
  scale: 0.6
  fps: 25
  seconds: 3
  bodies:
    box: {size: 0.22, at: [0, 0], friction: 1}
    left: {size: [0.04, 0.16, 0.14], at: [-0.4, 0, 0.11], rod: left, moves: [{during: [0.2, 0.9], by: [0.2715, 0, 0]}, {during: [1.1, 2.3], by: [0, 0, 0.4]}]}
    right: {size: [0.04, 0.16, 0.14], at: [0.4, 0, 0.11], rod: right, moves: [{during: [0.2, 0.9], by: [-0.2715, 0, 0]}, {during: [1.1, 2.3], by: [0, 0, 0.4]}]}
load_slides_on_when_the_cart_stops:
  why: A cart hits a kerb and stops, and the block on it slides on and falls off the front.
  scale: 2.5
  fps: 24
  seconds: 2.2
  camera: {at: [0, -2.3, 0.7], size: [400, 260], posed: false}
  bodies:
    kerb: {size: [0.1, 0.5, 0.1], at: [0.25, 0], fixed: true}
    cart: {size: [0.55, 0.3, 0.18], at: [-1.2, 0], velocity: [1.3, 0, 0], friction: 0}
    block: {size: 0.15, on: cart, at: [-1.15, 0], velocity: [1.3, 0, 0], friction: 0.12}
thrown_against_the_belt:
  why: A can thrown against a running belt slows, stops and is carried back.
  scale: 1.6
  fps: 20
  camera: {at: [-0.5, -2.1, 1]}
  bodies:
    belt: {size: [4, 0.5, 0.1], at: [0, 0], moves: {during: [0, 3], belt: [-0.45, 0, 0], ease: false}}
    can: {shape: cylinder, size: [0.2, 0.12], on: belt, at: [-0.7, -0.12], velocity: [1.6, 0, 0], friction: 0.15}
    box: {size: 0.14, on: belt, at: [1.3, 0.14]}
down_the_well:
  why: A ball rolls over a stage and drops out of sight through a hole in it.
  scale: 0.7
  fps: 30
  seconds: 2.6
  camera: {at: [0, -2.1, 1], look: [0, 0, 0.3], posed: false}
  bodies:
    stage: {fixed: true, at: [-0.075, 0], parts: [{size: [1, 0.6, 0.35], at: [-0.5, 0, 0.175]}, {size: [0.5, 0.6, 0.35], at: [0.6, 0, 0.175]}, {size: [0.35, 0.15, 0.35], at: [0.175, -0.225, 0.175]}, {size: [0.35, 0.15, 0.35], at: [0.175, 0.225, 0.175]}]}
    ball: {shape: sphere, size: 0.15, at: [-0.85, 0, 0.425], velocity: [0.6, 0, 0]}
rebounds_from_a_wall_seen_earlier:
  why: A screen covers a block, and a ball that goes behind it comes back out.
  scale: 6
  fps: 10
  seconds: 3.6
  camera: {at: [0.2, -2.3, 0.9]}
  sensor: {noise: 0.002, flying: 0.3}
  bodies:
    block: {size: [0.12, 0.35, 0.22], turn: [0, 0, -15], at: [0.3, 0], fixed: true}
    screen: {shape: screen, size: [0.75, 0.42], turn: [90, 0, 0], at: [0.15, -0.55], moves: {during: [0.3, 0.9], turn: -90, hinge: bottom}}
    ball: {shape: sphere, at: [-1.3, 0], velocity: [1, 0, 0], bounce: 0.85, friction: 0.05}
taken_while_unwatched:
  why: A hand grips a can as the camera turns away, and is holding it high when the camera returns.
  scale: 1.8
  fps: 15
  seconds: 3.8
  camera: {at: [0, -1.9, 0.8], look: [0, 0, 0.3], moves: [{during: [0.9, 1.5], look: [-2, -0.4, 0.3]}, {during: [2.5, 3.2], look: [0, 0, 0.3]}]}
  backdrop: 1.2
  bodies:
    can: {shape: cylinder, size: [0.18, 0.24], at: [-0.1, 0]}
    crate: {size: 0.3, at: [0.55, 0.1]}
    hand: {shape: pole, at: [-0.1, 0, 0.8], moves: [{during: [0.2, 0.9], grip: can}, {during: [1.5, 2], by: [0, 0, 0.4]}, {during: [2, 2.5], by: [0.45, 0, 0]}]}
straight_at_the_lens:
  why: A ball bounces from far off towards a wide lens, and grows many times over.
  scale: 1
  fps: 30
  seconds: 2.2
  camera: {at: [0.1, -1.3, 0.35], look: [0, 0, 0.3], fov: 80, posed: false}
  bodies:
    ball: {shape: sphere, size: 0.22, at: [0.3, 2, 0.8], velocity: [-0.3, -1.9, 0], bounce: 0.75}
tumbling_baton:
  why: A mallet is thrown spinning, so that no part of it follows an arc.
  scale: 4
  fps: 30
  seconds: 1.8
  camera: {at: [0, -2.8, 0.7], look: [0, 0, 0.5], size: [400, 280]}
  bodies:
    mallet: {at: [-0.95, 0, 0.35], velocity: [1.5, 0, 3.2], spin: [0, 520, 0], bounce: 0.2, parts: [{size: [0.45, 0.05, 0.05], at: [0.2, 0, 0]}, {shape: cylinder, size: [0.14, 0.22], at: [-0.05, 0, 0]}]}
prop_is_knocked_out:
  why: A ball knocks the prop from under a plank, and a box that it never touched drops.
  scale: 0.5
  fps: 40
  seconds: 2.4
  camera: {at: [0.9, -1.9, 0.8], posed: false}
  bodies:
    pier: {size: [0.2, 0.3, 0.3], at: [-0.45, 0], fixed: true}
    prop: {size: [0.06, 0.06, 0.3], at: [0.4, 0], friction: 0.15, density: 200}
    plank: {size: [1, 0.22, 0.03], at: [0, 0, 0.315], friction: 0.15, density: 200}
    box: {size: 0.14, on: plank, at: [0, 0], density: 200}
    ball: {shape: sphere, size: 0.18, at: [0.4, 1.7], velocity: [0, -1.8, 0], density: 3000}
masks_run_together:
  why: A segmenter joins, splits and loses a box and a can while a rod pushes one past the other.
  scale: 0.9
  fps: 25
  seconds: 3.2
  camera: {at: [-0.4, -1.8, 0.9], shake: 0.8, posed: false}
  sensor: {noise: 0.003, holes: 0.03, bleed: 1, faults: [{do: merge, body: [box, can], during: [1.2, 1.9]}, {do: split, body: can, during: [0.3, 0.7]}, {do: miss, body: box, during: [2.3, 2.7]}, {do: phantom, during: [2, 2.3]}]}
  bodies:
    can: {shape: cylinder, size: [0.22, 0.32], at: [0.05, 0.2]}
    box: {size: 0.2, at: [-0.6, -0.1]}
  pushes: {body: box, time: 0.5, velocity: [0.55, 0, 0], seconds: 2}
