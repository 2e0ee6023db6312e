// Files on their way in and out. What is dropped, chosen or pasted is copied into the page's memory, and goes no further.

import { program, runtime, writeFile } from "./program";
import { fail, wake } from "./turns";

const maxBytes = 1e9;
const settingsKey = "hullscope file ";

/** By their paths below what was dropped. */
type Files = Map<string, File>;

type ItemWithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

/** The drops that are in memory, oldest first. */
const held: { paths: string[]; bytes: number }[] = [];
let dropCount = 0;
let dropped: string[] = [];

export const lastDropped = (): string[] => dropped;

async function gatherByEntry(entry: FileSystemEntry, path: string, files: Files): Promise<void> {
    if (entry.isFile) {
        files.set(path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
        return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
        const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
        if (batch.length === 0) {
            return;
        }
        await Promise.all(batch.map((inner) => gatherByEntry(inner, `${path}/${inner.name}`, files)));
    }
}

async function gatherByHandle(handle: FileSystemHandle, path: string, files: Files): Promise<void> {
    if (handle instanceof FileSystemFileHandle) {
        files.set(path, await handle.getFile());
        return;
    }
    for await (const inner of (handle as FileSystemDirectoryHandle).values()) {
        await gatherByHandle(inner, `${path}/${inner.name}`, files);
    }
}

/** Chromium reads no entry for a page that is opened from a file. It alone has handles, which it does read. */
async function gatherFolder(item: ItemWithHandle, entry: FileSystemEntry, files: Files): Promise<void> {
    return location.protocol === "file:" && item.getAsFileSystemHandle
        ? gatherByHandle(await item.getAsFileSystemHandle(), entry.name, files)
        : gatherByEntry(entry, entry.name, files);
}

function makeRoom(bytes: number): void {
    while (held.reduce((sum, drop) => sum + drop.bytes, bytes) > maxBytes) {
        for (const path of held.shift()?.paths ?? []) {
            runtime.FS.unlink(path);
        }
    }
}

/** Each drop has a folder of its own, so that a model never finds the side files of another. */
async function copyIn(files: Files): Promise<void> {
    const bytes = [...files.values()].reduce((sum, file) => sum + file.size, 0);
    if (files.size === 0) {
        throw new Error("there is no file in it");
    }
    if (bytes > maxBytes) {
        const size = `${Math.ceil(bytes / 1e6)} MB is more than the ${maxBytes / 1e6} MB that the page takes at once`;
        throw new Error(`${size}. Give it fewer files, or use hullscope for Windows or Linux`);
    }
    const folder = ++dropCount === 1 ? "dropped" : `dropped-${dropCount}`;
    const contents = new Map<string, Uint8Array>();
    for (const [path, file] of files) {
        contents.set(`${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
    }
    makeRoom(bytes);
    for (const [path, content] of contents) {
        writeFile(path, content);
    }
    held.push({ paths: [...contents.keys()], bytes });
    dropped = [...new Set([...files.keys()].map((path) => `${folder}/${path.split("/")[0]}`))];
    program.program_drop();
    wake();
}

async function open(name: string, files: Promise<Files> | Files): Promise<void> {
    try {
        await copyIn(await files);
    } catch (error) {
        fail(`${name}: ${(error as Error).message}`);
    }
}

/** Returns whether it holds any file or folder. */
export function openTransfer(transfer: DataTransfer): boolean {
    const items = [...transfer.items].filter((item) => item.kind === "file");
    const files: Files = new Map();
    const names: string[] = [];
    const folders: Promise<void>[] = [];
    for (const item of items) {
        const entry = item.webkitGetAsEntry();
        const file = item.getAsFile();
        names.push(entry?.name ?? file?.name ?? "");
        if (entry?.isDirectory) {
            folders.push(gatherFolder(item, entry, files));
        } else if (file) {
            files.set(file.name, file);
        }
    }
    if (items.length > 0) {
        open(
            names[0],
            Promise.all(folders).then(() => files),
        );
    }
    return items.length > 0;
}

export function choose(folder: boolean): void {
    const input = document.querySelector("input") as HTMLInputElement;
    input.webkitdirectory = folder;
    input.value = ""; // or choosing the same again would be no change
    input.onchange = () => {
        const files: Files = new Map(
            [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]),
        );
        open([...files.keys()][0]?.split("/")[0] ?? "The folder", files);
    };
    input.click();
}

export function download(name: string, content: BlobPart): void {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Undefined where the browser forbids it, as it may in a frame of another site's page. */
function storage(): Storage | undefined {
    try {
        return localStorage;
    } catch {
        return undefined;
    }
}

export function remember(path: string): void {
    storage()?.setItem(settingsKey + path, new TextDecoder().decode(runtime.FS.readFile(path)));
}

export function restoreRemembered(): void {
    for (const [key, text] of Object.entries(storage() ?? {})) {
        if (key.startsWith(settingsKey)) {
            writeFile(key.slice(settingsKey.length), new TextEncoder().encode(text));
        }
    }
}
