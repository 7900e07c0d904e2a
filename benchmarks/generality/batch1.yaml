# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

drawbridge:
  why: A screen turns flat through the place of a box, and back, and the box is still there.
  scale: 0.4
  fps: 30
  seconds: 5.5
  camera: {at: [0.25, -2, 0.7], size: [384, 288], posed: false}
  backdrop: 1.2
  bodies:
    box: {size: [0.2, 0.14, 0.28], at: [0, 0.2]}
    screen: {shape: screen, size: [0.7, 0.55], turn: [90, 0, 0], at: [0, -0.375], moves: [{during: [0.4, 2.4], turn: -180, hinge: bottom}, {during: [3, 5], turn: 180, hinge: bottom}]}
  trick: {do: vanish, body: box, time: 1.5, seconds: 2.4}
  twin: {screen: {moves: [{during: [0.4, 2.4], turn: -122, hinge: bottom}, {during: [3, 5], turn: 122, hinge: bottom}]}}
  expect: collision or permanence or continuity
ball_under_the_shelf:
  why: A ball dropped behind a screen is found under the shelf that was in its way.
  scale: 0.6
  fps: 30
  seconds: 3.6
  camera: {at: [0, -2.6, 0.95], look: [0, 0, 0.5], fov: 50}
  bodies:
    shelf: {shape: table, size: [0.9, 0.4, 0.3]}
    ball: {shape: sphere, at: [0, 0, 1]}
    hand: {shape: pole, holds: ball, moves: {during: [1.4, 2], release: true, by: [0, 0, 0.5]}}
    screen: {shape: screen, size: [0.7, 0.7], at: [-1, -0.35], rod: left, moves: [{during: [0.4, 1.2], by: [1, 0, 0]}, {during: [2.3, 3.1], by: [-1, 0, 0]}]}
  trick: {do: pass_through, body: ball, through: shelf}
  expect: collision
box_on_the_track:
  why: A ball comes down a ramp and out past a screen, though a box stands on its track.
  seconds: 4
  fps: 25
  camera: {at: [0, -3.2, 1.3], look: [-0.1, 0, 0.2], fov: 48, size: [480, 300], posed: false}
  bodies:
    ramp: {shape: ramp, size: [0.7, 0.3, 0.15], at: [-1, 0]}
    ball: {shape: sphere, on: ramp, at: [-1.2, 0]}
    hand: {shape: pole, holds: ball, moves: {during: [1.2, 1.8], release: true, by: [0, 0, 0.6]}}
    box: {size: [0.2, 0.36, 0.26], at: [0.2, 0], fixed: true}
    screen: {shape: screen, size: [0.8, 0.5], at: [0.18, -0.3, 0.9], moves: {during: [0.4, 1.1], by: [0, 0, -0.65]}}
  trick: {do: pass_through, body: ball, through: box}
  twin: {box: {at: [0.2, 0.35]}}
  expect: collision
tall_thing_misses_the_window:
  why: A tall can passes behind a screen and does not show in its window. A short one need not.
  scale: 0.3
  fps: 30
  seconds: 3.6
  camera: {at: [0, -2.4, 0.35], look: [0, 0, 0.3]}
  bodies:
    can: {shape: cylinder, size: [0.16, 0.44], at: [-1, 0], velocity: [0.55, 0, 0], friction: 0}
    screen:
      fixed: true
      at: [0, -0.25]
      parts: [{size: [1.1, 0.02, 0.25], at: [0, 0, 0.125]}, {size: [0.35, 0.02, 0.3], at: [-0.375, 0, 0.4]}, {size: [0.35, 0.02, 0.3], at: [0.375, 0, 0.4]}]
  trick: {do: vanish, body: can, time: 1.05, seconds: 1.53}
  twin: {can: {size: [0.16, 0.2]}}
  expect: continuity or permanence
