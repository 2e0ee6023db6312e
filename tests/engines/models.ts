// The models that the checks export. Metres, Y up.

import { readFileSync, writeFileSync } from "node:fs";
import { Document, type Mesh, NodeIO, type vec4 } from "@gltf-transform/core";
import { cross, minus, type Point, type Surface } from "./geometry.js";
import { hullscope, newPath } from "./program.js";

/** The cells of a grid that `filled` picks, as one closed surface. `xs` and `ys` are the grid's lines. */
function slab(xs: number[], ys: number[], depth: number, filled: (column: number, row: number) => boolean): Surface {
    const points = xs.flatMap((x) => ys.flatMap((y) => [-depth / 2, depth / 2].map((z): Point => [x, y, z])));
    const triangles: number[][] = [];
    const quad = (a: number, b: number, c: number, d: number) => triangles.push([a, b, c], [a, c, d]);
    const solid = (i: number, j: number) => i >= 0 && j >= 0 && i + 1 < xs.length && j + 1 < ys.length && filled(i, j);
    for (const i of xs.keys()) {
        for (const j of [...ys.keys()].filter((row) => solid(i, row))) {
            const back = [0, ys.length, ys.length + 1, 1].map((offset) => 2 * (i * ys.length + j + offset));
            quad(back[3], back[2], back[1], back[0]);
            quad(back[0] + 1, back[1] + 1, back[2] + 1, back[3] + 1);
            [solid(i, j - 1), solid(i + 1, j), solid(i, j + 1), solid(i - 1, j)].forEach((covered, side) => {
                if (!covered) {
                    quad(back[side], back[(side + 1) % 4], back[(side + 1) % 4] + 1, back[side] + 1);
                }
            });
        }
    }
    return { points, triangles };
}

/** A wall in the plane z = 0, in one piece, with an opening from the ground at x = 0. */
export const doorway = { width: 1, height: 2.1, thickness: 0.3 };

const wall = slab(
    [-2, -doorway.width / 2, doorway.width / 2, 2.5],
    [0, doorway.height, 3],
    doorway.thickness,
    (column, row) => column !== 1 || row !== 0,
);
const door = slab([0, 0.5], [0, 2], 0.06, () => true);

function objFile(name: string, { points, triangles }: Surface): string {
    const lines = [
        `o ${name}`,
        ...points.map((point) => `v ${point.join(" ")}`),
        ...triangles.map((corners) => `f ${corners.map((corner) => corner + 1).join(" ")}`),
    ];
    const path = newPath(`${name}.obj`);
    writeFileSync(path, `${lines.join("\n")}\n`);
    return path;
}

export const doorwayFile = (): string => objFile("Doorway", wall);

/** A floor and a wall with no thickness, which meet in an edge. */
export const sheetsFile = (): string =>
    objFile("Sheets", {
        points: [0, 3].flatMap((x): Point[] => [
            [x, 0, 2],
            [x, 0, 0],
            [x, 2, 0],
        ]),
        triangles: [
            [0, 3, 4],
            [0, 4, 1],
            [1, 4, 5],
            [1, 5, 2],
        ],
    });

const turn = (angle: number): vec4 => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];

/** The wall with two doors that share a mesh, of which one swings. It has normals, colours, two UV sets and maps. */
export async function gateFile(): Promise<string> {
    const gate = new Document();
    const buffer = gate.createBuffer();
    const accessor = (type: "SCALAR" | "VEC2" | "VEC3" | "VEC4", rows: number[][]) =>
        gate.createAccessor().setType(type).setArray(new Float32Array(rows.flat())).setBuffer(buffer);

    const picture = newPath("picture.png");
    hullscope("render", "--size", "64x64", "-o", picture);
    const texture = gate.createTexture("Stone").setImage(readFileSync(picture)).setMimeType("image/png");
    const material = gate.createMaterial("Stone").setBaseColorTexture(texture).setEmissiveTexture(texture);
    material.setEmissiveFactor([0.1, 0.1, 0.1]);

    const meshOf = (name: string, { points, triangles }: Surface): Mesh => {
        const corners = triangles.flat().map((corner) => points[corner]);
        const normals = triangles.flatMap(([a, b, c]) => {
            const normal = cross(minus(points[b], points[a]), minus(points[c], points[a]));
            return Array<number[]>(3).fill(normal.map((part) => part / Math.hypot(...normal)));
        });
        const primitive = gate
            .createPrimitive()
            .setMaterial(material)
            .setAttribute("POSITION", accessor("VEC3", corners))
            .setAttribute("NORMAL", accessor("VEC3", normals))
            .setAttribute(
                "COLOR_0",
                accessor(
                    "VEC3",
                    corners.map(([, y]) => [1, y / 3, 0.5]),
                ),
            )
            .setAttribute(
                "TEXCOORD_0",
                accessor(
                    "VEC2",
                    corners.map(([x, y]) => [x, y]),
                ),
            )
            .setAttribute(
                "TEXCOORD_1",
                accessor(
                    "VEC2",
                    corners.map(([, y, z]) => [z, y / 3]),
                ),
            );
        return gate.createMesh(name).addPrimitive(primitive);
    };
    const leaf = meshOf("Door", door);
    const left = gate.createNode("Door_left").setMesh(leaf).setTranslation([-0.5, 0, 0]).setRotation(turn(0.7));
    const right = gate.createNode("Door_right").setMesh(leaf).setTranslation([0.5, 0, 0]).setRotation(turn(2.9));
    right.setScale([1, 0.8, 1]);
    const frame = gate.createNode("Wall").setMesh(meshOf("Wall", wall)).addChild(left).addChild(right);
    const root = gate.createNode("Gate").setTranslation([4, 1, -2]).setRotation(turn(0.4)).addChild(frame);
    gate.getRoot().setDefaultScene(gate.createScene("Yard").addChild(root));

    const swing = gate
        .createAnimationSampler()
        .setInput(accessor("SCALAR", [[0], [1]]))
        .setOutput(accessor("VEC4", [turn(0.7), turn(1.5)]));
    const channel = gate.createAnimationChannel().setSampler(swing).setTargetNode(left).setTargetPath("rotation");
    gate.createAnimation("Open").addSampler(swing).addChannel(channel);

    const path = newPath("gate.glb");
    await new NodeIO().write(path, gate);
    return path;
}
