// node in_node.js BUILD ARGUMENT...: runs the page's WebAssembly as a command, on the files of the current folder.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

interface Program {
    callMain(args: string[]): number;
    FS: {
        mkdir(path: string): void;
        chdir(path: string): void;
        readdir(path: string): string[];
        readFile(path: string): Uint8Array;
        writeFile(path: string, bytes: Uint8Array): void;
    };
}

const [build, ...args] = process.argv.slice(2);
const create: (settings: object) => Promise<Program> = new Function(
    `${readFileSync(`${build}/hullscope.js`, "utf8")}; return createHullscope;`,
)();
const program = await create({
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
        WebAssembly.instantiate(readFileSync(`${build}/hullscope.wasm`), imports).then((made) => done(made.instance)),
});

const given = readdirSync(".");
program.FS.mkdir("/files");
program.FS.chdir("/files");
for (const name of given) {
    program.FS.writeFile(name, readFileSync(name));
}
process.exitCode = program.callMain(args);
for (const name of program.FS.readdir(".")) {
    if (![".", "..", ...given].includes(name)) {
        writeFileSync(name, program.FS.readFile(name));
    }
}
