# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

sweeper_leaves_it_standing:
  why: A wide blade sweeps right through a can, which does not stir.
  scale: 0.5
  fps: 25
  camera: {at: [0.5, -1.7, 1.3], look: [0, 0, 0.1], posed: false}
  bodies:
    can: {shape: cylinder, size: [0.2, 0.3], at: [0, 0]}
    blade: {size: [0.08, 0.6, 0.2], at: [-0.7, 0, 0.105], moves: {during: [0.4, 2.6], by: [1.3, 0, 0]}}
  trick: {do: pass_through, body: can, through: blade}
  expect: collision
pendulum_through_a_post:
  why: A ball on a cord swings through a post.
  scale: 2.5
  fps: 24
  seconds: 2.4
  camera: {at: [0.3, -2.1, 0.9], size: [384, 288]}
  bodies:
    post: {size: [0.22, 0.3, 0.42], at: [0, 0], fixed: true}
    ball: {shape: sphere, size: 0.18, at: [-0.7, 0, 0.41], hangs: [0, 0, 1.8], bounce: 0.5}
  trick: {do: pass_through, body: ball, through: post}
  expect: collision
falls_out_of_the_bucket:
  why: A ball is dropped into a raised bucket, whose bottom was seen, and falls out underneath.
  scale: 1.3
  fps: 40
  seconds: 2.2
  camera: {at: [0, -1.5, 2], look: [0, 0, 0.4], size: [320, 320], posed: false}
  bodies:
    bucket: {shape: cup, size: [0.45, 0.16], at: [0, 0, 0.55]}
    arm: {shape: pole, rod: left, holds: bucket}
    ball: {shape: sphere, at: [0, 0.05, 1]}
    hand: {shape: pole, rod: right, holds: ball, moves: {during: [0.7, 1.2], release: true, by: [0.6, 0, 0]}}
  trick: {do: pass_through, body: ball, through: bucket}
  expect: collision
out_through_the_side_of_the_pen:
  why: A ball rolls out of a closed pen.
  scale: 4
  fps: 12
  seconds: 2.8
  camera: {at: [0, -1.2, 2.2], look: [0, 0, 0]}
  bodies:
    pen: {shape: bin, size: [1.1, 0.8, 0.2], wall: 0.03, at: [-0.35, 0], fixed: true}
    ball: {shape: sphere, inside: pen, at: [-0.7, -0.05], velocity: [0.65, 0.05, 0], bounce: 0.6}
  trick: [{do: pass_through, body: ball, through: pen, time: 1.15}]
  expect: collision
blocked_tunnel:
  why: A block is seen to be covered by a tunnel that it fills, and a ball rolls right through.
  scale: 0.35
  fps: 30
  seconds: 3.8
  camera: {at: [0, -2.3, 0.8], size: [400, 260], posed: false}
  bodies:
    block: {size: [0.2, 0.26, 0.24], at: [0, 0], density: 5000}
    tunnel: {shape: tunnel, size: [0.7, 0.36, 0.3], at: [0, 0, 0.7], moves: {during: [0.4, 1.2], by: [0, 0, -0.55]}}
    ball: {shape: sphere, at: [1.75, 0], velocity: [-0.75, 0, 0], bounce: 0.6}
  trick: {do: pass_through, body: ball, through: block}
  expect: collision
two_in_the_room_of_one:
  why: A second block is lowered into a box that the first already fills.
  scale: 0.3
  fps: 25
  seconds: 4.6
  camera: {at: [0, -2.2, 0.9], look: [0, 0, 0.4]}
  bodies:
    box: {shape: bin, size: [0.32, 0.3], at: [0, 0]}
    first: {size: 0.24, at: [0, 0, 0.65]}
    second: {size: 0.24, at: [0.65, 0, 0.65]}
    one: {shape: pole, holds: first, moves: [{during: [0.2, 1.1], by: [0, 0, -0.503]}, {during: [1.2, 1.8], release: true, by: [-0.1, 0, 1.2]}]}
    two: {shape: pole, holds: second, moves: [{during: [1.8, 2.4], by: [-0.65, 0, 0]}, {during: [2.4, 3.4], by: [0, 0, -0.503]}, {during: [3.5, 4.2], release: true, by: [0, 0, 0.9]}]}
  trick: {do: pass_through, body: second, through: first}
  twin: {two: {moves: [{during: [1.8, 2.4], by: [-0.65, 0, 0]}, {during: [2.4, 3.4], by: [0, 0, -0.263]}, {during: [3.5, 4.2], release: true, by: [0, 0, 0.9]}]}}
  expect: collision
