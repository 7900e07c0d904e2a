# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

thrown_through_the_partition:
  why: A ball is thrown at the middle of a partition and lands on its far side.
  scale: 3.5
  fps: 30
  seconds: 1.8
  camera: {at: [-0.7, -2.4, 0.9], look: [0, 0, 0.35], size: [400, 280], posed: false}
  bodies:
    partition: {size: [0.12, 0.9, 0.95], at: [0, 0], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-1, -0.1, 0.2], velocity: [1.6, 0, 3.2], bounce: 0.45, drag: 0.08}
  trick: {do: pass_through, body: ball, through: partition}
  expect: collision
past_the_cross_wall_under_the_awning:
  why: An awning is slid over the middle of a long wall, and a ball rolls under it and out beyond the wall.
  scale: 0.6
  fps: 25
  seconds: 3.8
  camera: {at: [0.1, -0.8, 2.4], look: [0, 0, 0], fov: 52, size: [320, 320]}
  bodies:
    wall: {size: [1.7, 0.07, 0.2], at: [0, 0.05], fixed: true}
    awning: {size: [0.6, 0.65, 0.02], at: [0.75, -0.03, 0.24], rod: right, moves: {during: [0.3, 1.1], by: [-0.75, 0, 0]}}
    ball: {shape: sphere, at: [0, -1.25], velocity: [0, 0.6, 0], bounce: 0.7}
  trick: {do: pass_through, body: ball, through: wall}
  expect: collision
tray_rises_without_its_load:
  why: A block is dropped into a tray with a floor, the tray is lifted, and the block stays on the ground.
  scale: 1.5
  fps: 15
  seconds: 3.2
  camera: {at: [0.3, -1.8, 1.5], look: [0, 0, 0.3], posed: false}
  bodies:
    tray: {shape: bin, size: [0.5, 0.4, 0.13], wall: 0.015, at: [0, 0, 0.067]}
    arm: {shape: pole, rod: left, holds: tray, moves: {during: [1.5, 2.7], by: [0, 0, 0.6]}}
    block: {size: 0.17, at: [0, 0.03, 0.36]}
    hand: {shape: pole, rod: right, holds: block, moves: {during: [0.6, 1.2], release: true, by: [0.9, 0, 0.2]}}
  trick: {do: pass_through, body: block, through: tray, time: 1.5}
  expect: collision
head_on_in_a_single_lane:
  why: Two carts enter a one-lane tunnel from either end, and each comes out at the other.
  scale: 5
  fps: 10
  seconds: 3.4
  camera: {at: [0.8, -2.2, 0.9], look: [0, 0, 0.1], size: [400, 240]}
  bodies:
    tunnel: {shape: tunnel, size: [0.85, 0.25, 0.24], wall: 0.02}
    long: {size: [0.26, 0.17, 0.16], at: [-1, 0], velocity: [0.6, 0, 0], friction: 0, bounce: 0.8}
    round: {shape: cylinder, size: [0.18, 0.18], at: [1, 0], velocity: [-0.6, 0, 0], friction: 0, bounce: 0.8}
  trick: {do: pass_through, body: long, through: round}
  expect: collision or continuity or constancy
slab_topples_through_a_block:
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
collar_over_a_wider_ball:
  why: A collar is pressed down to the floor over a ball twice as wide as its hole.
  scale: 0.3
  fps: 30
  seconds: 3
  camera: {at: [-0.4, -1.7, 1.2], look: [0, 0, 0.25], fov: 50}
  bodies:
    ball: {shape: sphere, size: 0.38, at: [0, 0]}
    collar: {at: [0, 0, 0.62], rod: right, parts: [{size: [0.56, 0.19, 0.04], at: [0, -0.185, 0]}, {size: [0.56, 0.19, 0.04], at: [0, 0.185, 0]}, {size: [0.19, 0.18, 0.04], at: [-0.185, 0, 0]}, {size: [0.19, 0.18, 0.04], at: [0.185, 0, 0]}], moves: {during: [0.5, 2.4], by: [0, 0, -0.595]}}
  trick: {do: pass_through, body: ball, through: collar}
  twin: {collar: {moves: {during: [0.5, 2.4], by: [0, 0, -0.241]}}}
  expect: collision
hop_that_never_shows:
  why: A ball bounces along behind a low wall, and one of its hops does not show above the wall.
  scale: 6
  fps: 20
  seconds: 2.3
  camera: {at: [0, -2.7, 0.3], look: [0, 0, 0.4], size: [420, 260], posed: false}
  bodies:
    wall: {size: [0.9, 0.04, 0.24], at: [0, -0.18], fixed: true}
    ball: {shape: sphere, at: [-1.25, 0, 0.9], velocity: [0.9, 0, 0], bounce: 0.88, friction: 0}
  trick: {do: vanish, body: ball, time: 1.13, seconds: 0.62}
  expect: permanence or continuity or gravity