one_plus_one_is_one:
  why: A doll is put behind the screen that hides another, and the screen falls on only one.
  scale: 0.35
  fps: 24
  seconds: 5
  camera: {at: [0, -2, 0.6], fov: 60, posed: false}
  backdrop: 0.7
  bodies:
    first: {shape: cone, size: [0.18, 0.24], colour: orange, at: [-0.17, 0]}
    second: {like: first, at: [0.85, 0, 0.125]}
    hand: {shape: pole, rod: right, holds: second, moves: [{during: [1.4, 2.4], by: [-0.68, 0, 0]}, {during: [2.6, 3.4], release: true, by: [1.2, 0, 0]}]}
    screen: {shape: screen, size: [0.8, 0.4], turn: [90, 0, 0], at: [0, -0.5], moves: [{during: [0.4, 1.1], turn: -90, hinge: bottom}, {during: [3.6, 4.3], turn: 90, hinge: bottom}]}
  trick: {do: vanish, body: second, time: 3.4}
  expect: permanence
two_minus_one_is_two:
  why: One of two hidden blocks is taken away, and there are still two.
  scale: 2
  fps: 15
  seconds: 5.4
  camera: {at: [-0.3, -2.1, 0.7], size: [400, 300]}
  bodies:
    first: {colour: teal, at: [-0.18, 0]}
    second: {like: first, at: [0.18, 0]}
    extra: {like: first, at: [0.18, 0]}
    hand: {shape: pole, rod: right, moves: [{during: [1.2, 1.9], grip: second}, {during: [2, 3.2], by: [1.7, 0, 0.05]}]}
    screen: {shape: screen, size: [0.85, 0.42], at: [-0.04, -0.3, 0.85], moves: [{during: [0.4, 1.1], by: [0, 0, -0.64]}, {during: [3.8, 4.5], by: [0, 0, 0.64]}]}
  trick: {do: appear, body: extra, time: 3.5}
  twin: {extra: none}
  expect: permanence
split_screens:
  why: One ball goes from screen to screen without crossing the gap, and both screens then fall.
  seconds: 4.6
  scale: 4
  fps: 10
  camera: {at: [0, -5, 1.3], fov: 27, size: [420, 240], posed: false}
  bodies:
    ball: {shape: sphere, at: [1.05, 0], velocity: [-0.7, 0, 0]}
    left: {shape: screen, size: [0.36, 0.42], at: [-0.42, -0.25], moves: {during: [3.3, 4], turn: 90, hinge: bottom}}
    right: {like: left, at: [0.42, -0.25]}
  trick: {do: vanish, body: ball, time: 0.87, seconds: 1.25}
  expect: continuity or permanence
two_kinds_one_thing:
  why: A box and a ball are each shown and put back behind a screen, which then has only the ball.
  scale: 0.25
  fps: 30
  seconds: 6
  bodies:
    box: {at: [-0.15, 0, 0.085]}
    ball: {shape: sphere, at: [0.15, 0, 0.081]}
    left: {shape: pole, rod: left, holds: box, moves: [{during: [0.2, 0.9], by: [-0.55, 0, 0]}, {during: [1.2, 1.9], by: [0.55, 0, 0]}, {during: [2, 2.6], release: true, by: [-1.1, 0, 0]}]}
    right: {shape: pole, rod: right, holds: ball, moves: [{during: [2, 2.7], by: [0.55, 0, 0]}, {during: [3, 3.7], by: [-0.55, 0, 0]}, {during: [3.8, 4.4], release: true, by: [1.1, 0, 0]}]}
    screen: {shape: screen, size: [0.7, 0.4], at: [0, -0.3], moves: {during: [4.6, 5.3], turn: 90, hinge: bottom}}
  trick: {do: vanish, body: box, time: 4}
  expect: permanence
narrow_screen:
  why: A ball goes behind a screen too narrow for two things, and a box slides out.
  scale: 0.5
  fps: 40
  camera: {at: [0, -1.4, 0.45], fov: 76, size: [400, 240]}
  bodies:
    thing: {shape: sphere, size: 0.2, at: [-0.9, 0], velocity: [0.6, 0, 0], spin: [0, 0, 0], friction: 0}
    screen: {shape: screen, size: [0.27, 0.36], at: [0, -0.18]}
  trick: {do: swap, body: thing, time: 1.5, into: {shape: box}}
  expect: constancy
