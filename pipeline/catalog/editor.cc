#include "pipeline/catalog/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "pipeline/catalog/clicked_points.h"
#include "pipeline/catalog/fact_values.h"
#include "pipeline/catalog/track_corrections.h"
#include "tracking/registration/landmarks.h"
#include "tracking/video/video_reader.h"

namespace filmroom::pipeline {
namespace {

constexpr size_t kMaxValueBytes = 80;
constexpr size_t kMaxPointsBytes = 2000;
constexpr size_t kMaxTracks = 40;
// A player this near a click is taken to be the one who was clicked.
constexpr double kClickedYd = 2.5;

bool MayGetBall(const PlayerChart& player) {
  return player.side == Side::kOffense && !player.on_offensive_line();
}

const PlayerChart& SamePlayerIn(const Play& play, const PlayerChart& player) {
  return *std::ranges::find(play.chart.players, player.player, &PlayerChart::player);
}

}  // namespace

Editor::Editor(const Edit& edit, const Play& stored, const Play& seen)
    : edit_(edit), stored_(stored), seen_(seen), value_(Trimmed(edit.value)) {}

std::vector<Correction> Editor::Corrections() const {
  using enum CorrectionKind;
  const CorrectionKind fix = edit_.fix;
  if (value_.size() > (fix == kPoints ? kMaxPointsBytes : kMaxValueBytes))
    Refuse("its value is too long");
  if (value_.find_first_of("\r\n") != std::string::npos) Refuse("its value has a line break");
  if (fix == kSwap) return Swap();
  if (fix == kAddPlayer) return {AddPlayer()};
  if (fix == kMovePlayer) return {AtPlace(fix, Find(edit_.player))};
  if (fix == kBall) return BallGoes();
  if (fix == kEnd) return PlayEnds();
  if (fix == kNotAPlayer && seen_.tracks.size() == 1) Refuse("he is the only one left");
  Correction correction{.fix = fix, .time_s = edit_.time_s.value_or(0), .value = Value()};
  if (std::ranges::count(
          std::array{kRole, kRoute, kCarrier, kJersey, kTechnique, kJob, kNotAPlayer}, fix) > 0)
    correction.player = Mentioning(Find(edit_.player));
  if (fix == kJob && !edit_.other.empty()) correction.other = Mentioning(Find(edit_.other));
  if (fix == kKick && !correction.value.empty())
    return {{.fix = kMark, .value = std::string(Name(PlayMark::kKick))}, correction};
  return {correction};
}

void Editor::CheckResult(const Play& result) const {
  using enum CorrectionKind;
  const CorrectionKind fix = edit_.fix;
  const auto now = [&] { return SamePlayerIn(result, Find(edit_.player)); };
  const bool is_of_tracks = fix >= kNotAPlayer && fix <= kEnd;
  if ((is_of_tracks || fix == kDirection) && !seen_.percepts.empty() && result.percepts.empty())
    Refuse(fix == kDirection
               ? "the other team does not stand like an offense; correct the snap or the players "
                 "first"
               : "the play could no longer be read; check the time, and who is on the line");
  if (fix == kCarrier && BallPlayerOf(result.chart) != now().player)
    Refuse("he cannot have got the ball, in his role and with this result; correct those first");
  if (fix == kRoute && Value() != "block" && now().route.empty())
    Refuse("only a back or a receiver on a pass has a route");
  if (fix == kJob && now().defender.job == Job::kUnknown && !Value().empty())
    Refuse("only a defender in a run or a pass has one; correct the snap first");
  if (fix == kRole && now().role != Value())
    Refuse("no line is found with him there; correct the snap or the direction first");
}

void Editor::Refuse(const std::string& cause) const {
  throw InputError("play " + stored_.id, fmt::format("{}: {}", Name(edit_.fix), cause));
}

const PlayerChart& Editor::Find(const std::string& name) const {
  for (const PlayerChart& player : seen_.chart.players) {
    if (player.player == name) return player;
  }
  for (const PlayerChart& player : seen_.chart.players) {
    if (!name.empty() && player.role == Uppercase(name)) return player;
  }
  Refuse(fmt::format("it has no player '{:.40}'; give a role or an id", name));
}

// A player whom a correction has added is known by his id alone.
Mention Editor::Mentioning(const PlayerChart& player) const {
  const auto track = std::ranges::find(stored_.tracks, player.player, &Track::player);
  return track == stored_.tracks.end() ? Mention{player.player} : MentionOf(*track, stored_);
}

TrackSample Editor::Place() const {
  const std::optional<double> time_s = edit_.time_s ? edit_.time_s : seen_.chart.snap_s;
  if (!time_s) Refuse("expected a time on the film");
  const std::optional<Vec2> position = ParseSpot(value_, *time_s, seen_);
  if (!position)
    Refuse("expected a spot on or near the field, as 'field RIGHT,DOWNFIELD' or 'picture X,Y'");
  return {*time_s, *position};
}

Correction Editor::AtPlace(CorrectionKind fix, const PlayerChart& player) const {
  TrackSample place = Place();
  CheckOnFilm(place.time_s);
  // A corrected line has moved the whole play, with its camera.
  place.position.x -= seen_.footage.rig.x - stored_.footage.rig.x;
  return {0, fix, Mentioning(player), MentionOf(place, stored_), place.time_s};
}

double Editor::YardsFromPlace(const PlayerChart& player) const {
  const TrackSample place = Place();
  const Track& track = seen_.tracks.at(&player - seen_.chart.players.data());
  return Distance(track.At(place.time_s), place.position);
}

const PlayerChart* Editor::NearestToPlace(bool (*is_wanted)(const PlayerChart&)) const {
  const PlayerChart* nearest = nullptr;
  for (const PlayerChart& player : seen_.chart.players) {
    if (is_wanted(player) &&
        (nearest == nullptr || YardsFromPlace(player) < YardsFromPlace(*nearest)))
      nearest = &player;
  }
  return nearest;
}

// Before the snap two players have only each other's roles. After it they have each other's paths.
std::vector<Correction> Editor::Swap() const {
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

// The new player is on the team of the one who is named, or else of the nearest on his side.
Correction Editor::AddPlayer() const {
  if (seen_.tracks.size() >= kMaxTracks) Refuse("the play has too many players; remove some");
  const std::optional<Side> side = FromName<Side>(edit_.player);
  if (!side) return AtPlace(edit_.fix, Find(edit_.player));
  const auto teammate = std::ranges::find(seen_.chart.players, *side, &PlayerChart::side);
  const PlayerChart* nearest = NearestToPlace([](const PlayerChart& /*player*/) { return true; });
  if (nearest == nullptr) Refuse("nobody is tracked; place the field first");
  const bool has_side = *side != Side::kUnknown && teammate != seen_.chart.players.end();
  return AtPlace(edit_.fix, has_side ? *teammate : *nearest);
}

// A pass that was caught came down in its receiver's hands, wherever his track was.
std::vector<Correction> Editor::BallGoes() const {
  const PlayerChart* receiver = edit_.player.empty()
                                    ? NearestToPlace([](const PlayerChart& player) {
                                        return MayGetBall(player) && player.role != "QB";
                                      })
                                    : &Find(edit_.player);
  if (receiver == nullptr) Refuse("it has no receiver; correct the snap first");
  if (!edit_.time_s || *edit_.time_s <= seen_.chart.snap_s)
    Refuse("expected the time at which the pass comes down, after the snap");
  std::vector<Correction> corrections = {AtPlace(edit_.fix, *receiver)};
  if (seen_.chart.outcome == Outcome::kComplete && YardsFromPlace(*receiver) > kClickedYd)
    corrections.push_back(AtPlace(CorrectionKind::kMovePlayer, *receiver));
  return corrections;
}

// The carrier is whoever is there. If nobody is, the carrier's track is what was wrong.
std::vector<Correction> Editor::PlayEnds() const {
  const Chart& chart = seen_.chart;
  const PlayerChart* carrier = NearestToPlace(MayGetBall);
  if (carrier == nullptr) Refuse("it has no line yet; type the gain, or correct the snap first");
  if (!edit_.time_s || *edit_.time_s <= chart.snap_s)
    Refuse("expected the time at which the play ends, after the snap");
  const std::string charted = edit_.player.empty() ? BallPlayerOf(chart) : edit_.player;
  // Only on a run could the ball be in the hands of the quarterback or of anybody else.
  const bool is_rival = chart.outcome == Outcome::kRush ||
                        (carrier->role == "QB") == (chart.outcome == Outcome::kScramble);
  if (!charted.empty() &&
      (!edit_.player.empty() || !is_rival || YardsFromPlace(*carrier) > kClickedYd ||
       YardsFromPlace(Find(charted)) <= kClickedYd))
    carrier = &Find(charted);
  const double downfield = chart.scrimmage.OffenseFromField(Place().position).y;
  const bool scores = chart.yards_to_goal && downfield >= *chart.yards_to_goal;
  std::vector<Correction> corrections = {
      scores ? Correction{.fix = CorrectionKind::kTouchdown, .value = "yes"}
             : Correction{.fix = CorrectionKind::kGain, .value = std::to_string(Round(downfield))}};
  // Film may go on after the tracks have stopped.
  if (!seen_.tracks.at(carrier - chart.players.data()).Covers(*edit_.time_s)) return corrections;
  corrections.push_back(AtPlace(edit_.fix, *carrier));
  if (YardsFromPlace(*carrier) > kClickedYd)
    corrections.push_back(AtPlace(CorrectionKind::kMovePlayer, *carrier));
  return corrections;
}

void Editor::CheckOnFilm(double time_s) const {
  const auto covers = [&](const Track& track) { return track.Covers(time_s); };
  if (std::ranges::none_of(stored_.tracks, covers))
    Refuse(fmt::format("no player is tracked at {:.1f} s", time_s));
}

void Editor::CheckPoints() const {
  const std::optional<ClickedPoints> points = ParsePoints(value_, edit_.time_s.value_or(0));
  if (!points || !edit_.time_s) Refuse("expected a time, a field's code, and four or more points");
  if (stored_.origin.from_table()) Refuse("it comes from a table, not from film");
  if (*edit_.time_s < stored_.origin.from_s || *edit_.time_s > stored_.origin.to_s)
    Refuse(fmt::format("its film runs from {:.1f} to {:.1f} s", stored_.origin.from_s,
                       stored_.origin.to_s));
  const cv::Size size = tracking::VideoReader(stored_.origin.path).Next().value().picture.size();
  if (!tracking::CameraFromLandmarks(
          InPixels(points->calibration, size.width, size.height).landmarks, size, points->field))
    Refuse("no camera fits them; check each point, and that they do not lie in a line");
}

void Editor::CheckDefender() const {
  if (Find(edit_.player).side != Side::kDefense) Refuse("only a defender has one");
  if (edit_.fix == CorrectionKind::kJob && !edit_.other.empty() &&
      (Lowercase(value_) != "man" || !MayGetBall(Find(edit_.other))))
    Refuse("only the job man takes another player, who must be a back or a receiver");
}

std::string Editor::Value() const {
  using enum CorrectionKind;
  const CorrectionKind fix = edit_.fix;
  if (fix == kConfirm) return ConfirmedFacts(stored_);
  if (fix == kPoints) CheckPoints();
  if (IsOfDefense(fix) && seen_.chart.front.name.empty())
    Refuse("it has no defense lined up; correct the snap first");
  if (fix == kTechnique || fix == kJob) CheckDefender();
  const ParsedValue parsed = ParseValue(fix, value_, seen_.PlayedField());
  if (!parsed.refusal.empty()) Refuse(parsed.refusal);
  if (fix == kSnap) CheckOnFilm(ParseNumber(parsed.value).value());
  return parsed.value;
}

}  // namespace filmroom::pipeline
