// Godot's importer, in a project of one model.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Point } from "./geometry.js";
import { environment, newPath, run } from "./program.js";

export interface GodotShape {
    /** The names from the scene's root down to the shape's static body. */
    above: string[];
    points: Point[];
}

/** Debian's editor hangs as it quits, so it is ended once it has written the import's checksum, which comes last. */
async function importModel(project: string): Promise<void> {
    const imports = join(project, ".import");
    mkdirSync(imports);
    const editor = spawn("godot3-server", ["--path", project, "--editor"], { env: environment, stdio: "ignore" });
    const ended = once(editor, "exit");
    const imported = () =>
        readdirSync(imports).some(
            (name) => /^model.*\.md5$/.test(name) && readFileSync(join(imports, name)).length > 0,
        );
    for (const limit = Date.now() + 120_000; !imported() && editor.exitCode === null && Date.now() < limit; ) {
        await setTimeout(100);
    }
    editor.kill("SIGKILL");
    await ended;
    if (!imported()) {
        throw new Error("Godot did not import the model");
    }
}

export async function shapesInGodot(glb: string): Promise<GodotShape[]> {
    const project = newPath("project");
    mkdirSync(project);
    writeFileSync(join(project, "project.godot"), "config_version=4\n");
    copyFileSync(glb, join(project, "model.glb"));
    copyFileSync("list_shapes.gd", join(project, "list_shapes.gd"));
    await importModel(project);
    run("godot3-server", "--path", project, "--script", "list_shapes.gd");
    return JSON.parse(readFileSync(join(project, "shapes.json"), "utf8"));
}
