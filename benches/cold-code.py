#!/usr/bin/env python3
"""Rewrites src/build/cold-code.txt, the list of code that doesn't run when the game starts.

    cargo rustc --release -p tic-tac-toe --bin tic-tac-toe -- -C strip=none
    xvfb-run dbus-run-session benches/cold-code.py target/release/tic-tac-toe

Run it if benches/footprint.py shows that memory has grown after an update of Rust or of a
dependency. It starts the game under Valgrind, which records every function that is called.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

LIST = Path(__file__).parent.parent / "src/build/cold-code.txt"
HEADER = """\
# Crates, modules and functions that don't run before the dashboard is shown. linking.rs says how
# this list saves memory, and benches/cold-code.py writes it. An outdated line can only cost memory.
"""
SECONDS = 20
FEWEST_BYTES = 1024
# The measured start has no save and no settings, but most starts do. The paths of the code that
# Slint generates change with each edit to ui/.
NEVER_COLD = re.compile(r"serde|toml|chrono|tic_tac_toe::(records|session|store::journal|view)")


def called_at_start(program: str) -> set[str]:
    with tempfile.TemporaryDirectory() as home:
        record = Path(home, "calls")
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--demangle=no"]
        env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        subprocess.run(
            ["timeout", str(SECONDS), *valgrind, f"--callgrind-out-file={record}", program],
            env=env | {"HOME": home},
            check=False,
        )
        return set(re.findall(r"^c?fn=\(\d+\) ([^\s']+)", record.read_text(), re.MULTILINE))


def functions(program: str) -> dict[tuple[str, int], list[str]]:
    """The symbols at each address and size. Identical functions share one address."""
    found = defaultdict(list)
    for line in subprocess.check_output(["nm", "-S", program], text=True).splitlines():
        match line.split():
            case [address, size, "t" | "T" | "w" | "W", symbol]:
                found[address, int(size, 16)].append(symbol)
    return found


def prefixes(symbol: str) -> list[str]:
    """For the mangled name of `a::b::c` or `<a::b::c as Trait>::f`, lists a, a::b and a::b::c."""
    parts: list[str] = []
    rest = symbol.removeprefix("_ZN")
    while (length := re.match(r"\d+", rest)) and not re.match(r"17h[0-9a-f]{16}E", rest):
        end = length.end() + int(length[0])
        part, rest = rest[length.end() : end], rest[end:]
        if part.startswith("_$"):
            parts = parts or re.split(r"[^\w.]", part.removeprefix("_$LT$"))[0].split("..")
            break
        parts.append(part.split("$")[0])
    return ["::".join(parts[: count + 1]) for count in range(len(parts)) if parts[0]]


def main(program: str) -> None:
    called, found = called_at_start(program), functions(program)
    hot_symbols = (name for names in found.values() if called & set(names) for name in names)
    hot = {path for symbol in hot_symbols for path in prefixes(symbol)}
    if "i_slint_renderer_software" not in hot:
        sys.exit("the game drew nothing, or its symbols are stripped")
    cold = Counter[str]()
    for (_, size), symbols in found.items():
        paths = [path for path in prefixes(symbols[0]) if path not in hot]
        if paths and not NEVER_COLD.match(paths[0]):
            cold[paths[0]] += size
    listed = sorted(path for path, size in cold.items() if size >= FEWEST_BYTES)
    LIST.write_text(HEADER + "".join(f"{path}\n" for path in listed))
    print(f"{len(listed)} paths, {sum(cold[path] for path in listed) // 1024} KiB")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    main(sys.argv[1])
