// The sets view's lower half: the levels, the shared tails, and the printed handout.
/* exported drawLevels, drawHandout */

/** Shows the first `count` boards of a level, and frames those in `marked`.
 * @param {HTMLElement} shelf @param {number} k @param {number} count @param {number[]} marked */
function fillShelf(shelf, k, count, marked) {
  const level = levels[k] ?? [];
  // A level can have hundreds of boards, so a step only adds or removes the difference.
  if (shelf.dataset.level !== String(k)) shelf.replaceChildren();
  shelf.dataset.level = String(k);
  while (shelf.childElementCount > count) shelf.lastElementChild?.remove();
  shelf.insertAdjacentHTML("beforeend", level.slice(shelf.childElementCount, count).map(smallBoard).join(""));
  shelf.querySelectorAll(".marked").forEach((board) => board.classList.remove("marked"));
  marked.forEach((board) => shelf.children[level.indexOf(board)]?.classList.add("marked"));
}

/** @param {HTMLElement} shelf @param {number} index */
function scrollShelf(shelf, index) {
  const width = shelf.firstElementChild?.getBoundingClientRect().width ?? 0;
  shelf.scrollLeft = (index + 0.5) * width - shelf.clientWidth / 2;
}

/** @param {Step} step */
function drawLevels(step) {
  const { kind, k, board, built } = step;
  const calling = kind === "call";
  const extending = ["parent", "keep", "reject"].includes(kind);
  const children = extending ? levels[k].slice(0, built).filter((child) => parentOf[child] === board) : [];

  [...byId("level-sizes").children].forEach((button, level) => {
    const known = !calling && (level < k || (level === k && !extending));
    button.textContent = `k=${level}: ${known ? levels[level].length : "?"}`;
    button.setAttribute("aria-pressed", String(level === k));
  });
  const parentCount = calling || k === 0 ? 0 : levels[k - 1].length;
  byId("parents-title").textContent = k === 0 ? "" : `Level ${k - 1}\n${calling ? "not yet known" : counted(parentCount, "board")}`;
  byId("children-title").textContent = `Level ${k}\n${calling ? "waiting" : extending ? `${built} so far` : counted(built, "board")}`;
  fillShelf(byId("parents"), k - 1, parentCount, extending ? [board] : []);
  fillShelf(byId("children"), k, built, children);
  scrollShelf(byId("parents"), extending ? levels[k - 1].indexOf(board) : 0);
  scrollShelf(byId("children"), extending ? built : 0);

  // After a return, the family of the level's first board is the example.
  const first = kind === "return" ? levels[k][0] : undefined;
  const parent = first === undefined ? board : parentOf[first];
  if (calling || (kind === "return" && built === 0)) {
    const words = calling ? "No list exists yet." : "No list is left.";
    byId("sharing").innerHTML = `<text class="label" x="210" y="70">${words}</text>`;
    byId("sharing").setAttribute("aria-label", words);
  } else {
    drawSharing(parent, first === undefined ? children : levels[k].filter((child) => parentOf[child] === parent));
  }
}

/** The children's new cells above the parent's list, all pointing to its head.
 * @param {number} parent @param {number[]} children */
function drawSharing(parent, children) {
  const cell = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ style, /** @type {string | number} */ text) =>
    `<rect class="cell ${style}" x="${x}" y="${y}" width="32" height="30" rx="4"/><text x="${x + 16}" y="${y + 15}">${text}</text>`;
  const caption = (/** @type {number} */ y, /** @type {string} */ text) =>
    `<text class="label" style="text-anchor:start" x="4" y="${y}">${text}</text>`;
  const tail = [...boards[parent].toReversed(), "nil"];
  const parts = tail.map((value, i) => {
    const x = 4 + 52 * i;
    return cell(x, 92, "shared", value) + (i > 0 ? `<path class="pointer" d="M${x - 20} 107h19m-6 -4l6 4l-6 4"/>` : "");
  });
  children.forEach((child, i) => {
    const x = 4 + 52 * i;
    parts.push(`<path class="pointer" d="M${x + 16} 54C${x + 16} 78 20 62 20 91m-4 -7l4 7l4 -7"/>`);
    parts.push(cell(x, 24, "new", boards[child][tail.length - 1]));
  });
  parts.push(caption(10, children.length > 0 ? "Each child is one new cell…" : "No child yet."));
  parts.push(caption(138, children.length > 0 ? `…and shares its parent ${listText(parent)}` : `The list ${listText(parent)}`));
  byId("sharing").innerHTML = parts.join("");
  byId("sharing").setAttribute("aria-label", `${children.length} new cells share the list ${listText(parent)}`);
}

function drawHandout() {
  const figure = (/** @type {number} */ board) => `<figure>${smallBoard(board)}<figcaption>${listText(board)}</figcaption></figure>`;
  const sections = levels.map((level, k) =>
    `<h2>place_queens(${n}, ${k}) returns ${counted(level.length, "board")}</h2>${level.map(figure).join("")}`);
  byId("handout").classList.toggle("few", n <= 5);
  byId("handout").innerHTML = `<h1>${counted(n, "queen")}, level by level</h1>${sections.join("")}`;
}
