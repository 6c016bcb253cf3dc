#include "pipeline/catalog/edits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <cmath>
#include <map>
#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/corrections.h"
#include "labeling/formation/roles.h"
#include "pipeline/catalog/clicked_points.h"
#include "pipeline/catalog/track_corrections.h"
#include "tracking/registration/landmarks.h"
#include "tracking/video/video_reader.h"

namespace filmroom::pipeline {
namespace {

constexpr size_t kMaxNameBytes = 80;
constexpr size_t kMaxPointsBytes = 2000;
constexpr size_t kMaxCorrections = 1000;  // of one play

Outdated OutdatedBy(CorrectionKind fix) {
  using enum CorrectionKind;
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
    if (value_.size() > (edit_.fix == CorrectionKind::kPoints ? kMaxPointsBytes : kMaxNameBytes))
      Refuse("its value is too long");
    if (edit_.fix == CorrectionKind::kSwap) return Swap();
    Correction correction{.fix = edit_.fix, .time_s = edit_.time_s.value_or(0), .value = Value()};
    using enum CorrectionKind;
    if (std::ranges::count(std::array{kRole, kRoute, kCarrier, kJersey, kTechnique, kJob},
                           edit_.fix) > 0)
      correction.player = Mentioning(Find(edit_.player));
    if (edit_.fix == kJob && !edit_.other.empty()) correction.other = Mentioning(Find(edit_.other));
    return {correction};
  }