flat_mat_over_a_toy:
  why: A flat mat is laid over a toy and lies flat on the floor.
  scale: 0.6
  fps: 20
  seconds: 3.2
  camera: {at: [0, -1.7, 1.5], look: [0, 0, 0.2], posed: false}
  bodies:
    toy: {shape: cylinder, size: [0.2, 0.18], at: [0, 0]}
    mat: {size: [0.7, 0.7, 0.02], at: [0.9, 0, 0.3], rod: right, moves: [{during: [0.4, 1.4], by: [-0.9, -0.1, 0]}, {during: [1.5, 2.5], by: [0, 0, -0.289]}]}
  trick: {do: vanish, body: toy, time: 1.5}
  twin: {mat: {moves: [{during: [0.4, 1.4], by: [-0.9, -0.1, 0]}, {during: [1.5, 2.5], by: [0, 0, -0.109]}]}}
  expect: permanence or collision
tall_thing_behind_a_low_wall:
  why: A tall post slides behind a wall of half its height and does not show above it.
  scale: 3
  fps: 12
  seconds: 3.2
  camera: {at: [0, -2.4, 0.3], look: [0, 0, 0.25], size: [400, 220]}
  bodies:
    post: {size: [0.16, 0.5], at: [-1.05, 0], velocity: [0.65, 0, 0], friction: 0}
    wall: {size: [0.9, 0.04, 0.25], at: [0, -0.25], fixed: true}
  trick: {do: swap, body: post, time: 1, seconds: 1.25, into: {size: [0.16, 0.18]}}
  twin: {wall: {size: [0.9, 0.04, 0.6]}}
  expect: constancy
rabbit_from_a_hat:
  why: A hat is seen to be empty, is turned over, and a ball falls out.
  scale: 0.4
  fps: 40
  seconds: 3.8
  camera: {at: [0, -2, 0.55], look: [0, 0, 0.4]}
  bodies:
    hat: {shape: cup, size: [0.34, 0.3], turn: [90, 0, 0], at: [0, 0, 0.55]}
    ball: {shape: sphere, size: 0.15, at: [0, 0, 0.505]}
    hand: {shape: pole, rod: left, holds: hat, moves: [{during: [0.7, 1.5], turn: -90}, {during: [2, 3], turn: -150}]}
  trick: [{do: appear, body: ball, time: 1.7}, {do: teleport, body: ball, time: 1.69, to: [0, 0, 0.505]}]
  twin: {hat: {turn: [0, 0, 0]}, hand: {moves: {during: [2, 3], turn: -150}}}
  expect: permanence
one_plus_one_is_three:
  why: Two balls roll to rest behind a screen that rose over bare floor, and it falls on three.
  scale: 1.6
  fps: 15
  seconds: 4.4
  camera: {at: [0, -2.5, 0.8], size: [400, 260], posed: false}
  bodies:
    a: {shape: sphere, colour: tomato, at: [-1.5, 0], velocity: [1, 0, 0], drag: 0.042}
    b: {like: a, at: [1.5, 0], velocity: [-1, 0, 0]}
    c: {like: a, at: [0, 0], velocity: [0, 0, 0]}
    screen: {shape: screen, size: [0.9, 0.4], turn: [90, 0, 0], at: [0, -0.5], moves: [{during: [0.3, 0.8], turn: -90, hinge: bottom}, {during: [2.9, 3.6], turn: 90, hinge: bottom}]}
  trick: {do: appear, body: c, time: 2}
  twin: {c: none}
  expect: permanence
