#include "tracking/registration/camera_fit.h"

#include <ceres/autodiff_cost_function.h>
#include <ceres/problem.h>
#include <ceres/solver.h>

#include <array>
#include <cmath>
#include <tuple>

#include "data/model/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

// Parameter blocks: x, y, height, distortion, crown; and pan, tilt, roll, log focal length.
constexpr int kMountSize = 5;
constexpr int kAimSize = 4;
using MountBlock = std::array<double, kMountSize>;
using AimBlock = std::array<double, kAimSize>;

constexpr double kOutlierPx = 2;
constexpr double kMotionDeviationPx = 0.7;

template <typename T>
Lens<T> LensOf(const T* mount, const T* aim, const Mount& fixed) {
  using std::exp;
  return {aim[0], aim[1], aim[2], exp(aim[3]), mount[3], fixed};
}

// Squared, this grows linearly for a large error. It is applied here and not as a Ceres loss so
// that a frame can be one residual block, which builds its rotation once.
template <typename T>
T Softened(const T& error) {
  using std::sqrt;
  return error / sqrt(sqrt(1.0 + error * error / Square(kOutlierPx)));
}

struct PaintError {
  template <typename T>
  bool operator()(const T* mount, const T* aim, T* residuals) const {
    const Lens<T> lens = LensOf(mount, aim, fixed);
    for (const PaintMatch& match : matches) {
      const T z = mount[4] * CrownShare(match.on_field.y, fixed.field_width);
      const auto [x, y] = lens.PixelFromRay(
          {match.on_field.x - mount[0], match.on_field.y - mount[1], z - mount[2]});
      *residuals++ = Softened<T>((x - match.in_image.x) * match.axis.x +
                                 (y - match.in_image.y) * match.axis.y);
    }
    return true;
  }

  std::span<const PaintMatch> matches;
  Mount fixed;
};

// A camera that only turns and zooms moves every point alike, whatever its distance.
struct MotionError {
  template <typename T>
  bool operator()(const T* aim_before, const T* aim_now, T* residuals) const {
    const std::array<T, kMountSize> mount = {T(0), T(0), T(0), T(fixed.distortion), T(0)};
    const Lens<T> before = LensOf(mount.data(), aim_before, fixed);
    const Lens<T> now = LensOf(mount.data(), aim_now, fixed);
    for (const GroundMatch& match : matches) {
      const auto [x, y] = now.PixelFromRay(before.RayFromPixel(match.before));
      *residuals++ = Softened<T>((x - match.now.x) / kMotionDeviationPx);
      *residuals++ = Softened<T>((y - match.now.y) / kMotionDeviationPx);
    }
    return true;
  }

  std::span<const GroundMatch> matches;
  Mount fixed;
};

// Keeps the aim from wandering where neither paint nor motion holds it.
struct SteadinessError {
  template <typename T>
  bool operator()(const T* before, const T* now, T* residuals) const {
    constexpr AimBlock kUsualChange = {0.02, 0.01, 0.0005, 0.03};
    for (int i = 0; i < kAimSize; ++i) residuals[i] = (now[i] - before[i]) / kUsualChange[i];
    return true;
  }
};

// One frame says little about the lens and the crown, and may say little about the distance.
struct MountPrior {
  template <typename T>
  bool operator()(const T* mount, T* residuals) const {
    residuals[0] = (mount[1] - start_y) / 10.0;
    residuals[1] = weight * mount[3] / 0.005;
    residuals[2] = weight * (mount[4] - 0.15) / 0.05;
    return true;
  }

  double start_y;
  double weight;
};

void AddFrames(const Mount& mount, std::span<const FrameFit> frames, MountBlock& mount_block,
               std::vector<AimBlock>& aims, ceres::Problem& problem) {
  using ceres::AutoDiffCostFunction;
  for (size_t i = 0; i < frames.size(); ++i) {
    const FrameFit& frame = frames[i];
    double* aim = aims[i].data();
    problem.AddParameterBlock(aim, kAimSize);
    if (frame.aim_is_known) problem.SetParameterBlockConstant(aim);
    if (!frame.paint.empty()) {
      problem.AddResidualBlock(
          new AutoDiffCostFunction<PaintError, ceres::DYNAMIC, kMountSize, kAimSize>(
              new PaintError{frame.paint, mount}, Count(frame.paint)),
          nullptr, mount_block.data(), aim);
    }
    if (i == 0) continue;
    problem.AddResidualBlock(
        new AutoDiffCostFunction<SteadinessError, kAimSize, kAimSize, kAimSize>(
            new SteadinessError),
        nullptr, aims[i - 1].data(), aim);
    if (!frame.motion.empty()) {
      problem.AddResidualBlock(
          new AutoDiffCostFunction<MotionError, ceres::DYNAMIC, kAimSize, kAimSize>(
              new MotionError{frame.motion, mount}, 2 * Count(frame.motion)),
          nullptr, aims[i - 1].data(), aim);
    }
  }
}

Mount Solve(Mount mount, std::span<FrameFit> frames, bool mount_is_known) {
  MountBlock mount_block = {mount.x, mount.y, mount.height, mount.distortion, mount.crown};
  std::vector<AimBlock> aims;
  for (const FrameFit& frame : frames) {
    const Aim& aim = frame.aim;
    aims.push_back({aim.pan_rad, aim.tilt_rad, aim.roll_rad, std::log(aim.focal_px)});
  }
  ceres::Problem problem;
  problem.AddResidualBlock(new ceres::AutoDiffCostFunction<MountPrior, 3, kMountSize>(
                               new MountPrior{mount.y, std::sqrt(Count(frames))}),
                           nullptr, mount_block.data());
  if (mount_is_known) problem.SetParameterBlockConstant(mount_block.data());
  AddFrames(mount, frames, mount_block, aims, problem);

  ceres::Solver::Options options;
  options.linear_solver_type =
      frames.size() > 8 ? ceres::SPARSE_NORMAL_CHOLESKY : ceres::DENSE_NORMAL_CHOLESKY;
  options.sparse_linear_algebra_library_type = ceres::EIGEN_SPARSE;  // starts no threads
  options.max_num_iterations = 12;
  options.function_tolerance = 1e-3;
  options.initial_trust_region_radius = 1e7;  // zoom and distance trade along a narrow valley
  options.logging_type = ceres::SILENT;
  ceres::Solver::Summary summary;
  ceres::Solve(options, &problem, &summary);
  if (!summary.IsSolutionUsable()) return mount;

  for (size_t i = 0; i < frames.size(); ++i) {
    frames[i].aim = {aims[i][0], aims[i][1], aims[i][2], std::exp(aims[i][3])};
  }
  std::tie(mount.x, mount.y, mount.height, mount.distortion, mount.crown) =
      std::tuple_cat(mount_block);
  return mount;
}

}  // namespace

void FitAims(const Mount& mount, std::span<FrameFit> frames) { Solve(mount, frames, true); }

void FitCamera(Mount& mount, std::span<FrameFit> frames) { mount = Solve(mount, frames, false); }

}  // namespace filmroom::tracking
