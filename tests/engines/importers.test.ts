// Importers find all that the original had, and each object's collision on that object.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NodeIO } from "@gltf-transform/core";
import fbx2gltf from "fbx2gltf";
import { validateBytes } from "gltf-validator";
import { distinct, misfit, type Point, volumeOf } from "./geometry.js";
import { shapesInGodot } from "./godot.js";
import { doorwayFile, gateFile, sheetsFile } from "./models.js";
import { convertedByBlender, exported, givenMeshes, newPath } from "./program.js";
import { meshesOf, type Placed } from "./scene.js";

const gate = await gateFile();
const gateFbx = convertedByBlender(gate);
const objects = await meshesOf(gate);

/** The wall is two posts and a lintel, or two halves and a lintel. A door is a box. */
const hullCounts: Record<string, number> = { Wall: 3, Door_left: 1, Door_right: 1 };

const parentOf = ({ node }: Placed): string | undefined => node.getParentNode()?.getName();

function expectOn(object: Placed, hulls: { points: Point[] }[], slack = 1e-4): void {
    assert.equal(hulls.length, hullCounts[object.name], `the hulls of ${object.name}`);
    const gap = misfit(
        object.points,
        hulls.flatMap(({ points }) => points),
    );
    assert.ok(gap < slack, `the hulls of ${object.name} are off by ${gap} m`);
}

/** What an importer made of all but the collision. */
async function contentsOf(glb: string) {
    const root = (await new NodeIO().read(glb)).getRoot();
    const meshes = (await meshesOf(glb)).filter(({ name }) => name in hullCounts);
    const describe = (mesh: Placed) => ({
        parent: parentOf(mesh),
        points: mesh.points,
        triangles: mesh.triangles,
        primitives: mesh.node
            .getMesh()
            ?.listPrimitives()
            .map((primitive) => ({
                attributes: primitive
                    .listSemantics()
                    .sort()
                    .map((name) => [name, primitive.getAttribute(name)?.getArray()]),
                material: primitive.getMaterial()?.getName(),
                baseColour: primitive.getMaterial()?.getBaseColorTexture()?.getImage(),
                emission: primitive.getMaterial()?.getEmissiveTexture()?.getImage(),
            })),
    });
    return {
        objects: Object.fromEntries(meshes.map((mesh) => [mesh.name, describe(mesh)])),
        animations: root.listAnimations().map((animation) => animation.getName()),
    };
}

async function expectSameContents(original: string, glb: string): Promise<void> {
    const expected = await contentsOf(original);
    assert.deepEqual(Object.keys(expected.objects).sort(), Object.keys(hullCounts).sort());
    assert.notEqual(expected.animations.length, 0);
    assert.deepEqual(await contentsOf(glb), expected);
}

async function errorsIn(glb: string): Promise<string[]> {
    const { issues } = await validateBytes(new Uint8Array(readFileSync(glb)));
    return issues.messages
        .filter(({ severity }) => severity === 0)
        .map(({ pointer, message }) => `${pointer}: ${message}`);
}

for (const way of [
    [],
    ["--engine", "godot"],
    ["--engine", "godot", "--decompose", "--primitives"],
    ["--engine", "unreal", "--per-part"],
    ["--engine", "unity", "--decompose"],
    ["--engine", "godot", "--decompose", "--hulls-only"],
]) {
    test(`the glTF validator finds no error in: hull ${way.join(" ")}`, async () => {
        const files = [gate, gateFbx, doorwayFile(), sheetsFile(), ...givenMeshes];
        for (const input of [...files.map((path) => [path]), ["--sample", "Village well"]]) {
            assert.deepEqual(await errorsIn(exported("glb", ...input, ...way)), [], input.join(" "));
        }
    });
}

test("glTF to GLB keeps all that glTF Transform reads", async () => {
    await expectSameContents(gate, exported("glb", gate, "--decompose", "--engine", "godot"));
});

/** Godot 3 makes each shape anew from voxels of the hull. */
const godotSlack = ({ points }: Placed): number => 0.04 * misfit(points, [points[0]]);

for (const [format, input] of Object.entries({ glTF: gate, FBX: gateFbx })) {
    test(`Godot finds each object's shapes under it, from ${format}`, async () => {
        const shapes = await shapesInGodot(exported("glb", input, "--decompose", "--engine", "godot"));
        assert.equal(shapes.length, 5);
        for (const object of objects) {
            expectOn(
                object,
                shapes.filter(({ above }) => above.at(-2) === object.name),
                godotSlack(object),
            );
        }
    });
}

const importers: Record<string, (fbx: string) => Promise<string>> = {
    "Autodesk's SDK": (fbx) => fbx2gltf(fbx, newPath("sdk.glb")),
    Blender: async (fbx) => convertedByBlender(fbx),
};
for (const [importer, read] of Object.entries(importers)) {
    test(`FBX to FBX keeps all that ${importer} reads`, async () => {
        const output = exported("fbx", gateFbx, "--decompose", "--engine", "unreal");
        await expectSameContents(await read(gateFbx), await read(output));
    });

    for (const [format, input] of Object.entries({ glTF: gate, FBX: gateFbx })) {
        for (const [prefix, way] of Object.entries({ UCX: [], UBX: ["--primitives"] })) {
            test(`${importer} finds each object and its ${prefix}_ hulls in their places, from ${format}`, async () => {
                const meshes = await meshesOf(
                    await read(exported("fbx", input, "--decompose", ...way, "--engine", "unreal")),
                );
                assert.equal(meshes.length, objects.length + 5);
                for (const object of objects) {
                    const rendered = meshes.find(({ name }) => name === object.name);
                    assert.ok(rendered && misfit(object.points, rendered.points) < 1e-4, object.name);
                    const hulls = meshes.filter(({ name }) => name.startsWith(`${prefix}_${object.name}_`));
                    expectOn(object, hulls);
                    assert.ok(hulls.every((hull) => volumeOf(hull) > 0 && distinct(hull.points).length === 8));
                }
            });
        }
    }
}
