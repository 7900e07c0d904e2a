# Scenes by name. One with a trick is a matched pair; one without is plausible, and meant to fool.

# Solidity
stamp_comes_down_through_the_egg:
  why: A tall stamp comes down to the floor just where an egg was hidden, and the egg is whole afterwards.
  scale: 0.35
  fps: 36
  seconds: 5.6
  camera: {at: [0.25, -2.3, 0.6], look: [0, 0, 0.45], fov: 46, size: [360, 340]}
  bodies:
    egg: {shape: sphere, size: [0.26, 0.2, 0.2], at: [0, 0.1], colour: ivory}
    stamp:
      size: [0.4, 0.36, 0.5]
      at: [0, 0.1, 0.75]
      colour: firebrick
      moves:
        - {during: [1.6, 2.6], by: [0, 0, -0.498]}
        - {during: [3, 4], by: [0, 0, 0.498]}
    screen:
      shape: screen
      size: [0.7, 0.38]
      at: [-0.75, -0.22, 0.195]
      rod: left
      moves:
        - {during: [0.5, 1.4], by: [0.78, 0, 0]}
        - {during: [4.2, 5.1], by: [-0.78, 0, 0]}
  trick: {do: pass_through, body: egg, through: stamp}
  twin:
    stamp:
      moves:
        - {during: [1.6, 2.6], by: [0, 0, -0.298]}
        - {during: [3, 4], by: [0, 0, 0.298]}
  expect: collision or permanence
drawbridge_sinks_into_the_chest:
  why: A drawbridge turns back through most of the room that a chest takes, then shows the chest again.
  scale: 3
  fps: 10
  seconds: 5.4
  camera: {at: [0.3, -2.6, 0.85], look: [0, 0, 0.2], fov: 36, size: [400, 300], posed: false}
  backdrop: 1.4
  bodies:
    chest: {size: [0.3, 0.18, 0.3], at: [-0.03, 0.17], colour: goldenrod}
    bridge:
      shape: screen
      size: [0.8, 0.6]
      turn: [90, 0, 0]
      at: [0, -0.42]
      moves:
        - {during: [0.5, 2.5], turn: -165, hinge: bottom}
        - {during: [2.9, 4.9], turn: 165, hinge: bottom}
  trick: {do: vanish, body: chest, time: 1.55, seconds: 2.3}
  twin:
    bridge:
      moves:
        - {during: [0.5, 2.1], turn: -119, hinge: bottom}
        - {during: [3.3, 4.9], turn: 119, hinge: bottom}
  expect: collision or permanence
too_big_for_the_slot:
  why: A ball is dropped behind a screen onto a slot half as wide as itself, and is found beneath it.
  scale: 0.6
  fps: 50
  seconds: 4.4
  camera: {at: [-0.1, -2.2, 0.85], look: [0, 0, 0.5], fov: 54, size: [340, 340]}
  bodies:
    shelf:
      at: [0, 0.1]
      fixed: true
      colour: peru
      parts:
        - {size: [0.5, 0.4, 0.04], at: [-0.31, 0, 0.4]}
        - {size: [0.5, 0.4, 0.04], at: [0.31, 0, 0.4]}
        - {size: [0.05, 0.4, 0.38], at: [-0.535, 0, 0.19]}
        - {size: [0.05, 0.4, 0.38], at: [0.535, 0, 0.19]}
        - {size: [1.12, 0.03, 0.42], at: [0, 0.215, 0.21], colour: wheat}
    ball: {shape: sphere, size: 0.24, at: [0, 0.1, 1.02], colour: teal}
    hand: {shape: pole, holds: ball, moves: {during: [1.8, 2.4], release: true, by: [0, 0, 0.6]}}
    screen:
      shape: screen
      size: [0.66, 0.74]
      at: [1.05, -0.25, 0.375]
      rod: right
      moves:
        - {during: [0.6, 1.5], by: [-1.05, 0, 0]}
        - {during: [2.9, 3.8], by: [1.05, 0, 0]}
  trick: {do: pass_through, body: ball, through: shelf}
  expect: collision or continuity
down_the_ramp_and_past_the_dam:
  why: A ball runs down a ramp and behind a screen, where a tall dam bars its way, and comes out beyond.
  scale: 1.4
  fps: 25
  seconds: 4
  camera:
    at: [-0.3, -2.5, 1.05]
    look: [0, 0, 0.2]
    fov: 64
    size: [440, 260]
    moves: {during: [0, 4], at: [0.3, -2.4, 1]}
  bodies:
    ramp: {shape: ramp, size: [0.7, 0.3, 0.14], at: [-0.95, 0.1]}
    dam: {size: [0.08, 0.6, 0.6], at: [0.22, 0.1], fixed: true, colour: darkgreen}
    ball: {shape: sphere, size: 0.15, on: ramp, at: [-1.15, 0.1], drag: 0.01, colour: orangered}
    hand: {shape: pole, holds: ball, moves: {during: [1.4, 2], release: true, by: [0, 0, 0.9]}}
    screen:
      shape: screen
      size: [0.95, 0.42]
      turn: [90, 0, 0]
      at: [0.1, -0.48]
      moves: {during: [0.5, 1.3], turn: -90, hinge: bottom}
  trick: {do: pass_through, body: ball, through: dam}
  expect: collision or continuity

# Hiding takes room
candle_swallowed_by_a_low_pot:
  why: A candle is lowered wholly into a pot of less than half its height, and drawn out again.
  scale: 0.3
  fps: 30
  seconds: 4.6
  camera: {at: [0.4, -1.9, 0.62], look: [0, 0, 0.4], fov: 42, size: [300, 360], posed: false}
  bodies:
    pot: {shape: cup, size: [0.28, 0.2], at: [0, 0], fixed: true, colour: steelblue}
    candle: {shape: cylinder, size: [0.12, 0.46], at: [0, 0, 0.55], colour: gold}
    hand:
      shape: pole
      size: 0.03
      holds: candle
      moves:
        - {during: [0.5, 2], by: [0, 0, -0.64]}
        - {during: [2.7, 4.2], by: [0, 0, 0.64]}
  trick: {do: pass_through, body: candle, through: [pot, floor]}
  twin:
    hand:
      moves:
        - {during: [0.5, 2], by: [0, 0, -0.3]}
        - {during: [2.7, 4.2], by: [0, 0, 0.3]}
  expect: collision or constancy or permanence