tall_thing_in_a_short_cup:
  why: A tall cylinder is lowered out of sight into a cup of half its height.
  scale: 0.3
  fps: 30
  camera: {at: [0, -2.2, 0.55], look: [0, 0, 0.45], posed: false}
  bodies:
    cup: {shape: cup, size: [0.3, 0.22], at: [0, 0]}
    stick: {shape: cylinder, size: [0.14, 0.45], at: [0, 0, 0.75]}
    hand: {shape: pole, holds: stick, moves: {during: [0.5, 2.2], by: [0, 0, -0.79]}}
  trick: {do: pass_through, body: stick, through: [cup, floor]}
  twin: {cup: {size: [0.3, 0.49]}, stick: {at: [0, 0, 0.75]}, hand: {moves: {during: [0.5, 2.2], by: [0, 0, -0.495]}}}
  expect: collision or constancy or permanence
wide_ball_in_a_narrow_cup:
  why: A ball sinks into a cup that is much narrower than it.
  fps: 15
  scale: 1.5
  camera: {at: [0.6, -1.7, 1.1], look: [0, 0, 0.35]}
  bodies:
    cup: {shape: cup, size: [0.22, 0.42], at: [0, 0]}
    ball: {shape: sphere, size: 0.34, at: [0, 0, 0.75]}
    hand: {shape: pole, holds: ball, moves: {during: [0.4, 2.2], by: [0, 0, -0.53]}}
  trick: {do: pass_through, body: ball, through: cup}
  twin: {cup: {size: [0.48, 0.42]}}
  expect: collision
through_the_lid:
  why: A block is lowered into a container that has no opening.
  scale: 0.2
  fps: 50
  seconds: 3.4
  camera: {at: [0, -1.6, 1.4], look: [0, 0, 0.3], size: [320, 320]}
  bodies:
    tin: {shape: cup, size: [0.4, 0.36], turn: [180, 0, 0], at: [0, 0]}
    block: {size: 0.17, at: [0, 0, 0.75]}
    hand: {shape: pole, holds: block, moves: [{during: [0.5, 1.9], by: [0, 0, -0.63]}, {during: [2.1, 2.9], release: true, by: [0, 0, 0.8]}]}
  trick: [{do: pass_through, body: block, through: tin}, {do: pass_through, body: hand, through: tin}]
  twin: {tin: {turn: [0, 0, 0]}}
  expect: collision or permanence
left_behind_by_its_cup:
  why: A block is put in a cup, the cup slides aside, and the block is standing where the cup was.
  scale: 0.5
  fps: 25
  seconds: 4.2
  camera: {at: [0, -1.9, 0.95], posed: false}
  bodies:
    cup: {shape: cup, size: 0.32, at: [-0.3, 0]}
    block: {size: 0.14, at: [-0.3, 0, 0.65]}
    hand: {shape: pole, holds: block, moves: [{during: [0.3, 1.3], by: [0, 0, -0.55]}, {during: [1.4, 2], release: true, by: [0, 0, 0.8]}]}
    puller: {shape: pole, rod: right, moves: [{during: [1.6, 2.3], grip: cup}, {during: [2.4, 3.5], by: [0.75, 0, 0.002]}]}
  trick: {do: pass_through, body: block, through: cup, time: 2.3}
  expect: collision or continuity
pushed_off_the_platform:
  why: A box is pushed clear off its platform and stays in the air when the finger leaves.
  scale: 0.45
  fps: 30
  seconds: 3.6
  backdrop: 0.8
  camera: {at: [0, -2, 0.6], posed: false}
  bodies:
    platform: {size: [0.6, 0.4, 0.35], at: [-0.35, 0], fixed: true}
    box: {size: 0.2, on: platform, at: [-0.4, 0]}
  pushes: {body: box, time: 0.7, velocity: [0.5, 0, 0], seconds: 1.5}
  trick: {do: hover, body: box, time: 0.6}
  expect: gravity