not_seen_over_the_dip:
  why: A screen with a deep dip in its top slides past a tall bottle, which does not show in the dip.
  scale: 0.45
  fps: 24
  seconds: 3.8
  camera: {at: [0, -2.4, 0.35], look: [0, 0, 0.3], size: [400, 240]}
  bodies:
    bottle: {shape: cylinder, size: [0.14, 0.44], at: [0, 0]}
    screen: {at: [-0.8, -0.22, 0.277], rod: left, parts: [{size: [0.36, 0.02, 0.55], at: [-0.36, 0, 0.275]}, {size: [0.36, 0.02, 0.18], at: [0, 0, 0.09]}, {size: [0.36, 0.02, 0.55], at: [0.36, 0, 0.275]}], moves: [{during: [0.3, 2.3], by: [1.16, 0, 0]}, {during: [2.6, 3.4], by: [0, 0, 0.55]}]}
  trick: {do: vanish, body: bottle, time: 1.13, seconds: 1.25}
  expect: permanence or constancy
long_cane_from_a_shallow_pot:
  why: A cane is drawn out of a pot that is a third as deep as the part that was hidden.
  scale: 1.2
  fps: 15
  seconds: 3
  camera: {at: [0.3, -2.3, 0.6], look: [0, 0, 0.5], size: [320, 300], posed: false}
  bodies:
    pot: {shape: cup, size: [0.3, 0.2], at: [0, 0], fixed: true}
    cane: {shape: cylinder, size: [0.11, 0.7], at: [0, 0, -0.05]}
    hand: {shape: pole, holds: cane, moves: {during: [0.5, 2.4], by: [0, 0, 0.72]}}
  trick: {do: pass_through, body: cane, through: [pot, floor]}
  twin: {cane: {size: [0.11, 0.27], at: [0, 0, 0.165]}}
  expect: collision or constancy or permanence
out_on_both_sides:
  why: One ball drops behind a screen that was set on bare floor, and a like ball rolls out on each side.
  scale: 2
  fps: 24
  seconds: 3
  camera: {at: [0, -2.5, 0.7], look: [0, 0, 0.35], size: [400, 280]}
  bodies:
    screen: {shape: screen, size: [0.8, 0.5], turn: [90, 0, 0], at: [0, -0.5], moves: {during: [0.3, 0.8], turn: -90, hinge: bottom}}
    ball: {shape: sphere, colour: navy, at: [0, 0, 0.85], spin: [0, 0, 0]}
    hand: {shape: pole, holds: ball, moves: [{during: [0.85, 1], by: [0.12, 0, 0], ease: false}, {during: [1, 1.5], release: true, by: [0, 0, 0.5]}]}
    other: {shape: sphere, colour: navy, at: [0.8, 0.25], velocity: [-0.6, 0, 0]}
  trick: {do: appear, body: other, time: 1.5}
  twin: {other: none}
  expect: permanence
four_become_five:
  why: A lid is set over four like nuts on a tray, and lifts off five.
  scale: 0.15
  fps: 50
  seconds: 3.2
  camera: {at: [0, -1.7, 1.3], look: [0, 0, 0.25], posed: false}
  sensor: {noise: 0.001}
  bodies:
    tray: {size: [1, 0.75, 0.04], fixed: true}
    a: {shape: cylinder, size: [0.15, 0.1], colour: khaki, on: tray, at: [-0.26, -0.14]}
    b: {like: a, at: [0.25, -0.16]}
    c: {like: a, at: [-0.2, 0.16]}
    d: {like: a, at: [0.23, 0.13]}
    e: {like: a, at: [0, -0.05]}
    lid: {shape: bin, size: [0.8, 0.6, 0.17], wall: 0.02, turn: [180, 0, 0], at: [0, 0, 0.72], moves: [{during: [0.5, 1.3], by: [0, 0, -0.593]}, {during: [1.7, 2.5], by: [0, 0, 0.593]}]}
  trick: {do: appear, body: e, time: 1.5}
  twin: {e: none}
  expect: permanence
two_in_one_left_in_the_crate:
  why: Two like boxes slide off a bench into a crate, and the camera climbs to find one.
  scale: 3
  fps: 12
  seconds: 4.2
  camera: {at: [0, -2.2, 0.6], look: [0, 0, 0.3], moves: {during: [2.3, 3.6], at: [0.4, -0.35, 2], look: [0.3, 0, 0.1]}}
  bodies:
    bench: {size: [1.3, 0.4, 0.4], at: [-0.65, 0], fixed: true}
    crate: {shape: bin, size: [0.75, 0.6, 0.34], wall: 0.025, at: [0.39, 0], fixed: true, friction: 0.5}
    a: {size: 0.15, colour: skyblue, on: bench, at: [-0.55, 0.1], velocity: [0.9, 0, 0], friction: 0}
    b: {like: a, at: [-1.1, -0.1], velocity: [0.8, 0, 0]}
  trick: {do: vanish, body: a, time: 2.1}
  expect: permanence
