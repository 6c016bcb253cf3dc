#include "pipeline/report/scouting_page.h"

#include <fmt/format.h>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/report/diagram.h"
#include "pipeline/report/templates.h"
#include "pipeline/report/words.h"

namespace filmroom::report {
namespace {

constexpr size_t kGaps = 8;

class Page {
 public:
  Page(const pipeline::Catalog& catalog, const Linker& link) : catalog_(catalog), link_(link) {}

  Data Of(const Figure& figure, const Figure& whole, const std::string& name = "") const {
    const double share = figure.plays.empty() ? 0 : 1.0 * Count(figure.plays) / Count(whole.plays);
    return Object{{"name", name},
                  {"count", std::to_string(figure.plays.size())},
                  {"percent", std::to_string(Round(100 * share))},
                  {"any", Data(!figure.plays.empty())},
                  {"href", figure.plays.empty() ? "" : link_(figure)}};
  }

  Data Of(const Tally& tally, std::span<const std::string> columns) const {
    List parts;
    for (size_t i = 0; i < columns.size(); ++i)
      parts.push_back(Of(tally.parts[i], tally.all, columns[i]));
    return Object{
        {"label", AsUtf8(tally.label)},
        {"all", Of(tally.all, tally.all)},
        {"parts", parts},
        {"unreviewed", Of(tally.unreviewed, tally.all)},
        {"flagged", tally.flagged > 0 ? Data(std::to_string(tally.flagged)) : Data(false)},
        {"gain", tally.mean_gain_yd ? fmt::format("{:.1f}", *tally.mean_gain_yd) : "–"}};
  }

  Data Of(const Tendency& tendency) const {
    List rows;
    for (const Tally& tally : tendency.rows) rows.push_back(Of(tally, tendency.columns));
    return Object{{"title", tendency.title},
                  {"columns", List(tendency.columns.begin(), tendency.columns.end())},
                  {"rows", rows}};
  }

  Data Section(const std::string& heading, std::span<const Tendency> tendencies) const {
    List tables;
    for (const Tendency& tendency : tendencies) tables.push_back(Of(tendency));
    return Object{{"heading", heading}, {"tables", tables}};
  }

  Data HitChart(const Tally& tally, std::span<const std::string> columns) const {
    Data chart = Of(tally, columns);
    List parts = chart.get("parts")->list_value();
    for (size_t i = 0; i < kGaps; ++i)
      parts[i].set("gap", columns[i].substr(columns[i].size() - 1));
    chart.set("gaps", List(parts.begin(), parts.begin() + kGaps));
    chart.set("zones", List(parts.begin() + kGaps, parts.end()));
    chart.set("diagram", Diagram(tally.all.plays.front(), false));
    return chart;
  }

  Data Of(const FavouritePlay& favourite) const {
    Data play = Of(favourite.tally, {});
    play.set("formation", AsUtf8(FormationName(catalog_.entries[favourite.example].play)));
    play.set("diagram", Diagram(favourite.example, true));
    play.set("fronts", Of(favourite.fronts));
    return play;
  }

 private:
  std::string Diagram(size_t entry, bool with_paths) const try {
    Play play = catalog_.Load(catalog_.entries[entry]);
    if (!with_paths) {
      play.percepts.clear();
      play.chart.events.clear();
      play.chart.carrier.clear();
    }
    return PlayDiagram(play, {.hash = Flank::kMiddle, .front = "none"});
  } catch (const InputError&) {
    return "";  // a listing names the damaged file
  }

  const pipeline::Catalog& catalog_;
  const Linker& link_;
};

}  // namespace

std::string ScoutingHtml(const Scouting& scouting, const pipeline::Catalog& catalog,
                         const Linker& link, const pipeline::Resources& resources) {
  const Page page(catalog, link);
  List hits;
  for (const Tally& tally : scouting.hits.rows)
    hits.push_back(page.HitChart(tally, scouting.hits.columns));
  List favourites;
  for (const FavouritePlay& favourite : scouting.favourites)
    favourites.push_back(page.Of(favourite));
  return Render(
      resources, "scouting.html",
      Object{{"overall", page.Of(scouting.overall.rows.front(), scouting.overall.columns)},
             {"sections", List{page.Section("Run or pass", scouting.run_or_pass),
                               page.Section("Which way", scouting.sides),
                               page.Section("Who gets the ball", {&scouting.touches, 1})}},
             {"hits", hits},
             {"favourites", favourites}});
}

}  // namespace filmroom::report
