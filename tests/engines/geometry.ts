// Triangle meshes, and the measures by which the checks compare them.

export type Point = [number, number, number];

export interface Surface {
    points: Point[];
    triangles: number[][];
}

/** What a physics engine made of a hull's points. */
export interface Cooked {
    points: Point[];
    volume: number;
}

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Point, b: Point): Point => [
    a[1] * b[2] - a[2] * b[1],
    a[2] * b[0] - a[0] * b[2],
    a[0] * b[1] - a[1] * b[0],
];

export function triples(numbers: ArrayLike<number>): Point[] {
    return Array.from({ length: numbers.length / 3 }, (_, i) => [
        numbers[3 * i],
        numbers[3 * i + 1],
        numbers[3 * i + 2],
    ]);
}

export function distinct(points: Point[]): Point[] {
    return [...new Map(points.map((point) => [point.join(), point])).values()];
}

/** Negative if it faces inwards. */
export function volumeOf({ points, triangles }: Surface): number {
    const arms = points.map((point) => minus(point, points[0]));
    return triangles.reduce((sum, [a, b, c]) => sum + dot(arms[a], cross(arms[b], arms[c])) / 6, 0);
}

export function areaOf({ points, triangles }: Surface): number {
    const normals = triangles.map(([a, b, c]) => cross(minus(points[b], points[a]), minus(points[c], points[a])));
    return normals.reduce((sum, normal) => sum + Math.hypot(...normal) / 2, 0);
}

/** Evenly spread, on a Fibonacci spiral. */
const directions = Array.from({ length: 500 }, (_, i): Point => {
    const height = 1 - (2 * i + 1) / 500;
    const angle = i * Math.PI * (3 - Math.sqrt(5));
    const radius = Math.sqrt(1 - height * height);
    return [radius * Math.cos(angle), height, radius * Math.sin(angle)];
});

const reach = (points: Point[], direction: Point): number =>
    points.reduce((most, point) => Math.max(most, dot(point, direction)), -Infinity);

/** How far apart the convex hulls of two sets of points are. */
export function misfit(points: Point[], others: Point[]): number {
    return Math.max(...directions.map((way) => Math.abs(reach(points, way) - reach(others, way))));
}
