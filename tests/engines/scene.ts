// The meshes of a GLB file, as glTF Transform reads them.

import { type Node, NodeIO } from "@gltf-transform/core";
import { type Point, type Surface, triples } from "./geometry.js";

/** Its points are in the scene's frame. */
export interface Placed extends Surface {
    name: string;
    node: Node;
}

function placed(node: Node): Placed {
    const matrix = node.getWorldMatrix();
    const toScene = ([x, y, z]: Point): Point => {
        const along = (axis: number) =>
            matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis];
        return [along(0), along(1), along(2)];
    };
    const mesh: Placed = { name: node.getName(), node, points: [], triangles: [] };
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
        const points = triples(primitive.getAttribute("POSITION")?.getArray() ?? []);
        const triangles = triples(primitive.getIndices()?.getArray() ?? [...points.keys()]);
        mesh.triangles = mesh.triangles.concat(triangles.map((corners) => corners.map((i) => i + mesh.points.length)));
        mesh.points = mesh.points.concat(points.map(toScene));
    }
    return mesh;
}

export async function meshesOf(glb: string): Promise<Placed[]> {
    const nodes = (await new NodeIO().read(glb)).getRoot().listNodes();
    return nodes.filter((node) => node.getMesh()).map(placed);
}