gone_behind_a_passing_cart:
  why: A large box slides past in front of a cone, and the cone is gone.
  scale: 7
  fps: 8
  camera: {at: [0, -2.2, 0.55], fov: 60}
  backdrop: 1.4
  bodies:
    cone: {shape: cone, size: 0.22, at: [0, 0.3]}
    cart: {size: [0.5, 0.25, 0.42], at: [-1.1, -0.2], velocity: [0.75, 0, 0], friction: 0}
  trick: {do: vanish, body: cone, time: 1.47}
  expect: permanence
falls_behind_and_is_gone:
  why: A block falls behind a screen, and the camera walks round to find nothing.
  scale: 2
  fps: 20
  seconds: 4
  camera: {at: [0, -2, 0.7], moves: {during: [1.3, 3.4], at: [1.5, 1.2, 1.2]}}
  bodies:
    block: {size: 0.18, at: [0, 0, 0.75]}
    hand: {shape: pole, holds: block, moves: {during: [0.5, 1.1], release: true, by: [0, 0, 0.8]}}
    screen: {shape: screen, at: [0, -0.3]}
  trick: {do: vanish, body: block, time: 1.2}
  expect: permanence
new_on_the_table:
  why: While the camera swings aside, a box comes to be on a bare table at the side of the picture.
  scale: 2
  fps: 15
  seconds: 3.2
  camera: {at: [0, -1.8, 1.2], look: [0, 0, 0.3], moves: [{during: [0.7, 1.3], look: [1.05, 0, 0.3]}, {during: [1.5, 2.1], look: [0, 0, 0.3]}]}
  bodies:
    table: {shape: table, size: [1.2, 0.6, 0.35]}
    box: {size: 0.2, on: table, at: [0.3, 0]}
  trick: {do: appear, body: box, time: 1.4}
  expect: permanence
vanishes_from_the_hand:
  why: A ball that is being carried ceases to be.
  scale: 0.15
  fps: 50
  seconds: 2.6
  camera: {at: [-0.6, -1.8, 0.7], roll: 12}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.6, 0, 0.3]}
    hand: {shape: pole, holds: ball, moves: {during: [0.2, 2.4], by: [1.2, 0, 0.2]}}
  trick: {do: vanish, body: ball, time: 1.3}
  expect: permanence
wrong_tunnel:
  why: A ball goes into the near tunnel and comes out of the far one.
  scale: 0.45
  fps: 30
  camera: {at: [0, -1.6, 1.7], look: [0, 0.1, 0], size: [400, 300], posed: false}
  bodies:
    near: {shape: tunnel, size: [0.6, 0.3, 0.24], at: [0, -0.25]}
    far: {like: near, at: [0, 0.45]}
    ball: {shape: sphere, size: 0.15, at: [-0.95, -0.25], velocity: [0.65, 0, 0]}
  trick: {do: teleport, body: ball, time: 1.46, by: [0, 0.7, 0]}
  expect: continuity
order_changes_in_a_tube:
  why: Two balls go into a tube too narrow to pass in, and come out in the other order.
  scale: 0.25
  fps: 40
  seconds: 3.6
  camera: {at: [0, -2.4, 0.8], size: [420, 240]}
  bodies:
    tube: {shape: tunnel, size: [0.9, 0.23, 0.21]}
    red: {shape: sphere, colour: red, at: [-0.75, 0], velocity: [0.6, 0, 0]}
    blue: {like: red, colour: blue, at: [-1.1, 0]}
  trick: [{do: teleport, body: red, time: 1.54, by: [-0.35, 0, 0]}, {do: teleport, body: blue, time: 1.54, by: [0.35, 0, 0]}]
  expect: continuity or constancy or collision