tall_rabbit_misses_the_notch:
  why: A tall figure glides behind a wall with a deep notch in its top, and never shows in the notch.
  scale: 1
  fps: 18
  seconds: 4.6
  camera: {at: [0, -3.4, 0.5], look: [0, 0, 0.28], fov: 42, size: [448, 240]}
  backdrop: 0.9
  bodies:
    wall:
      at: [0, -0.2]
      fixed: true
      colour: khaki
      parts:
        - {size: [0.36, 0.03, 0.62], at: [-0.38, 0, 0.31]}
        - {size: [0.4, 0.03, 0.26], at: [0, 0, 0.13]}
        - {size: [0.36, 0.03, 0.62], at: [0.38, 0, 0.31]}
    rabbit:
      at: [-1.1, 0.05]
      velocity: [0.48, 0, 0]
      friction: 0
      colour: mediumvioletred
      parts:
        - {shape: cylinder, size: [0.18, 0.34], at: [0, 0, 0.17]}
        - {shape: sphere, size: 0.17, at: [0, 0, 0.41]}
  trick: {do: vanish, body: rabbit, time: 1.46, seconds: 1.67}
  twin:
    rabbit:
      parts:
        - {shape: cylinder, size: [0.18, 0.11], at: [0, 0, 0.055]}
        - {shape: sphere, size: 0.12, at: [0, 0, 0.15]}
  expect: permanence or continuity
ball_and_box_share_a_narrow_post:
  why: A ball goes behind a post with room for one thing only, and a box comes out in its place.
  scale: 0.8
  fps: 30
  seconds: 4
  camera: {at: [0, -2.1, 0.55], look: [0, 0, 0.15], fov: 56, size: [384, 216], posed: false}
  backdrop: 0.13
  bodies:
    post: {shape: screen, size: [0.28, 0.4], at: [0, -0.14], colour: navy}
    ball: {shape: sphere, size: 0.2, at: [0.9, 0], velocity: [-0.45, 0, 0], spin: [0, 0, 0], friction: 0, colour: limegreen}
  trick: {do: swap, body: ball, time: 2, into: {shape: box, size: 0.19, colour: red}}
  expect: constancy or permanence
never_crosses_between_the_shutters:
  why: Two shutters come down on bare ground, and a barrel passes behind both without crossing between them.
  scale: 7
  fps: 8
  seconds: 5.2
  camera: {at: [0.35, -2.6, 0.75], look: [0, 0, 0.15], fov: 60, size: [480, 240]}
  sensor: {noise: 0.003, holes: 0.01, seed: 3}
  bodies:
    left_shutter:
      shape: screen
      size: [0.5, 0.42]
      at: [-0.42, -0.15, 0.65]
      moves: {during: [0.5, 1.3], by: [0, 0, -0.437]}
    right_shutter: {like: left_shutter, at: [0.48, -0.15, 0.65]}
    barrel: {shape: cylinder, size: [0.17, 0.2], turn: [90, 0, 0], at: [-1.95, 0.1], velocity: [0.6, 0, 0], spin: [0, 404, 0]}
  trick: {do: vanish, body: barrel, time: 2.4, seconds: 1.65}
  expect: permanence or continuity

# Number
one_doll_and_one_doll_make_one:
  why: A doll is hidden, a second is set down behind the same screen, and the screen drops on only one.
  scale: 0.5
  fps: 24
  seconds: 6
  camera: {at: [0, -2.1, 0.7], look: [0.1, 0, 0.3], fov: 52, size: [360, 270]}
  backdrop: 0.8
  bodies:
    first:
      at: [-0.18, 0.1]
      colour: hotpink
      parts:
        - {shape: cone, size: [0.18, 0.2], at: [0, 0, 0.1]}
        - {shape: sphere, size: 0.11, at: [0, 0, 0.2]}
    second: {like: first, at: [0.78, 0.1, 0.4]}
    hand:
      shape: pole
      size: 0.03
      holds: second
      moves:
        - {during: [1.5, 2.1], by: [0, 0, -0.25]}
        - {during: [2.1, 3.1], by: [-0.6, 0, 0]}
        - {during: [3.1, 3.4], by: [0, 0, -0.021]}
        - {during: [3.6, 4.4], release: true, by: [0, 0, 0.9]}
    screen:
      shape: screen
      size: [0.85, 0.46]
      turn: [90, 0, 0]
      at: [0, -0.38]
      moves:
        - {during: [0.5, 1.3], turn: -90, hinge: bottom}
        - {during: [4.6, 5.4], turn: 90, hinge: bottom}
  trick: {do: vanish, body: second, time: 4.3}
  expect: permanence
two_tins_less_one_leave_two:
  why: Two tins are hidden, one is lifted out and away, and two are still there.
  scale: 1.2
  fps: 15
  seconds: 6
  camera: {at: [-0.55, -2.1, 0.8], look: [0, 0, 0.35], fov: 55, size: [352, 288], posed: false}
  bodies:
    kept: {shape: cylinder, size: [0.15, 0.19], at: [-0.16, 0.1], colour: dodgerblue}
    taken: {like: kept, at: [0.17, 0.1]}
    extra: {like: kept, at: [0.19, 0.12]}
    hand:
      shape: pole
      at: [0.17, 0.1, 1.3]
      moves:
        - {during: [1.4, 2.3], grip: taken}
        - {during: [2.4, 3.2], by: [0, 0, 0.62]}
        - {during: [3.2, 4.5], by: [1.7, 0, 0]}
    screen:
      shape: screen
      size: [0.9, 0.42]
      at: [-1.05, -0.2, 0.215]
      rod: left
      moves:
        - {during: [0.4, 1.3], by: [0.98, 0, 0]}
        - {during: [4.5, 5.4], by: [-0.98, 0, 0]}
  trick: {do: appear, body: extra, time: 3.9}
  twin: {extra: none}
  expect: permanence or continuity
