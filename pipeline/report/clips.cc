#include "pipeline/report/clips.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/report/film_drawing.h"
#include "pipeline/report/play_text.h"
#include "tracking/video/jpeg.h"
#include "tracking/video/video_reader.h"
#include "tracking/video/video_writer.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;

constexpr int kFramesPerS = 30;
// Frequent key frames let a video player step backward without a wait.
constexpr int kFramesBetweenKeys = 15;
const cv::Size kCutUpSize(960, 540);

tracking::VideoOptions ReadingFrom(const Play& play, double time_s) {
  return {.frames_per_s = kFramesPerS,
          .from_s = play.footage.FileTime(time_s) - 1e-3,
          .later_parts = pipeline::LaterPartsOf(play.origin)};
}

// Joins parts of plays' film into one video. The file is opened at the first frame, which sets its
// size.
class ClipWriter {
 public:
  explicit ClipWriter(fs::path path) : path_(std::move(path)) {}

  void Append(const Play& play, double from_s, double to_s,
              const std::function<void(tracking::Frame&)>& edit_frame) {
    tracking::VideoReader reader(FilmOf(play), ReadingFrom(play, from_s));
    int written = 0;
    for (auto frame = reader.Next(); frame; frame = reader.Next()) {
      frame->time_s = play.footage.PlayTime(frame->time_s);
      if (frame->time_s > to_s + 1e-3) break;
      if (edit_frame) edit_frame(*frame);
      if (!writer_)
        writer_.emplace(path_, frame->picture.size() / 2 * 2, kFramesPerS, kFramesBetweenKeys);
      // Slower film repeats frames, so that it runs at true speed.
      for (; written <= Round((frame->time_s - from_s) * kFramesPerS); ++written)
        writer_->Write(frame->picture);
    }
    if (written == 0) throw InputError(FilmOf(play), "it is no longer the film that was read");
  }

  void Finish() { writer_.value().Finish(); }

 private:
  fs::path path_;
  std::optional<tracking::VideoWriter> writer_;
};

constexpr int kCaptionFont = cv::FONT_HERSHEY_SIMPLEX;
constexpr double kCaptionScale = 0.55;
constexpr int kCaptionMarginPx = 10;
constexpr int kCaptionLinePx = 24;

// Breaks a text into lines as wide as a cut-up. OpenCV's fonts have only ASCII, so the rest is
// lost.
std::vector<std::string> CaptionLines(std::string text, size_t max_lines) {
  std::ranges::replace(text, '\n', ' ');
  // A tablet's keyboard types curly apostrophes.
  constexpr std::string_view kCurly = "\u2019";
  for (size_t at = text.find(kCurly); at != std::string::npos; at = text.find(kCurly, at))
    text.replace(at, kCurly.size(), "'");
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte > '~'; });
  const auto fits = [](const std::string& line) {
    return cv::getTextSize(line + "...", kCaptionFont, kCaptionScale, 1, nullptr).width <=
           kCutUpSize.width - 2 * kCaptionMarginPx;
  };
  std::vector<std::string> lines;
  if (Trimmed(text).empty()) return lines;
  for (const std::string_view word : Split(Trimmed(text), ' ')) {
    if (!lines.empty() && fits(lines.back() + " " + std::string(word))) {
      lines.back().append(" ").append(word);
    } else if (lines.size() < max_lines) {
      lines.emplace_back(word);
    } else {
      lines.back() += "...";
      break;
    }
  }
  return lines;
}

// The play's facts, under as much of its note as leaves the film to be seen.
std::vector<std::string> CaptionOf(const Play& play, const std::string& note) {
  constexpr size_t kMaxNoteLines = 3;
  constexpr size_t kMaxFactLines = 2;
  std::vector<std::string> lines = CaptionLines(note, kMaxNoteLines);
  std::ranges::move(CaptionLines(Joined({GameAndNumber(play), Situation(play), BallOn(play),
                                         FormationName(play), CallName(play), Result(play)},
                                        " | "),
                                 kMaxFactLines),
                    std::back_inserter(lines));
  return lines;
}