up_on_the_shelf:
  why: A box on the floor is screened, and is then on the shelf above.
  scale: 3.5
  fps: 10
  seconds: 3.4
  camera: {at: [0, -2.5, 0.6], look: [0, 0, 0.35], posed: false}
  bodies:
    shelf: {shape: table, size: [0.6, 0.35, 0.36]}
    box: {size: 0.18, at: [0, 0]}
    screen: {shape: screen, size: [0.75, 0.68], at: [0.95, -0.3], rod: right, moves: [{during: [0.4, 1.2], by: [-0.95, 0, 0]}, {during: [1.8, 2.6], by: [0.95, 0, 0]}]}
  trick: {do: teleport, body: box, time: 1.5, by: [0, 0, 0.36]}
  expect: continuity
comes_out_where_it_went_in_again:
  why: A ball goes behind a screen seen to have nothing behind it, and comes back out.
  fps: 24
  seconds: 3.4
  camera: {at: [0, -2.3, 1], size: [400, 300]}
  bodies:
    ball: {shape: sphere, at: [1.5, 0], velocity: [-0.85, 0, 0]}
    screen: {shape: screen, size: [0.55, 0.45], at: [0, -0.3, 0.85], moves: [{during: [0.3, 1], by: [0, 0, -0.62]}, {during: [2.4, 3], by: [0, 0, 0.62]}]}
  trick: {do: boost, body: ball, time: 1.77, factor: -1}
  expect: collision or continuity
taller_under_the_cover:
  why: A squat can is covered, and is twice as tall when the cover lifts.
  scale: 0.3
  fps: 30
  seconds: 3.4
  camera: {at: [0.7, -1.9, 0.7], look: [0, 0, 0.4], posed: false}
  bodies:
    can: {shape: cylinder, size: [0.18, 0.14], at: [0, 0]}
    cover: {shape: bin, size: [0.34, 0.38], turn: [180, 0, 0], at: [0, 0, 0.7]}
    hand: {shape: pole, holds: cover, moves: [{during: [0.4, 1.2], by: [0, 0, -0.508]}, {during: [1.8, 2.6], by: [0, 0, 0.508]}]}
  trick: {do: swap, body: can, time: 1.5, into: {size: [0.18, 0.3]}}
  expect: constancy
toy_loses_a_limb:
  why: A T goes behind a screen, and a plain post is there when it lifts.
  scale: 0.8
  fps: 15
  camera: {at: [0, -4, 0.9], fov: 25, size: [320, 240]}
  bodies:
    toy: {at: [0, 0], parts: [{size: [0.12, 0.12, 0.24], at: [0, 0, 0.12]}, {size: [0.4, 0.12, 0.1], at: [0, 0, 0.29]}]}
    screen: {shape: screen, size: [0.6, 0.48], at: [0, -0.25, 0.8], moves: [{during: [0.4, 1.1], by: [0, 0, -0.56]}, {during: [1.6, 2.3], by: [0, 0, 0.56]}]}
  trick: {do: swap, body: toy, time: 1.35, into: {shape: box, size: [0.12, 0.12, 0.34]}}
  expect: constancy
repainted_behind_a_pillar:
  why: As the camera walks by, a yellow ball passes behind a pillar and is blue.
  scale: 6
  fps: 8
  seconds: 3.6
  camera: {at: [1.2, -2, 0.9], look: [0, 0, 0.2], shake: 0.5, moves: {during: [0.3, 3.3], at: [-1.2, -2, 0.9]}}
  bodies:
    ball: {shape: sphere, size: 0.22, colour: yellow, at: [0, 0.3]}
    pillar: {size: [0.3, 1.8], at: [0, -0.6], fixed: true}
  trick: {do: swap, body: ball, time: 1.8, into: {colour: blue}}
  expect: constancy
stops_half_way_down:
  why: A falling block stops in mid-air, waits, and falls on.
  scale: 3
  fps: 30
  seconds: 2.4
  camera: {at: [0, -2.5, 0.6], look: [0, 0, 0.5], posed: false}
  bodies:
    block: {at: [0, 0, 1]}
    hand: {shape: pole, holds: block, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.4]}}
  trick: {do: pause, body: block, time: 0.8, seconds: 0.8}
  expect: gravity or collision
