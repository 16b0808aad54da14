// The program under test. Run `cargo build` first, or name the binary in QUEENS.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const binary = process.env.QUEENS ?? fileURLToPath(new URL("../../target/debug/queens", import.meta.url));

/** @param {string} command */
export const queens = (command) => execFileSync(binary, command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/** What a trace command puts in its page. @param {string} command */
export const dataOf = (command) => JSON.parse(queens(`${command} --html -`).match(/application\/json">(.*)<\/script>/)[1]);

/** The solvers in which a program of the page has a form. @param {{searches: Record<string, string>[]}} program */
export const solversOf = ({ searches }) => ["sets", "backtrack"].filter((solver) => searches[0][solver]);

/** @param {string} mistake @param {string} solver @param {number} n */
export const traceOf = (mistake, solver, n) => queens(`trace ${n} --solver ${solver}${mistake && ` --mistake ${mistake}`}`);

export const lesson = readFileSync(new URL("../../docs/lesson.md", import.meta.url), "utf8");