both_under_one_bowl:
  why: Two toys are covered by a bowl each, and both are under one bowl when the bowls lift.
  scale: 0.5
  fps: 20
  seconds: 3.2
  camera: {at: [-0.3, -2.1, 0.65], look: [0, 0, 0.3], size: [384, 256], posed: false}
  bodies:
    cone: {shape: cone, size: 0.16, at: [-0.55, 0]}
    cube: {size: 0.14, at: [0.55, 0]}
    left: {shape: cup, size: [0.56, 0.24], wall: 0.02, turn: [180, 0, 0], at: [-0.45, 0, 0.55], moves: [{during: [0.4, 1.1], by: [0, 0, -0.428]}, {during: [1.7, 2.4], by: [0, 0, 0.428]}]}
    right: {like: left, at: [0.45, 0, 0.55]}
  trick: {do: teleport, body: cube, time: 1.4, by: [-0.89, 0, 0]}
  expect: continuity or permanence
never_between_the_pillars:
  why: As the camera tracks along, a ball goes behind one pillar and at once comes out from behind the next.
  scale: 7
  fps: 10
  seconds: 3
  camera: {at: [-0.5, -2.3, 0.6], look: [-0.5, 0, 0.25], moves: {during: [0, 3], at: [0.5, -2.3, 0.6], look: [0.5, 0, 0.25]}}
  bodies:
    first: {shape: cylinder, size: [0.32, 1.6], at: [-0.4, -0.35], fixed: true}
    second: {like: first, at: [0.4, -0.35]}
    ball: {shape: sphere, size: 0.18, at: [-1.1, 0], velocity: [0.55, 0, 0]}
  trick: {do: teleport, body: ball, time: 1.2, by: [0.93, 0, 0]}
  expect: continuity or permanence
slides_the_same_stretch_twice:
  why: A block that slides down a slope is suddenly back near the top.
  scale: 0.9
  fps: 30
  seconds: 2.4
  camera: {at: [0.7, -2.2, 0.8], roll: 6, posed: false}
  bodies:
    slope: {shape: ramp, size: [1.7, 0.45, 0.51], at: [-0.1, 0]}
    block: {size: 0.16, on: slope, at: [-0.78, 0], friction: 0.22}
  trick: {do: teleport, body: block, time: 1.4, by: [-0.6, 0, 0.18]}
  expect: continuity
gone_after_a_walk_round:
  why: The camera walks round a cabinet and back, and the ball that lay beside it is gone.
  scale: 2.5
  fps: 12
  seconds: 4
  camera: {at: [-1.3, -1.6, 0.75], look: [0, 0, 0.2], shake: 0.5, moves: [{during: [0.5, 1.8], at: [1.7, -0.7, 0.6]}, {during: [2.2, 3.5], at: [-1.1, -1.7, 0.75]}]}
  bodies:
    cabinet: {size: [0.5, 0.55, 0.65], at: [0, 0], fixed: true}
    ball: {shape: sphere, size: 0.2, at: [-0.45, 0.1]}
  trick: {do: vanish, body: ball, time: 2}
  expect: permanence
traded_while_looking_up:
  why: While the camera looks up the wall, a cone and a can on a bench trade places.
  scale: 0.7
  fps: 20
  seconds: 3.4
  camera: {at: [0.2, -1.8, 0.7], look: [0, 0, 0.3], moves: [{during: [0.6, 1.3], look: [0, 0, 1.9]}, {during: [1.9, 2.6], look: [0.1, 0, 0.3]}]}
  backdrop: 0.6
  sensor: {noise: 0.001, flying: 0.2}
  bodies:
    bench: {shape: table, size: [1.3, 0.45, 0.25]}
    cone: {shape: cone, size: 0.22, on: bench, at: [-0.4, 0]}
    can: {shape: cylinder, size: [0.18, 0.22], on: bench, at: [0.4, 0]}
  trick: [{do: teleport, body: cone, time: 1.6, by: [0.8, 0, 0]}, {do: teleport, body: can, time: 1.6, by: [-0.8, 0, 0]}]
  expect: continuity or constancy or permanence
