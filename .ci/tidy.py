"""Runs clang-tidy on each unit of build/ whose preprocessed text it has not passed before. A unit is a folder."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "filmroom/tidy"


@dataclass
class Unit:
    file: Path
    compiler: list[str]  # with its flags

    def sources(self) -> list[Path]:
        if self.file.parent.name != "Unity":
            return [self.file]
        return [Path(path) for path in re.findall(r'#include "(.+)"', self.file.read_text())]

    def fingerprint(self, settings: bytes) -> str:
        """Follows from everything that a check reads, but not from where the checkout lies."""
        preprocess = [*self.compiler, "-E", "-P", "-C", str(self.file)]
        text = subprocess.run(preprocess, cwd=BUILD, check=True, stdout=subprocess.PIPE).stdout
        whole = settings + os.fsencode(shlex.join(self.compiler)) + text
        return hashlib.sha256(whole.replace(os.fsencode(ROOT), b"")).hexdigest()


def units() -> Iterator[Unit]:
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        yield Unit(Path(entry["file"]), words[: words.index("-o")])


def passes(unit: Unit, check: list[str], settings: bytes) -> bool:
    mark = PASSED / unit.fingerprint(settings)
    if mark.exists():
        return True
    done = subprocess.run([*check, unit.file], cwd=BUILD, capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT], help="check only these folders or sources")
    parser.add_argument("--alone", action="store_true", help="check instead that each source compiles by itself")
    arguments = parser.parse_args()
    PASSED.mkdir(parents=True, exist_ok=True)

    if arguments.alone:
        settings = b"alone"
        chosen = [Unit(source, unit.compiler) for unit in units() for source in unit.sources()]
    else:
        version = subprocess.run(["clang-tidy", "--version"], check=True, capture_output=True).stdout.splitlines()[0]
        settings = version + (ROOT / ".clang-tidy").read_bytes()
        chosen = list(units())
    paths = [path.resolve() for path in arguments.paths]
    chosen = [unit for unit in chosen if any(s.is_relative_to(path) for s in unit.sources() for path in paths)]

    def check(unit: Unit) -> bool:
        tidy = ["clang-tidy", "--quiet", "-p", str(BUILD)]
        return passes(unit, [*unit.compiler, "-fsyntax-only"] if arguments.alone else tidy, settings)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, chosen))
    print(f"{sum(results)} of {len(results)} " + ("sources compile alone" if arguments.alone else "units are tidy"))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
