const byId = (id) => document.getElementById(id);
const SKIP = 0.1; // seconds for which a frame shows when the ones after it were left out

const packed = Uint8Array.from(atob(byId("film").textContent), (c) => c.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const { marks, shots, frames } = await new Response(unpacked).json();
const images = byId("images").textContent.split(" ");
const cards = [...document.querySelectorAll(".card")];
const [scrubber, play] = [byId("scrubber"), byId("play")];

let at = 0; // an index into `shots`
let timer = null;

// The marks are markup that the template engine has escaped.
function paint(canvas, chosen) {
  if (!canvas) return;
  const pieces = chosen.map((mark) => marks[mark]);
  canvas.querySelector("svg").innerHTML = pieces.filter((p) => p.startsWith("<path")).join("");
  canvas.querySelector(".tags").innerHTML = pieces.filter((p) => p.startsWith("<span")).join("");
}

function show(index) {
  at = Math.max(0, Math.min(index, shots.length - 1));
  const shot = shots[at];
  if (byId("camera")) byId("camera").querySelector("img").src = images[at];
  paint(byId("camera"), shot.camera);
  paint(byId("above"), shot.above);
  scrubber.value = shot.frame;
  byId("clock").value = scrubber.ariaValueText = `${shot.time.toFixed(2)} s · frame ${shot.frame}`;
  byId("playhead").style.left = `${(100 * (shot.frame + 0.5)) / frames}%`;
  cards.forEach((card, number) => card.classList.toggle("current", shot.cards.includes(number)));
}

function pause() {
  clearTimeout(timer);
  timer = null;
  play.textContent = "Play";
}

function step(by) {
  pause();
  show(at + by);
}

function seek(frame) {
  const distance = (index) => Math.abs(shots[index].frame - frame);
  step(shots.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0) - at);
}

// `due` is when the current frame was meant to show, so that delays do not add up.
function run(due) {
  const [now, next] = [shots[at], shots[at + 1]];
  if (!next) return pause();
  const seconds = next.frame === now.frame + 1 ? Math.min(next.time - now.time, 2) : SKIP;
  const then = Math.max(due + (1000 * seconds) / byId("speed").value, performance.now());
  timer = setTimeout(() => {
    show(at + 1);
    run(then);
  }, then - performance.now());
}

function toggle() {
  if (timer !== null) return pause();
  if (at === shots.length - 1) show(0);
  play.textContent = "Pause";
  run(performance.now());
}

function visit(direction) {
  const ahead = cards
    .filter((card) => direction * (card.dataset.frame - shots[at].frame) > 0)
    .sort((a, b) => direction * (a.dataset.frame - b.dataset.frame));
  if (!ahead.length) return;
  seek(Number(ahead[0].dataset.frame));
  byId("findings").scrollTop = ahead[0].offsetTop;
}

play.addEventListener("click", toggle);
scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));

document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-frame]");
  if (!target) return;
  seek(Number(target.dataset.frame));
  if (!target.closest(".lanes")) byId("player").scrollIntoView({ block: "nearest" });
});

for (const kind of ["pointerdown", "pointermove"]) {
  document.querySelector(".lanes").addEventListener(kind, (event) => {
    const { left, width } = document.querySelector(".sweep").getBoundingClientRect();
    if (event.buttons === 1 && event.clientX >= left) {
      seek(((event.clientX - left) / width) * frames - 0.5);
    }
  });
}

for (const box of document.querySelectorAll(".layers input")) {
  const apply = () => document.body.classList.toggle(`no-${box.name}`, !box.checked);
  box.addEventListener("change", apply);
  apply();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  if (event.key === " " && event.target.matches("button, summary, [type=checkbox]")) return;
  const stride = event.shiftKey ? 10 : 1;
  const action = {
    " ": toggle,
    arrowleft: () => step(-stride),
    arrowright: () => step(stride),
    home: () => seek(0),
    end: () => seek(frames),
    n: () => visit(1),
    p: () => visit(-1),
  }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});

// FILE.html#frame=12 opens at that frame.
const asked = () => /^#frame=(\d+)$/.exec(location.hash)?.[1];
addEventListener("hashchange", () => asked() && seek(Number(asked())));
seek(Number(asked() ?? document.querySelector("main").dataset.opening));