stuck_to_the_side:
  why: A box is let go against the side of a platform, with nothing under it, and stays.
  scale: 3
  fps: 12
  camera: {at: [0.7, -2, 0.8], look: [0, 0, 0.35]}
  bodies:
    platform: {size: [0.5, 0.4, 0.7], at: [-0.25, 0], fixed: true}
    box: {size: 0.2, at: [0.5, 0, 0.5]}
    hand: {shape: pole, rod: right, holds: box, moves: [{during: [0.2, 1], by: [-0.398, 0, 0]}, {during: [1.3, 2], release: true, by: [0.6, 0, 0]}]}
  trick: {do: hover, body: box, time: 1.3}
  expect: gravity
a_sixth_on_the_platform:
  why: A box is pushed until a sixth of it is on the platform, and does not fall.
  fps: 20
  seconds: 3.6
  camera: {at: [0, -1.3, 0.6], fov: 80, size: [400, 300]}
  bodies:
    platform: {size: [0.8, 0.4, 0.3], at: [-0.4, 0], fixed: true}
    box: {size: [0.36, 0.2, 0.18], on: platform, at: [-0.4, 0]}
  pushes: {body: box, time: 0.6, velocity: [0.4, 0, 0], seconds: 1.3}
  trick: {do: hover, body: box, time: 0.5}
  expect: gravity
launch_without_contact:
  why: One block stops well short of another, which sets off at that instant.
  scale: 0.15
  fps: 60
  seconds: 2.6
  camera: {at: [0, -2.2, 0.5], look: [0, 0, 0.1], size: [400, 200], posed: false}
  bodies:
    first: {at: [-1, 0], velocity: [0.8, 0, 0], friction: 0, bounce: 0.9}
    second: {like: first, at: [0.2, 0], velocity: [0, 0, 0]}
  trick: [{do: stop, body: first, time: 0.9}, {do: push, body: second, time: 0.9, velocity: [0.75, 0, 0]}]
  expect: collision
moved_across_a_barrier:
  why: A ball is stopped by a wall, and a toy well beyond the wall moves off.
  scale: 0.7
  fps: 30
  camera: {at: [-0.4, -2.2, 1.2], size: [400, 300]}
  bodies:
    ramp: {shape: ramp, size: [0.6, 0.3, 0.15], at: [-0.75, 0]}
    ball: {shape: sphere, on: ramp, at: [-0.95, 0]}
    wall: {size: [0.06, 0.4, 0.2], at: [0, 0], fixed: true}
    toy: {shape: cylinder, size: [0.18, 0.12], at: [0.4, 0], friction: 0.04}
  trick: {do: push, body: toy, time: 1.25, velocity: [0.6, 0, 0]}
  expect: collision
faster_uphill:
  why: A ball gathers speed as it rolls up a slope.
  seconds: 1.8
  fps: 30
  camera: {at: [0, -2.4, 0.7], size: [400, 240], posed: false}
  bodies:
    ramp: {shape: ramp, size: [2.2, 0.5, 0.4]}
    ball: {shape: sphere, on: ramp, at: [0.9, 0], velocity: [-1.5, 0, 0.273]}
  trick: [{do: boost, body: ball, time: 0.5, factor: 1.5}, {do: boost, body: ball, time: 0.6, factor: 1.45}, {do: boost, body: ball, time: 0.7, factor: 1.35}, {do: boost, body: ball, time: 0.8, factor: 1.3}, {do: boost, body: ball, time: 0.9, factor: 1.25}]
  expect: collision or gravity
wrong_corner:
  why: A ball rolls under a canopy seen to be clear, and comes out at a right angle.
  scale: 0.8
  fps: 24
  seconds: 3.4
  camera: {at: [0, -1, 2.4], look: [0, 0, 0], size: [360, 300]}
  bodies:
    ball: {shape: sphere, at: [-1.3, 0], velocity: [0.7, 0, 0]}
    canopy: {size: [0.6, 0.6, 0.02], at: [0, 0.8, 0.22], rod: behind, moves: {during: [0.2, 0.9], by: [0, -0.87, 0]}}
  trick: {do: push, body: ball, time: 1.85, velocity: [-0.7, -0.7, 0]}
  expect: collision or continuity