brick_lands_as_a_ball:
  why: A brick is lobbed behind a narrow post and flies on as a ball.
  scale: 8
  fps: 20
  seconds: 1.3
  camera: {at: [0, -2.5, 0.55], look: [0, 0, 0.45], size: [400, 280], posed: false}
  bodies:
    post: {size: [0.3, 0.08, 1.5], at: [-0.15, -0.3], fixed: true}
    brick: {size: [0.24, 0.13, 0.12], at: [-1.05, 0, 0.15], velocity: [2, 0, 3.6]}
  trick: {do: swap, body: brick, time: 0.44, into: {shape: sphere, size: 0.2}}
  expect: constancy
as_large_from_afar:
  why: A ball rolls away and looks no smaller for it, as it grows all the while.
  scale: 1
  fps: 20
  seconds: 2.8
  camera: {at: [0, -1.6, 0.6], look: [0, 0, 0.2], fov: 50}
  bodies:
    crate: {size: 0.25, at: [0.65, 0.6]}
    ball: {shape: sphere, size: 0.15, at: [-0.15, -0.4], velocity: [0, 0.6, 0]}
  trick: [{do: swap, body: ball, time: 0.3, into: {size: 0.17}}, {do: swap, body: ball, time: 0.6, into: {size: 0.19}}, {do: swap, body: ball, time: 0.9, into: {size: 0.21}}, {do: swap, body: ball, time: 1.2, into: {size: 0.23}}, {do: swap, body: ball, time: 1.5, into: {size: 0.255}}, {do: swap, body: ball, time: 1.8, into: {size: 0.28}}, {do: swap, body: ball, time: 2.1, into: {size: 0.305}}, {do: swap, body: ball, time: 2.4, into: {size: 0.33}}]
  expect: constancy
rides_out_another_colour:
  why: A green can rides a belt behind a narrow plate and rides out orange.
  scale: 0.4
  fps: 30
  seconds: 3
  camera: {at: [0.6, -1.9, 0.8], look: [0, 0, 0.2], posed: false}
  bodies:
    belt: {size: [4, 0.4, 0.1], at: [0, 0], moves: {during: [0, 3], belt: [-0.5, 0, 0], ease: false}}
    plate: {shape: screen, size: [0.32, 0.52], at: [0.08, -0.25]}
    can: {shape: cylinder, size: [0.18, 0.2], colour: green, on: belt, at: [0.7, 0], velocity: [-0.5, 0, 0]}
    box: {size: 0.14, colour: white, on: belt, at: [1.3, 0], velocity: [-0.5, 0, 0]}
  trick: {do: swap, body: can, time: 1.4, into: {colour: orange}}
  expect: constancy
lift_sinks_without_its_rider:
  why: A platform sinks slowly, and the box that stood on it stays aloft.
  scale: 4
  fps: 8
  seconds: 2.8
  camera: {at: [-0.5, -2.2, 0.75], look: [0, 0, 0.4], posed: false}
  bodies:
    platform: {size: [0.55, 0.4, 0.05], at: [0, 0, 0.55], rod: right, moves: {during: [0.6, 2.2], by: [0, 0, -0.42]}}
    box: {size: [0.24, 0.18], on: platform}
  trick: {do: hover, body: box, time: 0.9}
  expect: gravity
stays_under_the_shelf:
  why: A ball is raised to the underside of a shelf and let go, and stays there.
  scale: 0.6
  fps: 25
  seconds: 2.8
  camera: {at: [0.2, -2, 0.35], look: [0, 0, 0.35]}
  bodies:
    shelf: {fixed: true, at: [0, 0.1], parts: [{size: [0.9, 0.5, 0.05], at: [0, 0, 0.625]}, {size: [0.9, 0.05, 0.6], at: [0, 0.225, 0.3]}, {size: [0.9, 0.5, 0.03], at: [0, 0, 0.015]}]}
    ball: {shape: sphere, size: 0.18, at: [0, 0, 0.2]}
    hand: {shape: pole, rod: left, holds: ball, moves: [{during: [0.3, 1.1], by: [0, 0, 0.309]}, {during: [1.4, 2], release: true, by: [-0.9, 0, 0]}]}
  trick: {do: hover, body: ball, time: 1.4}
  expect: gravity
pedestal_leaves_from_behind_the_screen:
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
flies_dead_level:
  why: A slow puck leaves a high ledge, flies on dead level, and drops only when it meets a wall.
  scale: 0.35
  fps: 60
  seconds: 2.6
  camera: {at: [0.1, -2.4, 0.9], look: [0, 0, 0.35], size: [400, 280]}
  bodies:
    ledge: {size: [0.6, 0.4, 0.55], at: [0.8, 0], fixed: true}
    wall: {size: [0.08, 0.6, 0.85], at: [-0.7, 0], fixed: true}
    puck: {shape: cylinder, size: [0.2, 0.1], on: ledge, at: [0.95, 0], velocity: [-0.9, 0, 0], friction: 0, bounce: 0.2}
  trick: {do: gravity, body: puck, factor: 0, time: 0.3, seconds: 1.4}
  expect: gravity
