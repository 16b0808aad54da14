// One plain sentence for each kind of step.
/* exported sentence, counted */

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Step} step @returns {string} */
function sentence({ kind, board, k, column, attacker, line, built, counts }) {
  const row = boards[board].length;
  const square = `(${row},${column})`;
  const call = `place_queens(${n}, ${k})`;
  switch (kind) {
    case "call":
      return `${call} first needs every way to place ${counted(k - 1, "queen")}, so it calls place_queens(${n}, ${k - 1}) and waits.`;
    case "baseCase":
      return "The base case: there is one way to place no queens, so the call returns one empty board, which is not the same as no boards.";
    case "parent":
      return `${call} takes ${listText(board)} from level ${k - 1}, and will try each column of row ${row}.`;
    case "keep":
      return `Keep ${square}: no queen attacks it, so ${listText(childOf(board, column))} joins level ${k}.`;
    case "reject":
      return attacker < 0
        ? `Reject ${square}, although no queen attacks it.`
        : `Reject ${square}: the queen on (${attacker},${boards[board][attacker]}) attacks it along a ${line}.`;
    case "return":
      if (built === 0) return `${call} returns the empty set: no board can be extended, so there is no solution.`;
      return k === n
        ? `${call} returns ${counted(built, "board")}: that is every solution.`
        : `${call} returns a set of ${counted(built, "board")} to the call that was waiting for it.`;
    case "start":
      return "Backtracking starts with the empty board, and follows one board at a time.";
    case "place":
      return `Place ${square}: no queen attacks it, so a new call goes on from ${listText(childOf(board, column))}.`;
    case "solution":
      return `Every row has a queen, so ${listText(board)} is solution ${counts.solutions}.`;
    case "deadEnd":
      return `Dead end: every square of row ${row} is attacked, so this call returns.`;
    case "undo":
      return `Undo ${square}: the call that went on from it has returned, so we are back at ${listText(board)}.`;
    default:
      return `The first call has no column left to try, so the search ends with ${counted(counts.solutions, "solution")}.`;
  }
}
