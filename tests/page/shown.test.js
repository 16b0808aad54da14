// The code as the class reads it, compiled and run: it must do what the traces and the lesson say.
// The Scala runs only if SCALA names a program that runs a .scala file.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { dataOf, lesson, solversOf, traceOf } from "./queens.js";

/** @typedef {{index: number, mistake: string, solver: string, n: number}} Run */

const { programs } = dataOf("trace 4");
const folder = mkdtempSync(join(tmpdir(), "queens-shown-"));
after(() => rmSync(folder, { recursive: true }));

/** @type {Run[]} */
const runs = programs.flatMap((program, index) => solversOf(program).flatMap((solver) =>
  [0, 1, 2, 4, 5].map((n) => ({ index, mistake: program.mistake, solver, n }))));

/** @param {string} name */
const harness = (name) => readFileSync(new URL(`shown/${name}`, import.meta.url), "utf8");

/** A program's three functions, under names that leave their own free for the harness.
 * @param {object} program @param {string} language */
function shownCode(program, language) {
  const lines = Object.values(program.code[language]).flatMap((listing) => listing.lines);
  return lines.map(({ right, wrong }) => wrong ?? right).join("\n").replace(/^(pub fn|fn|def) /gm, "$1 shown_");
}

/** @param {string} name @param {string} source @param {string[]} options @returns {string} The binary. */
function compile(name, source, ...options) {
  const binary = join(folder, name);
  execFileSync("rustc", ["--edition", "2024", "-o", binary, ...options, "-"], { input: source });
  return binary;
}

/** @param {string} name @param {object[]} chosen @param {string[]} options */
function compilePrograms(name, chosen, ...options) {
  const modules = chosen.map((program, index) =>
    `mod program${index} { use super::*; watch!(); ${shownCode(program, "rust")} }`);
  const table = `const PROGRAMS: &[fn(&str, usize)] = &[${chosen.map((_, index) => `program${index}::run`)}];`;
  return compile(name, [harness("harness.rs"), ...modules, table].join("\n"), ...options);
}

/** @param {string} binary @param {Run} run */
function runRust(binary, { index, solver, n }) {
  const { stdout, stderr } = spawnSync(binary, [index, solver, n].map(String), { encoding: "utf8" });
  return { lines: stdout.trim().split("\n"), ending: stderr };
}

/** A trace's text as the lines that a harness prints. @param {string} trace @param {Run} run */
function claimsOf(trace, { solver, n }) {
  const claims = [solver === "sets" ? `call ${n}` : "call []"];
  let board = "[]";
  for (const line of trace.split("\n").slice(2)) {
    const [, verb, column] = line.match(/^ *(keep|place|reject) +\(\d,(\d)\)/) ?? [];
    if (verb) claims.push(`test ${board} ${column} ${verb !== "reject"}`);
    const [, k, list] = line.match(/calls \w+\(\d, (-?\d)\)|call backtrack\((.*?)\)/) ?? [];
    if (k ?? list) claims.push(`call ${k ?? list}`);
    const [, count] = line.match(/(?:returns,? (?:with )?|\) with )(\d+|no) (?:empty board|board|solution)/) ?? [];
    if (count) claims.push(`return ${count === "no" ? 0 : count}`);
    board = line.match(/(?:extends |call backtrack\(|back in backtrack\()(\[.*?\])/)?.[1] ?? board;
  }
  return claims;
}

/** @param {Run} run @param {string[]} lines @param {string[]} claims */
function assertAgrees(run, lines, claims) {
  // A set is walked in no fixed order.
  const isTest = (line) => run.solver === "sets" && line.startsWith("test");
  const inOrder = (all) => [...all.filter((line) => !isTest(line)), ...all.filter(isTest).sort()];
  assert.deepEqual(inOrder(claims), inOrder(lines), JSON.stringify(run));
}

test("the Rust does what its trace says, and ends as it says", () => {
  const binary = compilePrograms("debug", programs);
  for (const run of runs) {
    const trace = traceOf(run.mistake, run.solver, run.n);
    const claims = claimsOf(trace, run);
    const { lines, ending } = runRust(binary, run);
    if (trace.includes("Rust goes on until the stack overflows")) {
      assert.match(ending, /has overflowed its stack/);
      assertAgrees(run, lines.slice(0, claims.length), claims);
    } else if (trace.includes("Rust panics: 0 - 1 overflows")) {
      assert.match(ending, /attempt to subtract with overflow/);
      assertAgrees(run, lines, claims.slice(0, claims.indexOf("call -1")));
    } else {
      assert.equal(ending, "", JSON.stringify(run));
      assertAgrees(run, lines, claims);
    }
  }
});

test("with no base case and no overflow checks, the assert fails", () => {
  const chosen = programs.filter(({ mistake }) => mistake === "no-base-case");
  const binary = compilePrograms("release", chosen, "-C", "overflow-checks=off");
  assert.match(runRust(binary, { index: 0, solver: "sets", n: 4 }).ending, /assertion failed: k <= n/);
});

test("the Scala does what its trace says, and ends as it says", { skip: !process.env.SCALA && "SCALA is not set" }, () => {
  const scala = (path) => execFileSync(process.env.SCALA, [path], { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
  assert.equal(scala(fileURLToPath(new URL("../../src/assets/page/queens.scala", import.meta.url))), "92\n92\n");

  const classes = programs.map((program, index) => `class Program${index} extends Watched {\n${shownCode(program, "scala")}\n}`);
  const calls = runs.map(({ index, solver, n }) => `run(new Program${index}, "${solver}", ${n})`);
  const main = `def main(args: Array[String]): Unit = {\n${calls.join("\n")}\n}`;
  const path = join(folder, "harness.scala");
  writeFileSync(path, harness("harness.scala").replace(/\/\/ The programs.*/, () => [...classes, main].join("\n")));
  const results = [...scala(path).matchAll(/([^]*?)\nends: (.*)\n/g)];
  assert.equal(results.length, runs.length);
  for (const [at, run] of runs.entries()) {
    const trace = traceOf(run.mistake, run.solver, run.n);
    const claims = claimsOf(trace, run);
    const [lines, ending] = [results[at][1].split("\n"), results[at][2]];
    const isEndless = trace.includes("until it throws a StackOverflowError");
    assert.equal(ending, isEndless ? "java.lang.StackOverflowError" : "");
    assertAgrees(run, isEndless ? lines.slice(0, claims.length) : lines, claims);
  }
});

test("without its undo, the lesson's mutable board finds what the key says", () => {
  const [solver] = lesson.match(/^fn count\([^]*?^}/m);
  const main = `fn main() {
    let mut placed = Vec::new();
    print!("{} {placed:?}", count(4, &mut placed));
  }`;
  const result = (name, source) => execFileSync(compile(name, source + main), { encoding: "utf8" });
  assert.equal(result("undo", solver), "2 []");
  const [, found, left] = lesson.replace(/\s+/g, " ").match(/It finds (\d+), and the board is left at `(.*?)`/);
  assert.equal(result("no-undo", solver.replace("placed.pop();", "")).replace(", ", ","), `${found} ${left}`);
});
