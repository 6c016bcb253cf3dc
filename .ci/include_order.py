"""Checks that includes point one way, and that each part knows only what it may.

The order is that of the links in the subfolders' CMakeLists.txt: a subfolder may include those that it links,
directly or through others, and no links may form a cycle.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

FOUNDATION = ("data/base", "data/model")
# What each part may know, besides itself.
KNOWS = {
    "data": (),
    "tracking": FOUNDATION,
    "labeling": FOUNDATION,
    "learner": FOUNDATION,
    "sim_bridge": (*FOUNDATION, "learner"),
    "pipeline": ("data", "tracking", "labeling", "learner", "sim_bridge"),
}
# A game embeds these, and must not need OpenCV or HDF5 for it.
EMBEDDED = (*FOUNDATION, "learner", "sim_bridge")
NOT_EMBEDDED = re.compile(r"opencv|hdf5|H5")
PLATFORM_FILE = "data/base/platform.cc"
# Any other header that ends in .h is taken for the operating system's.
C_LIBRARIES = re.compile(
    r"(ceres|filmroom|fmt|libav\w+|libsw\w+|oneapi|opencv2|tbb)/|(hdf5|httplib|iconv|turbojpeg|zip|zlib)\.h"
)

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def subfolder(path: str) -> str:
    return "/".join(path.split("/")[:2])


def within(path: str, folders: tuple[str, ...]) -> bool:
    return any(f"{path}/".startswith(f"{folder}/") for folder in folders)


def linked_subfolders(root: Path) -> dict[str, set[str]]:
    """For each subfolder that has a CMakeLists.txt, those that it links, directly or not."""
    scripts = {
        path.parent.relative_to(root).as_posix(): re.sub("#.*", "", path.read_text())
        for part in KNOWS
        for path in sorted(root.glob(f"{part}/*/CMakeLists.txt"))
    }
    homes = {
        name: folder
        for folder, script in scripts.items()
        for name in re.findall(r"(?:filmroom_library\(|add_library\(filmroom_)(\w+)", script)
    }
    links = {
        folder: {homes[name] for name in re.findall(r"filmroom::(\w+)", script)} - {folder}
        for folder, script in scripts.items()
    }
    for between in links:  # Warshall's transitive closure
        for linked in links.values():
            if between in linked:
                linked |= links[between]
    return links


def may_know(folder: str, other: str) -> bool:
    part, name = folder.split("/")
    return within(other, (part, *KNOWS[part])) or (name == "training" and other == "data/tables")


def include_fault(source: str, bracket: str, header: str, links: dict[str, set[str]]) -> str | None:
    folder, other = subfolder(source), subfolder(header)
    if within(header, (*KNOWS, "tests")):
        if ".." in header:
            return "give its path from the root"
        if not may_know(folder, other):
            return f"{folder} may not know {other}"
        if other != folder and other not in links.get(folder, ()):
            return f"{folder} does not link {other}" + (", which links it" if folder in links.get(other, ()) else "")
    elif bracket == '"':
        return "give its path from the root"
    elif within(source, EMBEDDED) and NOT_EMBEDDED.match(header):
        return f"a game embeds {folder} without OpenCV and HDF5"
    elif header.endswith(".h") and not C_LIBRARIES.match(header) and source != PLATFORM_FILE:
        return f"system headers belong in {PLATFORM_FILE}; if it is a library's, add it to C_LIBRARIES"
    return None


def faults(root: Path) -> Iterator[str]:
    links = linked_subfolders(root)
    for folder, linked in links.items():
        if folder in linked:
            yield f"{folder}/CMakeLists.txt: its links lead back to it"
        for other in sorted(linked):
            if not may_know(folder, other):
                yield f"{folder}/CMakeLists.txt: {folder} may not know {other}"
    for part in KNOWS:
        for path in sorted([*root.glob(f"{part}/*/**/*.cc"), *root.glob(f"{part}/*/**/*.h")]):
            source = path.relative_to(root).as_posix()
            for number, line in enumerate(path.read_text().splitlines(), 1):
                if (found := INCLUDE.match(line)) and (fault := include_fault(source, found[1], found[2], links)):
                    yield f"{source}:{number}: {found[2]}: {fault}"


def main() -> int:
    found = list(faults(Path(__file__).resolve().parent.parent))
    print("\n".join(found) or "Includes point one way.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