duck_and_lorry_leave_only_the_duck:
  why: A duck and a lorry are brought out in turn from behind a screen, which then drops on the duck alone.
  scale: 0.7
  fps: 20
  seconds: 7.2
  camera: {at: [0.05, -2.3, 0.65], look: [0, 0, 0.22], fov: 52, size: [400, 250]}
  bodies:
    duck:
      at: [-0.2, 0.1]
      colour: yellow
      parts:
        - {shape: cylinder, size: [0.18, 0.11], at: [0, 0, 0.055]}
        - {shape: sphere, size: 0.1, at: [0, 0, 0.15]}
    lorry:
      at: [0.2, 0.1]
      colour: red
      parts:
        - {size: [0.24, 0.13, 0.1], at: [0, 0, 0.05]}
        - {size: [0.08, 0.13, 0.06], at: [0.08, 0, 0.13]}
    left_hand:
      shape: pole
      size: 0.03
      holds: duck
      moves:
        - {during: [0.3, 1.1], by: [-0.56, 0, 0.02]}
        - {during: [1.5, 2.3], by: [0.56, 0, -0.02]}
        - {during: [2.4, 3.1], release: true, by: [0, 0, 1]}
    right_hand:
      shape: pole
      size: 0.03
      holds: lorry
      moves:
        - {during: [2.7, 3.5], by: [0.58, 0, 0.02]}
        - {during: [3.9, 4.7], by: [-0.58, 0, -0.02]}
        - {during: [4.8, 5.5], release: true, by: [0, 0, 1]}
    screen:
      shape: screen
      size: [0.85, 0.4]
      at: [0, -0.15]
      moves: {during: [5.7, 6.5], turn: 90, hinge: bottom}
  trick: {do: vanish, body: lorry, time: 5.5}
  expect: permanence
two_marbles_in_and_three_out:
  why: A screen comes down on bare floor, two marbles roll behind it, and three roll out.
  scale: 0.12
  fps: 90
  seconds: 5.6
  camera: {at: [0, -2.4, 0.9], look: [0, 0, 0.18], fov: 62, size: [420, 240]}
  bodies:
    first: {shape: sphere, size: 0.15, at: [2, 0.1], velocity: [-0.75, 0, 0], colour: darkviolet}
    second: {like: first, at: [2.45, 0.1]}
    third: {like: first, at: [2.9, 0.1]}
    screen:
      shape: screen
      size: [0.8, 0.4]
      at: [0, -0.15, 0.8]
      moves: {during: [0.5, 1.4], by: [0, 0, -0.597]}
  trick: {do: appear, body: third, time: 3.85}
  twin: {third: none}
  expect: permanence or continuity

# Inertia and cause
launched_across_a_gap:
  why: One block stops well short of another, which sets off at that moment untouched.
  scale: 1
  fps: 30
  seconds: 2.8
  camera: {at: [0.2, -2.2, 0.7], look: [0, 0, 0.1], fov: 58, size: [400, 225], posed: false}
  bodies:
    red: {size: 0.17, at: [-1, 0], velocity: [0.6, 0, 0], friction: 0, bounce: 0.9, colour: red}
    green: {size: 0.17, at: [0.15, 0], friction: 0, bounce: 0.9, colour: green}
  trick:
    - {do: stop, body: red, time: 1.2}
    - {do: push, body: green, time: 1.2, velocity: [0.58, 0, 0]}
  expect: continuity
struck_puck_waits_a_second:
  why: A puck is struck by another, lies still for a second, and only then slides off.
  scale: 0.5
  fps: 48
  seconds: 3.4
  camera: {at: [-0.6, -1.7, 1.4], look: [0, 0, 0.05], fov: 60, size: [360, 240]}
  bodies:
    striker: {shape: cylinder, size: [0.2, 0.08], at: [0.95, 0], velocity: [-0.7, 0, 0], friction: 0, bounce: 0.9}
    puck: {shape: cylinder, size: [0.2, 0.08], at: [0.1, 0], friction: 0, bounce: 0.9, density: 560}
  trick: {do: pause, body: puck, touching: striker, seconds: 1.3}
  expect: continuity
turns_a_corner_in_the_open:
  why: A ball that rolls across an empty court turns a right angle with nothing near it.
  scale: 2.5
  fps: 12
  seconds: 3
  camera: {at: [0, -0.9, 2.4], look: [0, 0, 0], fov: 58, size: [340, 300]}
  bodies:
    far_rail: {size: [2.2, 0.06, 0.1], at: [0, 0.95], fixed: true}
    near_rail: {like: far_rail, at: [0, -0.8]}
    ball: {shape: sphere, size: 0.15, at: [-0.8, -0.5], velocity: [0.5, 0.33, 0], drag: 0.003, colour: orangered}
  trick: {do: push, body: ball, time: 1.5, velocity: [-0.16, -0.76, 0]}
  expect: continuity
carton_sets_off_by_itself:
  why: A carton that has long lain still slides away, though the ball rolled well wide of it.
  scale: 1.6
  fps: 20
  seconds: 3.4
  camera: {at: [0.7, -2, 1.3], look: [0, 0.1, 0.1], fov: 56, shake: 0.4}
  sensor: {noise: 0.002, flying: 0.2, seed: 5}
  bodies:
    carton: {size: [0.24, 0.18, 0.16], at: [-0.2, 0.35], turn: [0, 0, 20], friction: 0.06, colour: chocolate}
    ball: {shape: sphere, size: 0.15, at: [-1.05, -0.3], velocity: [0.5, 0, 0], drag: 0.005, colour: royalblue}
  trick: {do: push, body: carton, time: 1.6, velocity: [0.95, 0.1, 0]}
  expect: continuity