book_over_the_front_edge:
  why: A book is pushed towards the camera until four fifths of it are off the desk, and lies level.
  scale: 0.8
  fps: 20
  seconds: 3.2
  camera: {at: [1.2, -1.7, 1], look: [0, 0, 0.35], shake: 0.3, posed: false}
  bodies:
    desk: {size: [0.8, 0.7, 0.45], at: [0, 0.35], fixed: true}
    book: {size: [0.28, 0.42, 0.08], on: desk, at: [0, 0.3], friction: 0.6}
    finger: {shape: pole, at: [0, 0.58, 0.47], moves: [{during: [0.3, 1.9], by: [0, -0.476, 0]}, {during: [2, 2.6], by: [0, 0.2, 0.5]}]}
  trick: {do: hover, body: book, time: 0.3}
  expect: gravity
the_wrong_one_moves:
  why: A ball runs into a heavy block and stops, and a can that stands well to the side slides off.
  scale: 3
  fps: 15
  seconds: 2.6
  camera: {at: [-0.3, -1.6, 1.7], look: [0, 0, 0], fov: 62}
  bodies:
    block: {size: 0.24, at: [0, 0.3], density: 5000}
    can: {shape: cylinder, size: [0.18, 0.14], at: [0, -0.35], friction: 0.04}
    ball: {shape: sphere, size: 0.18, at: [-1.05, 0.3], velocity: [0.85, 0, 0]}
  trick: {do: push, body: can, time: 1, velocity: [0.8, 0, 0]}
  expect: collision
gathers_speed_on_the_level:
  why: A slow box on a bare level floor slides faster and faster.
  scale: 0.5
  fps: 30
  seconds: 2.6
  camera: {at: [0, -2.5, 1], size: [420, 240], posed: false}
  bodies:
    box: {size: [0.2, 0.16, 0.14], at: [1.05, 0], velocity: [-0.2, 0, 0], friction: 0}
  trick: [{do: boost, body: box, time: 0.9, factor: 1.6}, {do: boost, body: box, time: 1.05, factor: 1.45}, {do: boost, body: box, time: 1.2, factor: 1.3}, {do: boost, body: box, time: 1.35, factor: 1.3}, {do: boost, body: box, time: 1.5, factor: 1.25}, {do: boost, body: box, time: 1.65, factor: 1.2}, {do: boost, body: box, time: 1.8, factor: 1.2}, {do: boost, body: box, time: 1.95, factor: 1.2}]
  expect: collision
bob_freezes_at_full_speed:
  why: A swinging bob stops dead at the bottom of its swing, well short of a skittle.
  scale: 2
  fps: 25
  seconds: 2.2
  camera: {at: [0.5, -2.3, 0.6], look: [0, 0, 0.45]}
  bodies:
    bob: {shape: sphere, size: 0.2, at: [0.85, 0, 0.45], hangs: [0, 0, 1.7]}
    skittle: {shape: cylinder, size: [0.14, 0.45], at: [-0.55, 0], density: 200}
  trick: {do: stop, body: bob, time: 0.63}
  expect: collision
dawdles_up_onto_the_dock:
  why: A slow ball rolls up a long ramp onto a dock, far higher than its speed could take it.
  scale: 1.4
  fps: 20
  seconds: 3.6
  camera: {at: [-0.3, -2.5, 0.8], size: [400, 260], posed: false}
  bodies:
    ramp: {shape: ramp, size: [1.1, 0.45, 0.3], turn: [0, 0, 180], at: [0, 0]}
    dock: {size: [0.7, 0.45, 0.3], at: [0.9, 0], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-1.2, 0], velocity: [0.8, 0, 0]}
  trick: {do: gravity, body: ball, factor: 0.07, time: 0.82, seconds: 1.75}
  expect: gravity or collision
springs_from_behind_the_kerb:
  why: A ball rolls off a low step, lands behind a kerb, and rebounds to twice the step's height.
  scale: 4
  fps: 24
  seconds: 2.2
  camera: {at: [0, -2.5, 0.45], look: [0, 0, 0.45], size: [400, 300]}
  bodies:
    step: {size: [0.7, 0.4, 0.38], at: [-0.75, 0], fixed: true}
    kerb: {shape: screen, size: [0.55, 0.23], turn: [90, 0, 0], at: [-0.08, -0.36], moves: {during: [0.2, 0.6], turn: -90, hinge: bottom}}
    ball: {shape: sphere, on: step, at: [-1, 0], velocity: [0.7, 0, 0], bounce: 0.7}
  trick: {do: boost, body: ball, time: 1.19, factor: 2.2}
  expect: collision or gravity