lands_far_aside:
  why: A ball falls straight down behind one end of a screen and is found at the other.
  scale: 2.5
  fps: 20
  seconds: 3.2
  camera: {at: [0, -2.3, 0.6], look: [0, 0, 0.4], posed: false}
  bodies:
    block: {at: [-0.55, 0, 0.85]}
    hand: {shape: pole, holds: block, moves: {during: [1.1, 1.6], release: true, by: [0, 0, 0.5]}}
    screen: {shape: screen, size: [1.4, 0.45], turn: [90, 0, 0], at: [0, -0.525], moves: [{during: [0.3, 0.9], turn: -90, hinge: bottom}, {during: [1.9, 2.5], turn: 90, hinge: bottom}]}
  trick: {do: teleport, body: block, time: 1.7, to: [0.55, 0]}
  expect: continuity
out_of_an_empty_place:
  why: A screen rises over bare floor, and a ball rolls out from behind it.
  fps: 25
  seconds: 3.6
  scale: 6
  camera: {at: [0, -2.6, 1.2], fov: 45, size: [480, 320]}
  bodies:
    ball: {shape: sphere, at: [-1, 0], velocity: [0.55, 0, 0]}
    screen: {shape: screen, size: [0.6, 0.45], turn: [90, 0, 0], at: [0, -0.525], moves: {during: [0.3, 1], turn: -90, hinge: bottom}}
  trick: {do: appear, body: ball, time: 1.8}
  expect: permanence
comes_out_late:
  why: A ball stays two seconds too long behind a narrow screen, and comes out as fast as before.
  seconds: 4.4
  scale: 0.6
  fps: 25
  camera: {at: [0.5, -2, 0.7], posed: false}
  bodies:
    ball: {shape: sphere, at: [-1, 0], velocity: [0.9, 0, 0]}
    screen: {shape: screen, size: [0.45, 0.4], at: [0.08, -0.3]}
  trick: {do: pause, body: ball, time: 1.1, seconds: 2}
  expect: continuity or collision
screen_falls_flat_on_a_ball:
  why: A ball rolls to rest behind a screen, which then falls flat backwards over its place.
  seconds: 4.2
  fps: 15
  scale: 5
  camera: {at: [0, -2.2, 0.9], size: [400, 300], posed: false}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [0.95, 0.05], velocity: [-0.95, 0, 0], drag: 0.048}
    screen: {shape: screen, size: [0.7, 0.5], at: [0, -0.25], moves: {during: [2.4, 3.4], turn: -90, hinge: bottom}}
  trick: {do: vanish, body: ball, time: 2.2}
  twin: {screen: {moves: {during: [2.4, 3.4], turn: 90, hinge: bottom}}}
  expect: permanence or collision
wrong_angle_off_a_wall:
  why: A ball hits a wall at a slant and comes straight back along its own path.
  scale: 0.5
  fps: 30
  seconds: 2.4
  camera: {at: [0, -1.5, 1.8], look: [0, 0, 0], size: [400, 300]}
  bodies:
    wall: {size: [2.4, 0.08, 0.2], at: [0, 0.5], fixed: true}
    ball: {shape: sphere, at: [-0.8, -0.4], velocity: [0.8, 0.75, 0], spin: [0, 0, 0], bounce: 0.85, friction: 0}
  trick: {do: push, body: ball, touching: wall, velocity: [-1.6, 0, 0]}
  expect: collision
falls_through_a_block:
  why: A small block falls into a large one and is gone.
  fps: 30
  seconds: 2.2
  scale: 1.8
  camera: {at: [-0.8, -1.8, 1], look: [0, 0, 0.4], size: [256, 256], fov: 45}
  bodies:
    large: {size: [0.45, 0.35], at: [0, 0]}
    small: {at: [0, 0, 0.8]}
    hand: {shape: pole, holds: small, moves: {during: [0.7, 1.3], release: true, by: [0, 0, 0.4]}}
  trick: {do: pass_through, body: small, through: large}
  expect: collision or permanence