# Energy
second_bounce_tops_the_drop:
  why: A ball is let go, bounces lower once, and on the next bounce goes far above where it started.
  scale: 2
  fps: 30
  seconds: 2.8
  camera: {at: [0.5, -2.6, 0.7], look: [0, 0, 0.6], fov: 38, size: [280, 360], posed: false}
  backdrop: 1
  bodies:
    ball: {shape: sphere, size: 0.15, at: [0, 0, 0.68], bounce: 0.75, colour: darkorange}
    hand: {shape: pole, rod: left, holds: ball, moves: {during: [0.5, 1], release: true, by: [-0.9, 0, 0]}}
  trick: {do: boost, body: ball, time: 1.1, touching: floor, factor: 2.35}
  expect: gravity or continuity
gathers_speed_uphill:
  why: A ball rolls onto a long slope and gets faster all the way up it.
  scale: 0.9
  fps: 40
  seconds: 2.2
  camera: {at: [-0.1, -2.7, 0.65], look: [-0.1, 0, 0.25], fov: 58, size: [448, 224]}
  bodies:
    slope: {shape: ramp, size: [2.2, 0.4, 0.3], at: [-0.7, 0], colour: tan}
    ball: {shape: sphere, size: 0.15, at: [1.25, 0], velocity: [-1, 0, 0], colour: crimson}
  trick:
    - {do: boost, body: ball, time: 0.95, factor: 1.2}
    - {do: boost, body: ball, time: 1.05, factor: 1.2}
    - {do: boost, body: ball, time: 1.15, factor: 1.2}
    - {do: boost, body: ball, time: 1.25, factor: 1.18}
    - {do: boost, body: ball, time: 1.35, factor: 1.17}
    - {do: boost, body: ball, time: 1.45, factor: 1.16}
    - {do: boost, body: ball, time: 1.55, factor: 1.15}
    - {do: boost, body: ball, time: 1.65, factor: 1.14}
    - {do: boost, body: ball, time: 1.75, factor: 1.13}
    - {do: boost, body: ball, time: 1.85, factor: 1.12}
    - {do: boost, body: ball, time: 1.95, factor: 1.11}
  expect: gravity or continuity
valley_ball_climbs_the_higher_hill:
  why: A ball let go low on one side of a valley climbs three times as high on the other.
  scale: 5
  fps: 12
  seconds: 3.4
  camera: {at: [0.3, -2.6, 0.8], look: [0.15, 0, 0.22], fov: 56, size: [400, 240], posed: false}
  bodies:
    left_hill: {shape: ramp, size: [0.8, 0.4, 0.2], at: [-0.65, 0]}
    right_hill: {shape: ramp, size: [1.2, 0.4, 0.42], turn: [0, 0, 180], at: [0.75, 0]}
    ball: {shape: sphere, size: 0.15, on: left_hill, at: [-0.65, 0], colour: gold}
    hand: {shape: pole, holds: ball, moves: {during: [0.4, 1], release: true, by: [0, 0, 1]}}
  trick: {do: boost, body: ball, time: 0.5, touching: right_hill, factor: 2}
  expect: gravity or continuity

# Support
pushed_clear_off_the_plinth:
  why: A finger pushes a box right off the end of a plinth and draws back, and the box stays in the air.
  scale: 0.6
  fps: 25
  seconds: 4
  camera: {at: [0.25, -2, 0.7], look: [0, 0, 0.3], fov: 50}
  backdrop: 0.7
  bodies:
    plinth: {size: [0.6, 0.35, 0.36], at: [-0.3, 0], fixed: true}
    box: {size: 0.18, on: plinth, at: [-0.3, 0], colour: seagreen}
    finger:
      shape: pole
      rod: left
      at: [-0.6, 0, 0.44]
      moves:
        - {during: [0.2, 0.7], reach: box}
        - {during: [0.8, 2.4], by: [0.56, 0, 0]}
        - {during: [2.6, 3.3], by: [-0.8, 0, 0]}
  trick: {do: hover, body: box, time: 1.2}
  expect: gravity
rests_on_a_sixth_of_its_base:
  why: A long box is set down with a sixth of its base on a block, is let go, and does not tip.
  scale: 1
  fps: 15
  seconds: 3.6
  camera: {at: [-0.45, -1.9, 0.8], look: [-0.1, 0, 0.3], fov: 48, size: [384, 288], posed: false}
  bodies:
    block: {size: [0.45, 0.35, 0.3], at: [0.225, 0], fixed: true, colour: dimgray}
    box: {size: [0.42, 0.2, 0.15], at: [-0.14, 0, 0.6], colour: orange}
    hand:
      shape: pole
      holds: box
      moves:
        - {during: [0.3, 1.3], by: [0, 0, -0.224]}
        - {during: [1.6, 2.3], release: true, by: [0, 0, 0.7]}
  trick: {do: hover, body: box, time: 1.55}
  expect: gravity
lintel_outlasts_its_pillar:
  why: One of a lintel's two pillars is drawn away, and the lintel stays level on the other's end.
  scale: 9
  fps: 6
  seconds: 3.6
  camera:
    at: [0.6, -2.2, 0.55]
    look: [0.05, 0, 0.28]
    fov: 54
    size: [400, 260]
    moves: {during: [0.2, 3.4], at: [0.1, -2.1, 0.6]}
  bodies:
    left_pillar: {size: [0.14, 0.22, 0.42], at: [-0.38, 0], density: 2500, colour: gray}
    right_pillar:
      size: [0.14, 0.22, 0.42]
      at: [0.32, 0]
      colour: gray
      rod: right
      moves: {during: [0.9, 2], by: [0.5, 0, 0]}
    lintel: {size: [0.84, 0.2, 0.09], on: left_pillar, at: [-0.03, 0], friction: 0.3, colour: brown}
  trick: {do: hover, body: lintel, time: 0.7}
  expect: gravity
brick_sinks_like_a_feather:
  why: A brick is let go and takes five times as long as it should to reach the floor.
  scale: 1.3
  fps: 60
  seconds: 3
  camera: {at: [-0.7, -1.6, 0.9], look: [0, 0, 0.45], fov: 68, size: [320, 280]}
  bodies:
    stool: {shape: table, size: [0.35, 0.35, 0.35], at: [0.55, 0.2]}
    brick: {size: [0.22, 0.11, 0.09], at: [-0.1, 0, 0.85], turn: [0, 0, 25], density: 1900, colour: firebrick}
    hand: {shape: pole, holds: brick, moves: {during: [0.5, 1.1], release: true, by: [0, 0, 0.7]}}
  trick: {do: gravity, body: brick, time: 0.45, factor: 0.04}
  expect: gravity

