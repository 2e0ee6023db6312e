// The files that the tests give the page, and the native program as its peer.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "hullscope-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const pageFile = process.env.HULLSCOPE_PAGE ?? "hullscope.html";
export const source = (path: string): string => resolve(process.env.HULLSCOPE_SOURCE ?? ".", path);

/** A path in a folder that goes when the tests end. */
export function scratch(name: string, content?: string | Uint8Array): string {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) {
        writeFileSync(path, content);
    }
    return path;
}

/** Returns what it prints. */
export const native = (...words: string[]): string =>
    spawnSync(process.env.HULLSCOPE ?? "hullscope", words, { encoding: "utf8", maxBuffer: 1 << 28 }).stdout;
