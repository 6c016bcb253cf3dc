#include "tracking/registration/camera_fit.h"

#include <ceres/autodiff_cost_function.h>
#include <ceres/problem.h>
#include <ceres/solver.h>

#include <array>
#include <cmath>
#include <tuple>

#include "data/base/statistics.h"
#include "tracking/registration/projection.h"

namespace filmroom::tracking {
namespace {

// Parameter blocks: x, y, height, distortion, crown; and pan, tilt, roll, log focal length.
constexpr int kRigSize = 5;
constexpr int kAimSize = 4;
using RigBlock = std::array<double, kRigSize>;
using AimBlock = std::array<double, kAimSize>;

constexpr double kOutlierPx = 2;
constexpr double kMotionDeviationPx = 0.7;

template <typename T>
Lens<T> LensOf(const T* rig, const T* aim, const CameraRig& fixed) {
  using std::exp;
  return {aim[0], aim[1], aim[2], exp(aim[3]), rig[3], fixed};
}

// The square of this residual grows only linearly for a large error, as a Huber loss does. It is
// applied here and not as a Ceres loss so that a frame can be one residual block, which builds its
// rotation once.
template <typename T>
T RobustResidual(const T& error) {
  using std::sqrt;
  return error / sqrt(sqrt(1.0 + error * error / Square(kOutlierPx)));
}

struct PaintError {
  template <typename T>
  bool operator()(const T* rig, const T* aim, T* residuals) const {
    const Lens<T> lens = LensOf(rig, aim, fixed);
    for (const PaintMatch& match : matches) {
      const T z = rig[4] * CrownShare(match.on_field.y, fixed.field_width);
      const auto [x, y] =
          lens.PixelFromRay({match.on_field.x - rig[0], match.on_field.y - rig[1], z - rig[2]});
      *residuals++ = RobustResidual<T>((x - match.in_image.x) * match.axis.x +
                                       (y - match.in_image.y) * match.axis.y);
    }
    return true;
  }

  std::span<const PaintMatch> matches;
  CameraRig fixed;
};

// A camera that only turns and zooms moves every point alike, whatever its distance.
struct MotionError {
  template <typename T>
  bool operator()(const T* aim_before, const T* aim_now, T* residuals) const {
    const std::array<T, kRigSize> rig = {T(0), T(0), T(0), T(fixed.distortion), T(0)};
    const Lens<T> before = LensOf(rig.data(), aim_before, fixed);
    const Lens<T> now = LensOf(rig.data(), aim_now, fixed);
    for (const GroundMatch& match : matches) {
      const auto [x, y] = now.PixelFromRay(before.RayFromPixel(match.before));
      *residuals++ = RobustResidual<T>((x - match.now.x) / kMotionDeviationPx);
      *residuals++ = RobustResidual<T>((y - match.now.y) / kMotionDeviationPx);
    }
    return true;
  }

  std::span<const GroundMatch> matches;
  CameraRig fixed;
};

// This prior keeps the aim from drifting where neither paint nor optical flow constrains it.
struct SmoothnessError {
  template <typename T>
  bool operator()(const T* before, const T* now, T* residuals) const {
    constexpr AimBlock kUsualChange = {0.02, 0.01, 0.0005, 0.03};
    for (int i = 0; i < kAimSize; ++i) residuals[i] = (now[i] - before[i]) / kUsualChange[i];
    return true;
  }
};

// One frame says little about the lens and the crown, and may say little about the distance.
struct RigPrior {
  template <typename T>
  bool operator()(const T* rig, T* residuals) const {
    residuals[0] = (rig[1] - start_y) / 10.0;
    residuals[1] = weight * rig[3] / 0.005;
    residuals[2] = weight * (rig[4] - 0.15) / 0.05;
    return true;
  }

  double start_y;
  double weight;
};

void AddFrames(const CameraRig& rig, std::span<const FrameFit> frames, RigBlock& rig_block,
               std::vector<AimBlock>& aims, ceres::Problem& problem) {
  using ceres::AutoDiffCostFunction;
  for (size_t i = 0; i < frames.size(); ++i) {
    const FrameFit& frame = frames[i];
    double* aim = aims[i].data();
    problem.AddParameterBlock(aim, kAimSize);
    if (frame.aim_is_known) problem.SetParameterBlockConstant(aim);
    if (!frame.paint.empty()) {
      problem.AddResidualBlock(
          new AutoDiffCostFunction<PaintError, ceres::DYNAMIC, kRigSize, kAimSize>(
              new PaintError{frame.paint, rig}, Count(frame.paint)),
          nullptr, rig_block.data(), aim);
    }
    if (i == 0) continue;
    problem.AddResidualBlock(
        new AutoDiffCostFunction<SmoothnessError, kAimSize, kAimSize, kAimSize>(
            new SmoothnessError),
        nullptr, aims[i - 1].data(), aim);
    if (!frame.motion.empty()) {
      problem.AddResidualBlock(
          new AutoDiffCostFunction<MotionError, ceres::DYNAMIC, kAimSize, kAimSize>(
              new MotionError{frame.motion, rig}, 2 * Count(frame.motion)),
          nullptr, aims[i - 1].data(), aim);
    }
  }
}

CameraRig Solve(CameraRig rig, std::span<FrameFit> frames, bool rig_is_known) {
  RigBlock rig_block = {rig.x, rig.y, rig.height, rig.distortion, rig.crown};
  std::vector<AimBlock> aims;
  for (const FrameFit& frame : frames) {
    const PanTiltZoom& aim = frame.aim;
    aims.push_back({aim.pan_rad, aim.tilt_rad, aim.roll_rad, std::log(aim.focal_px)});
  }
  ceres::Problem problem;
  problem.AddResidualBlock(new ceres::AutoDiffCostFunction<RigPrior, 3, kRigSize>(
                               new RigPrior{rig.y, std::sqrt(Count(frames))}),
                           nullptr, rig_block.data());
  if (rig_is_known) problem.SetParameterBlockConstant(rig_block.data());
  AddFrames(rig, frames, rig_block, aims, problem);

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
  if (!summary.IsSolutionUsable()) return rig;

  for (size_t i = 0; i < frames.size(); ++i) {
    frames[i].aim = {aims[i][0], aims[i][1], aims[i][2], std::exp(aims[i][3])};
  }
  std::tie(rig.x, rig.y, rig.height, rig.distortion, rig.crown) = std::tuple_cat(rig_block);
  return rig;
}

}  // namespace

void FitAims(const CameraRig& rig, std::span<FrameFit> frames) { Solve(rig, frames, true); }

void FitCamera(CameraRig& rig, std::span<FrameFit> frames) { rig = Solve(rig, frames, false); }

}  // namespace filmroom::tracking
