// NVIDIA PhysX, with its default settings. Its package is built for browsers alone, so it runs in Chromium.

import { join } from "node:path";
import type initPhysX from "physx-js-webidl";
import { chromium } from "playwright-core";
import type { Cooked, Point } from "./geometry.js";
import { run } from "./program.js";

/** It runs in the page, so it can use nothing else of this file. */
async function cookInPage({ url, hulls }: { url: string; hulls: Point[][] }): Promise<Cooked[]> {
    const start: typeof initPhysX = (await import(url)).default;
    const PhysX = await start();

    // Its types leave out addresses.
    const addressOf = (object: object): number => (object as { ptr: number }).ptr;
    const { wrapPointer } = PhysX as unknown as { wrapPointer<T>(address: number, type: new () => T): T };
    const stride = 3 * Float32Array.BYTES_PER_ELEMENT;

    const version = PhysX.PHYSICS_VERSION;
    const scale = new PhysX.PxTolerancesScale();
    const foundation = PhysX.CreateFoundation(
        version,
        new PhysX.PxDefaultAllocator(),
        new PhysX.PxDefaultErrorCallback(),
    );
    PhysX.CreatePhysics(version, foundation, scale);

    return hulls.map((points, number) => {
        const given = new PhysX.PxArray_PxVec3();
        for (const point of points) {
            given.pushBack(new PhysX.PxVec3(...point));
        }
        const description = new PhysX.PxConvexMeshDesc();
        description.points.count = points.length;
        description.points.stride = stride;
        description.points.data = given.begin();
        description.flags.raise(PhysX.PxConvexFlagEnum.eCOMPUTE_CONVEX);
        const mesh = PhysX.CreateConvexMesh(new PhysX.PxCookingParams(scale), description);
        if (addressOf(mesh) === 0) {
            throw new Error(`PhysX refuses hull ${number}`);
        }
        const volume = new PhysX.PxMassProperties(new PhysX.PxConvexMeshGeometry(mesh)).mass; // at a density of 1
        const vertex = (_: unknown, i: number): Point => {
            const { x, y, z } = wrapPointer(addressOf(mesh.getVertices()) + stride * i, PhysX.PxVec3);
            return [x, y, z];
        };
        return { points: Array.from({ length: mesh.getNbVertices() }, vertex), volume };
    });
}

const browser = await chromium.launch({
    executablePath: run("sh", "-c", "command -v chromium").trim(),
    args: ["--disable-gpu", "--disable-quic"],
});

/** The process does not end before this is called. */
export const stopPhysX = (): Promise<void> => browser.close();

export async function cookInPhysX(hulls: Point[][]): Promise<Cooked[]> {
    const page = await browser.newPage({ offline: true });
    await page.route("**", (route) =>
        route.fulfill({ path: join("node_modules/physx-js-webidl", new URL(route.request().url()).pathname) }),
    );
    await page.goto("http://localhost/package.json");
    const cooked = await page.evaluate(cookInPage, { url: "/physx-js-webidl.mjs", hulls });
    await page.close();
    return cooked;
}