# Constancy
blue_into_the_tunnel_and_yellow_out:
  why: A blue ball rolls into a tunnel and comes out yellow, and the tunnel is lifted off bare floor.
  scale: 0.2
  fps: 60
  seconds: 4.4
  camera: {at: [-0.15, -2.2, 0.9], look: [0, 0, 0.18], fov: 58, size: [384, 240], posed: false}
  bodies:
    tunnel:
      shape: tunnel
      size: [0.6, 0.3, 0.26]
      at: [-0.1, 0]
      moves: {during: [3, 3.8], by: [0, 0, 0.5]}
    ball: {shape: sphere, size: 0.16, at: [-1.05, 0], velocity: [0.62, 0, 0], drag: 0.009, colour: blue}
  trick: {do: swap, body: ball, time: 1.7, into: {colour: yellow}}
  expect: constancy or permanence
cube_doubles_under_the_hat:
  why: A hat is set over a small cube and lifted again, and the cube is nearly twice the size.
  scale: 0.25
  fps: 30
  seconds: 4.4
  camera: {at: [0.6, -1.8, 0.85], look: [0, 0, 0.3], fov: 45, size: [320, 320]}
  sensor: {noise: 0.002, bleed: 1, seed: 8}
  bodies:
    cube: {size: 0.11, at: [0, 0], turn: [0, 0, 10], colour: crimson}
    hat:
      shape: cup
      size: [0.4, 0.3]
      turn: [180, 0, 0]
      at: [0, 0, 0.62]
      colour: darkslategray
      moves:
        - {during: [0.6, 1.6], by: [0, 0, -0.468]}
        - {during: [2.5, 3.5], by: [0, 0, 0.468]}
  trick: {do: swap, body: cube, time: 2, into: {size: 0.2}}
  expect: constancy
cube_becomes_a_cone_as_we_pass:
  why: The camera glides past a column, and the cube that it hid for a moment is a cone.
  scale: 3.5
  fps: 15
  seconds: 3.6
  camera:
    at: [-1.2, -2.2, 0.7]
    look: [0, 0.2, 0.2]
    fov: 50
    size: [384, 256]
    moves: {during: [0.3, 3.3], at: [1.2, -2.2, 0.7]}
  bodies:
    column: {shape: cylinder, size: [0.36, 1.2], at: [0, -0.75], fixed: true, colour: lightgray}
    cube: {size: 0.22, at: [0, 0.3], colour: darkcyan}
    ball: {shape: sphere, size: 0.18, at: [0.75, 0.6], colour: tomato}
  trick: {do: swap, body: cube, time: 1.8, into: {shape: cone, size: [0.24, 0.26]}}
  expect: constancy
three_toys_and_one_new_coat:
  why: A curtain comes down over three toys and goes up again, and the green one is now purple.
  scale: 1
  fps: 10
  seconds: 4.6
  camera: {at: [0, -4, 1], look: [0, 0, 0.3], fov: 26, size: [360, 270], posed: false}
  bodies:
    cube: {size: 0.17, at: [-0.38, 0.15], turn: [0, 0, 30], colour: darkorange}
    drum: {shape: cylinder, size: [0.18, 0.22], at: [0, 0.05], colour: limegreen}
    cone: {shape: cone, size: [0.2, 0.24], at: [0.36, 0.2], colour: deepskyblue}
    curtain:
      shape: screen
      size: [1.2, 0.45]
      at: [0, -0.2, 0.75]
      moves:
        - {during: [0.8, 1.7], by: [0, 0, -0.522]}
        - {during: [2.7, 3.6], by: [0, 0, 0.522]}
  trick: {do: swap, body: drum, time: 2.2, into: {colour: purple}}
  expect: constancy

# Looking back
vase_gone_after_a_glance_aside:
  why: The camera glances aside from a table, and on its return one of the three things on it is gone.
  scale: 1.5
  fps: 20
  seconds: 4.4
  camera:
    at: [0, -1.8, 1.05]
    look: [0, 0, 0.4]
    fov: 52
    moves:
      - {during: [0.8, 1.8], look: [2.3, -0.6, 0.3]}
      - {during: [2.4, 3.4], look: [0.05, 0, 0.4]}
  backdrop: 1.2
  bodies:
    table: {shape: table, size: [1, 0.55, 0.38], at: [0, 0]}
    vase: {shape: cylinder, size: [0.13, 0.24], on: table, at: [0.02, 0.08], colour: blue}
    book: {size: [0.2, 0.15, 0.06], on: table, at: [-0.3, -0.05], colour: darkred}
    bowl: {shape: cup, size: [0.2, 0.1], on: table, at: [0.3, -0.08], colour: white}
    crate: {size: 0.3, at: [1.9, -0.4]}
  trick: {do: vanish, body: vase, time: 2.1}
  expect: permanence
crate_elsewhere_after_a_look_up:
  why: The camera looks up at the sky and down again, and a crate that was at rest is across the yard.
  scale: 6
  fps: 10
  seconds: 3.8
  camera:
    at: [0.3, -2.2, 0.7]
    look: [0, 0, 0.15]
    fov: 60
    size: [400, 240]
    moves:
      - {during: [0.8, 1.6], look: [0, 0, 1.9]}
      - {during: [2, 2.8], look: [0, 0, 0.15]}
  bodies:
    mast: {shape: cylinder, size: [0.1, 1.7], at: [0, 0.5], fixed: true}
    crate: {size: [0.26, 0.22, 0.2], at: [-0.6, 0], colour: peru}
    bollard: {shape: cone, size: [0.18, 0.24], at: [0.05, -0.3], colour: orangered}
  trick: {do: teleport, body: crate, time: 1.8, by: [1.2, 0.1, 0]}
  expect: continuity or permanence
