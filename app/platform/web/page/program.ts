// The C++ program, as the page sees it.

export interface FileSystem {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array | string, options?: { canOwn: boolean }): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
    chdir(path: string): void;
    analyzePath(path: string): { exists: boolean };
    getStream(descriptor: number): object;
    open(path: string, mode: string): object;
    close(stream: object): void;
}

/** What Emscripten makes of it. */
export interface Runtime {
    FS: FileSystem;
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAP32: Int32Array;
    UTF8ToString(address: number): string;
    stackSave(): number;
    stackRestore(address: number): void;
    callMain(words: string[]): number;
}

/** The functions that it marks FOR_THE_PAGE. */
export interface Exports {
    program_turn(): void;
    program_run_work(work: number): void;
    program_end_work(work: number, trapped: boolean): void;
    program_resize(width: number, height: number, scale: number): void;
    program_move(x: number, y: number): void;
    program_leave(): void;
    program_button(button: number, down: boolean, shift: boolean): void;
    program_scroll(notches: number): void;
    program_drop(): void;
    program_points_at_controls(): number;
}

interface Setup {
    canvas?: HTMLCanvasElement;
    print?: (line: string) => void;
    printErr?: (line: string) => void;
}

type Instantiate = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object;
declare const createHullscope: (setup: Setup & { instantiateWasm: Instantiate }) => Promise<Runtime>;

export let runtime: Runtime;
export let program: Exports;
export let compiled: WebAssembly.Module;

/** Once for each page or worker. `bridge` holds the functions of bridge.hpp. */
export async function instantiate(module: WebAssembly.Module, bridge: object, setup: Setup): Promise<void> {
    compiled = module;
    runtime = await new Promise<Runtime>((resolve, reject) => {
        const instantiateWasm: Instantiate = (imports, done) => {
            WebAssembly.instantiate(module, { ...imports, env: { ...imports.env, ...bridge } })
                .then((instance) => {
                    program = instance.exports as unknown as Exports;
                    done(instance);
                })
                .catch(reject);
            return {};
        };
        createHullscope({ ...setup, instantiateWasm }).then(resolve, reject);
    });
}

/** Makes its folder too. The bytes are not copied. */
export function writeFile(path: string, bytes: Uint8Array): void {
    runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    runtime.FS.writeFile(path, bytes, { canOwn: true });
}

export function element(id: string): HTMLElement {
    return document.getElementById(id) as HTMLElement;
}
