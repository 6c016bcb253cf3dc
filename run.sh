#!/usr/bin/env bash
# Installs what is missing, builds build/filmroom, and runs it.
#
#   ./run.sh                    the main job, on a rendered demo clip
#   ./run.sh run FILM -o LIB    any filmroom command
#   ./run.sh --test             the tests
#
# Packages come from apt, unless the conda environment of environment.yml is active.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build

packages=(
  ccache cmake dpkg-dev file g++ ninja-build pkg-config
  libavcodec-dev libavformat-dev libavutil-dev libswscale-dev
  libopencv-calib3d-dev libopencv-core-dev libopencv-dnn-dev libopencv-imgproc-dev
  libopencv-video-dev libturbojpeg0-dev
  libceres-dev libcli11-dev libcpp-httplib-dev libdnnl-dev libeigen3-dev libfmt-dev
  libhdf5-dev libpugixml-dev libtbb-dev libzip-dev nlohmann-json3-dev zlib1g-dev
)
test_packages=(libgmock-dev libgtest-dev libopencv-imgcodecs-dev)

# shellcheck source=cmake/install_packages.sh
source "$root/cmake/install_packages.sh"

# An active environment made from environment.yml has everything. Conda's base environment does not.
conda=
if [[ -n ${CONDA_PREFIX:-} && -f $CONDA_PREFIX/include/httplib.h ]]; then
  conda=$CONDA_PREFIX
fi

build_target() {
  local target=$1
  shift
  # A build keeps the compiler and the libraries that it first found.
  local cache=$build/CMakeCache.txt
  if [[ -f $cache && $(sed -n 's/^FILMROOM_CONDA:PATH=//p' "$cache") != "$conda" ]]; then
    rm -rf "$cache" "$build/CMakeFiles" "$build/build.ninja"
  fi
  if [[ ! -f $build/build.ninja ]]; then
    echo "Building filmroom for the first time, which takes about four minutes on two cores." >&2
  fi
  if [[ ! -f $build/build.ninja || $# -gt 0 ]]; then
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DFILMROOM_CONDA:PATH="$conda" "$@" >&2
  fi
  # A compiler job takes up to 1.5 GB, which matters on a laptop with many cores.
  local jobs
  jobs=$(awk -v cores="$(nproc)" '/MemTotal/ { n = int($2 / 1500000) + 1; print n < cores ? n : cores }' /proc/meminfo)
  NINJA_STATUS='[step %f of %t, %e s] ' cmake --build "$build" --target "$target" --parallel "$jobs" >&2
}

if [[ ${1:-} == --test ]]; then
  [[ $conda ]] || install_packages "${packages[@]}" "${test_packages[@]}"
  build_target all -DFILMROOM_TESTS=ON
  exec ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" "${@:2}"
fi

[[ $conda ]] || install_packages "${packages[@]}"
build_target filmroom
if [[ $# -gt 0 ]]; then
  exec "$build/filmroom" "$@"
fi
echo "Drawing a demo clip, which is not real film, and then charting it." >&2
"$build/filmroom" render "$root/demo/rendered.mp4"
exec "$build/filmroom" run "$root/demo/rendered.mp4" -o "$root/demo/library" --field nfl
