#include "pipeline/report/tell_variables.h"

#include <algorithm>
#include <map>

#include "data/base/text.h"
#include "data/model/field.h"
#include "data/tables/sheet_columns.h"
#include "labeling/scouting/pre_snap_columns.h"
#include "labeling/scouting/situation.h"
#include "pipeline/catalog/columns.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {
namespace {

using labeling::PlayView;
using Wording = TellVariables::Wording;
using ValueOf = std::function<std::string(const PlayView&)>;

// The value goes in the place of the pattern's `$`, unless it has a phrase of its own.
Wording Phrase(const std::string& pattern, const std::map<std::string, std::string>& own = {}) {
  return [pattern, own](const std::string& value) {
    const auto found = own.find(Lowercase(value));
    return found != own.end() ? found->second
                              : std::string(pattern).replace(pattern.find('$'), 1, value);
  };
}

ValueOf ValueOfWord(labeling::WordOf word_of) {
  return [word_of](const PlayView& view) { return word_of(view.play); };
}

// Turns a motion's or a blitz's name into whether there was one.
ValueOf WhetherAny(labeling::WordOf word_of) {
  return [word_of](const PlayView& view) {
    const std::string word = word_of(view.play);
    if (word.empty()) return "";
    return Lowercase(word) == labeling::kNoneWord ? "no" : "yes";
  };
}

std::string DownValue(const PlayView& view) {
  return view.play.tags.down ? DownName(*view.play.tags.down) : "";
}

std::string DistanceValue(const PlayView& view) {
  const Tags& tags = view.play.tags;
  if (!tags.down || !tags.distance) return "";
  if (*tags.down == 1) return DownValue(view) + " down";
  return DownValue(view) + " & " + std::string(labeling::DistanceClassOf(*tags.distance));
}

std::string ZoneValue(const PlayView& view) {
  const std::optional<double> yards_to_goal = view.play.chart.yards_to_goal;
  if (!yards_to_goal) return "";
  return std::string(*std::ranges::find_if(labeling::kFieldZones, [&](std::string_view zone) {
    return labeling::IsInZone(*yards_to_goal, FieldOf(view.play.field), zone);
  }));
}

std::string SidedValue(Flank flank) {
  return flank == Flank::kLeft || flank == Flank::kRight ? std::string(Name(flank)) : "";
}

class TellVariableList {
 public:
  explicit TellVariableList(const Tabulator& tabulator) : tabulator_(tabulator) {
    variables_.games.reserve(tabulator.plays().size());
    for (const size_t i : tabulator.plays())
      variables_.games.push_back(tabulator.catalog().entries[i].game);
  }

  TellVariables Take() { return std::move(variables_); }

  void AddSituation(Side side) {
    const bool own = side == Side::kOffense;
    Cue("down", "down", DownValue, Phrase("on $ down"));
    Cue("down and distance", "down", DistanceValue, Phrase("on $"));
    Cue("field zone", "zone", ZoneValue,
        Phrase("in the $ zone",
               {{"backed-up", own ? "when backed up" : "with the offense backed up"},
                {"own", own ? "in their own half" : "in the offense's half"},
                {"opponent", "from midfield to the red zone"}}));
    Cue(
        "hash", "hash",
        [](const PlayView& view) { return std::string(Name(view.play.chart.hash)); },
        Phrase("on the $ hash", {{"middle", "in the middle of the field"}}));
  }

