// Jolt Physics, with its default settings.

import initJolt from "jolt-physics";
import { type Cooked, distinct, type Point, type Surface, triples } from "./geometry.js";

const Jolt = await initJolt();
const origin = new Jolt.Vec3(0, 0, 0);
const unturned = new Jolt.Quat(0, 0, 0, 1);

function shapeOf(points: Point[]): initJolt.Shape {
    const settings = new Jolt.ConvexHullShapeSettings();
    for (const point of points) {
        settings.mPoints.push_back(new Jolt.Vec3(...point));
    }
    const result = settings.Create();
    if (result.HasError()) {
        throw new Error(`Jolt refuses the hull: ${result.GetError().c_str()}`);
    }
    return result.Get();
}

function cook(points: Point[]): Cooked {
    const shape = shapeOf(points);
    const everywhere = Jolt.AABox.prototype.sBiggest();
    const faces = new Jolt.ShapeGetTriangles(
        shape,
        everywhere,
        shape.GetCenterOfMass(),
        unturned,
        new Jolt.Vec3(1, 1, 1),
    );
    const corners = new Float32Array(Jolt.HEAPF32.buffer, faces.GetVerticesData(), 9 * faces.GetNumTriangles());
    return { points: distinct(triples(corners)), volume: shape.GetVolume() };
}

export const cookInJolt = async (hulls: Point[][]): Promise<Cooked[]> => hulls.map(cook);

function worldOf(hulls: Surface[]): initJolt.JoltInterface {
    const pairs = new Jolt.ObjectLayerPairFilterTable(1);
    pairs.EnableCollision(0, 0);
    const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
    layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
    const settings = new Jolt.JoltSettings();
    settings.mObjectLayerPairFilter = pairs;
    settings.mBroadPhaseLayerInterface = layers;
    settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
    const world = new Jolt.JoltInterface(settings);
    const bodies = world.GetPhysicsSystem().GetBodyInterface();
    const place = new Jolt.RVec3(0, 0, 0);
    for (const { points } of hulls) {
        const body = new Jolt.BodyCreationSettings(shapeOf(points), place, unturned, Jolt.EMotionType_Static, 0);
        bodies.CreateAndAddBody(body, Jolt.EActivation_DontActivate);
    }
    return world;
}

export interface Capsule {
    radius: number;
    height: number;
}

/** Jolt's character controller walks along z at 1 m/s, among static hulls. Returns where its middle ends up. */
export function walk(hulls: Surface[], { radius, height }: Capsule, start: Point, seconds: number): Point {
    const world = worldOf(hulls);
    const settings = new Jolt.CharacterVirtualSettings();
    settings.mShape = new Jolt.CapsuleShape(height / 2 - radius, radius);
    const player = new Jolt.CharacterVirtual(settings, new Jolt.RVec3(...start), unturned, world.GetPhysicsSystem());
    const filters = [
        new Jolt.DefaultBroadPhaseLayerFilter(world.GetObjectVsBroadPhaseLayerFilter(), 0),
        new Jolt.DefaultObjectLayerFilter(world.GetObjectLayerPairFilter(), 0),
        new Jolt.BodyFilter(),
        new Jolt.ShapeFilter(),
    ] as const;
    const velocity = new Jolt.Vec3(0, 0, 1);
    for (let tick = 0; tick < 60 * seconds; ++tick) {
        player.SetLinearVelocity(velocity);
        player.Update(1 / 60, origin, ...filters, world.GetTempAllocator());
    }
    const place = player.GetPosition();
    const end: Point = [place.GetX(), place.GetY(), place.GetZ()];
    Jolt.destroy(player);
    Jolt.destroy(world);
    return end;
}
