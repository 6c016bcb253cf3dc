#include "pipeline/corrections/edits.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/library/corrections.h"
#include "data/model/error.h"
#include "labeling/lineup/roles.h"
#include "pipeline/corrections/points.h"
#include "pipeline/corrections/retracking.h"
#include "tracking/registration/landmarks.h"
#include "tracking/video/video_reader.h"

namespace filmroom::pipeline {
namespace {

constexpr size_t kMostNameBytes = 80;
constexpr size_t kMostPointsBytes = 2000;
constexpr size_t kMostCorrections = 1000;  // of one play

Outdated OutdatedBy(Fix fix) {
  using enum Fix;
  if (fix == kPoints) return Outdated::kReading;
  const bool only_tags =
      std::ranges::count(std::array{kJersey, kFormation, kCall, kDown, kDistance, kConfirm}, fix) >
      0;
  return only_tags ? Outdated::kNothing : Outdated::kSkills;
}

// Turns one edit into corrections, checking it against the play as the person sees it.
class Editor {
 public:
  Editor(const Edit& edit, const Play& stored, const Play& seen)
      : edit_(edit), stored_(stored), seen_(seen), value_(Trimmed(edit.value)) {}

  std::vector<Correction> Corrections() const {
    if (value_.size() > (edit_.fix == Fix::kPoints ? kMostPointsBytes : kMostNameBytes))
      Refuse("its value is too long");
    if (edit_.fix == Fix::kSwap) return Swap();
    Correction correction{.fix = edit_.fix, .time_s = edit_.time_s.value_or(0), .value = Value()};
    using enum Fix;
    if (std::ranges::count(std::array{kRole, kRoute, kCarrier, kJersey}, edit_.fix) > 0)
      correction.player = Mentioning(Find(edit_.player));
    return {correction};
  }

  // Labeling passes over a ruling that the tracks cannot bear.
  void CheckResult(const Play& result) const {
    const Chart& chart = result.chart;
    if (edit_.fix == Fix::kOutcome && Name(chart.outcome) != Lowercase(value_))
      Refuse("the tracks cannot show that result");
    if (edit_.fix == Fix::kCarrier && BallPlayerOf(chart) != Find(edit_.player).player)
      Refuse("he cannot have got the ball, in his role and with this result; correct those first");
    if (edit_.fix == Fix::kRoute && value_ != "block" &&
        chart.players[IndexOf(Find(edit_.player))].route.empty())
      Refuse("only a back or a receiver on a pass has a route");
    if (edit_.fix == Fix::kRole &&
        chart.players[IndexOf(Find(edit_.player))].role != Uppercase(value_))
      Refuse("no line is found with him there; correct the snap or the direction first");
  }

 private:
  [[noreturn]] void Refuse(const std::string& cause) const {
    throw InputError("play " + stored_.id, fmt::format("{}: {}", Name(edit_.fix), cause));
  }

  const PlayerChart& Find(const std::string& name) const {
    for (const PlayerChart& player : seen_.chart.players) {
      if (player.player == name) return player;
    }
    for (const PlayerChart& player : seen_.chart.players) {
      if (!name.empty() && player.role == Uppercase(name)) return player;
    }
    Refuse(fmt::format("it has no player '{:.40}'; give a role or an id", name));
  }

  size_t IndexOf(const PlayerChart& player) const { return &player - seen_.chart.players.data(); }
  Mention Mentioning(const PlayerChart& player) const {
    return MentionOf(stored_.tracks.at(IndexOf(player)), stored_);
  }

  // Before the snap two players have only each other's roles. After it they have each other's
  // paths.
  std::vector<Correction> Swap() const {
    const PlayerChart& first = Find(edit_.player);
    const PlayerChart& second = Find(edit_.other);
    if (&first == &second) Refuse("it needs two different players");
    if (edit_.time_s && (!seen_.chart.snap_s || *edit_.time_s > *seen_.chart.snap_s + kTickS)) {
      CheckOnFilm(*edit_.time_s);
      return {{0, Fix::kSwap, Mentioning(first), Mentioning(second), *edit_.time_s}};
    }
    if (first.role.empty()) Refuse("they have no roles to exchange; correct the snap first");
    return {{.fix = Fix::kRole, .player = Mentioning(first), .value = second.role},
            {.fix = Fix::kRole, .player = Mentioning(second), .value = first.role}};
  }

  void CheckOnFilm(double time_s) const {
    const auto covers = [&](const Track& track) { return track.Covers(time_s); };
    if (std::ranges::none_of(stored_.tracks, covers))
      Refuse(fmt::format("no player is tracked at {} s", time_s));
  }

  // Blank clears it.
  std::string Number(int least, int most) const {
    const std::optional<double> number = ParseNumber(value_);
    if (!value_.empty() && !(number >= least && number <= most && *number == std::round(*number)))
      Refuse(fmt::format("expected a whole number from {} to {}", least, most));
    return value_;
  }

  template <NamedEnum Enum>
  std::string Word(bool may_clear) const {
    std::string word = value_ == "none" ? "" : Lowercase(value_);
    constexpr auto kNames = NamesOf(Enum{});
    if (!FromName<Enum>(word) || (word.empty() && !may_clear))
      Refuse(fmt::format("expected one of {}", fmt::join(std::span(kNames).subspan(1), ", ")));
    return word;
  }

