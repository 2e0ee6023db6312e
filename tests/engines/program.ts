// Runs hullscope and other programs, in a folder that goes when the tests end.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "hullscope-engines-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let files = 0;

/** A path that nothing has yet. */
export const newPath = (ending: string): string => join(folder, `${++files}-${ending}`);

/** It keeps the programs' settings and caches in that folder too. */
export const environment = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, XDG_CACHE_HOME: folder };

/** Returns what it prints, and throws if it fails. */
export const run = (program: string, ...words: string[]): string =>
    execFileSync(program, words, {
        env: environment,
        encoding: "utf8",
        stdio: "pipe",
        timeout: 600_000,
        maxBuffer: 1 << 28,
    });

/** Those that were named on the command line. */
export const givenMeshes = (process.env.MESHES ?? "").split("\n").filter((path) => path !== "");

export const hullscope = (...words: string[]): string => run(process.env.HULLSCOPE ?? "hullscope", ...words);

/** Returns the path of the file that `hullscope hull` writes. */
export function exported(format: "glb" | "fbx", ...words: string[]): string {
    const path = newPath(`export.${format}`);
    hullscope("hull", ...words, "-o", path);
    return path;
}

/** Imports a GLB or FBX file in Blender, and exports it as the other. */
export function convertedByBlender(path: string): string {
    const output = newPath(path.endsWith(".fbx") ? "blender.glb" : "blender.fbx");
    const script = ["--python-exit-code", "1", "--python", "convert.py"];
    run("blender", "--background", "--factory-startup", ...script, "--", path, output);
    return output;
}
