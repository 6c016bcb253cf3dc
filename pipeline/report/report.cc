#include "pipeline/report/report.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/review_text.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/drive_chart.h"
#include "pipeline/report/film_drawing.h"
#include "pipeline/report/goal_text.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/scouting_page.h"
#include "pipeline/report/templates.h"
#include "pipeline/report/track_diagram.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;

constexpr size_t kPlaysPerPage = 50;
constexpr size_t kMaxPlaysLinked = 200;  // from one number of the report

fs::path FolderOf(const library::Library& library) { return library.folder() / "report"; }

std::string PageName(size_t page) {
  return page == 0 ? "index.html" : fmt::format("page-{}.html", page + 1);
}

void DescribeRollouts(std::span<const Rollout> rollouts, const Viewport& view, Data& article) {
  if (rollouts.empty()) return;
  double total_yd = 0;
  for (const Rollout& rollout : rollouts) total_yd += rollout.gain;
  const Rollout& first = rollouts.front();
  article["simulated"] = Object{
      {"svg", SimulatedTracks(rollouts, view)},
      {"caption", fmt::format("{} against {}; {:.1f} yd on average over {} runs ({})",
                              Result(first.outcome, first.gain),
                              DefenseName(first.defense, first.defense_play),
                              total_yd / Count(rollouts), rollouts.size(), RecipeText(first))}};
}

Data Article(const Play& play, std::span<const Rollout> rollouts, const GoalText& goal_text,
             const fs::path& folder) {
  List facts;
  for (const auto& [name, value] : Facts(play))
    facts.emplace_back(Object{{"name", name}, {"value", AsUtf8(value)}});
  const std::string name = FileNameFor(play.id);
  Data article =
      Object{{"id", AsUtf8(play.id)},
             {"anchor", name},
             {"game", AsUtf8(GameAndNumber(play))},
             {"source", AsUtf8(fs::path(play.source).filename().string())},
             {"status", std::string(play.tags.row_only ? "no film" : Name(play.review.status))},
             {"note", AsUtf8(tables::PlainNoteOf(play.review))},
             {"headline", AsUtf8(CallName(play))},
             {"facts", facts}};
  if (const std::string jpeg = AnnotatedFrame(play); !jpeg.empty()) {
    WriteFile(folder / (name + ".jpg"), jpeg);
    article["frame"] = name + ".jpg";
    if (fs::exists(folder / (name + ".mp4"))) article["video"] = name + ".mp4";
  }
  if (play.chart.formation.name.empty()) return article;
  const Viewport view = ViewportFor(play, rollouts);
  article["diagram"] = PlayDiagram(play);
  if (!play.percepts.empty()) article["filmed"] = FilmedTracks(play, view);
  DescribeRollouts(rollouts, view, article);
  List goals;
  for (const PlayerChart& player : play.chart.players) {
    if (player.side != Side::kOffense || player.goal.name.empty()) continue;
    goals.emplace_back(Object{{"role", AsUtf8(player.role)},
                              {"route", AsUtf8(player.route)},
                              {"goal", AsUtf8(goal_text.Describe(player.goal))}});
  }
  if (!goals.empty()) article["assignments"] = Object{{"goals", goals}};
  return article;
}

List PageLinks(size_t plays, size_t current) {
  List links;
  for (size_t first = 0; plays > kPlaysPerPage && first < plays; first += kPlaysPerPage) {
    links.emplace_back(
        Object{{"href", PageName(first / kPlaysPerPage)},
               {"text", fmt::format("{}–{}", first + 1, std::min(first + kPlaysPerPage, plays))},
               {"current", Data(first / kPlaysPerPage == current)}});
  }
  return links;
}

// Writes each page as it fills, so that only one is in memory.
void WritePlays(const pipeline::Selection& in_order, const pipeline::Resources& resources,
                pipeline::Observer& observer) {
  const fs::path folder = FolderOf(in_order.library);
  const pipeline::LearnedSkills skills(in_order.library);
  const GoalText goal_text(resources("knowledge/football.words"));
  const size_t plays = in_order.chosen.size();
  size_t page = 0;
  List articles;
  const auto flush = [&] {
    const Data data = Object{{"count", fmt::format("{} play{}", plays, plays == 1 ? "" : "s")},
                             {"pages", PageLinks(plays, page)},
                             {"plays", std::exchange(articles, {})}};
    WriteFile(folder / PageName(page++), Render(resources, "page.html", data));
  };
  ForEachPlay(in_order, "report", observer, [&](const Play& play) -> pipeline::Finish {
    return [&, article = Article(play, skills.RolloutsOf(play), goal_text, folder)] {
      if (articles.size() == kPlaysPerPage) flush();
      articles.push_back(article);
    };
  });
  flush();
}