  void CheckPoints() const {
    const std::optional<ClickedPoints> points = ParsePoints(value_, edit_.time_s.value_or(0));
    if (!points || !edit_.time_s)
      Refuse("expected a time, a field's code, and four or more points");
    if (!stored_.origin.teams[0].empty()) Refuse("it comes from a table, not from film");
    if (*edit_.time_s < stored_.origin.from_s || *edit_.time_s > stored_.origin.to_s)
      Refuse(fmt::format("its film runs from {:.1f} to {:.1f} s", stored_.origin.from_s,
                         stored_.origin.to_s));
    const cv::Size size = tracking::VideoReader(stored_.origin.path).Next().value().picture.size();
    if (!tracking::CameraFromLandmarks(
            InPixels(points->calibration, size.width, size.height).landmarks, size, points->field))
      Refuse("no camera fits them; check each point, and that they do not lie in a line");
  }

  std::string Value() const {
    switch (edit_.fix) {
      case Fix::kRole:
        if (labeling::SideOfRole(Uppercase(value_)) == Side::kUnknown)
          Refuse(fmt::format("expected one of {} {}",
                             fmt::join(labeling::RolesOf(Side::kOffense), " "),
                             fmt::join(labeling::RolesOf(Side::kDefense), " ")));
        return Uppercase(value_);
      case Fix::kRoute:
        if (value_.empty() || value_.find(',') != std::string::npos)
          Refuse("expected a name with no comma, or block");
        return Lowercase(value_);
      case Fix::kOutcome:
        return Word<Outcome>(false);
      case Fix::kDirection:
        return Word<Direction>(false);
      case Fix::kMark:
        return Word<Mark>(true);
      case Fix::kSnap:
        if (!ParseNumber(value_)) Refuse("expected a time on the film, in seconds");
        CheckOnFilm(*ParseNumber(value_));
        return value_;
      case Fix::kLine:
        if (seen_.chart.scrimmage.direction == Direction::kUnknown)
          Refuse("it has no line yet; correct the snap first");
        return Number(1, static_cast<int>(FieldOf(stored_.field).goal_to_goal) - 1);
      case Fix::kJersey:
        return Number(0, 99);
      case Fix::kDown:
        return Number(0, 4);
      case Fix::kDistance:
        return Number(0, 110);
      case Fix::kPoints:
        CheckPoints();
        return value_;
      case Fix::kConfirm:
        return GistOf(stored_);
      default:
        return value_;
    }
  }

  const Edit& edit_;
  const Play& stored_;
  const Play& seen_;
  std::string value_;
};

}  // namespace

Outdated Correct(const Corrector& corrector, const std::string& id, std::span<const Edit> edits) {
  const Play stored = corrector.library().Load(id);
  Outdated outdated = Outdated::kNothing;
  ChangeCorrections(corrector.library(), id, [&](std::vector<Correction>& corrections) {
    if (corrections.size() >= kMostCorrections)
      throw InputError("play " + id, "it has too many corrections; undo some");
    const int number = corrections.empty() ? 1 : corrections.back().edit + 1;
    Play seen = corrector.Apply(stored, corrections);
    for (const Edit& edit : edits) {
      const Editor editor(edit, stored, seen);
      for (Correction& correction : editor.Corrections()) {
        correction.edit = number;
        corrections.push_back(std::move(correction));
      }
      Play result = corrector.Apply(stored, corrections);
      editor.CheckResult(result);
      seen = std::move(result);
      outdated = std::max(outdated, OutdatedBy(edit.fix));
    }
  });
  return outdated;
}

std::optional<Outdated> Undo(const library::Library& library, const std::string& id) {
  std::optional<Outdated> outdated;
  ChangeCorrections(library, id, [&](std::vector<Correction>& corrections) {
    const int latest = corrections.empty() ? 0 : corrections.back().edit;
    for (; !corrections.empty() && corrections.back().edit == latest; corrections.pop_back())
      outdated =
          std::max(outdated.value_or(Outdated::kNothing), OutdatedBy(corrections.back().fix));
  });
  return outdated;
}

std::string ToText(const Correction& correction, const Play& play) {
  const auto who = [&](const Mention& mention) {
    const std::optional<size_t> index = FindMentioned(mention, play);
    return index && !play.chart.players[*index].role.empty() ? play.chart.players[*index].role
                                                             : mention.player;
  };
  const std::string_view fix = Name(correction.fix);
  switch (correction.fix) {
    case Fix::kSwap:
      return fmt::format("swap {} and {} at {:.1f} s", who(correction.player),
                         who(correction.other), correction.time_s);
    case Fix::kCarrier:
      return "carrier " + who(correction.player);
    case Fix::kRoute:
    case Fix::kJersey:
      return fmt::format("{} of {}: {}", fix, who(correction.player), correction.value);
    case Fix::kPoints:
      return fmt::format("field points at {:.1f} s", correction.time_s);
    case Fix::kConfirm:
      return "confirmed";
    default:
      return fmt::format("{}: {}", fix, correction.value.empty() ? "none" : correction.value);
  }
}

}  // namespace filmroom::pipeline