rolls_over_a_gap:
  why: A slow ball rolls from one table to another across a wide gap.
  scale: 0.7
  fps: 30
  camera: {at: [0, -2.2, 0.9], size: [400, 260]}
  bodies:
    left: {size: [0.8, 0.4, 0.35], at: [-0.75, 0], fixed: true}
    right: {like: left, at: [0.75, 0]}
    ball: {shape: sphere, on: left, at: [-0.95, 0], velocity: [0.6, 0, 0]}
  trick: {do: gravity, body: ball, factor: 0, time: 0.9, seconds: 1.4}
  expect: gravity
leaning_tower:
  why: A block is set on a stack so far out that the stack must fall, and it stands.
  scale: 0.3
  fps: 30
  seconds: 3.2
  camera: {at: [0, -1.9, 0.5], look: [0, 0, 0.35], posed: false}
  bodies:
    base: {size: 0.24, at: [-0.2, 0]}
    plank: {size: [0.5, 0.2, 0.05], on: base, at: [-0.12, 0]}
    load: {size: 0.2, at: [0.06, 0, 0.7]}
    hand: {shape: pole, holds: load, moves: [{during: [0.2, 1.1], by: [0, 0, -0.309]}, {during: [1.3, 1.9], release: true, by: [0, 0, 0.5]}]}
  trick: [{do: hover, body: plank, time: 1.2}, {do: hover, body: load, time: 1.3}]
  expect: gravity
tilted_on_its_edge:
  why: A box is let go while tilted on one edge, far from balance, and stays so.
  scale: 2
  fps: 15
  camera: {at: [0.2, -1.7, 0.5], fov: 50}
  bodies:
    box: {size: [0.5, 0.2, 0.16], turn: [0, -30, 0], at: [0, 0]}
    hand: {shape: pole, holds: box, moves: {during: [0.8, 1.5], release: true, by: [0, 0, 0.7]}}
  trick: {do: hover, body: box, time: 0.8}
  expect: gravity
falls_sideways:
  why: A ball is let go and curves away to one side as it falls.
  scale: 5
  fps: 20
  seconds: 1.8
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.5], posed: false}
  bodies:
    ball: {shape: sphere, at: [-0.5, 0, 1]}
    hand: {shape: pole, holds: ball, moves: {during: [0.5, 1], release: true, by: [0, 0, 0.4]}}
  trick: [{do: push, body: ball, time: 0.65, velocity: [0.8, 0, 0]}, {do: push, body: ball, time: 0.72, velocity: [0.8, 0, 0]}, {do: push, body: ball, time: 0.79, velocity: [0.8, 0, 0]}]
  expect: collision or gravity
falls_too_fast:
  why: A ball is tossed, and comes down at four times the rate of gravity.
  scale: 10
  fps: 25
  seconds: 1.2
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.5]}
  bodies:
    ball: {shape: sphere, at: [-0.6, 0, 0.15], velocity: [0.9, 0, 4]}
  trick: {do: gravity, body: ball, factor: 4, time: 0.4}
  expect: gravity
moves_before_the_hand_arrives:
  why: A box slides away while the rod is still far from it.
  scale: 0.4
  fps: 30
  seconds: 2.6
  camera: {at: [0, -1.5, 1.5], look: [0, 0, 0], posed: false}
  bodies:
    box: {at: [-0.1, 0], friction: 0.08}
    rod: {shape: pole, rod: left, at: [-1, 0, 0.08], moves: {during: [0.4, 1.4], by: [0.45, 0, 0]}}
  trick: {do: push, body: box, time: 1, velocity: [0.95, 0, 0]}
  twin: {rod: {moves: {during: [0.4, 1.4], by: [1.1, 0, 0]}}}
  expect: collision