ball_gone_from_the_pen:
  why: The camera turns away from a ball in a walled pen and steps round, and the pen is then empty.
  scale: 0.8
  fps: 30
  seconds: 4.6
  camera:
    at: [-0.5, -1.3, 1.4]
    look: [0, 0, 0.05]
    fov: 66
    size: [352, 264]
    shake: 0.3
    moves:
      - {during: [0.8, 1.9], at: [-0.2, -1.4, 1.4], look: [-2.6, -1.6, 0.3]}
      - {during: [2.3, 3.6], at: [0.5, -1.2, 1.35], look: [0, 0, 0.05]}
  sensor: {noise: 0.002, pose_noise: 0.1, seed: 11}
  bodies:
    pen: {shape: bin, size: [0.8, 0.7, 0.14], wall: 0.02, at: [0, 0], fixed: true, colour: burlywood}
    ball: {shape: sphere, size: 0.19, inside: pen, at: [0.05, 0.08], colour: red}
    stool: {shape: cylinder, size: [0.3, 0.3], at: [-1.7, -1]}
  trick: {do: vanish, body: ball, time: 2.1}
  expect: permanence

# Plausible, and meant to fool
comes_back_from_a_hidden_kerb:
  why: A ball rebounds from a kerb that was seen before the screen hid it, and comes out where it went in.
  scale: 1.1
  fps: 24
  seconds: 4.6
  camera: {at: [0.1, -2.3, 0.7], look: [0, 0, 0.2], fov: 58, size: [384, 240], posed: false}
  bodies:
    kerb: {size: [0.1, 0.5, 0.2], at: [0.45, 0.15], fixed: true}
    ball: {shape: sphere, size: 0.15, at: [-1.7, 0.15], velocity: [0.95, 0, 0], spin: [0, 0, 0], bounce: 0.8, friction: 0}
    screen:
      shape: screen
      size: [0.85, 0.42]
      turn: [90, 0, 0]
      at: [0.28, -0.38]
      moves: {during: [0.5, 1.2], turn: -90, hinge: bottom}
dominoes_fall_behind_a_card:
  why: A run of dominoes passes behind a card, so the last ones fall with no cause in view.
  scale: 0.2
  fps: 75
  seconds: 3.2
  camera: {at: [-0.3, -2, 0.75], look: [0, 0, 0.15], fov: 54, size: [400, 250]}
  bodies:
    d1: {size: [0.045, 0.15, 0.3], at: [-0.6, 0], colour: ivory, friction: 0.4}
    d2: {like: d1, at: [-0.41, 0]}
    d3: {like: d1, at: [-0.22, 0]}
    d4: {like: d1, at: [-0.03, 0]}
    d5: {like: d1, at: [0.16, 0]}
    d6: {like: d1, at: [0.35, 0]}
    d7: {like: d1, at: [0.54, 0]}
    card: {shape: screen, size: [0.42, 0.42], at: [0, -0.22]}
    finger:
      shape: pole
      rod: left
      size: 0.03
      at: [-0.8, 0, 0.26]
      moves:
        - {during: [0.3, 0.9], by: [0.26, 0, 0]}
        - {during: [1, 1.6], by: [-0.5, 0, 0]}
mallet_overhangs_by_its_handle:
  why: Most of a mallet's length juts past a bench's edge, and its heavy head keeps it there.
  scale: 0.9
  fps: 15
  seconds: 3.2
  camera: {at: [0.35, -1.8, 0.85], look: [0.05, 0, 0.35], fov: 50, size: [384, 288], posed: false}
  bodies:
    bench: {size: [0.6, 0.5, 0.35], at: [-0.3, 0], fixed: true}
    mallet:
      at: [0.1, 0, 0.6]
      colour: saddlebrown
      parts:
        - {size: [0.2, 0.24, 0.16]}
        - {size: [0.5, 0.04, 0.04], at: [0.35, 0, 0]}
    hand:
      shape: pole
      size: 0.03
      holds: mallet
      moves:
        - {during: [0.3, 1.2], by: [0, 0, -0.169]}
        - {during: [1.4, 2.1], release: true, by: [0, 0, 0.7]}
two_faced_block_turns_on_a_wheel:
  why: A block that is red in front and white behind turns round on a potter's wheel.
  scale: 0.6
  fps: 20
  seconds: 4.4
  camera: {at: [0, -1.9, 0.5], look: [0, 0, 0.2], fov: 38}
  bodies:
    wheel:
      shape: cylinder
      size: [0.6, 0.06]
      at: [0, 0]
      friction: 0.8
      moves: {during: [0.5, 3.8], turn: 180, axis: z}
    block:
      on: wheel
      at: [0.1, 0]
      parts:
        - {size: [0.24, 0.05, 0.24], at: [0, -0.025, 0], colour: red}
        - {size: [0.24, 0.05, 0.24], at: [0, 0.025, 0], colour: white}
turns_back_on_a_hidden_slope:
  why: A ball runs up a slope whose middle is behind a hoarding, and rolls back out.
  scale: 4
  fps: 12
  seconds: 4
  camera: {at: [0.2, -2.6, 0.6], look: [0, 0, 0.22], fov: 56, size: [420, 236]}
  sensor: {noise: 0.003, flying: 0.3, seed: 2}
  bodies:
    slope: {shape: ramp, size: [1.4, 0.35, 0.28], at: [-0.5, 0.1]}
    hoarding: {shape: screen, size: [0.7, 0.55], at: [-0.42, -0.2]}
    ball: {shape: sphere, size: 0.15, at: [1.2, 0.1], velocity: [-1.45, 0, 0], drag: 0.006}
