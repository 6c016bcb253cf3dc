#include "pipeline/report/clips.h"

#include <opencv2/imgproc.hpp>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/report/film_drawing.h"
#include "pipeline/report/words.h"
#include "tracking/video/jpeg.h"
#include "tracking/video/video_reader.h"
#include "tracking/video/video_writer.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;

constexpr int kFramesPerS = 30;
// So that a player can step backward without a wait.
constexpr int kFramesBetweenKeys = 15;
const cv::Size kCutUpSize(960, 540);

// Opens the file at the first frame, whose size it takes.
class Reel {
 public:
  explicit Reel(fs::path path) : path_(std::move(path)) {}

  void Add(const Play& play, double from_s, double to_s,
           const std::function<void(tracking::Frame&)>& touch_up) {
    tracking::VideoReader reader(FilmOf(play),
                                 {.frames_per_s = kFramesPerS, .from_s = from_s - 1e-3});
    int written = 0;
    for (auto frame = reader.Next(); frame && frame->time_s <= to_s + 1e-3; frame = reader.Next()) {
      if (touch_up) touch_up(*frame);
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

cv::Mat3b Captioned(const cv::Mat3b& picture, std::string caption) {
  constexpr int kBarPx = 30;
  const double scale =
      std::min(1.0 * kCutUpSize.width / picture.cols, 1.0 * kCutUpSize.height / picture.rows);
  const cv::Size size(static_cast<int>(scale * picture.cols),
                      static_cast<int>(scale * picture.rows));
  cv::Mat3b framed(kCutUpSize, cv::Vec3b());
  cv::resize(picture, framed(cv::Rect(cv::Point((kCutUpSize - size) / 2), size)), size);
  framed.rowRange(framed.rows - kBarPx, framed.rows) *= 0.3;
  // OpenCV's letters are ASCII.
  std::erase_if(caption, [](unsigned char byte) { return byte < ' ' || byte > '~'; });
  cv::putText(framed, caption, {10, framed.rows - 10}, cv::FONT_HERSHEY_SIMPLEX, 0.5,
              cv::Scalar::all(255), 1, cv::LINE_AA);
  return framed;
}

}  // namespace

bool HasFilm(const Play& play) { return play.origin.to_s > play.origin.from_s; }

fs::path FilmOf(const Play& play) {
  return play.origin.path.empty() ? play.source : play.origin.path;
}

std::string FrameOf(const Play& play, double time_s) {
  const auto frame = tracking::VideoReader(FilmOf(play), {.from_s = time_s - 1e-3}).Next();
  if (!frame) throw InputError(FilmOf(play), "it ends before " + NumberText(time_s) + " s");
  const std::vector<unsigned char> jpeg = tracking::ToJpeg(frame->picture, 95);
  return {jpeg.begin(), jpeg.end()};
}

void WriteClip(const Play& play, const fs::path& path) {
  Reel reel(path);
  reel.Add(play, play.origin.from_s, play.origin.to_s, {});
  reel.Finish();
}

bool WriteOverlay(const Play& play, const fs::path& path) {
  const std::vector<TimedAim>& aims = play.footage.aims;
  if (aims.size() < 2) return false;
  Reel reel(path);
  reel.Add(play, aims.front().time_s, aims.back().time_s,
           [&](tracking::Frame& frame) { DrawPlayOnFrame(play, frame.time_s, frame.picture); });
  reel.Finish();
  return true;
}

int WriteCutUp(const pipeline::Selection& selection, const fs::path& path,
               pipeline::Observer& observer) {
  constexpr double kBeforeSnapS = 3;
  constexpr double kAfterWhistleS = 1.5;
  std::vector<size_t> order = InGameOrder(selection);
  std::erase_if(order, [&](size_t i) {
    const Play& play = selection.catalog->entries[i].play;
    return !HasFilm(play) || play.status == Status::kSkipped;
  });
  Reel reel(path);
  int written = 0;
  for (size_t i = 0; i < order.size(); ++i) {
    const Play& play = selection.catalog->entries[order[i]].play;
    const std::string caption = Joined(
        {Whereabouts(play), Situation(play), BallOn(play), FormationName(play), CallName(play)},
        "  |  ");
    try {
      reel.Add(
          play, std::max(play.origin.from_s, play.chart.snap_s.value_or(0) - kBeforeSnapS),
          std::min(play.origin.to_s, play.chart.end_s.value_or(play.origin.to_s) + kAfterWhistleS),
          [&](tracking::Frame& frame) { frame.picture = Captioned(frame.picture, caption); });
      ++written;
    } catch (const InputError& error) {
      observer.Failure(error.what());
    }
    observer.Progress("cut-up", (1.0 + i) / Count(order));
  }
  if (written == 0)
    throw InputError("cut-up", "none of the chosen plays has film that can be read");
  reel.Finish();
  return written;
}

}  // namespace filmroom::report
