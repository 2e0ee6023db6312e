// Divides the keyboard between the browser and the program, and carries the clipboard.

import { openTransfer } from "./files";
import { fail, wake } from "./turns";

const modifiers = ["Control", "Meta", "Alt", "Shift"];
const editing = ["Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+Y", "Ctrl+Z"];
const keyCodes = { shift: 16, control: 17, alt: 18, v: 86 };

/** The modifiers that GLFW takes to be down. */
const held = new Set<number>();

/** Text that the user has pasted, until the program has taken it. */
let pasted: string | undefined;

/** Takes a name such as "Shift+U". Shift+Tab is the way out of the page. */
export function browserKeeps(key: string): boolean {
    return /^(Ctrl|Alt)\+/.test(key) ? !editing.includes(key) : /(^|\+)F\d+$/.test(key) || key === "Shift+Tab";
}

function nameOf(event: KeyboardEvent): string {
    const letter = String.fromCharCode(event.keyCode); // also on a layout without Latin letters
    return [
        event.ctrlKey || event.metaKey ? "Ctrl+" : "",
        event.altKey ? "Alt+" : "",
        event.shiftKey ? "Shift+" : "",
        /[A-Z]/.test(letter) ? letter : event.key,
    ].join("");
}

function send(type: "keydown" | "keyup", keyCode: number): void {
    dispatchEvent(new KeyboardEvent(type, { keyCode }));
    wake();
}

/** Before each key, since a modifier may go down or up unseen, as in a system's own shortcut. */
function hold({ shiftKey, ctrlKey, metaKey, altKey }: EventModifierInit): void {
    const wanted = [
        [keyCodes.shift, shiftKey],
        [keyCodes.control, ctrlKey || metaKey],
        [keyCodes.alt, altKey],
    ] as const;
    for (const [keyCode, down = false] of wanted) {
        if (down !== held.has(keyCode)) {
            down ? held.add(keyCode) : held.delete(keyCode);
            send(down ? "keydown" : "keyup", keyCode);
        }
    }
}

export function paste(text: string): void {
    pasted = text;
    hold({ ctrlKey: true });
    send("keydown", keyCodes.v);
    send("keyup", keyCodes.v);
    hold({});
}

export function askForClipboard(): boolean {
    if (pasted === undefined) {
        (async () => paste(await navigator.clipboard.readText()))().catch(() =>
            fail("The browser keeps the clipboard from this button. Press Ctrl+V"),
        );
    }
    return pasted === undefined;
}

export function takePasted(): string | undefined {
    const text = pasted;
    pasted = undefined;
    return text;
}

export function copy(text: string): void {
    (async () => navigator.clipboard.writeText(text))().catch(() =>
        fail(`The browser keeps the clipboard from this page. It would have held: ${text}`),
    );
}

/** Before the program starts, so that this listener comes before those of its GLFW. */
export function listenToKeys(): void {
    const sort = (event: KeyboardEvent): void => {
        if (!event.isTrusted) {
            return;
        }
        hold(event);
        const key = nameOf(event);
        if (modifiers.includes(event.key)) {
            event.stopImmediatePropagation();
        } else if (event.type === "keyup") {
            wake();
        } else if (browserKeeps(key) || key === "Ctrl+V") {
            event.stopImmediatePropagation(); // for Ctrl+V, a paste event follows
        } else {
            wake();
            if (key.startsWith("Ctrl+") || event.key.length > 1) {
                event.preventDefault();
            }
            if (event.metaKey) {
                setTimeout(() => send("keyup", event.keyCode)); // macOS tells of no release while Command is held
            }
        }
    };
    addEventListener("keydown", sort, true);
    addEventListener("keyup", sort, true);
    addEventListener("blur", () => hold({}));
    addEventListener("keypress", (event) => event.preventDefault()); // or Space would scroll a page around this one
}

export function listenToTransfers(): void {
    const take = (event: Event, transfer: DataTransfer | null): void => {
        event.preventDefault();
        if (transfer && !openTransfer(transfer)) {
            paste(transfer.getData("text/plain"));
        }
    };
    addEventListener("paste", (event) => take(event, event.clipboardData));
    addEventListener("drop", (event) => take(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
}