pea_travels_with_its_shell:
  why: One of two shells covers a pea, the shells change places, and the pea is under the one that covered it.
  scale: 0.15
  fps: 50
  seconds: 5.8
  camera: {at: [0, -1.9, 1], look: [0, 0, 0.2], fov: 50, size: [360, 270], posed: false}
  bodies:
    pea: {size: 0.11, at: [-0.35, 0], colour: limegreen}
    shell:
      shape: cup
      size: [0.28, 0.22]
      turn: [180, 0, 0]
      at: [-0.35, 0, 0.48]
      colour: sienna
      moves:
        - {during: [0.4, 1.2], by: [0, 0, -0.367]}
        - {during: [1.5, 2.6], by: [0.35, 0.25, 0]}
        - {during: [2.6, 3.7], by: [0.35, -0.25, 0]}
        - {during: [4.4, 5.2], by: [0, 0, 0.367]}
    other_shell:
      like: shell
      at: [0.35, 0, 0.48]
      moves:
        - {during: [0.4, 1.2], by: [0, 0, -0.367]}
        - {during: [1.5, 2.6], by: [-0.35, -0.25, 0]}
        - {during: [2.6, 3.7], by: [-0.35, 0.25, 0]}
        - {during: [3.9, 4.7], by: [0, 0, 0.367]}
lobbed_into_the_skip:
  why: A sack is lobbed from out of view into a skip, and is never seen again.
  scale: 5
  fps: 20
  seconds: 2.2
  camera: {at: [0.3, -2.4, 0.6], look: [0, 0, 0.45], fov: 54, size: [360, 270], shake: 0.5}
  bodies:
    skip: {shape: bin, size: [0.7, 0.5, 0.38], at: [0.4, 0], fixed: true, colour: goldenrod}
    sack: {shape: sphere, size: [0.19, 0.14, 0.14], at: [-1.5, 0, 0.3], velocity: [2.5, 0, 3.6], spin: [0, 200, 0], drag: 0.1, colour: dimgray}
knock_passes_down_the_row:
  why: A ball strikes a row of three, and the far one leaves though the striker never reached it.
  scale: 0.4
  fps: 60
  seconds: 2.6
  camera: {at: [0.4, -1.9, 1], look: [0, 0, 0.08], fov: 60, size: [416, 234]}
  bodies:
    striker: {shape: sphere, size: 0.15, at: [-1, 0], velocity: [0.8, 0, 0], spin: [0, 0, 0], bounce: 0.9, friction: 0, colour: midnightblue}
    first: {like: striker, at: [-0.15, 0], velocity: [0, 0, 0]}
    second: {like: first, at: [0.004, 0]}
    third: {like: first, at: [0.158, 0]}
looms_up_to_a_wide_lens:
  why: A ball rolls from far off to just beside a low wide lens, and grows many times over in the picture.
  scale: 1.8
  fps: 30
  seconds: 3.2
  camera: {at: [0, -1.5, 0.25], look: [0, 0, 0.15], fov: 80, size: [400, 260], posed: false}
  sensor: {noise: 0.003, holes: 0.02, bleed: 1, seed: 4}
  bodies:
    ball: {shape: sphere, size: 0.2, at: [-0.6, 1.8], velocity: [0.28, -1.1, 0], drag: 0.004}
    bollard: {shape: cylinder, size: [0.16, 0.4], at: [-0.35, -0.1]}
tray_snatched_from_under_the_jar:
  why: A tray is snatched from under a jar, which hardly moves and drops onto the table.
  scale: 0.7
  fps: 50
  seconds: 2.2
  camera: {at: [-0.3, -1.8, 0.8], look: [0.1, 0, 0.35], fov: 55}
  bodies:
    table: {shape: table, size: [0.9, 0.55, 0.3], at: [0, 0]}
    tray:
      size: [0.42, 0.34, 0.035]
      on: table
      at: [0, 0]
      rod: right
      moves: {during: [0.8, 1.1], by: [0.75, 0, 0]}
    jar: {shape: cylinder, size: [0.17, 0.18], on: tray, friction: 0.15}
keeps_pace_behind_a_moving_board:
  why: A ball rolls behind a board that keeps pace with it, and comes out far from where it was lost.
  scale: 2.2
  fps: 15
  seconds: 5.2
  camera: {at: [0, -2.6, 0.6], look: [0, 0, 0.2], fov: 60, size: [440, 220]}
  bodies:
    ball: {shape: sphere, size: 0.15, at: [-1.3, 0.1], velocity: [0.5, 0, 0]}
    board:
      shape: screen
      size: [0.45, 0.38]
      at: [-0.62, -0.15, 0.195]
      moves: {during: [1.1, 3.7], by: [1.15, 0, 0]}
plank_hides_end_on:
  why: A long plank is turned end on, and then fits behind a screen far narrower than its length.
  scale: 1.2
  fps: 18
  seconds: 6
  camera: {at: [0, -2.5, 0.45], look: [0, 0, 0.25], fov: 50, size: [384, 256], posed: false}
  bodies:
    screen: {shape: screen, size: [0.3, 0.45], at: [0.2, -0.35]}
    plank: {size: [0.7, 0.1, 0.1], at: [-0.5, 0.2, 0.15], colour: darkorange}
    hand:
      shape: pole
      size: 0.03
      holds: plank
      moves:
        - {during: [0.4, 1.6], turn: 85, axis: z}
        - {during: [1.7, 2.9], by: [0.75, 0, 0]}
        - {during: [3, 3.5], by: [0, 0, -0.099]}
        - {during: [3.7, 4.5], release: true, by: [0, 0, 1]}
walk_round_a_still_life:
  why: The camera walks round things that hide each other, and finds one that was hidden from the start.
  scale: 2
  fps: 15
  seconds: 5
  camera:
    at: [0, -2, 0.55]
    look: [0, 0, 0.18]
    fov: 50
    moves:
      - {during: [0.4, 2.5], at: [1.8, -0.8, 0.7]}
      - {during: [2.5, 4.6], at: [1.2, 1.6, 0.7]}
  sensor: {noise: 0.002, pose_noise: 0.1, jitter: 0.2, seed: 6}
  bodies:
    trunk: {size: [0.5, 0.26, 0.4], at: [0, -0.1]}
    hidden: {shape: cone, size: [0.18, 0.22], at: [0, 0.3]}
    ball: {shape: sphere, size: 0.17, at: [-0.48, -0.25]}
    tin: {shape: cylinder, size: [0.15, 0.2], on: trunk, at: [0.1, -0.1]}
