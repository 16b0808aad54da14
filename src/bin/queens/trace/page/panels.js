// Shows one step: the sentence, counts, stack and code here, and the drawings through their files.
/* exported showStep, callInHand */

/** @param {string} tag @param {string} text */
function textElement(tag, text) {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** The board of backtracking's innermost call. @param {Step} step */
function callInHand({ kind, board, column }) {
  return kind === "place" ? childOf(board, column) : board;
}

/** @param {View} view @param {Step} step */
function drawStack(view, step) {
  const frames = view.name === "sets"
    ? Array.from({ length: n - step.k + 1 }, (_, depth) => `place_queens(${n}, ${n - depth})`)
    : ancestors(callInHand(step)).map((board) => `backtrack(${listText(board)})`);
  const items = frames.map((frame) => textElement("li", frame));
  items.forEach((item, depth) => item.classList.toggle("long", frames[depth].length > 22));
  byId("stack").replaceChildren(...items);
  // On a phone the panel has room only for the innermost calls.
  byId("stack-panel").scrollTop = byId("stack-panel").scrollHeight;
}

/** @param {Code} code @param {Step} step */
function drawCode({ lines, marks }, step) {
  // Narrow indents leave room for larger type.
  const items = lines.map((line) => textElement("li", line.replaceAll("    ", "\t")));
  items[marks[step.kind]]?.setAttribute("aria-current", "step");
  byId("code").replaceChildren(...items);
}

/** @param {Counts} counts */
function drawCounts(counts) {
  byId("counts").replaceChildren(...Object.entries(counts).map(([name, count]) => {
    const pair = document.createElement("div");
    pair.append(textElement("dt", name), textElement("dd", count.toLocaleString("en")));
    return pair;
  }));
}

/** @param {View} view @param {Step} step */
function showStep(view, step) {
  document.querySelectorAll("section").forEach((panel) => {
    panel.hidden = (panel.dataset.view ?? view.name) !== view.name;
  });
  byId("sentence").textContent = sentence(step);
  byId("sentence").dataset.kind = step.kind;
  drawCounts(step.counts);
  drawStack(view, step);
  drawCode(view.code, step);
  drawBoard(step);
  if (view.name === "sets") drawLevels(step);
  else drawTree(step, callInHand(step));
}
