#include "pipeline/graph/stages.h"

#include <algorithm>

#include "data/base/files.h"
#include "labeling/formation/read_lineup.h"
#include "labeling/review/film_flags.h"
#include "pipeline/catalog/clip_names.h"
#include "tracking/association/clip_appearance.h"
#include "tracking/filter/player_tracker.h"

namespace filmroom::pipeline {
namespace {

Play NewPlay(const PlaySource& source) {
  Play play{{source.id}, source.input->path, OriginOf(*source.input)};
  play.origin.from_s = source.from_s;
  play.origin.to_s = source.to_s;
  return play;
}

ReviewReason ReasonFor(tracking::RegistrationFailure failure) {
  using enum tracking::RegistrationFailure;
  switch (failure) {
    case kTightView:
      return ReviewReason::kTightView;
    case kEndZoneView:
      return ReviewReason::kEndZoneView;
    case kNoYardLines:
      return ReviewReason::kNoYardLines;
    case kNoField:
      break;
  }
  return ReviewReason::kNoField;
}

}  // namespace

Origin OriginOf(const Input& input) {
  Origin origin{.path = InFull(input.path),
                .reading = input.reading,
                .tracker_seed = input.tracker_seed,
                .players_a_side = input.players_a_side};
  for (const std::filesystem::path& part : input.later_parts)
    origin.later_parts += (origin.later_parts.empty() ? "" : "/") + part.filename().string();
  for (const std::filesystem::path& angle : input.other_angles)
    origin.other_angles += (origin.other_angles.empty() ? "" : " | ") +
                           InFull(angle).lexically_relative(GameFolderOf(angle)).string();
  return origin;
}

DetectedItem Detect(InputItem item, const Models& models) {
  const auto detect = [&]<typename Content>(Content& content) -> DetectedItem {
    if constexpr (std::is_same_v<Content, DecodedFrame>) {
      return {item.input, DetectedFrame{std::move(content.shot),
                                        ExtractFeatures(content.frame, content.before,
                                                        content.index, models.networks),
                                        content.index}};
    } else {
      return {item.input, std::move(content)};
    }
  };
  return std::visit(detect, item.content);
}

std::variant<RegisteredSegment, Result> Register(DetectedSegment segment, const Models& models,
                                                 const StageOptions& options,
                                                 const FilmCache& cache) {
  const ShotContext& shot = segment.shot;
  if (!segment.from_cache) cache.StoreDetections(segment);
  Registration registration =
      segment.cached_registration
          ? *segment.cached_registration
          : FitField(segment.frames, shot.hints, models.networks, options.registration);
  if (!segment.cached_registration) cache.StoreRegistration(shot, registration);

  ClipAppearance appearance = tracking::AppearanceOf(segment.frames);
  if (shot.hints.field) appearance.field = shot.hints.field->code;
  if (auto* fit = std::get_if<tracking::FieldFit>(&registration)) {
    if (fit->field_is_certain) appearance.field = fit->field.code;
    fit->field = WithPlayers(fit->field, shot.source.input->players_a_side);
    return RegisteredSegment{shot.source, std::move(appearance),
                             RegisterShot(std::move(segment.frames), std::move(*fit))};
  }
  Play play = NewPlay(shot.source);
  play.review = Review::Skipped(ReasonFor(std::get<tracking::RegistrationFailure>(registration)));
  // Only for this failure is a second reading worth trying, and that needs the clip's appearance.
  if (play.review.Has(ReviewReason::kNoYardLines)) play.appearance = std::move(appearance);
  return Result{shot.source.input, FinishedPlay{{std::move(play)}}};
}

LinkedSegment LinkAndFindSnap(RegisteredSegment segment, const StageOptions& options) {
  std::span<const UniformSample> game_uniforms;
  if (const SecondReading* again = segment.source.second_reading)
    game_uniforms = again->prior.uniforms;
  tracking::PlayStart start = FindPlayStart(segment.shot.frames, game_uniforms, options.play_start);
  return {std::move(segment), std::move(start)};
}

LinedUpSegment ReadFormation(LinkedSegment linked) {
  const tracking::RegisteredShot& shot = linked.registered.shot;
  tracking::PlayStart& start = linked.start;
  const bool still = shot.frames.size() == 1;
  Lineup lineup = start.snap || still ? labeling::ReadLineup(start.points, shot.fit.field,
                                                             shot.ViewpointAt(start.anchor_s))
                                      : labeling::LineupByColors(start.points, shot.fit.field);
  if (still) start.teams_are_clear = labeling::ColorsAgreeWithSides(start.points, lineup.front());
  return {std::move(linked), std::move(lineup)};
}

RecordedPlay TrackPlayers(LinedUpSegment lined_up, const StageOptions& options) {
  auto& [source, appearance, shot] = lined_up.linked.registered;
  const auto& [snap, anchor_s, teams_are_clear, tracklets, points] = lined_up.linked.start;
  const Field& field = shot.fit.field;
  tracking::TrackerOptions tracker = options.tracker;
  tracker.seed = source.input->tracker_seed;

  Recording recording{field, shot.fit.x_is_absolute,
                      TrackPlayers(shot.frames, tracklets, anchor_s, lined_up.lineup.front(),
                                   field.players_a_side, tracker)};
  recording.filming = {.snap_s = snap ? std::optional(snap->time_s) : std::nullopt,
                       .snap_confidence = snap ? snap->confidence : 0,
                       .views = shot.Views(),
                       .registration = shot.Quality(),
                       .lineup = std::move(lined_up.lineup),
                       .opens_after_snap = snap && snap->before_first_frame,
                       .teams_are_clear = teams_are_clear,
                       .player_height_yd = shot.player_height_yd,
                       .ball_was_sought = true,
                       .flights = FindFlights(shot.frames, options.flight),
                       .repeated_frames = shot.repeated_frames};
  NameTeams(appearance.uniforms, shot.frames);
  appearance.is_clear = tracking::IsClear(recording);

  Play play = NewPlay(source);
  play.footage = shot.Cameras();
  play.appearance = std::move(appearance);
  return {source.input, std::move(play), std::move(recording), std::move(shot.pictures)};
}

std::variant<RecordedPlay, Result> RecordTablePlay(const Input& input, tables::TablePlay table) {
  Play play = NewPlay({&input, table.id});
  play.origin.teams = table.teams;
  if (table.id_names_game) play.origin.game = table.id.substr(0, table.id.rfind('-'));
  if (table.fault.empty()) return RecordedPlay{&input, std::move(play), std::move(table.recording)};
  play.review = Review::Skipped(ReviewReason::kUnreadable, {table.fault});
  return Result{&input, FinishedPlay{.stored = {std::move(play)}, .from_table = true}};
}

LabeledPlay Label(RecordedPlay recorded, const Models& models, const StageOptions& options) {
  labeling::Labels labels = ChartRecording(recorded.recording, models.labeling, options.labeling);
  return {std::move(recorded), std::move(labels)};
}

Result Perceive(LabeledPlay labeled) {
  auto& [input, play, recording, pictures] = labeled.recorded;
  labeled.labels.play.id = play.id;
  static_cast<ChartedPlay&>(play) = AddPercepts(std::move(labeled.labels));
  if (play.review.Has(ReviewReason::kNoYardLines)) {
    play.footage = {};
    return {input, FinishedPlay{{std::move(play)}}};
  }
  const bool from_table = !recording.filming;
  const bool shows_start = !from_table && labeling::ShowsStartOfPlay(*recording.filming, play);
  if (!from_table)
    tracking::KeepPicture(pictures, play.chart.snap_s.value_or(play.footage.aims.front().time_s),
                          play.footage);
  return {input, FinishedPlay{{std::move(play), std::move(recording)}, from_table, shows_start}};
}

}  // namespace filmroom::pipeline