only_the_small_one_gets_under:
  why: A bar stops a large ball, and lets a small one roll on beneath it.
  scale: 0.5
  fps: 30
  camera: {at: [-0.8, -1.9, 0.9], look: [0, 0, 0.1], posed: false}
  bodies:
    bar: {fixed: true, at: [0.1, 0], parts: [{size: [0.08, 1, 0.2], at: [0, 0, 0.26]}, {size: [0.08, 0.08, 0.16], at: [0, -0.46, 0.08]}, {size: [0.08, 0.08, 0.16], at: [0, 0.46, 0.08]}]}
    large: {shape: sphere, size: 0.34, at: [-0.9, 0.2], velocity: [0.6, 0, 0], bounce: 0.3}
    small: {shape: sphere, size: 0.14, at: [-0.7, -0.18], velocity: [0.65, 0, 0]}
thrown_through_the_window:
  why: A ball flies through a window in a wall that is seen nearly edge on.
  scale: 4
  fps: 25
  seconds: 1.5
  camera: {at: [-0.9, -2.4, 0.7], look: [0, 0, 0.4]}
  bodies:
    wall: {fixed: true, at: [0, 0], parts: [{size: [0.06, 0.9, 0.42], at: [0, 0, 0.21]}, {size: [0.06, 0.9, 0.15], at: [0, 0, 0.925]}, {size: [0.06, 0.25, 0.43], at: [0, -0.325, 0.635]}, {size: [0.06, 0.25, 0.43], at: [0, 0.325, 0.635]}]}
    ball: {shape: sphere, at: [-0.75, 0, 0.12], velocity: [2, 0, 3.3], bounce: 0.4}
end_on_behind_a_slat:
  why: A long bar is turned end on, and so fits behind a narrow slat.
  scale: 0.7
  fps: 15
  seconds: 4
  camera: {at: [0, -2.3, 0.4], posed: false}
  bodies:
    slat: {shape: screen, size: [0.24, 0.5], at: [0, -0.5]}
    bar: {size: [0.7, 0.12, 0.12], at: [-0.6, 0, 0.2]}
    hand: {shape: pole, holds: bar, moves: [{during: [0.3, 1.1], turn: 90, axis: z}, {during: [1.1, 1.9], by: [0.6, 0, 0]}, {during: [2.4, 3.6], by: [0.6, 0, 0], turn: 70, axis: z}]}
round_the_inside_of_a_tub:
  why: A ball runs round and round inside a tub, and is all but hidden on the near side.
  scale: 0.3
  fps: 60
  seconds: 3
  camera: {at: [0, -1.7, 1.2], look: [0, 0, 0.1]}
  bodies:
    tub: {shape: cup, size: [1.2, 0.26], wall: 0.03, fixed: true}
    ball: {shape: sphere, inside: tub, at: [0, 0.47], velocity: [1.7, 0, 0], friction: 0.02, bounce: 0.6}
poked_out_of_hiding:
  why: A ball comes to rest behind a screen, and a rod that reaches in sends it out again.
  scale: 2
  fps: 15
  seconds: 4.2
  camera: {at: [0, -2.3, 0.7], posed: false}
  bodies:
    screen: {shape: screen, size: [0.7, 0.42], at: [0, -0.3]}
    ball: {shape: sphere, at: [-1, 0], velocity: [1, 0, 0], drag: 0.05}
    rod: {shape: pole, rod: right, at: [1, 0, 0.08], moves: [{during: [2, 3], by: [-1.25, 0, 0]}, {during: [3.2, 3.9], by: [1, 0, 0]}]}
thin_cut:
  why: A puck barely grazes another, which leaves almost at a right angle to its path.
  scale: 0.6
  fps: 40
  seconds: 2.4
  camera: {at: [0, -0.9, 2.2], look: [0, 0, 0]}
  bodies:
    striker: {shape: cylinder, size: [0.2, 0.07], at: [-1.1, -0.2], velocity: [1.1, 0, 0], friction: 0, bounce: 0.9}
    puck: {like: striker, at: [-0.15, -0.015], velocity: [0, 0, 0]}
one_sticks_one_comes_back:
  why: A block and a ball are sent up a slope; the block stays where it stops, and the ball rolls back.
  scale: 3
  fps: 20
  seconds: 2.4
  camera: {at: [0.5, -2.2, 1.1], posed: false}
  bodies:
    slope: {shape: ramp, size: [1.8, 0.8, 0.5], at: [0, 0]}
    block: {size: [0.2, 0.16, 0.1], on: slope, at: [0.6, -0.2], velocity: [-3, 0, 0.833], friction: 0.4}
    ball: {shape: sphere, on: slope, at: [0.6, 0.2], velocity: [-2.3, 0, 0.639]}
