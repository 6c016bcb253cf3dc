#!/usr/bin/env bash
# Installs what is missing, builds build/filmroom, and runs it.
#
#   ./run.sh                    the main job, on a rendered demo clip
#   ./run.sh run FILM -o LIB    any filmroom command
#   ./run.sh --test             the tests
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$root/build

packages=(
  ccache cmake dpkg-dev file g++ ninja-build pkg-config
  libavcodec-dev libavformat-dev libavutil-dev libswscale-dev
  libopencv-calib3d-dev libopencv-core-dev libopencv-dnn-dev libopencv-imgproc-dev
  libopencv-video-dev libturbojpeg0-dev
  libceres-dev libcli11-dev libcpp-httplib-dev libcsv-dev libdnnl-dev libeigen3-dev libfmt-dev
  libhdf5-dev libkainjow-mustache-dev libpugixml-dev libtbb-dev libzip-dev nlohmann-json3-dev zlib1g-dev
)
test_packages=(libgmock-dev libgtest-dev libopencv-imgcodecs-dev)

# shellcheck source=cmake/install_packages.sh
source "$root/cmake/install_packages.sh"

build_target() {
  local target=$1
  shift
  if [[ ! -f $build/build.ninja || $# -gt 0 ]]; then
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "$@" >&2
  fi
  # A compiler job takes up to 1.5 GB, which matters on a laptop with many cores.
  local jobs
  jobs=$(awk -v cores="$(nproc)" '/MemTotal/ { n = int($2 / 1500000) + 1; print n < cores ? n : cores }' /proc/meminfo)
  cmake --build "$build" --target "$target" --parallel "$jobs" >&2
}

if [[ ${1:-} == --test ]]; then
  install_packages "${packages[@]}" "${test_packages[@]}"
  build_target all -DFILMROOM_TESTS=ON
  exec ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" "${@:2}"
fi

install_packages "${packages[@]}"
build_target filmroom
if [[ $# -gt 0 ]]; then
  exec "$build/filmroom" "$@"
fi
"$build/filmroom" render "$root/demo/rendered.mp4"
exec "$build/filmroom" run "$root/demo/rendered.mp4" -o "$root/demo/library" --field nfl