  // An offense runs plays from its formations, and a defense plays against them.
  void AddOffensiveLook(Side side) {
    const bool own = side == Side::kOffense;
    const std::string from = own ? "from " : "against ";
    const std::string with = own ? "with " : "against ";
    Cue(
        "personnel", "personnel",
        [](const PlayView& view) { return view.play.chart.formation.personnel; },
        Phrase((own ? "in " : "against ") + std::string("$ personnel")));
    CueInBoth(
        "backfield", "backfield", labeling::BackfieldTrait(),
        Phrase(with + "the $ backfield", {{"shotgun", from + "the shotgun"},
                                          {"pistol", from + "the pistol"},
                                          {"under center", "with the quarterback under center"}}));
    CueInBoth("formation", "formation", labeling::FormationTrait(), Phrase(from + "$"));
    CueInBoth("formation family", "formation", labeling::FormationFamilyTrait(),
              Phrase(from + "$ formations"));
    Cue(
        "receivers", "formation",
        [](const PlayView& view) {
          return labeling::WithoutSide(view.play.chart.formation.receivers);
        },
        Phrase(from + "$ sets"));
    variables_.read_from_film.insert("receivers");
    Cue(
        "strength", "strength",
        [](const PlayView& view) { return SidedValue(labeling::StrengthOf(view.play)); },
        Phrase("with the strength to the $"));
    const labeling::Trait motion = labeling::MotionTrait();
    Cue("any motion", "motion", WhetherAny(WordsFor({"any motion"}, motion)),
        Phrase("$", {{"yes", with + "motion"}, {"no", "with no motion"}}));
    Cue("motion", "motion", ValueOfWord(motion.by_staff),
        Phrase(with + "$ motion", {{"none", "with no motion"}}));
  }

  void AddDefensiveLook() {
    Cue("front shown", "front", ValueOfWord(WordsFor({"front shown"}, labeling::FrontTrait())),
        Phrase("from the $ front"));
    Cue(
        "safeties", "front",
        [](const PlayView& view) { return Spaced(Name(view.play.chart.front.shell)); },
        Phrase("showing $"));
    variables_.read_from_film.insert("safeties");
  }

  // All but the first are among runs or among passes, so that none restates the play's type.
  void AddOffensiveTargets() {
    // Run or pass is what a defense most wants to know.
    constexpr double kWeightOfType = 4;
    const ValueOf call = ValueOfWord(WordsFor({"run call", "pass call"}, labeling::CallTrait()));
    const ValueOf carrier = [](const PlayView& view) {
      return CarrierName(view.play, view.summary);
    };
    const ValueOf side = [](const PlayView& view) { return SidedValue(view.play.chart.call.side); };
    Target("play type", "type", labeling::RunOrPassColumns().column_of, Phrase("they {} $"),
           kWeightOfType);
    using enum PlayType;
    TargetOn(kRun, "run's strength", "run side", labeling::StrengthColumns().column_of,
             "their runs {} go to the $ side");
    TargetOn(kRun, "run's side", "run side", side, "their runs {} go $");
    TargetOn(kRun, "run call", "run", call, "their run is {} $");
    TargetOn(kRun, "runner", "run", carrier, "their runs {} go to $");
    TargetOn(kPass, "pass's side", "pass side", side, "their passes {} go $");
    TargetOn(kPass, "pass call", "pass", call, "their passes {} come on the call $");
    TargetOn(kPass, "receiver", "pass", carrier, "their passes {} go to $");
  }

  void AddDefensiveTargets() {
    // Pressure is what an offense most wants to know.
    constexpr double kWeightOfBlitz = 2;
    const labeling::Trait coverage = labeling::CoverageTrait();
    const labeling::WordOf coverage_words = WordsFor({"coverage", "man or zone"}, coverage);
    Target("blitz", "blitz", WhetherAny(WordsFor({"blitz"}, labeling::BlitzTrait())),
           Phrase("$", {{"yes", "they {} blitz"}, {"no", "they {} bring no blitz"}}),
           kWeightOfBlitz);
    Target(
        "coverage", "coverage", ValueOfWord(coverage_words),
        Phrase(coverage_words == coverage.by_film ? "they {} play $" : "their coverage is {} $"));
    if (coverage_words == coverage.by_film) {
      Target(
          "man or zone", "coverage",
          [](const PlayView& view) {
            return std::string(FamilyOf(view.play.chart.front.coverage));
          },
          Phrase("they {} play $"));
    }
    // Film shows a blitz and a coverage only on passes.
    for (size_t i = 0; i < variables_.targets.size(); ++i) {
      if (variables_.read_from_film.contains(variables_.targets[i].name))
        variables_.target_plays[i] = "passes";
    }
    Target("front", "front", ValueOfWord(WordsFor({"front"}, labeling::FrontTrait())),
           Phrase("their front is {} $"));
  }