cv::Mat3b Captioned(const cv::Mat3b& picture, std::span<const std::string> lines) {
  const double scale =
      std::min(1.0 * kCutUpSize.width / picture.cols, 1.0 * kCutUpSize.height / picture.rows);
  const cv::Size size(static_cast<int>(scale * picture.cols),
                      static_cast<int>(scale * picture.rows));
  cv::Mat3b framed(kCutUpSize, cv::Vec3b());
  cv::resize(picture, framed(cv::Rect(cv::Point((kCutUpSize - size) / 2), size)), size);
  int baseline = framed.rows - kCaptionMarginPx - Count(lines) * kCaptionLinePx;
  framed.rowRange(baseline + kCaptionMarginPx / 2, framed.rows) *= 0.3;
  for (const std::string& line : lines) {
    baseline += kCaptionLinePx;
    cv::putText(framed, line, {kCaptionMarginPx, baseline}, kCaptionFont, kCaptionScale,
                cv::Scalar::all(255), 1, cv::LINE_AA);
  }
  return framed;
}

}  // namespace

bool HasFilm(const Play& play) { return play.origin.to_s > play.origin.from_s; }

fs::path FilmOf(const Play& play) {
  return play.origin.path.empty() ? play.source : play.origin.path;
}

std::vector<std::string> OtherAnglesOf(const Play& play) {
  constexpr std::string_view kSeparator = " | ";
  std::vector<std::string> angles;
  for (std::string_view rest = play.origin.other_angles; !rest.empty();) {
    const size_t end = std::min(rest.find(kSeparator), rest.size());
    const fs::path name = rest.substr(0, end);
    // A library may have come from elsewhere, so a name that leaves the game's folder is not used.
    if (name.is_relative() && std::ranges::count(name, fs::path("..")) == 0) angles.push_back(name);
    rest.remove_prefix(std::min(end + kSeparator.size(), rest.size()));
  }
  return angles;
}

Play FromOtherAngle(const Play& play, const std::string& angle) {
  // No clip of one play is longer. This bounds the work of converting a camera that was left on.
  constexpr double kMaxAngleS = 120;
  Play other;
  other.id = play.id;
  other.origin = {.path = pipeline::GameFolderOf(FilmOf(play)) / angle, .to_s = kMaxAngleS};
  return other;
}

std::string FrameOf(const Play& play, double time_s) {
  const auto frame = tracking::VideoReader(FilmOf(play), ReadingFrom(play, time_s)).Next();
  if (!frame) throw InputError(FilmOf(play), "it ends before " + NumberText(time_s) + " s");
  const std::vector<unsigned char> jpeg = tracking::ToJpeg(frame->picture, 95);
  return {jpeg.begin(), jpeg.end()};
}

void WriteClip(const Play& play, const fs::path& path) {
  ClipWriter clip(path);
  clip.Append(play, play.origin.from_s, play.origin.to_s, {});
  clip.Finish();
}

bool WriteOverlay(const Play& play, const fs::path& path) {
  const std::vector<TimedAim>& aims = play.footage.aims;
  if (aims.size() < 2) return false;
  ClipWriter clip(path);
  clip.Append(play, aims.front().time_s, aims.back().time_s,
              [&](tracking::Frame& frame) { DrawPlayOnFrame(play, frame.time_s, frame.picture); });
  clip.Finish();
  return true;
}

bool GoesInCutUp(const pipeline::PlaySequence& sequence, const pipeline::PlaySequence::Item& item) {
  const Play& play = sequence.selection.catalog->entries[item.entry].play;
  return HasFilm(play) && (sequence.hand_picked || !play.review.skipped());
}

int WriteCutUp(const pipeline::PlaySequence& sequence, const fs::path& path,
               pipeline::Observer& observer) {
  constexpr double kBeforeSnapS = 3;
  constexpr double kAfterEndS = 1.5;
  const pipeline::Catalog& catalog = *sequence.selection.catalog;
  std::vector<pipeline::PlaySequence::Item> order = sequence.items;
  std::erase_if(order, [&](const auto& item) { return !GoesInCutUp(sequence, item); });
  ClipWriter clip(path);
  int written = 0;
  for (size_t i = 0; i < order.size(); ++i) {
    const Play play = catalog.Load(catalog.entries[order[i].entry]);
    const std::vector<std::string> caption = CaptionOf(play, order[i].note);
    try {
      clip.Append(
          play, std::max(play.origin.from_s, play.chart.snap_s.value_or(0) - kBeforeSnapS),
          std::min(play.origin.to_s, play.chart.end_s.value_or(play.origin.to_s) + kAfterEndS),
          [&](tracking::Frame& frame) { frame.picture = Captioned(frame.picture, caption); });
      ++written;
    } catch (const InputError& error) {
      observer.Failure(error.what());
    }
    observer.Progress("cut-up", (1.0 + i) / Count(order));
  }
  if (written == 0)
    throw InputError("cut-up", "none of the chosen plays has film that can be read");
  clip.Finish();
  return written;
}

}  // namespace filmroom::report
