// The program's arguments as the end of the address: `--seed 3 --step 9` is `#seed=3&step=9`. A browser never sends
// that part to a server.

let pending = 0;
let wanted: string | undefined;

export function argumentsOfAddress(): string[] {
    const parameters = [...new URLSearchParams(location.hash.slice(1))];
    return parameters.map(([name, value]) => (value === "" ? `--${name}` : `--${name}=${value}`));
}

function fragmentOf(words: string[]): string {
    const encoded = (word: string): string => encodeURIComponent(word).replace(/%2C|%3A/g, decodeURIComponent);
    const parts = words.map((word) => (word.startsWith("--") ? `&${word.slice(2)}` : `=${encoded(word)}`));
    return `#${parts.join("").slice(1)}`;
}

/** Undefined where `words` are none, or name a file, whose path is always absolute. */
export function linkTo(words: string[]): string | undefined {
    const bare = location.href.split("#")[0];
    const linkable = words.length > 0 && !words.some((word) => word.startsWith("/"));
    const link = linkable ? bare + fragmentOf(words) : undefined;
    if (wanted !== (link ?? bare)) {
        wanted = link ?? bare;
        // Browsers refuse more than a few changes a second.
        pending ||= window.setTimeout(() => {
            pending = 0;
            history.replaceState(null, "", wanted);
        }, 350);
    }
    return link;
}

export function followAddress(): void {
    addEventListener("hashchange", () => {
        clearTimeout(pending);
        location.reload();
    });
}
