#!/usr/bin/env python3
"""precompile.py BUILD: writes BUILD/lint/compile_commands.json, in which clang-tidy need not parse the libraries again.

A file gets a precompiled header only if it includes all of that header anyway. So a missing #include is still found.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Headers = frozenset[str]

MOST_HEADERS = 24
SHARED = re.compile(r"/include/(c\+\+/\d+|glm|fmt|nlohmann|doctest)/")
NAMED = re.compile(r"^#include <(\w+|(?:glm|fmt|nlohmann|doctest)/[\w/.]+)>", re.MULTILINE)

# Clang takes a precompiled header only where these are the same.
FLAGS = ["-O0", "-fPIC", "-pthread", "-fno-math-errno", "-ffp-contract=off", "-fdelayed-template-parsing"]


def includes_by_file(database: Path) -> dict[str, Headers]:
    scan = ["clang-scan-deps-19", "-format=experimental-full", f"-compilation-database={database}"]
    found = json.loads(subprocess.run(scan, stdout=subprocess.PIPE, check=True).stdout)
    commands = [unit["commands"][0] for unit in found["translation-units"]]
    return {command["input-file"]: frozenset(map(os.path.normpath, command["file-deps"])) for command in commands}


def names_by_path(paths: Headers, root: Path) -> dict[str, str]:
    """The shared headers that our own files name, as they are written there."""
    names = {name for path in paths if root in Path(path).parents for name in NAMED.findall(Path(path).read_text())}
    spelled = {path: re.sub(r".*/include/(c\+\+/\d+/)?", "", path) for path in paths if SHARED.search(path)}
    return {path: name for path, name in spelled.items() if name in names}


def choose(files: dict[str, Headers]) -> dict[str, Headers]:
    """Greedily takes the few sets that spare the most bytes, each being all the shared headers of some file."""
    size = {headers: sum(map(os.path.getsize, headers)) for headers in set(files.values())}
    users = {headers: [file for file in files if headers <= files[file]] for headers in size}
    chosen: dict[str, Headers] = {}

    def gains(headers: Headers) -> dict[str, int]:
        spared = {file: size[headers] - (size[chosen[file]] if file in chosen else 0) for file in users[headers]}
        return {file: gain for file, gain in spared.items() if gain > 0}

    for _ in range(MOST_HEADERS):
        best = max(size, key=lambda headers: (sum(gains(headers).values()), sorted(headers)))
        chosen.update(dict.fromkeys(gains(best), best))
    return chosen


def precompile(names: list[str], header: Path, flags: list[str]) -> str:
    header.write_text("".join(f"#include <{name}>\n" for name in names))
    command = ["clang++-19", "-std=c++20", "-w", "-fpch-instantiate-templates", *flags, "-x", "c++-header", str(header)]
    subprocess.run([*command, "-o", f"{header}.pch"], check=True)
    return f"{header}.pch"


def main(build: Path) -> None:
    root = Path(__file__).resolve().parents[2]
    folder = build / "lint"
    folder.mkdir(exist_ok=True)
    database = folder / "compile_commands.json"
    commands = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in commands if entry["file"].endswith(".cpp")]
    for entry in entries:
        arguments = shlex.split(entry.pop("command"))
        if "-include" in arguments:  # GCC's precompiled header
            del arguments[arguments.index("-include"):arguments.index("-include") + 2]
        entry["arguments"] = ["clang++-19", *arguments[1:], *FLAGS, "-Wno-delayed-template-parsing-in-cxx20"]
    database.write_text(json.dumps(entries))

    includes = includes_by_file(database)
    names = names_by_path(frozenset().union(*includes.values()), root)
    # A file's own macros may change what a library declares.
    chosen = choose({file: frozenset(filter(SHARED.search, paths)) for file, paths in includes.items()
                     if not re.search("^#define", Path(file).read_text(), re.MULTILINE)})
    macros = {flag for entry in entries for flag in entry["arguments"] if re.match("-D(NDEBUG|FMT|GLM|DOCTEST)", flag)}

    def make(number: int, headers: Headers) -> str:
        named = sorted(names[path] for path in headers if path in names)
        return precompile(named, folder / f"{number}.hpp", [*FLAGS, *macros])

    sets = list(set(chosen.values()))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        made = dict(zip(sets, pool.map(make, range(len(sets)), sets)))
    for entry in entries:
        if entry["file"] in chosen:
            entry["arguments"] += ["-include-pch", made[chosen[entry["file"]]]]
    database.write_text(json.dumps(entries))


main(Path(sys.argv[1]).resolve())