swung_in_a_circle:
  why: A bob circles on its cord at one height, never falling, and passes behind a post.
  scale: 1.5
  fps: 20
  seconds: 3.2
  camera: {at: [0, -2.3, 0.6], look: [0, 0, 0.45]}
  bodies:
    bob: {shape: sphere, size: 0.18, at: [0.55, 0, 0.45], hangs: [0, 0, 1.6], velocity: [0, 1.6, 0]}
    post: {shape: cylinder, size: [0.24, 0.6], at: [0, 0], fixed: true}
hook_on_the_edge:
  why: A hook hangs by its tip from the edge of a shelf, with its weight swung in beneath.
  scale: 0.35
  fps: 30
  seconds: 2
  camera: {at: [0.3, -1.9, 0.6], look: [0, 0, 0.45], posed: false}
  bodies:
    shelf: {fixed: true, at: [-0.4, 0], parts: [{size: [0.8, 0.4, 0.04], at: [0, 0, 0.68]}, {size: [0.08, 0.4, 0.66], at: [-0.36, 0, 0.33]}]}
    hook: {at: [-0.02, 0, 0.52], friction: 0.9, parts: [{size: [0.28, 0.1, 0.04], at: [0.02, 0, 0.72]}, {size: [0.04, 0.1, 0.36], at: [0.14, 0, 0.52]}, {size: [0.18, 0.1, 0.04], at: [0.07, 0, 0.32]}, {size: [0.18, 0.16, 0.16], at: [-0.11, 0, 0.38]}]}
teeters_and_recovers:
  why: A tall crate is tipped nearly to its balance and let go, and rocks back upright.
  scale: 6
  fps: 12
  seconds: 2.6
  camera: {at: [-0.4, -2, 0.7], look: [0, 0, 0.35]}
  sensor: {rgb: false}
  bodies:
    crate: {size: [0.26, 0.3, 0.65], turn: [0, 19, 0], at: [0, 0], friction: 0.9}
    hand: {shape: pole, holds: crate, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.5]}}
cover_under_a_cover:
  why: A cover lifts off a smaller cover that was never seen, and that one off a cone.
  scale: 0.4
  fps: 20
  seconds: 4
  camera: {at: [0, -2.1, 0.75], look: [0, 0, 0.35], posed: false}
  bodies:
    cone: {shape: cone, size: 0.15, at: [0, 0]}
    small: {shape: cup, size: [0.26, 0.22], turn: [180, 0, 0], at: [0, 0]}
    large: {shape: cup, size: [0.38, 0.3], turn: [180, 0, 0], at: [0, 0]}
    one: {shape: pole, holds: large, moves: [{during: [0.3, 0.9], by: [0, 0, 0.35]}, {during: [0.9, 1.5], by: [-0.6, 0, 0]}, {during: [1.5, 2], by: [0, 0, -0.348]}]}
    two: {shape: pole, at: [0.5, 0, 0.8], moves: [{during: [1.6, 2.5], grip: small}, {during: [2.6, 3.4], by: [0, 0, 0.35]}]}
rides_off_in_a_wagon:
  why: A block drops behind a screen into a passing wagon, so the screen falls on bare floor.
  scale: 2.5
  fps: 15
  seconds: 3.8
  camera: {at: [0, -2.4, 0.85], look: [0, 0, 0.35], size: [400, 280]}
  bodies:
    wagon: {shape: bin, size: [0.5, 0.34, 0.26], at: [-0.85, 0, 0.132], rod: left, moves: {during: [0.1, 2.9], by: [1.7, 0, 0]}}
    screen: {shape: screen, size: [0.7, 0.45], at: [0, -0.3], moves: {during: [2.9, 3.5], turn: 90, hinge: bottom}}
    block: {size: 0.14, at: [0, 0, 0.62]}
    hand: {shape: pole, holds: block, moves: {during: [1.2, 1.7], release: true, by: [0, 0, 0.6]}}
knocked_over_while_unwatched:
  why: The camera turns from a ball that rolls at a skittle, and turns back to find the skittle down.
  scale: 1.6
  fps: 15
  seconds: 3.4
  camera: {at: [0, -2.2, 0.9], moves: [{during: [0.4, 0.9], look: [2.5, -0.8, 0.3]}, {during: [2, 2.7], look: [0.2, 0, 0.25]}]}
  backdrop: 1.3
  bodies:
    skittle: {size: [0.09, 0.14, 0.45], at: [0.1, 0], density: 200}
    ball: {shape: sphere, size: 0.3, at: [-0.95, 0], velocity: [0.95, 0, 0], drag: 0.025}
