// The page as a window: keys, links, size, touch and long work.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { native, pageFile, scratch, source } from "./files.js";
import { differing, eventually, launch, pageUrl, type Setup, Visit } from "./visit.js";

const browser = await launch();
after(() => browser.close());

function visiting(name: string, fragment: string, body: (visit: Visit) => Promise<void>, setup: Setup = {}): void {
    test(name, async () => {
        const visit = await Visit.open(browser, fragment, setup);
        await body(visit).finally(() => visit.close());
    });
}

const address = (visit: Visit, name: string): string | null =>
    new URLSearchParams(new URL(visit.page.url()).hash.slice(1)).get(name);

test("the page is one file under 10 MB", () => assert.ok(statSync(pageFile).size < 10e6));

visiting("U steps, and D hides the debug geometry", "", async (visit) => {
    assert.equal(await visit.page.title(), "100 random points - step 0 - hullscope");
    for (const key of "uuu") {
        await visit.page.keyboard.press(key);
    }
    await visit.page.keyboard.press("Shift+U");
    await visit.rest();
    assert.equal(await visit.page.title(), "100 random points - step 2 - hullscope");
    assert.deepEqual((await visit.cards()).slice(0, 2), ["2", "0"]);
    const shown = await visit.pixels();
    await visit.page.keyboard.press("d");
    assert.ok(differing(shown, await visit.pixels()) > 2000);
    await visit.page.keyboard.press("d");
    assert.equal(differing(shown, await visit.pixels()), 0);
});

visiting(
    "a link shows the step that the native program draws",
    "#points=125&shape=near-coplanar&seed=3&step=9",
    async (visit) => {
        await visit.titled("125 ");
        const drawn = (step: string): PNG => {
            const path = scratch(`step-${step}.png`);
            native(
                "render",
                "--points=125",
                "--shape=near-coplanar",
                "--seed=3",
                "--step",
                step,
                "--size=740x628",
                "-o",
                path,
            );
            return PNG.sync.read(readFileSync(path));
        };
        const screen = await visit.pixels();
        await visit.page.keyboard.press("h");
        const { name, bytes } = await visit.download("Save the scene as a PNG");
        assert.equal(name, "hullscope-step-9.png");
        const picture = PNG.sync.read(bytes);
        assert.deepEqual([picture.width, picture.height], [740, 628]);
        const [same, next] = [drawn("9"), drawn("10")];
        assert.ok(5 * differing(same, picture) < differing(next, picture));
        assert.ok(5 * differing(same, screen) < differing(next, screen));
    },
);

