// The functions of bridge.hpp. One that answers with text or bytes returns their size, or -1 for none, and leaves them
// for page_take_reply.

import { linkTo } from "./address";
import { type Child, startChild } from "./child";
import { choose, download, lastDropped, remember } from "./files";
import { askForClipboard, browserKeeps, copy, takePasted } from "./keys";
import { element, runtime } from "./program";
import { drawText } from "./text";
import { fail, takeFailure, wait } from "./turns";
import { canPause, pause, shouldPause, startWork } from "./work";

let left: ArrayLike<number> = [];
const children = new Map<number, Child>();
let childCount = 0;

function reply(answer: string | Uint8Array | Uint8ClampedArray | undefined): number {
    left = typeof answer === "string" ? new TextEncoder().encode(answer) : (answer ?? []);
    return answer === undefined ? -1 : left.length;
}

const text = (address: number): string => runtime.UTF8ToString(address);
const words = (address: number): string[] => JSON.parse(text(address));

export const bridge = {
    page_take_reply(address: number): void {
        runtime.HEAPU8.set(left, address);
        left = [];
    },

    page_wait: wait,
    page_start_work: startWork,
    page_can_pause: canPause,
    page_should_pause: shouldPause,
    page_pause: pause,

    page_start_child(list: number): number {
        children.set(++childCount, startChild(words(list)));
        return childCount;
    },
    page_child_end: (child: number) => children.get(child)?.end,
    page_child_output: (child: number) => reply(children.get(child)?.output),
    page_stop_child(child: number): void {
        children.get(child)?.stop();
        children.delete(child);
    },

    page_failure: () => reply(takeFailure()),
    page_choose: (folder: number) => choose(folder !== 0),
    page_download: (name: number, bytes: number, size: number) =>
        download(text(name), runtime.HEAPU8.subarray(bytes, bytes + size)),
    page_download_licences: () => download("hullscope-licences.txt", element("notices").textContent),
    page_remember: (file: number) => remember(text(file)),
    page_link_to: (list: number) => reply(linkTo(words(list))),
    page_keeps_key: (key: number) => browserKeeps(text(key)),

    page_ask_for_clipboard: askForClipboard,
    page_clipboard: () => reply(takePasted()),
    page_set_clipboard: (address: number) => copy(text(address)),
    page_full_screen: () => Boolean(document.fullscreenElement),
    page_set_full_screen(wanted: number): void {
        (async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()))().catch(() =>
            fail("The browser does not let this page fill the screen"),
        );
    },
    page_dropped: () => reply(JSON.stringify(lastDropped())),

    page_draw_text(
        address: number,
        bold: number,
        em: number,
        line: number,
        maxWidth: number,
        wrap: number,
        width: number,
    ) {
        const image = drawText({ text: text(address), bold: bold !== 0, em, line, maxWidth, wrap: wrap !== 0 });
        runtime.HEAP32[width / 4] = image.width;
        return reply(image.data);
    },
};