hops_by_itself:
  why: A block that has lain still jumps into the air.
  scale: 1.5
  fps: 30
  seconds: 2.4
  camera: {at: [-1, -1.8, 0.7], shake: 0.6}
  bodies:
    block: {at: [0, 0]}
    can: {shape: cylinder, at: [0.5, 0.1]}
  trick: {do: push, body: block, time: 1.1, velocity: [0, 0, 2.8]}
  expect: collision or gravity
climbs_higher_than_it_began:
  why: A ball rolls down one slope and up another, to twice the height that it came from.
  scale: 0.8
  fps: 30
  seconds: 2.8
  camera: {at: [0, -2.6, 0.8], size: [420, 260], posed: false}
  bodies:
    down: {shape: ramp, size: [1.2, 0.4, 0.4], at: [-0.7, 0]}
    up: {like: down, turn: [0, 0, 180], at: [0.7, 0]}
    ball: {shape: sphere, on: down, at: [-0.55, 0]}
  trick: {do: boost, body: ball, touching: up, factor: 1.75}
  expect: collision or gravity

down_the_stairs:
  why: A ball hops down a flight of stairs.
  scale: 2
  fps: 25
  camera: {at: [0.4, -2.3, 0.9], posed: false}
  bodies:
    top: {size: [0.5, 0.5, 0.45], at: [-0.8, 0], fixed: true}
    middle: {size: [0.35, 0.5, 0.3], at: [-0.375, 0], fixed: true}
    low: {size: [0.35, 0.5, 0.15], at: [-0.025, 0], fixed: true}
    ball: {shape: sphere, on: top, at: [-0.9, 0], velocity: [0.65, 0, 0], bounce: 0.55}
ski_jump:
  why: A ball rolls up a ramp and flies off its end.
  fps: 40
  seconds: 1.6
  camera: {at: [0, -2.5, 0.6]}
  bodies:
    ramp: {shape: ramp, size: [0.7, 0.4, 0.22], turn: [0, 0, 180], at: [-0.4, 0]}
    ball: {shape: sphere, at: [-2, 0], velocity: [2.8, 0, 0]}
bank_shots:
  why: Three balls rebound from the cushions and from each other.
  scale: 0.4
  fps: 40
  camera: {at: [0, -0.7, 2.3], look: [0, 0, 0], size: [400, 280]}
  bodies:
    table: {shape: bin, size: [1.9, 1.1, 0.14], wall: 0.03, fixed: true}
    a: {shape: sphere, size: 0.14, inside: table, at: [-0.6, -0.2], velocity: [1.6, 0.5, 0], bounce: 0.85, friction: 0.1}
    b: {like: a, at: [0.2, 0.1], velocity: [0, 0, 0]}
    c: {like: b, at: [0.55, -0.2]}
light_ball_off_a_heavy_one:
  why: A small ball rebounds from a large one, which hardly moves.
  scale: 3
  fps: 15
  camera: {posed: false}
  bodies:
    small: {shape: sphere, size: 0.13, at: [-0.9, 0], velocity: [1, 0, 0], bounce: 0.85, friction: 0.02}
    large: {shape: cylinder, size: [0.4, 0.3], at: [0.3, 0], density: 4000}
batted:
  why: A paddle strikes a ball, which leaves faster than the paddle ever moves.
  fps: 40
  seconds: 2
  bodies:
    ball: {shape: sphere, at: [-0.35, 0], bounce: 0.9, friction: 0.05}
    paddle: {size: [0.04, 0.3, 0.25], at: [-0.85, 0, 0.13], moves: {during: [0.5, 1.2], by: [0.65, 0, 0]}}
off_the_end_of_the_belt:
  why: Boxes ride off the end of a belt into a bin, and are not seen again.
  scale: 1.5
  fps: 20
  seconds: 4.5
  camera: {at: [0, -2.3, 0.8], look: [0, 0, 0.35], posed: false}
  bodies:
    belt: {size: [2.4, 0.35, 0.06], at: [-1.1, 0, 0.5], moves: {during: [0, 4.5], belt: [0.45, 0, 0], ease: false}}
    bin: {shape: bin, size: [0.6, 0.5, 0.4], at: [0.38, 0], fixed: true}
    a: {size: 0.14, colour: peru, on: belt, at: [-0.3, 0]}
    b: {like: a, at: [-0.8, 0]}
    c: {like: a, at: [-1.3, 0]}