visiting(
    "the address follows the state, and Ctrl+C copies it",
    "#sample=M%C3%B6bius+strip&mode=hull",
    async (visit) => {
        await visit.page.keyboard.press("u");
        await visit.page.mouse.move(300, 300);
        await visit.page.mouse.down();
        await visit.page.mouse.move(380, 330, { steps: 3 });
        await visit.page.mouse.up();
        await visit.page.mouse.move(5, 300); // off the faces, which would describe themselves
        const before = await visit.pixels();
        await visit.page.keyboard.press("Control+c");
        await visit.shows("Copied: ");
        const link = await visit.page.evaluate(() => navigator.clipboard.readText());
        await visit.until("the link in the address", async () => visit.page.url() === link);
        assert.equal(address(visit, "step"), "1");
        await visit.page.reload();
        await visit.started();
        assert.equal(await visit.page.title(), "Möbius strip - step 1 - hullscope");
        assert.ok(differing(before, await visit.pixels()) < 1000);
        await visit.page.goto(`${pageUrl}#sample=cube`);
        await visit.page.waitForURL(/sample=Cube&/); // as the program spells it
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
);

visiting("a wrong link says what is wrong, as text", "#shape=%3Cb%3Eblob", async (visit) => {
    assert.match(await visit.shows("This link"), /--shape.*<b>blob/);
    await visit.titled("100 random points");
});

visiting("every tab opens", "#sample=picture+frame", async (visit) => {
    const tabs = {
        Hull: "Checks",
        Plane: "Graham",
        LOD: "LOD 0",
        Decompose: "Fewest hulls",
        Collision: "pairs",
        Mesh: "Genus",
    };
    for (const [tab, text] of Object.entries(tabs)) {
        await visit.click(tab);
        await visit.until(tab, async () => address(visit, "mode") === tab.toLowerCase());
        await visit.shows(text);
    }
    assert.deepEqual((await visit.cards()).slice(0, 2), ["0", "1"]);
});

visiting(
    "a number can be typed or pasted, and Command is Ctrl",
    "",
    async (visit) => {
        const { keyboard } = visit.page;
        await visit.click("Input");
        await visit.click("Count");
        await visit.rest();
        await keyboard.press("Meta+a");
        await keyboard.type("25");
        await visit.page.evaluate(() => navigator.clipboard.writeText("7"));
        await keyboard.press("Control+v");
        await keyboard.press("Enter");
        await visit.titled("257 random points");
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
);

visiting("work that needs more memory than there is gives a message", "#sample=cube", async (visit) => {
    const [corners, copies] = [3000, 40_000]; // 2.9 GB of positions
    const byteLength = 12 * corners;
    const scene = {
        asset: { version: "2.0" },
        buffers: [
            { byteLength, uri: `data:application/octet-stream;base64,${Buffer.alloc(byteLength).toString("base64")}` },
        ],
        bufferViews: [{ buffer: 0, byteLength }],
        accessors: [{ bufferView: 0, componentType: 5126, count: corners, type: "VEC3" }],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
        nodes: Array.from({ length: copies }, () => ({ mesh: 0 })),
        scenes: [{ nodes: [...Array(copies).keys()] }],
    };
    await visit.drop(scratch("vast.gltf", JSON.stringify(scene)));
    assert.match(await visit.shows("vast.gltf:"), /memory/);
    await visit.page.keyboard.press("u");
    await visit.titled("Cube - step 1");
});

visiting("at rest it asks for no frame and sets no timer", "", async (visit) => {
    await visit.drop(source("assets/samples/cube.obj")); // a desktop would go on watching it
    await visit.titled("cube.obj");
    await visit.until("a bare address", async () => !visit.page.url().includes("#"));
    await visit.rest();
    await visit.page.evaluate(`window.calls = 0;
        for (const name of ["requestAnimationFrame", "setTimeout"]) {
            const real = window[name];
            window[name] = (...values) => (++calls, real(...values));
        }`);
    await sleep(1500);
    assert.equal(await visit.page.evaluate("calls"), 0);
    await visit.page.keyboard.press("u");
    await visit.titled("cube.obj - step 1");
    assert.notEqual(await visit.page.evaluate("calls"), 0);
});

visiting("settings persist", "", async (visit) => {
    await visit.page.keyboard.press("t");
    await visit.rest();
    await visit.page.goto("about:blank");
    await visit.page.goto(pageUrl);
    await visit.started();
    assert.deepEqual([...(await visit.pixels()).data.subarray(0, 3)], [255, 255, 255]);
});

visiting("it follows the window's size and pixel density", "", async (visit) => {
    for (const [width, height, deviceScaleFactor] of [
        [900, 500, 1.5],
        [1000, 600, 1],
        [1200, 640, 1.25],
    ]) {
        await visit.devtools.send("Emulation.setDeviceMetricsOverride", {
            width,
            height,
            deviceScaleFactor,
            mobile: false,
        });
        const panel = (width - 360 + 20) * deviceScaleFactor; // it is 360 points wide, with a margin of 20
        await visit.item(
            "the cards in place",
            (item) => item.name === "Euler χ" && Math.abs(item.area[0] - panel) <= 1,
        );
        const size = await visit.page.$eval("canvas", (canvas) => [canvas.width, canvas.height, canvas.clientWidth]);
        assert.deepEqual(size, [width * deviceScaleFactor, height * deviceScaleFactor, width]);
    }
});

visiting(
    "fingers orbit, zoom, scroll and press buttons on a phone",
    "#step=3&turn=never",
    async (visit) => {
        const swipe = async (...fingers: [x: number, y: number, dx: number, dy: number][]): Promise<void> => {
            for (let step = 0; step <= 4; ++step) {
                const touchPoints = fingers.map(([x, y, dx, dy], id) => ({
                    id,
                    x: x + (dx * step) / 4,
                    y: y + (dy * step) / 4,
                }));
                await visit.devtools.send("Input.dispatchTouchEvent", {
                    type: step ? "touchMove" : "touchStart",
                    touchPoints,
                });
            }
            await visit.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
            await visit.rest();
        };
        const tap = async (name: string): Promise<void> => visit.page.touchscreen.tap(...(await visit.place(name)));
        const camera = (): number[] => (address(visit, "camera") ?? "").split(",").map(Number);
        await tap("Step");
        await visit.titled("100 random points - step 4");
        await visit.until("the address", async () => address(visit, "step") === "4");
        const [yaw] = camera();
        await swipe([100, 300, 120, 0]);
        await visit.until("an orbit", async () => camera()[0] !== yaw);
        const direction = camera().slice(0, 2);
        await swipe([150, 300, -50, 0], [250, 300, 50, 0]);
        await visit.until("a zoom", async () => camera()[2] !== 1);
        assert.deepEqual(camera().slice(0, 2), direction);
        assert.ok(Math.abs(camera()[2] - 2) < 0.1, `fingers twice as far apart gave ${camera()[2]}`);

        await tap("H help");
        const line = async (): Promise<number> =>
            (await visit.item("help", (item) => item.name === "Dark or light")).area[1];
        const top = await line();
        await swipe([200, 500, 0, -200]);
        assert.ok((await line()) < top - 100);
        await tap("Show or hide all debug geometry");
        await visit.shows("Debug geometry is hidden");
    },
    { viewport: { width: 400, height: 660 }, hasTouch: true, deviceScaleFactor: 2 },
);

visiting("the browser keeps its own shortcuts", "", async (visit) => {
    await visit.page.evaluate(() => {
        const seen: KeyboardEvent[] = [];
        Object.assign(window, { seen });
        const stop = Event.prototype.stopImmediatePropagation;
        Event.prototype.stopImmediatePropagation = function (this: KeyboardEvent) {
            seen.push(...(/Control|Alt|Shift/.test(this.key) ? [] : [this]));
            stop.call(this);
        };
    });
    const keys = ["F11", "F12", "Control+s", "Control+q", "Control+u", "Alt+ArrowRight", "Shift+Tab"];
    for (const key of keys) {
        await visit.page.keyboard.press(key);
    }
    assert.deepEqual(
        await visit.page.evaluate("seen.map((event) => event.defaultPrevented)"),
        keys.map(() => false),
    );
    await visit.page.bringToFront();
    await visit.click("Step");
    await visit.titled("100 random points - step 1 - hullscope");
});

visiting("long work has progress and Cancel, and what was open stays", "#sample=cube", async (visit) => {
    const points = Array.from({ length: 1_000_000 }, (_, index) => {
        const z = 1 - (2 * index + 1) / 1e6;
        const radius = Math.sqrt(1 - z * z);
        return `${radius * Math.cos(2.4 * index)} ${radius * Math.sin(2.4 * index)} ${z}`;
    });
    await visit.drop(scratch("sphere.xyz", points.join("\n")));
    await visit.shows("Opening sphere.xyz");
    await visit.click("Cancel");
    await visit.rest();
    await visit.page.keyboard.press("u");
    await visit.titled("Cube - step 1");
});

visiting(
    "a browser that cannot pause work still opens files",
    "",
    async (visit) => {
        await visit.drop(source("tests/data/formats/leaf.fbx"));
        await visit.titled("leaf.fbx");
    },
    { before: () => Reflect.deleteProperty(WebAssembly, "Suspending") },
);

test("it works in a frame of another site's page, from a plain server", async () => {
    const asked: string[] = [];
    const server = createServer((request, response) => {
        asked.push(request.url ?? "");
        const frame = `<iframe src="http://127.0.0.1:${port}/hullscope.html#step=9" width="900" height="500"></iframe>`;
        response.setHeader("Content-Type", "text/html");
        response.end(request.url === "/" ? `<link rel="icon" href="data:,">${frame}` : readFileSync(pageFile));
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const { port } = server.address() as AddressInfo;
    const page = await browser.newPage();
    try {
        await page.goto(`http://localhost:${port}/`);
        const frame = page.frames()[1];
        assert.ok(await eventually(async () => (await frame.title()).includes("step 9")));
        await page.mouse.click(30, 200);
        await page.keyboard.press("u");
        assert.ok(await eventually(async () => (await frame.title()).includes("step 10")));
        assert.deepEqual(asked, ["/", "/hullscope.html"]);
    } finally {
        await page.close();
        server.close();
    }
});

test("without WebGL 2 it says so", async () => {
    const plain = await launch("--disable-webgl2", "--disable-3d-apis");
    try {
        const page = await plain.newPage();
        await page.goto(pageUrl);
        assert.match(await page.innerText("#message"), /needs WebGL 2/);
    } finally {
        await plain.close();
    }
});