// The address of each chosen entry's article.
std::map<size_t, std::string> PlayUrls(const pipeline::Selection& in_order) {
  std::map<size_t, std::string> urls;
  for (size_t i = 0; i < in_order.chosen.size(); ++i) {
    urls[in_order.chosen[i]] = PageName(i / kPlaysPerPage) + "#" +
                               FileNameFor(in_order.catalog->entries[in_order.chosen[i]].play.id);
  }
  return urls;
}

// The static report has no server, so each number opens a list of links that is on the same page.
void WriteScouting(const pipeline::Selection& in_order, const Scouting& scouting,
                   const pipeline::Resources& resources) {
  const std::map<size_t, std::string> urls = PlayUrls(in_order);
  List lists;
  const PlaySetUrl url_of = [&](const PlaySet& play_set) {
    List links;
    for (const size_t i :
         std::span(play_set.plays).first(std::min(play_set.plays.size(), kMaxPlaysLinked))) {
      const Play& play = in_order.catalog->entries[i].play;
      links.emplace_back(Object{{"href", urls.at(i)}, {"text", AsUtf8(GameAndNumber(play))}});
    }
    const std::string anchor = fmt::format("figure-{}", lists.size());
    const size_t more = play_set.plays.size() - links.size();
    lists.emplace_back(Object{{"anchor", anchor},
                              {"title", AsUtf8(play_set.title)},
                              {"links", links},
                              {"more", more > 0 ? Data(std::to_string(more)) : Data(false)}});
    return "#" + anchor;
  };
  const std::string html = ScoutingHtml(scouting, *in_order.catalog, url_of, resources);
  WriteFile(FolderOf(in_order.library) / "scouting.html",
            Render(resources, "scouting_page.html", Object{{"report", html}, {"lists", lists}}));
}

}  // namespace

fs::path WriteReport(const pipeline::Selection& selection, const labeling::Buckets& buckets,
                     std::span<const std::string> columns, const pipeline::Resources& resources,
                     pipeline::Observer& observer) {
  const Scouting scouting = Scout(selection, buckets, columns);
  const fs::path folder = FolderOf(selection.library);
  MakeFolder(folder);
  pipeline::Selection in_order = selection;
  in_order.chosen = pipeline::InGameOrder(selection);
  WritePlays(in_order, resources, observer);
  WriteScouting(in_order, scouting, resources);
  const std::map<size_t, std::string> urls = PlayUrls(in_order);
  WriteFile(folder / "drives.html",
            Render(resources, "drives.html",
                   DriveCharts(selection, [&](size_t i) { return urls.at(i); })));

  std::vector<size_t> card_plays;
  for (const FavoritePlay& favorite : scouting.favorites) card_plays.push_back(favorite.example);
  const pipeline::Catalog& catalog = *selection.catalog;
  WriteFile(
      folder / "cards.html",
      CardsHtml(CardsFor(card_plays.empty() ? WithFilm(in_order).chosen : card_plays, catalog, {}),
                2, catalog, resources));
  return folder / PageName(0);
}

int WriteOverlays(const library::Library& library, std::span<const std::string> ids,
                  const pipeline::Resources& resources, pipeline::Observer& observer) {
  MakeFolder(FolderOf(library));
  int written = 0;
  pipeline::Selection selection = pipeline::Select(library, {}, resources, observer);
  const std::set<std::string> wanted(ids.begin(), ids.end());
  std::erase_if(selection.chosen,
                [&](size_t i) { return !wanted.contains(selection.catalog->entries[i].play.id); });
  ForEachPlay(selection, "overlay", observer, [&](const Play& play) -> pipeline::Finish {
    if (!WriteOverlay(play, FolderOf(library) / (FileNameFor(play.id) + ".mp4"))) return {};
    return [&] { ++written; };
  });
  return written;
}

}  // namespace filmroom::report
