// The real page in Chromium. As in the window's tests, controls are found by name in the readout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from "playwright-core";
import { PNG } from "pngjs";
import { pageFile } from "./files.js";

export const pageUrl = pathToFileURL(pageFile).href;

export const launch = (...flags: string[]): Promise<Browser> =>
    chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: ["--disable-quic", "--enable-unsafe-swiftshader", ...flags],
    });

/** Gives up after two minutes. Playwright's own waiting needs `eval`, which the page forbids. */
export async function eventually<Found>(find: () => Promise<Found>): Promise<Found | undefined> {
    for (const end = Date.now() + 120_000; Date.now() < end; await sleep(20)) {
        const found = await find();
        if (found) {
            return found;
        }
    }
}

type Area = [x: number, y: number, width: number, height: number];

export interface Item {
    role: string;
    name: string;
    value: string;
    area: Area;
    view: Area;
    enabled: boolean;
}

interface Readout {
    at_rest: boolean;
    items: Item[];
}

interface Runtime {
    ENV: Record<string, string>;
    FS: { readFile(path: string, options: object): string };
}

/** It runs in the page, and sets the environment variable that asks for the readout. */
function askForReadout(): void {
    type Create = (setup: object) => Promise<Runtime>;
    let create: Create;
    const preRun = (runtime: Runtime): void => {
        runtime.ENV.HULLSCOPE_READOUT = "/readout.json";
        Object.assign(window, { readout: () => runtime.FS.readFile("/readout.json", { encoding: "utf8" }) });
    };
    Object.defineProperty(window, "createHullscope", {
        get: (): Create => (setup) => create({ ...setup, preRun }),
        set: (made: Create) => {
            create = made;
        },
    });
}

export interface Setup extends BrowserContextOptions {
    url?: string;
    /** Runs in the page before its own scripts. */
    before?: () => void;
}

export class Visit {
    /** What went wrong in the page: its errors, and every request but that for the page itself. */
    readonly faults: string[] = [];

    private constructor(
        readonly page: Page,
        readonly devtools: CDPSession,
        private readonly density: number,
    ) {}

    static async open(
        browser: Browser,
        fragment = "",
        { url = pageUrl, before, ...options }: Setup = {},
    ): Promise<Visit> {
        const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options });
        context.setDefaultTimeout(120_000);
        const page = await context.newPage();
        const visit = new Visit(page, await context.newCDPSession(page), options.deviceScaleFactor ?? 1);
        page.on("pageerror", (error) => visit.faults.push(String(error.stack)));
        page.on("console", (line) => {
            if (line.type() === "error" || /INVALID_/.test(line.text())) {
                visit.faults.push(line.text());
            }
        });
        context.on("request", (request) => {
            if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) {
                visit.faults.push(`a request for ${request.url()}`);
            }
        });
        page.on("filechooser", () => {}); // from now on none opens by itself
        await page.addInitScript(askForReadout);
        await page.addInitScript(before ?? "");
        await page.goto(url + fragment);
        await visit.started();
        return visit;
    }

    async started(): Promise<void> {
        await this.page.waitForSelector("#message", { state: "hidden" });
        await this.until("an input", async () => /step \d/.test(await this.page.title()));
    }

    async close(): Promise<void> {
        await this.page.context().close();
        assert.deepEqual(this.faults, []);
    }

    async readout(): Promise<Readout> {
        return JSON.parse(await this.page.evaluate<string>("readout()"));
    }

    async until<Found>(what: string, find: () => Promise<Found | undefined | false>): Promise<Found> {
        const found = await eventually(async () => this.faults.length > 0 || find());
        if (found && this.faults.length === 0) {
            return found as Found;
        }
        const texts = (await this.readout()).items.filter((item) => item.role === "text").map((item) => item.name);
        throw new Error(`No sign of ${what} in ${this.page.url()}: ${[...this.faults, ...texts].join(" | ")}`);
    }

    /** Until all input so far has been handled, and the picture is complete. */
    async rest(): Promise<void> {
        await this.page.evaluate(() =>
            new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
        );
        await this.until("rest", async () => (await this.readout()).at_rest);
    }

    async item(what: string, test: (item: Item) => boolean): Promise<Item> {
        return this.until(what, async () => (await this.readout()).items.find(test));
    }

    async shows(text: string | RegExp): Promise<string> {
        const test = (name: string): boolean => (typeof text === "string" ? name.includes(text) : text.test(name));
        return (await this.item(String(text), (item) => test(item.name))).name;
    }

    async titled(start: string): Promise<void> {
        await this.until(`the title ${start}`, async () => (await this.page.title()).startsWith(start));
    }

    /** Euler characteristic, genus and LOD Group. */
    async cards(): Promise<string[]> {
        const figures = (await this.readout()).items.filter((item) => item.role === "figure");
        return ["Euler χ", "Genus", "LOD Group"].map((name) => figures.find((item) => item.name === name)?.value ?? "");
    }

    /** The middle of a control, which is first scrolled into view. */
    async place(name: string): Promise<[number, number]> {
        const isIt = (item: Item): boolean => item.name === name && item.enabled && !/text|figure|card/.test(item.role);
        let last = "";
        return this.until(`${name} in view`, async () => {
            const { area, view } = await this.item(name, isIt);
            const middle = area[1] + area[3] / 2;
            const beyond = middle - Math.min(Math.max(middle, view[1] + 4), view[1] + view[3] - 4);
            if (beyond !== 0) {
                await this.page.mouse.move((view[0] + view[2] / 2) / this.density, (view[1] + 12) / this.density);
                await this.page.mouse.wheel(0, beyond / this.density + 20 * Math.sign(beyond));
            }
            await this.page.evaluate(() =>
                new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
            );
            const settled = beyond === 0 && last === String(area);
            last = String(area);
            return settled && [(area[0] + area[2] / 2) / this.density, middle / this.density];
        });
    }

    async click(name: string): Promise<void> {
        await this.page.mouse.click(...(await this.place(name)));
    }

    /** Through the browser's own handling of a drag from another program. */
    async drop(...files: string[]): Promise<void> {
        for (const type of ["dragEnter", "dragOver", "drop"] as const) {
            const data = { items: [], files, dragOperationsMask: 1 };
            await this.devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
        }
    }

    async download(button: string): Promise<{ name: string; bytes: Buffer }> {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    }

    async pixels(): Promise<PNG> {
        await this.rest();
        return PNG.sync.read(await this.page.screenshot());
    }
}

/** How many of the pixels that both have are plainly of different colours. */
export function differing(first: PNG, second: PNG, width = first.width, height = first.height): number {
    let count = 0;
    for (let y = 0; y < height; ++y) {
        for (let x = 0; x < width; ++x) {
            const [a, b] = [4 * (y * first.width + x), 4 * (y * second.width + x)];
            count += [0, 1, 2].some((channel) => Math.abs(first.data[a + channel] - second.data[b + channel]) > 48)
                ? 1
                : 0;
        }
    }
    return count;
}