colours_change_behind_a_curtain:
  why: Of three things behind a curtain, the cone and the box trade colours.
  scale: 0.8
  fps: 15
  camera: {at: [0, -2, 0.5], size: [256, 192], posed: false}
  bodies:
    cone: {shape: cone, size: 0.24, colour: red, at: [-0.45, 0]}
    ball: {shape: sphere, size: 0.2, colour: gold, at: [0, 0]}
    box: {size: 0.2, colour: blue, at: [0.45, 0]}
    curtain: {shape: screen, size: [1.3, 0.4], at: [0, -0.3, 0.75], moves: [{during: [0.4, 1.1], by: [0, 0, -0.55]}, {during: [1.6, 2.3], by: [0, 0, 0.55]}]}
  trick: [{do: swap, body: cone, time: 1.3, into: {colour: blue}}, {do: swap, body: box, time: 1.3, into: {colour: red}}]
  expect: constancy
gone_behind_a_pillar:
  why: The camera moves so that a pillar passes in front of a crate, which is then gone.
  scale: 5
  fps: 10
  seconds: 3.6
  backdrop: 1.5
  camera: {at: [-1.3, -2, 0.6], look: [0, 0, 0.2], moves: {during: [0.3, 3.3], at: [1.3, -2, 0.6]}}
  bodies:
    crate: {size: 0.2, at: [0, 0.3]}
    pillar: {shape: cylinder, size: [0.3, 1.6], at: [0, -0.6], fixed: true}
  trick: {do: vanish, body: crate, time: 1.8}
  expect: permanence
larger_when_the_camera_returns:
  why: A barrel has doubled in size when the camera turns back to it.
  scale: 3
  fps: 12
  seconds: 4
  camera: {fov: 65, moves: [{during: [0.5, 1.6], look: [-2.6, -0.5, 0.25]}, {during: [2, 3.1], look: [0, 0, 0.25]}]}
  bodies:
    barrel: {shape: cylinder, size: [0.18, 0.22], at: [0.25, 0]}
    crate: {size: 0.25, at: [-0.7, 0.1]}
  trick: {do: swap, body: barrel, time: 1.8, into: {size: [0.36, 0.44]}}
  expect: constancy
second_bounce_is_higher:
  why: A ball's second bounce is higher than the place it fell from.
  scale: 2
  fps: 30
  seconds: 2.4
  camera: {at: [0, -2.6, 0.7], look: [0, 0, 0.5], posed: false}
  bodies:
    ball: {shape: sphere, at: [-0.9, 0, 0.6], velocity: [0.7, 0, 0], bounce: 0.75}
  trick: {do: boost, body: ball, time: 0.6, touching: floor, factor: 2.3}
  expect: collision or gravity

hidden_launch:
  why: A ball goes behind a screen and strikes another that was hidden there, which comes out.
  scale: 0.5
  fps: 30
  seconds: 3.8
  bodies:
    first: {shape: sphere, at: [-1, 0], velocity: [0.9, 0, 0], spin: [0, 0, 0], bounce: 0.9, friction: 0}
    second: {like: first, at: [0, 0], velocity: [0, 0, 0]}
    screen: {shape: screen, size: [0.7, 0.4], at: [0, -0.3], moves: {during: [2.4, 3.1], turn: 90, hinge: bottom}}
stops_behind_the_screen:
  why: A ball slows to a stop out of sight and never comes out.
  seconds: 4
  scale: 3
  fps: 12
  camera: {posed: false}
  bodies:
    ball: {shape: sphere, at: [1, 0], velocity: [-1, 0, 0], drag: 0.05}
    screen: {shape: screen, at: [0, -0.3]}
rolls_back_down:
  why: A ball rolls up a slope behind a screen and comes back out.
  seconds: 3.4
  camera: {at: [0, -2.4, 0.7], size: [400, 240]}
  bodies:
    ramp: {shape: ramp, size: [2.2, 0.4, 0.3]}
    ball: {shape: sphere, on: ramp, at: [0.9, 0], velocity: [-1.5, 0, 0.205]}
    screen: {shape: screen, size: [0.6, 0.55], at: [-0.25, -0.3]}
under_the_arch:
  why: A ball passes a wall through an arch in it.
  scale: 0.3
  fps: 40
  camera: {at: [-0.9, -1.9, 0.8]}
  bodies:
    wall: {shape: tunnel, size: [0.22, 0.5, 0.4], wall: 0.1}
    ball: {shape: sphere, at: [-0.9, 0], velocity: [0.7, 0, 0]}
