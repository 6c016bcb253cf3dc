"""Runs clang-tidy on every compiled file whose preprocessed text it has not passed before."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "filmroom/tidy"


def fingerprint(command: str, settings: bytes) -> str:
    """Follows from everything that clang-tidy reads, but not from where the checkout lies."""
    words = shlex.split(command)
    output = words.index("-o")
    del words[output : output + 2]
    text = subprocess.run([*words, "-E", "-P", "-C"], cwd=BUILD, check=True, capture_output=True).stdout
    return hashlib.sha256(settings + text.replace(os.fsencode(ROOT), b"")).hexdigest()


def passes(entry: dict[str, str], settings: bytes) -> bool:
    mark = PASSED / fingerprint(entry["command"], settings)
    if mark.exists():
        return True
    done = subprocess.run(["clang-tidy", "--quiet", "-p", BUILD, entry["file"]], capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy", "--version"], check=True, capture_output=True).stdout.splitlines()[0]
    settings = version + (ROOT / ".clang-tidy").read_bytes()
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, settings), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} files clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
