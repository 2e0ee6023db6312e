// Files on their way into the page and out of it. The tests share one visit, as a user's files would.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { commandsIn } from "./commands.js";
import { native, scratch, source } from "./files.js";
import { differing, launch, pageUrl, Visit } from "./visit.js";

const browser = await launch();
const visit = await Visit.open(browser, "", { permissions: ["clipboard-read", "clipboard-write"] });
after(() => visit.close().finally(() => browser.close()));

const data = (path: string): string => source(`tests/data/${path}`);
const sample = (name: string): string => source(`assets/samples/${name}`);

async function open(path: string, ...others: string[]): Promise<void> {
    await visit.drop(...others, path);
    await visit.titled(basename(path));
}

async function refused(path: string, cause: RegExp): Promise<void> {
    const title = await visit.page.title();
    await visit.drop(path);
    await visit.shows("That did not work");
    assert.match(await visit.shows(`${basename(path)}:`), cause);
    await visit.click("Dismiss");
    await visit.rest();
    assert.equal(await visit.page.title(), title);
}

test("a dropped torus has its cards, and leaves no trace in the address", async () => {
    await open(sample("triple-torus.obj"));
    assert.deepEqual((await visit.cards()).slice(0, 2), ["−4", "3"]);
    await visit.until("a bare address", async () => !visit.page.url().includes("#"));
    await visit.page.keyboard.press("Control+c");
    await visit.shows("not your own files");
    await visit.page.keyboard.press("Escape");
});

test("every format gives the native program's counts", async () => {
    for (const file of [
        "cases/obj-utf16.obj",
        "cases/topo-soup-genus2.stl",
        "cases/ply-big-endian.ply",
        "cases/off-coff.off",
        "cases/gltf-draco.glb",
        "cases/gltf-meshopt.glb",
        "formats/leaf.fbx",
        "formats/leaf.dae",
        "reading/3mf-modifier.3mf",
    ]) {
        const { topology, lod } = JSON.parse(native("inspect", "--json", data(file))).files[0];
        const { edges, faces } = topology.polygons ?? topology;
        await open(data(file));
        await visit.shows(`= ${topology.vertices} − ${edges} + ${faces}`);
        assert.equal((await visit.cards())[2], lod.group);
    }
});

test("every test file, sound or damaged, gets the native program's report", async () => {
    const paths = ["tests/data", "tests/fuzz/seeds", "assets/samples"]
        .flatMap((folder) => readdirSync(source(folder), { recursive: true, withFileTypes: true }))
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name));
    const page = await browser.newPage();
    await page.goto(pageUrl);
    const command = await commandsIn(page, paths);
    const rounded = (_: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(6)) + 0 : value);
    const reports = (json: string): object[] => JSON.parse(json, rounded).files;
    const words = ["inspect", "--json", "--objects", ...paths];
    const [ours, theirs] = [reports(await command(...words)), reports(native(...words))];
    await page.close();
    assert.equal(theirs.length, paths.length);
    for (const [index, report] of theirs.entries()) {
        assert.deepEqual(ours[index], report);
    }
});

test("a model finds the side files that come with it, and no others", async () => {
    const model = data("cases/gltf-percent-uri.gltf");
    await open(model, data("cases/gltf ring é.bin"));
    await open(sample("cube.obj"));
    await refused(model, /ring.*not found/);
});

test("a name in another script is drawn", async () => {
    const cube = readFileSync(sample("cube.obj"));
    await open(scratch("圆环.obj", cube));
    const first = await visit.pixels();
    await open(scratch("方块.obj", cube));
    assert.ok(differing(first, await visit.pixels(), first.width, 45) > 50);
});

test("a folder can be dropped or chosen, and so can files", async () => {
    cpSync(sample("cube.obj"), scratch("kit/a.obj"));
    cpSync(sample("torus.obj"), scratch("kit/deep/b.obj"));
    await visit.drop(scratch("kit"));
    await visit.shows("2 files · ");
    await visit.shows("deep/b.obj");

    const [files] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.page.keyboard.press("o")]);
    await files.setFiles([sample("village-well.mtl"), sample("village-well.obj")]);
    await visit.titled("village-well.obj");
    await visit.shows("Drop a mesh here"); // in place of a warning of missing materials

    await visit.click("Input");
    const [folder] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.click("Folder…")]);
    await folder.setFiles(scratch("kit"));
    await visit.shows("2 files · ");
    await visit.titled("a.obj");
});

test("points can be pasted, by the keys or the button", async () => {
    const corners = "0 0 0\n1 0 0\n0 1 0\n0 0 1\n";
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), corners);
    await visit.page.keyboard.press("Control+v");
    await visit.titled("Pasted points");
    await visit.page.keyboard.press("End");
    await visit.shows("= 4 − 6 + 4");
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), `${corners}1 1 1\n`);
    await visit.page.keyboard.press("h");
    await visit.click("Take points from the clipboard");
    await visit.titled("Pasted points - step 0");
    await visit.page.keyboard.press("End");
    await visit.shows("= 5 − 9 + 6");
});

test("a damaged or too large file gives a message, and what was open stays", async () => {
    await open(sample("tetrahedron.obj"));
    await refused(data("cases/obj-zero-index.obj"), /counts from 1/);
    const fbx = readFileSync(data("formats/leaf.fbx"));
    await refused(scratch("half.fbx", fbx.subarray(0, fbx.length / 2)), /cut off/);
    const endless = Buffer.from("A: {\n".repeat(200_000)); // Assimp's parser recurses until the stack ends
    await refused(scratch("endless.fbx", Buffer.concat([fbx, endless])), /Assimp\) crashed/);
    truncateSync(scratch("huge.stl", ""), 1_100_000_000);
    await refused(scratch("huge.stl"), /1100 MB is more than the 1000 MB/);
    assert.deepEqual((await visit.cards()).slice(0, 2), ["2", "0"]);
});

test("a hull downloads, and so do the licences", async () => {
    await open(sample("octahedron.obj"));
    await visit.click("Export");
    const hull = await visit.download("Download");
    assert.equal(hull.name, "octahedron-hull.obj");
    const { topology } = JSON.parse(native("inspect", "--json", scratch(hull.name, hull.bytes))).files[0];
    assert.deepEqual([topology.vertices, topology.edges, topology.faces], [6, 12, 8]);

    await visit.page.keyboard.press("h");
    const licences = (await visit.download("Licences")).bytes.toString();
    for (const owed of [/assimp/i, /draco/i, /imgui/i, /emscripten/i, /Font Software/, /Apache License/]) {
        assert.ok(owed.test(licences), String(owed));
    }
});
