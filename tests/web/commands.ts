// The program's commands, from a second copy of it in the page.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { pageFile } from "./files.js";

/** It runs in the page. All bytes come as base 64. */
async function start({ wasm, files }: { wasm: string; files: [string, string][] }): Promise<void> {
    const bytesOf = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const printed: string[] = [];
    const module = await WebAssembly.compile(bytesOf(wasm));
    const copy = await Reflect.get(
        window,
        "createHullscope",
    )({
        print: (line: string) => printed.push(line),
        printErr: () => {},
        instantiateWasm: (imports: WebAssembly.Imports, done: () => void) =>
            WebAssembly.instantiate(module, imports).then(done),
    });
    for (const [path, bytes] of files) {
        copy.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        copy.FS.writeFile(path, bytesOf(bytes));
    }
    const command = (words: string[]): string => {
        copy.callMain(words);
        return printed.splice(0).join("");
    };
    Object.assign(window, { command });
}

/** Returns a function that runs one and gives what it prints. It finds `paths` where they are on this machine. */
export async function commandsIn(page: Page, paths: string[] = []): Promise<(...words: string[]) => Promise<string>> {
    const files = paths.map((path): [string, string] => [path, readFileSync(path, "base64")]);
    await page.evaluate(start, { wasm: readFileSync(pageFile.replace(/html$/, "wasm"), "base64"), files });
    return (...words) => page.evaluate(`command(${JSON.stringify(words)})`);
}