  // Labeling passes over a ruling that the tracks cannot bear.
  void CheckResult(const Play& result) const {
    const Chart& chart = result.chart;
    if (edit_.fix == CorrectionKind::kOutcome && Name(chart.outcome) != Lowercase(value_))
      Refuse("the tracks cannot show that result");
    if (edit_.fix == CorrectionKind::kGain && !value_.empty() && chart.gain != ParseNumber(value_))
      Refuse(
          "only a play in which the ball is carried has one; correct the snap or the outcome "
          "first");
    if (edit_.fix == CorrectionKind::kCarrier && BallPlayerOf(chart) != Find(edit_.player).player)
      Refuse("he cannot have got the ball, in his role and with this result; correct those first");
    if (edit_.fix == CorrectionKind::kRoute && value_ != "block" &&
        chart.players[IndexOf(Find(edit_.player))].route.empty())
      Refuse("only a back or a receiver on a pass has a route");
    if (edit_.fix == CorrectionKind::kJob &&
        chart.players[IndexOf(Find(edit_.player))].defender.job == Job::kUnknown &&
        !Value().empty())
      Refuse("only a defender in a run or a pass has one; correct the snap first");
    if (edit_.fix == CorrectionKind::kRole &&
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
      return {{0, CorrectionKind::kSwap, Mentioning(first), Mentioning(second), *edit_.time_s}};
    }
    if (first.role.empty()) Refuse("they have no roles to exchange; correct the snap first");
    return {{.fix = CorrectionKind::kRole, .player = Mentioning(first), .value = second.role},
            {.fix = CorrectionKind::kRole, .player = Mentioning(second), .value = first.role}};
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

  std::string OneOf(std::span<const std::string_view> words, bool may_clear = true) const {
    std::string word = value_ == "none" ? "" : Lowercase(value_);
    if (word.empty() ? !may_clear : std::ranges::count(words, word) == 0)
      Refuse(fmt::format("expected one of {}", fmt::join(words, ", ")));
    return word;
  }

  // The enum's first name must be the blank one.
  template <NamedEnum Enum>
  std::string Word(bool may_clear) const {
    constexpr auto kNames = NamesOf(Enum{});
    static_assert(kNames.front().empty());
    return OneOf(std::span(kNames).subspan(1), may_clear);
  }

  // Blank or "none" gives a fact of the defense back to labeling.
  std::string DefenseValue() const {
    using enum CorrectionKind;
    if (seen_.chart.front.name.empty())
      Refuse("it has no defense lined up; correct the snap first");
    if ((edit_.fix == kTechnique || edit_.fix == kJob) && Find(edit_.player).side != Side::kDefense)
      Refuse("only a defender has one");
    if (edit_.fix == kJob && !edit_.other.empty()) {
      const PlayerChart& man = Find(edit_.other);
      if (Lowercase(value_) != "man" || man.side != Side::kOffense || man.on_offensive_line())
        Refuse("only the job man takes another player, who must be a back or a receiver");
    }
    switch (edit_.fix) {
      case kFront:
        return Word<FrontAlignment>(true);
      case kBox:
        return Number(0, seen_.PlayedField().players_a_side);
      case kShell:
        return Word<Shell>(true);
      case kCorners:
        return Word<Corners>(true);
      case kBlitz:
        return OneOf(std::to_array<std::string_view>({"yes", "no"}));
      case kCoverage:
        return Word<Coverage>(true);
      case kTechnique:
        return OneOf(kTechniques);
      default:
        return Word<Job>(true);
    }
  }

  void CheckPoints() const {
    const std::optional<ClickedPoints> points = ParsePoints(value_, edit_.time_s.value_or(0));
    if (!points || !edit_.time_s)
      Refuse("expected a time, a field's code, and four or more points");
    if (stored_.origin.from_table()) Refuse("it comes from a table, not from film");
    if (*edit_.time_s < stored_.origin.from_s || *edit_.time_s > stored_.origin.to_s)
      Refuse(fmt::format("its film runs from {:.1f} to {:.1f} s", stored_.origin.from_s,
                         stored_.origin.to_s));
    const cv::Size size = tracking::VideoReader(stored_.origin.path).Next().value().picture.size();
    if (!tracking::CameraFromLandmarks(
            InPixels(points->calibration, size.width, size.height).landmarks, size, points->field))
      Refuse("no camera fits them; check each point, and that they do not lie in a line");
  }

  std::string Value() const {
    if (IsOfDefense(edit_.fix)) return DefenseValue();
    switch (edit_.fix) {
      case CorrectionKind::kRole:
        if (labeling::SideOfRole(Uppercase(value_)) == Side::kUnknown)
          Refuse(fmt::format("expected one of {} {}",
                             fmt::join(labeling::RolesOf(Side::kOffense), " "),
                             fmt::join(labeling::RolesOf(Side::kDefense), " ")));
        return Uppercase(value_);
      case CorrectionKind::kRoute:
        if (value_.empty() || value_.find(',') != std::string::npos)
          Refuse("expected a name with no comma, or block");
        return Lowercase(value_);
      case CorrectionKind::kOutcome:
        return Word<Outcome>(false);
      case CorrectionKind::kDirection:
        return Word<Direction>(false);
      case CorrectionKind::kMark:
        return Word<PlayMark>(true);
      case CorrectionKind::kSnap:
        if (!ParseNumber(value_)) Refuse("expected a time on the film, in seconds");
        CheckOnFilm(*ParseNumber(value_));
        return value_;
      case CorrectionKind::kLine:
        if (seen_.chart.scrimmage.direction == Direction::kUnknown)
          Refuse("it has no line yet; correct the snap first");
        return Number(1, static_cast<int>(FieldOf(stored_.field).goal_to_goal) - 1);
      case CorrectionKind::kJersey:
        return Number(0, 99);
      case CorrectionKind::kDown:
        return Number(0, 4);
      case CorrectionKind::kDistance:
        return Number(0, 110);
      case CorrectionKind::kGain:
        return Number(-static_cast<int>(FieldOf(stored_.field).goal_to_goal),
                      static_cast<int>(std::ceil(seen_.chart.yards_to_goal.value_or(110))));
      case CorrectionKind::kPoints:
        CheckPoints();
        return value_;
      case CorrectionKind::kConfirm:
        return ConfirmedFacts(stored_);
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

std::vector<Edit> WithRulingsPinned(const Entry& entry, std::span<const Edit> edits) {
  using enum CorrectionKind;
  const auto has = [&](std::initializer_list<CorrectionKind> fixes) {
    return std::ranges::any_of(
        edits, [&](const Edit& edit) { return std::ranges::count(fixes, edit.fix) > 0; });
  };
  const Play& play = entry.play;
  std::vector<Edit> pinned;
  const auto pin = [&](CorrectionKind fix, std::string_view value) {
    pinned.push_back({.fix = fix, .value = std::string(value)});
  };
  if (entry.rulings.direction != Direction::kUnknown &&
      (has({kConfirm, kSwap, kRole, kRoute, kCarrier, kOutcome, kGain, kLine}) ||
       std::ranges::any_of(edits, IsOfDefense, &Edit::fix)))
    pin(kDirection, Name(entry.rulings.direction));
  if (play.tags.outcome_source > Source::kClip && play.tags.outcome_source < Source::kCoach &&
      has({kConfirm, kRoute, kCarrier}))
    pin(kOutcome, Name(play.chart.outcome));
  if (has({kConfirm})) {
    if (entry.rulings.kind && play.chart.call.type == PlayType::kKick)
      pin(kMark, Name(PlayMark::kKick));
    if (play.tags.gain_source == Source::kGame && IsCarried(play.chart.outcome))
      pin(kGain, std::to_string(Round(play.chart.gain.value_or(0))));
  }
  pinned.insert(pinned.end(), edits.begin(), edits.end());
  return pinned;
}

std::optional<Edit> SuggestedEdit(const Review& review) {
  using enum ReviewReason;
  static const std::map<ReviewReason, CorrectionKind> kFixes = {
      {kCheckKind, CorrectionKind::kMark},
      {kCheckDirection, CorrectionKind::kDirection},
      {kCheckOutcome, CorrectionKind::kOutcome},
      {kCheckGain, CorrectionKind::kGain}};
  for (const auto& [reason, details] : review.flags) {
    if (kFixes.contains(reason) && !details.empty())
      return Edit{.fix = kFixes.at(reason), .value = details.front()};
  }
  return std::nullopt;
}

Outdated Correct(const Corrector& corrector, const std::string& id, std::span<const Edit> edits) {
  const library::StoredPlay file = corrector.library().LoadStored(id);
  const Play& stored = file.play;
  Outdated outdated = Outdated::kNothing;
  ChangeCorrections(corrector.library(), id, [&](std::vector<Correction>& corrections) {
    if (corrections.size() >= kMaxCorrections)
      throw InputError("play " + id, "it has too many corrections; undo some");
    const int number = corrections.empty() ? 1 : corrections.back().edit + 1;
    Play seen = corrector.Apply(file, corrections);
    for (const Edit& edit : edits) {
      const Editor editor(edit, stored, seen);
      for (Correction& correction : editor.Corrections()) {
        correction.edit = number;
        corrections.push_back(std::move(correction));
      }
      Play result = corrector.Apply(file, corrections);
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
    case CorrectionKind::kSwap:
      return fmt::format("swap {} and {} at {:.1f} s", who(correction.player),
                         who(correction.other), correction.time_s);
    case CorrectionKind::kCarrier:
      return "carrier " + who(correction.player);
    case CorrectionKind::kRoute:
    case CorrectionKind::kJersey:
    case CorrectionKind::kTechnique:
    case CorrectionKind::kJob:
      return fmt::format("{} of {}: {}{}", fix, who(correction.player), correction.value,
                         correction.other.player.empty() ? "" : " on " + who(correction.other));
    case CorrectionKind::kPoints:
      return fmt::format("field points at {:.1f} s", correction.time_s);
    case CorrectionKind::kConfirm:
      return "confirmed";
    default:
      return fmt::format("{}: {}", fix, correction.value.empty() ? "none" : correction.value);
  }
}

}  // namespace filmroom::pipeline
