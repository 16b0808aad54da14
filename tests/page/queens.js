// The program under test. Run `cargo build` first, or name the binary in QUEENS.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const binary = process.env.QUEENS ?? fileURLToPath(new URL("../../target/debug/queens", import.meta.url));

export const queens = (command) => execFileSync(binary, command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
