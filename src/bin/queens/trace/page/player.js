// Which step is showing, and the buttons, keys and address that change it.

const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));

let view = views[data.firstView];
/** Each view keeps its own place. */
const places = { sets: 0, backtrack: 0 };
let animation = 0;
let addressTimer = 0;

const place = () => places[view.name];
const lastPlace = () => view.steps.length - 1;

/** @param {number} wanted */
function show(wanted) {
  places[view.name] = Math.max(0, Math.min(lastPlace(), wanted));
  showStep(view, view.steps[place()]);
  scrub.max = String(lastPlace());
  scrub.value = String(place());
  byId("position").textContent = `${place()} / ${lastPlace()}`;
  for (const name of Object.keys(views)) byId(`view-${name}`).setAttribute("aria-pressed", String(name === view.name));
  // Browsers refuse to rewrite the address many times a second.
  addressTimer ||= setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", `#view=${view.name}&step=${place()}`);
  }, 350);
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  show(wanted);
}

/** @param {ViewName} name */
function switchView(name) {
  view = views[name];
  goTo(place());
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const name = address.get("view");
  view = views[name === "sets" || name === "backtrack" ? name : data.firstView];
  goTo(Number.parseInt(address.get("step") ?? "", 10) || 0);
}

/** @param {Step} step */
const endsLevel = (step) => step.kind === "return" || step.kind === "baseCase";

/** To the end of the innermost call, or back to its start. @param {1 | -1} direction */
function jumpLevel(direction) {
  const call = callInHand(view.steps[place()]);
  const isStop = (/** @type {Step} */ step) => {
    if (view.name === "sets") return endsLevel(step);
    const edge = direction > 0 ? "undo" : "place";
    // The first call spans the whole search, so there each of its branches is a stop.
    return step.kind === edge && (step.board === 0 || ancestors(call).includes(childOf(step.board, step.column)));
  };
  let target = place() + direction;
  while (view.steps[target] && !isStop(view.steps[target])) target += direction;
  goTo(target);
}

function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  byId("play").textContent = "Play";
  byId("sentence").setAttribute("aria-live", "polite");
}

function playOrPause() {
  if (animation) return pause();
  if (place() === lastPlace()) show(0);
  let previous = performance.now();
  let owed = 0;
  const frame = (/** @type {number} */ now) => {
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    owed += (Math.min(now - previous, 250) / 1000) * Number(speed.value);
    previous = now;
    if (owed >= 1) show(place() + Math.floor(owed));
    owed %= 1;
    if (place() < lastPlace()) animation = requestAnimationFrame(frame);
    else pause();
  };
  animation = requestAnimationFrame(frame);
  byId("play").textContent = "Pause";
  byId("sentence").setAttribute("aria-live", "off");
}

/** @param {1 | -1} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + change));
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}

/** Page Up and Page Down are what a presenter's remote sends.
 * @type {{button?: string, keys: string[], act: () => void}[]} */
const commands = [
  { button: "forward", keys: ["arrowright", "pagedown"], act: () => goTo(place() + 1) },
  { button: "back", keys: ["arrowleft", "pageup"], act: () => goTo(place() - 1) },
  { button: "level-forward", keys: ["arrowdown"], act: () => jumpLevel(1) },
  { button: "level-back", keys: ["arrowup"], act: () => jumpLevel(-1) },
  { button: "play", keys: [" "], act: playOrPause },
  { button: "view-sets", keys: ["s"], act: () => switchView("sets") },
  { button: "view-backtrack", keys: ["b"], act: () => switchView("backtrack") },
  { button: "theme", keys: ["t"], act: switchTheme },
  { button: "show-keys", keys: ["?"], act: () => keysDialog.showModal() },
  { keys: ["home"], act: () => goTo(0) },
  { keys: ["end"], act: () => goTo(lastPlace()) },
  { keys: ["+", "="], act: () => changeSpeed(1) },
  { keys: ["-"], act: () => changeSpeed(-1) },
  ...Array.from({ length: 10 }, (_, tenth) => ({
    keys: [String(tenth)],
    act: () => goTo(Math.round((lastPlace() * tenth) / 10)),
  })),
];

for (const { button, act } of commands) if (button) byId(button).addEventListener("click", act);
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || keysDialog.open) return;
  const focused = document.activeElement;
  if (focused instanceof HTMLButtonElement && event.key === " ") return;
  if (focused === speed && [" ", "ArrowUp", "ArrowDown"].includes(event.key)) return;
  const command = commands.find(({ keys }) => keys.includes(event.key.toLowerCase()));
  if (!command) return;
  event.preventDefault();
  command.act();
});
// After a click, Space should play, not press the same button again.
document.addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof HTMLButtonElement) event.target.blur();
});
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
levels.forEach((_, k) => {
  const button = byId("level-sizes").appendChild(document.createElement("button"));
  button.addEventListener("click", () => goTo(view.steps.findIndex((step) => endsLevel(step) && step.k === k)));
});
addEventListener("hashchange", followAddress);
addEventListener("resize", () => show(place()));
addEventListener("beforeprint", drawHandout);

byId("title").textContent = counted(n, "queen");
document.title = `${counted(n, "queen")} and recursion`;
followAddress();
