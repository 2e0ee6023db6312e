// Jolt and PhysX take the exported hulls as they are, and a player gets through a doorway.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { areaOf, type Cooked, misfit, type Point, type Surface, volumeOf } from "./geometry.js";
import { cookInJolt, walk } from "./jolt.js";
import { doorway, doorwayFile, gateFile, sheetsFile } from "./models.js";
import { cookInPhysX, stopPhysX } from "./physx.js";
import { exported, givenMeshes } from "./program.js";
import { meshesOf } from "./scene.js";

after(stopPhysX);

const hullsOf = (...words: string[]) => meshesOf(exported("glb", ...words, "--hulls-only"));

/** Both engines drop vertices that are within a millimetre of a face's plane, which can take more off a sharp corner. */
function changeIn(cooked: Cooked, hull: Surface): string | undefined {
    const lost = volumeOf(hull) - cooked.volume;
    const gap = misfit(hull.points, cooked.points);
    if (cooked.points.length <= hull.points.length && Math.abs(lost) < 0.001 * areaOf(hull) && gap < 0.01) {
        return undefined;
    }
    return `${hull.points.length} vertices became ${cooked.points.length}; it lost ${lost} m³ and moved ${gap} m`;
}

const samples = ["Torus", "Open vase", "Klein bottle", "Chain", "Village well"];
const meshes = [
    ...samples.map((name) => ["--sample", name]),
    ...[doorwayFile(), sheetsFile(), await gateFile(), ...givenMeshes].map((path) => [path]),
];
const ways = [
    [],
    ["--per-part"],
    ["--max-vertices", "12", "--enclose"],
    ["--decompose"],
    ["--decompose", "--max-hulls", "8", "--max-vertices", "16"],
    ["--decompose", "--primitives"],
];
const ball = ["--shape", "sphere", "--points", "5000"];

const engines: [string, (hulls: Point[][]) => Promise<Cooked[]>][] = [
    ["jolt", cookInJolt],
    ["physx", cookInPhysX],
];
for (const [engine, cook] of engines) {
    for (const way of ways) {
        test(`${engine} keeps the shape of every hull of: hull ${way.join(" ")}`, async (context) => {
            const hulls: (Surface & { name: string })[] = [];
            for (const mesh of meshes) {
                const found = await hullsOf(...mesh, ...way, "--engine", engine);
                assert.notEqual(found.length, 0, mesh.join(" "));
                hulls.push(...found);
            }
            const cooked = await cook(hulls.map(({ points }) => points));
            const changes = hulls
                .map((hull, i) => [hull.name, changeIn(cooked[i], hull)])
                .filter(([, change]) => change);
            assert.deepEqual(changes, []);
            context.diagnostic(`${hulls.length} hulls`);
        });
    }

    test(`${engine} keeps every vertex of its whole budget, and not of a larger one`, async () => {
        const [within] = await hullsOf(...ball, "--engine", engine);
        const [beyond] = await hullsOf(...ball, "--max-vertices", "400");
        const [kept, cut] = await cook([within.points, beyond.points]);
        assert.equal(kept.points.length, within.points.length);
        assert.equal(changeIn(kept, within), undefined);
        assert.ok(cut.points.length <= 256);
        assert.notEqual(changeIn(cut, beyond), undefined);
    });
}

const player = { radius: 0.3, height: 1.8 };
const atTheWall = -doorway.thickness / 2 - player.radius;

/** From 2 m before the wall, for as long as it takes to get 2 m behind it. */
function expectWalk(hulls: Surface[], x: number, y: number, end: number): void {
    const place = walk(hulls, player, [x, y, -2], 4);
    const slack = 0.03; // Jolt keeps a character 2 cm from what it touches
    assert.ok(Math.hypot(place[0] - x, place[1] - y, place[2] - end) < slack, `from ${x}, ${y} it ends at ${place}`);
}

for (const way of [[], ["--max-hulls", "3"], ["--primitives"]]) {
    test(`a capsule passes through the doorway, and not its wall: hull --decompose ${way.join(" ")}`, async () => {
        const hulls = await hullsOf(doorwayFile(), "--decompose", ...way, "--engine", "jolt");
        const sideways = doorway.width / 2 - player.radius - 0.05;
        const upwards = doorway.height - player.height / 2 - 0.05;
        for (const x of [-sideways, 0, sideways]) {
            expectWalk(hulls, x, upwards, 2);
        }
        expectWalk(hulls, -1.2, 1, atTheWall);
        expectWalk(hulls, 1.5, 1, atTheWall);
        expectWalk(hulls, 0, 2.5, atTheWall);
    });
}

test("one hull a part seals the doorway", async () => {
    const hulls = await hullsOf(doorwayFile(), "--per-part", "--engine", "jolt");
    assert.equal(hulls.length, 1);
    expectWalk(hulls, 0, 1, atTheWall);
    expectWalk(hulls, 3, 1, 2);
});