trapdoor:
  why: A flap swings down and drops the box that lay on it.
  scale: 0.6
  fps: 40
  seconds: 2.4
  bodies:
    post: {size: [0.1, 0.4, 0.62], at: [-0.33, 0], fixed: true}
    flap: {size: [0.5, 0.36, 0.02], at: [0, 0, 0.6], moves: {during: [0.8, 1.3], turn: 85, axis: y, hinge: left}}
    box: {on: flap, at: [0.08, 0]}
handed_over:
  why: One hand passes a can to another in mid-air.
  scale: 0.5
  fps: 20
  seconds: 3.6
  camera: {at: [0.3, -2, 0.7], posed: false}
  bodies:
    can: {shape: cylinder, size: [0.16, 0.24], at: [-0.6, 0, 0.3]}
    left: {shape: pole, rod: left, holds: can, moves: [{during: [0.2, 1], by: [0.6, 0, 0.2]}, {during: [1.9, 2.6], release: true, by: [-0.7, 0, 0]}]}
    right: {shape: pole, rod: right, at: [0.8, 0, 0.5], moves: [{during: [1.1, 1.8], grip: can}, {during: [2.2, 3.2], by: [0.5, 0, -0.2]}]}
tossed_by_a_hand:
  why: A hand lets go of a block while moving, and the block flies on upwards.
  fps: 40
  seconds: 2
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.45]}
  bodies:
    block: {at: [-0.9, 0, 0.15]}
    hand: {shape: pole, rod: left, holds: block, moves: [{during: [0.5, 0.65], by: [0.24, 0, 0.39], ease: false}, {during: [0.65, 1.3], release: true, by: [-0.4, 0, 0]}]}
carried_on_a_carried_tray:
  why: A stack rides on a tray that a hand holds.
  scale: 0.4
  fps: 25
  seconds: 3.4
  camera: {posed: false}
  bodies:
    tray: {size: [0.55, 0.35, 0.03], at: [0.5, 0, 0.2]}
    low: {size: 0.18, on: tray, friction: 0.9}
    high: {shape: cone, size: 0.16, on: low, friction: 0.9}
    hand: {shape: pole, rod: right, holds: tray, moves: [{during: [0.3, 1.8], by: [-0.9, 0, 0.25]}, {during: [1.9, 3.2], by: [0.3, -0.3, -0.2]}]}
ball_between_two_blocks:
  why: A ball rests in the gap between two blocks, with nothing under its middle.
  seconds: 2
  scale: 6
  fps: 6
  bodies:
    left: {size: 0.3, at: [-0.26, 0], density: 3000}
    right: {like: left, at: [0.26, 0]}
    ball: {shape: sphere, size: 0.34, at: [0, 0, 0.43]}
ring_on_a_peg:
  why: A frame hangs on a peg, with its weight below what bears it.
  seconds: 2
  scale: 0.3
  camera: {at: [0.6, -1.9, 0.7], look: [0, 0, 0.4], posed: false}
  backdrop: 0.3
  bodies:
    peg: {shape: cylinder, size: [0.05, 0.5], turn: [90, 0, 0], at: [0, 0.05, 0.6], fixed: true}
    frame: {at: [0, 0, 0.475], parts: [{size: [0.4, 0.05, 0.05], at: [0, 0, 0.175]}, {size: [0.4, 0.05, 0.05], at: [0, 0, -0.175]}, {size: [0.05, 0.05, 0.3], at: [-0.175, 0, 0]}, {size: [0.05, 0.05, 0.3], at: [0.175, 0, 0]}]}