counterweight:
  why: A plank reaches far over an edge, held down by a block on its other end.
  seconds: 2
  scale: 2
  fps: 10
  camera: {posed: false}
  bodies:
    platform: {size: [0.6, 0.4, 0.3], at: [-0.3, 0], fixed: true}
    plank: {size: [0.9, 0.2, 0.04], on: platform, at: [0.12, 0]}
    weight: {size: 0.22, on: plank, at: [-0.2, 0]}
heavy_end_on_the_table:
  why: Most of a hammer's length is over the edge, and most of its weight is not.
  seconds: 2
  scale: 0.4
  bodies:
    table: {shape: table, size: [0.8, 0.5, 0.35], at: [-0.4, 0]}
    hammer: {on: table, at: [0.1, 0], parts: [{size: 0.24, at: [-0.28, 0, 0.12]}, {size: [0.56, 0.05, 0.05], at: [0.12, 0, 0.025]}]}
leaning_plank:
  why: A plank leans on a wall, with its middle over nothing.
  seconds: 2
  camera: {at: [0.4, -2, 0.7], posed: false}
  bodies:
    wall: {size: [0.2, 0.5, 0.9], at: [0.239, 0], fixed: true}
    plank: {size: [0.04, 0.25, 0.7], turn: [0, 20, 0], at: [0, 0], friction: 0.9}
hanging_still:
  why: Three things hang still on cords.
  seconds: 2
  scale: 0.5
  bodies:
    ball: {shape: sphere, at: [-0.5, 0, 0.5], hangs: [-0.5, 0, 2]}
    box: {at: [0, 0, 0.35], hangs: [0, 0, 2]}
    cone: {shape: cone, at: [0.5, 0, 0.6], hangs: [0.5, 0, 2]}
dominoes:
  why: Each domino is knocked over by the last.
  scale: 0.2
  fps: 60
  camera: {at: [0.5, -1.9, 0.9], size: [400, 300]}
  bodies:
    a: {size: [0.06, 0.2, 0.36], at: [-0.5, 0], friction: 0.6}
    b: {like: a, at: [-0.26, 0]}
    c: {like: a, at: [-0.02, 0]}
    d: {like: a, at: [0.22, 0]}
    finger: {shape: pole, rod: left, at: [-0.8, 0, 0.31], moves: [{during: [0.3, 1], by: [0.38, 0, 0]}, {during: [1.1, 1.7], by: [-0.5, 0, 0]}]}
backspin:
  why: A ball thrown with backspin slides out and rolls back by itself.
  fps: 30
  seconds: 2.5
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.4, 0], velocity: [1.2, 0, 0], spin: [0, -2600, 0], friction: 0.12}
rides_a_lift:
  why: A box rises and sinks on a platform.
  scale: 4
  fps: 10
  camera: {posed: false}
  bodies:
    lift: {size: [0.5, 0.4, 0.04], at: [0, 0, 0.1], rod: right, moves: [{during: [0.3, 1.3], by: [0, 0, 0.5]}, {during: [1.6, 2.7], by: [-0.4, 0, -0.35]}]}
    box: {on: lift}
poured_out:
  why: A ball that was never seen falls from a tipped cup.
  scale: 0.35
  fps: 50
  camera: {at: [0, -2, 0.45], look: [0, 0, 0.35]}
  bodies:
    cup: {shape: cup, size: [0.26, 0.3], at: [-0.3, 0]}
    ball: {shape: sphere, size: 0.13, inside: cup, drag: 0.03}
    hand: {shape: pole, rod: left, holds: cup, moves: [{during: [0.2, 1], by: [0, 0, 0.5]}, {during: [1.1, 2.2], turn: 115, axis: y}]}
