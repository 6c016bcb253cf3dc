#include "tracking/association/still_players.h"

#include <algorithm>
#include <optional>

#include "tracking/association/field_detection.h"
#include "tracking/detection/paint.h"
#include "tracking/registration/camera_search.h"
#include "tracking/video/video_reader.h"

namespace filmroom::tracking {
namespace {

// With less evidence than this a camera is not trusted to rule anyone out.
constexpr double kTrustedEvidence = 25;
// Two looks seldom agree on a false alarm, so their mean can be held to less than one look's score.
constexpr double kMinMeanScore = 0.39;

// Keeps out benches and crowds: by the sidelines where the field registers, else by the turf.
void KeepThoseOnTheField(const cv::Mat3b& picture, std::vector<Detection>& detections) {
  std::vector<cv::Rect2d> boxes(detections.size());
  std::ranges::transform(detections, boxes.begin(), &Detection::box);
  const Paint paint = FindPaint(picture, boxes);
  std::optional<std::pair<Field, CameraCandidate>> best;
  for (const Field& field : GuessableFields()) {
    for (const CameraCandidate& candidate : SearchCamera(paint, field)) {
      if (candidate.evidence > (best ? best->second.evidence : kTrustedEvidence)) {
        best = {field, candidate};
      }
    }
  }
  if (best) {
    std::erase_if(detections, [&](const Detection& detection) {
      return !PlaceOnField(detection, best->second.camera, best->first);
    });
    return;
  }
  std::erase_if(detections,
                [&](const Detection& detection) { return !StandsOnTurf(detection.box, paint); });
}

}  // namespace

std::vector<Detection> FindPlayersInPicture(const std::filesystem::path& path,
                                            const Int8Network& network) {
  VideoReader reader(path);
  const cv::Mat3b picture = reader.Next().value().picture;
  std::vector<Detection> detections = DetectPlayersWithFlip(picture, network);
  std::erase_if(detections, [](const Detection& d) {
    return d.score < std::max(kMinMeanScore, d.non_player_score);
  });
  KeepThoseOnTheField(picture, detections);

  const cv::Rect2d window = reader.source_window();
  const double scale_x = window.width / picture.cols;
  const double scale_y = window.height / picture.rows;
  for (Detection& detection : detections) {
    const cv::Rect2d box = detection.box & cv::Rect2d(0, 0, picture.cols, picture.rows);
    detection.box = {window.x + scale_x * box.x, window.y + scale_y * box.y, scale_x * box.width,
                     scale_y * box.height};
  }
  return detections;
}

}  // namespace filmroom::tracking