  // The targets must have been added. Hudl's own columns have been read into the facts above.
  void AddStaffColumns(Side side) {
    const pipeline::Catalog& catalog = tabulator_.catalog();
    for (const std::string& name : catalog.StaffColumns()) {
      if (tables::StandardName(name)) continue;
      const pipeline::ColumnReader read = pipeline::ColumnCalled(catalog, name);
      labeling::Variable column =
          Read(name, name, [&](const PlayView& view) { return read(tabulator_.EntryOf(view)); });
      if (std::ranges::count(column.values, "") == std::ssize(column.values)) continue;
      const bool searched = (side == Side::kDefense || !labeling::IsColumnOfDefense(name)) &&
                            IsKnownBeforeSnap(column, variables_.targets);
      (searched ? variables_.columns_searched : variables_.columns_left_out).push_back(name);
      if (searched) AddColumnCue(std::move(column));
    }
  }

 private:
  // The prevailing words of a trait, for the variables with these names.
  labeling::WordOf WordsFor(std::initializer_list<std::string> names,
                            const labeling::Trait& trait) {
    const labeling::WordOf word_of = tabulator_.Prevailing(trait);
    if (word_of == trait.by_film) variables_.read_from_film.insert(names);
    return word_of;
  }

  labeling::Variable Read(std::string name, std::string topic, const ValueOf& value_of) const {
    labeling::Variable variable{std::move(name), std::move(topic)};
    variable.values.reserve(tabulator_.plays().size());
    for (const size_t i : tabulator_.plays())
      variable.values.push_back(value_of(tabulator_.views()[i]));
    return variable;
  }

  void Cue(std::string name, std::string topic, const ValueOf& value_of, Wording wording) {
    variables_.cues.push_back(Read(std::move(name), std::move(topic), value_of));
    variables_.cue_wordings.push_back(std::move(wording));
  }

  void CueInBoth(const std::string& name, const std::string& topic, const labeling::Trait& trait,
                 const Wording& wording) {
    Cue(name, topic, ValueOfWord(trait.by_staff), wording);
    Cue(name + " on film", topic, ValueOfWord(trait.by_film), wording);
    variables_.read_from_film.insert(name + " on film");
  }

  // A blank is known too, where the play's sheet has the column: FIB is either YES or blank.
  void AddColumnCue(labeling::Variable column) {
    for (size_t i = 0; i < column.values.size(); ++i) {
      const pipeline::Entry& entry = tabulator_.catalog().entries[tabulator_.plays()[i]];
      if (column.values[i].empty() && entry.row &&
          tabulator_.catalog().games[entry.game].FindColumn(column.name))
        column.values[i] = labeling::kOtherValue;
    }
    variables_.cue_wordings.emplace_back(
        [name = column.name](const std::string& value) { return "when " + name + " is " + value; });
    variables_.cues.push_back(std::move(column));
  }

  void Target(std::string name, std::string topic, const ValueOf& value_of, Wording wording,
              double weight = 1) {
    variables_.targets.push_back(Read(std::move(name), std::move(topic), value_of));
    variables_.targets.back().weight = weight;
    variables_.target_wordings.push_back(std::move(wording));
    variables_.target_plays.emplace_back("snaps");
  }

  void TargetOn(PlayType type, std::string name, std::string topic, const ValueOf& value_of,
                const std::string& pattern) {
    const auto on_type = [&](const PlayView& view) {
      return view.play.chart.call.type == type ? value_of(view) : "";
    };
    Target(std::move(name), std::move(topic), on_type, Phrase(pattern));
    variables_.target_plays.back() = type == PlayType::kRun ? "runs" : "passes";
  }

  const Tabulator& tabulator_;
  TellVariables variables_;
};

}  // namespace

TellVariables TellVariablesFor(const Tabulator& tabulator, Side side) {
  TellVariableList list(tabulator);
  list.AddSituation(side);
  list.AddOffensiveLook(side);
  if (side == Side::kOffense) {
    list.AddOffensiveTargets();
  } else {
    list.AddDefensiveLook();
    list.AddDefensiveTargets();
  }
  list.AddStaffColumns(side);
  return list.Take();
}

}  // namespace filmroom::report