weighted_wheel:
  why: A wheel with a weight on its rim is let go, and rolls to and fro on a level floor.
  scale: 0.8
  fps: 25
  seconds: 3.2
  camera: {at: [0.2, -1.8, 0.5], posed: false}
  bodies:
    wheel: {at: [-0.5, 0], friction: 1, parts: [{shape: cylinder, size: [0.44, 0.2], turn: [90, 0, 0]}, {shape: cylinder, size: [0.18, 0.36], turn: [90, 0, 0], at: [0.1, 0, 0.07], colour: black}]}
    hand: {shape: pole, holds: wheel, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.6]}}
back_from_beyond_the_frame:
  why: A ball rolls out of the picture and comes back, and the camera then pans to the wall that turned it.
  scale: 5
  fps: 10
  seconds: 3.8
  camera: {at: [0, -2, 0.8], fov: 42, moves: {during: [2.6, 3.5], look: [0.6, 0, 0.25]}}
  bodies:
    wall: {size: [0.1, 0.7, 0.35], at: [1.25, 0], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-0.5, 0], velocity: [1.1, 0, 0], bounce: 0.85, friction: 0.03}
flicked_up_by_a_bat:
  why: A bat flicks a ball that lay on it into the air, higher than the bat ever goes.
  scale: 2
  fps: 40
  seconds: 2.2
  camera: {at: [0.3, -2.3, 0.7], look: [0, 0, 0.5], posed: false}
  bodies:
    bat: {size: [0.45, 0.35, 0.04], at: [0, 0, 0.2], rod: right, moves: [{during: [0.5, 0.68], by: [0, 0, 0.28]}, {during: [0.75, 1.3], by: [0, 0, -0.25]}]}
    ball: {shape: sphere, on: bat, bounce: 0.5}
ladder_slips:
  why: A leaning plank slips, so that its foot runs out ever faster and shoves a can along.
  scale: 3.5
  fps: 20
  seconds: 2.2
  camera: {at: [0.5, -2.2, 0.7], look: [0, 0, 0.3]}
  bodies:
    wall: {size: [0.1, 0.6, 1], at: [-0.65, 0], fixed: true}
    plank: {size: [0.04, 0.25, 0.9], turn: [0, -16, 0], at: [-0.456, 0], friction: 0.1}
    can: {shape: cylinder, size: [0.18, 0.12], at: [0.2, 0], friction: 0.25, density: 200}
triplets_cross_behind_posts:
  why: Three like balls in three lanes cross behind two posts, at few frames a second.
  scale: 1
  fps: 8
  seconds: 3.4
  camera: {at: [0, -2.3, 0.55], size: [400, 240], posed: false}
  bodies:
    left: {size: [0.26, 0.08, 0.6], at: [-0.3, -0.4], fixed: true}
    right: {like: left, at: [0.3, -0.4]}
    a: {shape: sphere, colour: white, at: [-1.1, -0.15], velocity: [0.65, 0, 0]}
    b: {like: a, at: [1.1, 0.08], velocity: [-0.55, 0, 0]}
    c: {like: a, at: [-0.75, 0.3], velocity: [0.4, 0, 0]}
camera_on_its_side:
  why: The camera lies on its side, so that a can that rolls off a step falls across the picture.
  scale: 0.9
  fps: 30
  seconds: 2.4
  camera: {at: [0.3, -2.4, 0.8], look: [0, 0, 0.3], roll: 90, size: [320, 320]}
  bodies:
    step: {size: [0.7, 0.5, 0.5], at: [-0.55, 0], fixed: true}
    can: {shape: cylinder, size: [0.18, 0.24], turn: [90, 0, 0], at: [-0.75, 0, 0.59], velocity: [0.55, 0, 0], spin: [0, 350, 0], bounce: 0.3}
shiny_can_on_a_shaky_feed:
  why: A can that often gives no depth is set on a box, among late frames and ragged masks.
  scale: 1.3
  fps: 20
  seconds: 3.4
  camera: {at: [0.5, -1.9, 0.9], look: [0, 0, 0.3], shake: 1}
  sensor: {noise: 0.003, flying: 0.5, bleed: 2, jitter: 0.25, pose_noise: 0.1, floor_mask: true, faults: [{do: no_depth, body: can, during: [0.3, 3.4], rate: 0.3}, {do: miss, body: box, during: [1.9, 2.3]}, {do: drop, during: [0.8, 1.4], rate: 0.5}]}
  bodies:
    box: {size: [0.36, 0.25], at: [0.3, 0]}
    can: {shape: cylinder, size: [0.18, 0.22], at: [-0.5, 0]}
    hand: {shape: pole, holds: can, moves: [{during: [0.2, 0.8], by: [0, 0, 0.38]}, {during: [0.8, 1.6], by: [0.8, 0, 0]}, {during: [1.6, 2.1], by: [0, 0, -0.129]}, {during: [2.3, 2.9], release: true, by: [0, 0, 0.5]}]}