bob_circles_a_bottle:
  why: A bob on a cord circles a bottle, never touching it or the floor, and is hidden on each round.
  scale: 1
  fps: 30
  seconds: 4
  camera: {at: [0, -2.1, 0.55], look: [0, 0, 0.45], fov: 44, size: [320, 300], posed: false}
  bodies:
    bottle: {shape: cylinder, size: [0.22, 0.46], at: [0, 0], colour: darkgreen}
    bob: {shape: sphere, size: 0.13, at: [0.42, 0, 0.27], hangs: [0, 0, 1.5], velocity: [0, 1.186, 0], spin: [0, 0, 162], colour: gold}
seesaw_tosses_a_block:
  why: A heavy weight drops on one end of a seesaw, and a light block flies up from the other.
  scale: 1.5
  fps: 40
  seconds: 2.6
  camera: {at: [0.2, -2.4, 0.75], look: [0, 0, 0.42], fov: 54, size: [360, 300]}
  bodies:
    pivot: {size: [0.04, 0.3, 0.12], at: [0, 0], fixed: true, friction: 1}
    plank: {size: [1.1, 0.22, 0.03], at: [-0.003, 0, 0.139], turn: [0, -12.9, 0], density: 300, friction: 1, colour: tan}
    block: {size: 0.11, at: [-0.44, 0, 0.112], turn: [0, -12.9, 0], density: 200, friction: 1, colour: crimson}
    weight: {size: 0.17, at: [0.4, 0, 0.8], density: 4000, friction: 1, colour: dimgray}
    hand: {shape: pole, holds: weight, moves: {during: [0.7, 1.3], release: true, by: [0, 0, 0.6]}}
boards_lean_on_each_other:
  why: Two boards stand by leaning on each other, while a ball rolls through beneath them.
  scale: 0.5
  fps: 25
  seconds: 3.2
  camera: {at: [0.5, -1.8, 0.6], look: [0, 0, 0.22], fov: 46, posed: false}
  bodies:
    left_board: {size: [0.03, 0.3, 0.55], turn: [0, 22, 0], at: [-0.117, 0], friction: 0.9}
    right_board: {like: left_board, turn: [0, -22, 0], at: [0.117, 0]}
    ball: {shape: sphere, size: 0.13, at: [0, 1.1], velocity: [0, -0.55, 0]}
hops_down_the_steps:
  why: A ball rolls off a landing and hops down a flight of steps, gaining speed from each drop.
  scale: 1.3
  fps: 30
  seconds: 2.6
  camera:
    at: [-0.3, -2.5, 1]
    look: [-0.3, 0, 0.4]
    fov: 52
    size: [384, 272]
    moves: {during: [0.3, 2.4], look: [0.4, 0, 0.25]}
  bodies:
    top: {size: [0.6, 0.5, 0.54], at: [-0.85, 0], fixed: true, colour: lightslategray}
    middle: {like: top, size: [0.4, 0.5, 0.36], at: [-0.35, 0]}
    bottom: {like: top, size: [0.4, 0.5, 0.18], at: [0.05, 0]}
    ball: {shape: sphere, size: 0.13, on: top, at: [-1.05, 0], velocity: [0.8, 0, 0], bounce: 0.65, colour: orangered}
frame_hung_on_a_peg:
  why: A frame is hung on a peg and let go, and stays up with nothing beneath it.
  scale: 0.8
  fps: 20
  seconds: 4
  camera: {at: [0.7, -1.8, 0.75], look: [0, 0.2, 0.55], fov: 48, size: [320, 320]}
  bodies:
    stand:
      at: [0, 0.3]
      fixed: true
      colour: saddlebrown
      parts:
        - {size: [0.4, 0.36, 0.04], at: [0, 0, 0.02]}
        - {size: [0.08, 0.08, 0.9], at: [0, 0.14, 0.45]}
        - {size: [0.04, 0.28, 0.04], at: [0, -0.04, 0.75]}
    frame:
      at: [0, -0.25, 0.68]
      colour: gold
      parts:
        - {size: [0.36, 0.04, 0.04], at: [0, 0, 0.16]}
        - {size: [0.36, 0.04, 0.04], at: [0, 0, -0.16]}
        - {size: [0.04, 0.04, 0.28], at: [-0.16, 0, 0]}
        - {size: [0.04, 0.04, 0.28], at: [0.16, 0, 0]}
    hand:
      shape: pole
      size: 0.03
      holds: frame
      moves:
        - {during: [0.3, 1.4], by: [0, 0.47, 0]}
        - {during: [1.5, 2], by: [0, 0, -0.049]}
        - {during: [2.2, 3], release: true, by: [0, 0, 0.6]}
rolled_on_while_we_looked_away:
  why: A ball is rolling as the camera turns away, and has come to rest farther on when it turns back.
  scale: 3
  fps: 12
  seconds: 4.8
  camera:
    at: [0, -2.2, 0.9]
    look: [0, 0, 0.12]
    fov: 56
    size: [384, 240]
    moves:
      - {during: [0.8, 1.6], look: [-3, -1.2, 0.3]}
      - {during: [2.9, 3.8], look: [0, 0, 0.12]}
  bodies:
    ball: {shape: sphere, size: 0.16, at: [-0.85, 0], velocity: [0.85, 0, 0], drag: 0.024}
    crate: {size: 0.24, at: [0, 0.5]}
    post: {shape: cylinder, size: [0.14, 0.5], at: [-2, -1]}
twins_pass_each_other_unseen:
  why: Two like balls pass in their own lanes behind a screen, as the segmenter now and then loses one.
  scale: 0.1
  fps: 100
  seconds: 3.4
  camera: {at: [0, -2.4, 0.45], look: [0, 0, 0.12], fov: 54, size: [400, 220], posed: false}
  sensor:
    noise: 0.002
    seed: 9
    faults: {do: miss, body: near, during: [0.2, 3.2], rate: 0.08}
  bodies:
    screen: {shape: screen, size: [0.6, 0.36], at: [0, -0.25]}
    near: {shape: sphere, size: 0.15, at: [-1.05, 0], velocity: [0.62, 0, 0], colour: crimson}
    far: {like: near, at: [1.15, 0.24], velocity: [-0.7, 0, 0]}