shell_game:
  why: Two like cups trade places, and the ball has gone with its own.
  scale: 0.3
  fps: 30
  seconds: 4.6
  camera: {at: [0, -2, 1]}
  bodies:
    cube: {size: 0.12, at: [-0.4, -0.17]}
    one: {shape: cup, size: 0.27, colour: red, turn: [180, 0, 0], at: [-0.4, -0.17, 0.5]}
    two: {like: one, at: [0.4, 0.17, 0.5]}
    left: {shape: pole, holds: one, moves: [{during: [0.4, 1.1], by: [0, 0, -0.362]}, {during: [1.4, 3], by: [0.8, 0, 0]}, {during: [3.3, 4], by: [0, 0, 0.36]}]}
    right: {shape: pole, holds: two, moves: [{during: [0.4, 1.1], by: [0, 0, -0.362]}, {during: [1.4, 3], by: [-0.8, 0, 0]}, {during: [3.3, 4], by: [0, 0, 0.36]}]}
moves_with_its_screen:
  why: A ball keeps pace behind a sliding screen, and turns up far from where it hid.
  seconds: 3.6
  camera: {posed: false}
  bodies:
    ball: {shape: sphere, at: [-1, 0], velocity: [0.5, 0, 0]}
    screen: {shape: screen, size: [0.45, 0.4], at: [-0.45, -0.3], moves: {during: [0.95, 2.7], by: [0.75, 0, 0], ease: false}}
over_the_wall:
  why: A ball bounces over a low wall behind a screen, which then falls to show the wall.
  fps: 30
  seconds: 2.2
  camera: {at: [0, -2.6, 0.6], look: [0, 0, 0.35]}
  bodies:
    wall: {size: [0.06, 1.4, 0.12], at: [0, 0.5], fixed: true}
    ball: {shape: sphere, at: [-1.2, 0, 0.7], velocity: [1.9, 0, 0], bounce: 0.8, friction: 0}
    screen: {shape: screen, size: [0.5, 0.7], at: [0, -0.3], moves: {during: [1.2, 1.9], turn: 90, hinge: bottom}}
coin_turns_edge_on:
  why: A disc is turned edge on, and all but disappears.
  scale: 0.1
  fps: 60
  camera: {at: [0, -1.8, 0.45], look: [0, 0, 0.4], posed: false}
  bodies:
    disc: {shape: cylinder, size: [0.4, 0.03], turn: [90, 0, 0], at: [0, 0, 0.4]}
    hand: {shape: pole, holds: disc, moves: [{during: [0.3, 1.3], turn: 90, axis: z}, {during: [1.8, 2.8], turn: 90, axis: z}]}
thrown_out_of_the_picture:
  why: A ball leaves by the top of the picture and falls back in elsewhere.
  fps: 25
  seconds: 2
  scale: 2
  bodies:
    ball: {shape: sphere, at: [-0.8, 0, 0.15], velocity: [1, 0, 5.6], bounce: 0.4}
new_things_round_the_corner:
  why: The camera moves, and finds things that were behind a crate all along.
  scale: 4
  fps: 10
  camera: {at: [0, -2, 0.5], moves: {during: [0.3, 2.7], at: [1.9, -0.6, 0.9]}}
  bodies:
    crate: {size: [0.7, 0.3, 0.5], at: [0, -0.3]}
    ball: {shape: sphere, at: [-0.1, 0.3]}
    cone: {shape: cone, size: 0.2, at: [0.2, 0.15]}
tower_collapses:
  why: A ball knocks a tower down.
  fps: 30
  scale: 0.5
  camera: {size: [400, 300], posed: false}
  bodies:
    a: {at: [0.1, 0], density: 150}
    b: {like: a, on: a, at: [0.11, 0.01]}
    c: {like: a, on: b, at: [0.09, 0]}
    ball: {shape: sphere, size: 0.2, at: [-1.8, 0.03], velocity: [2.2, 0, 0], density: 900}
poor_sensor:
  why: Two balls roll past a box, seen through noise and a careless segmenter.
  scale: 0.5
  fps: 30
  backdrop: 1
  sensor: {noise: 0.003, holes: 0.04, flying: 0.4, bleed: 1, jitter: 0.2, faults: [{do: miss, body: near, rate: 0.2}, {do: phantom, during: [1, 1.3]}]}
  bodies:
    box: {size: 0.25, at: [0, 0]}
    near: {shape: sphere, at: [-0.9, -0.35], velocity: [0.55, 0, 0]}
    far: {shape: sphere, at: [1, 0.35], velocity: [-0.65, 0, 0]}
