"""Plants each kind of fault in a small tree that has none."""

from pathlib import Path

import pytest
from include_order import faults

TREE = {
    "data/base/CMakeLists.txt": "filmroom_library(base)",
    "data/base/platform.cc": "#include <unistd.h>",
    "data/tables/CMakeLists.txt": "filmroom_library(tables PUBLIC filmroom::base)",
    "learner/skills/CMakeLists.txt": "filmroom_library(skills PUBLIC filmroom::base)",
    "sim_bridge/rush/CMakeLists.txt": "filmroom_library(rush PUBLIC filmroom::skills)",
    "sim_bridge/rush/a.cc": '#include "data/base/a.h"\n#include "learner/skills/a.h"',
    "tracking/video/CMakeLists.txt": "filmroom_library(video PUBLIC filmroom::base)",
    "tracking/filter/CMakeLists.txt": "filmroom_library(filter PUBLIC filmroom::video)",
    "tracking/filter/a.h": '#include <opencv2/core.hpp>\n#include "tracking/video/a.h"',
    "tracking/training/CMakeLists.txt": "target_link_libraries(tool filmroom::tables)",
    "tracking/training/a.cc": '#include "data/tables/a.h"',
}


def faults_of(root: Path, files: dict[str, str]) -> str:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return "\n".join(faults(root))


def test_passes_a_tree_in_order(tmp_path: Path) -> None:
    assert not faults_of(tmp_path, TREE)


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("tracking/video/a.h", '#include "tracking/filter/a.h"', "which links it"),
        ("tracking/video/a.h", '#include "../filter/a.h"', "from the root"),
        ("tracking/video/a.h", '#include "data/tables/a.h"', "may not know"),
        ("tracking/video/a.h", '#include "tests/support/a.h"', "may not know"),
        ("tracking/video/a.cc", "#include <sys/stat.h>", "system headers"),
        ("learner/skills/a.h", '#include "sim_bridge/rush/a.h"', "may not know"),
        ("learner/skills/a.h", "#include <hdf5.h>", "without OpenCV and HDF5"),
        ("sim_bridge/rush/b.h", "#include <opencv2/core.hpp>", "without OpenCV and HDF5"),
        ("tracking/video/CMakeLists.txt", "filmroom_library(video PUBLIC filmroom::filter)", "lead back"),
        ("learner/skills/CMakeLists.txt", "filmroom_library(skills PUBLIC filmroom::video)", "may not know"),
    ],
)
def test_finds_a_planted_fault(tmp_path: Path, name: str, text: str, fault: str) -> None:
    assert fault in faults_of(tmp_path, TREE | {name: text})