hidden_support:
  why: A board seems to float, but rests on a block that a screen hides.
  seconds: 3
  scale: 2
  fps: 12
  camera: {at: [0, -2.2, 0.45]}
  bodies:
    block: {size: [0.22, 0.4], at: [0, 0]}
    board: {size: [1, 0.22, 0.06], on: block}
    screen: {shape: screen, size: [0.4, 0.55], at: [0, -0.3], moves: {during: [1.6, 2.4], turn: 90, hinge: bottom}}
slow_to_topple:
  why: A post that is all but balanced leans for a while before it falls.
  scale: 8
  fps: 12
  seconds: 2.4
  camera: {posed: false}
  bodies:
    post: {size: [0.12, 0.12, 0.7], turn: [0, 10.3, 0], at: [-0.2, 0], friction: 0.9}
spinning_top:
  why: A spinning disc stands on its rim and drifts.
  scale: 0.15
  fps: 100
  seconds: 2.5
  bodies:
    disc: {shape: sphere, size: [0.34, 0.08, 0.34], turn: [6, 0, 0], at: [0, 0], spin: [0, 0, 1100], friction: 0.6}
overtakes_unseen:
  why: A fast ball overtakes a slow one behind a screen, so they come out in the other order.
  scale: 0.7
  fps: 30
  seconds: 3.4
  camera: {posed: false}
  bodies:
    slow: {shape: sphere, at: [-0.7, -0.08], velocity: [0.45, 0, 0]}
    fast: {shape: sphere, at: [-1.6, 0.15], velocity: [1.05, 0, 0]}
    screen: {shape: screen, size: [0.75, 0.42], at: [0, -0.3]}
rolls_away_in_the_shadow:
  why: A ball rolls off into the distance behind a screen, which lifts to show it far away.
  seconds: 4
  scale: 2
  fps: 12
  camera: {at: [0, -2, 0.45], size: [400, 300]}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.7, -0.1], velocity: [0.35, 0.6, 0]}
    screen: {shape: screen, size: [0.6, 0.5], at: [0, -0.4], moves: {during: [2.6, 3.3], by: [0, 0, 0.7]}}
rolled_on_while_unwatched:
  why: A ball that was rolling has moved far when the camera looks back.
  scale: 3
  fps: 12
  seconds: 3.6
  camera: {moves: [{during: [0.6, 1.3], look: [0, 0, 2]}, {during: [2, 2.7], look: [0, 0, 0.25]}]}
  backdrop: 1.6
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.85, 0], velocity: [0.75, 0, 0], drag: 0.02}
    crate: {size: 0.25, at: [0, 0.5]}
heap_of_like_parts:
  why: Six like cubes fall in a heap.
  scale: 0.2
  fps: 60
  seconds: 2
  camera: {at: [0, -1.8, 1.1], size: [400, 300], posed: false}
  bodies:
    a: {colour: silver, at: [0, 0, 0.3], turn: [20, 30, 0], bounce: 0.2}
    b: {like: a, at: [0.08, 0.05, 0.6], turn: [50, 0, 20]}
    c: {like: a, at: [-0.1, -0.03, 0.9], turn: [0, 40, 70]}
    d: {like: a, at: [0.02, 0.02, 1.3]}
    e: {like: a, at: [0.25, -0.1, 1.7]}
    f: {like: a, at: [-0.2, 0.1, 2.2]}
hand_held_and_blinking:
  why: A swaying camera with noisy poses loses frames and depth while a ball rolls by a box.
  scale: 0.6
  fps: 30
  camera: {shake: 2, at: [0.5, -1.8, 1]}
  sensor: {noise: 0.002, pose_noise: 0.1, jitter: 0.3, bleed: -1, faults: [{do: blackout, during: [0.9, 1.1]}, {do: drop, during: [1.8, 2.1]}, {do: no_depth, body: box, during: [2.3, 2.6]}]}
  bodies:
    box: {size: 0.24, at: [0.1, 0.3]}
    ball: {shape: sphere, size: 0.18, at: [-0.8, -0.1], velocity: [0.5, 0, 0]}
