// What we use of the packages that come without types.

declare module "gltf-validator" {
    export interface Issue {
        code: string;
        message: string;
        pointer?: string;
        severity: number;
    }
    export function validateBytes(data: Uint8Array): Promise<{ issues: { messages: Issue[] } }>;
}

declare module "fbx2gltf" {
    export default function convert(fbx: string, glb: string, options?: string[]): Promise<string>;
}
