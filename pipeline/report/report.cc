#include "pipeline/report/report.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "data/model/statistics.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/film_drawing.h"
#include "pipeline/report/phrasebook.h"
#include "pipeline/report/scouting_page.h"
#include "pipeline/report/templates.h"
#include "pipeline/report/track_diagram.h"
#include "pipeline/report/words.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;

constexpr size_t kPlaysAPage = 50;
constexpr size_t kMostPlaysLinked = 200;  // from one figure

fs::path FolderOf(const library::Library& library) { return library.folder() / "report"; }

std::string PageName(size_t page) {
  return page == 0 ? "index.html" : fmt::format("page-{}.html", page + 1);
}

void DescribeRollouts(std::span<const Rollout> rollouts, const View& view, Data& article) {
  if (rollouts.empty()) return;
  double total_yd = 0;
  for (const Rollout& rollout : rollouts) total_yd += rollout.gain;
  const Rollout& first = rollouts.front();
  article.set(
      "simulated",
      Object{{"svg", SimulatedTracks(rollouts, view)},
             {"caption",
              fmt::format("{}, {} yd against {} {}; {:.1f} yd on average over {} runs",
                          Name(first.outcome), Round(first.gain), first.defense, first.defense_play,
                          total_yd / Count(rollouts), rollouts.size())}});
}

Data Article(const Play& play, std::span<const Rollout> rollouts, const Phrasebook& phrasebook,
             const fs::path& folder) {
  List facts;
  for (const auto& [name, value] : Facts(play))
    facts.emplace_back(Object{{"name", name}, {"value", AsUtf8(value)}});
  const std::string name = FileNameFor(play.id);
  Data article = Object{{"id", AsUtf8(play.id)},
                        {"anchor", name},
                        {"game", AsUtf8(Whereabouts(play))},
                        {"source", AsUtf8(fs::path(play.source).filename().string())},
                        {"status", std::string(Name(play.status))},
                        {"note", AsUtf8(play.note)},
                        {"headline", AsUtf8(CallName(play))},
                        {"facts", facts}};
  if (const std::string jpeg = AnnotatedFrame(play); !jpeg.empty()) {
    WriteFile(folder / (name + ".jpg"), jpeg);
    article.set("frame", name + ".jpg");
    if (fs::exists(folder / (name + ".mp4"))) article.set("video", name + ".mp4");
  }
  if (play.chart.formation.name.empty()) return article;
  const View view = ViewFor(play, rollouts);
  article.set("diagram", PlayDiagram(play));
  if (!play.percepts.empty()) article.set("filmed", FilmedTracks(play, view));
  DescribeRollouts(rollouts, view, article);
  List goals;
  for (const PlayerChart& player : play.chart.players) {
    if (player.goal.name.empty()) continue;
    goals.emplace_back(Object{{"role", AsUtf8(player.role)},
                              {"route", AsUtf8(player.route)},
                              {"goal", AsUtf8(phrasebook.Say(player.goal))}});
  }
  if (!goals.empty()) article.set("assignments", Object{{"goals", goals}});
  return article;
}

List PageLinks(size_t plays, size_t current) {
  List links;
  for (size_t first = 0; plays > kPlaysAPage && first < plays; first += kPlaysAPage) {
    links.emplace_back(
        Object{{"href", PageName(first / kPlaysAPage)},
               {"text", fmt::format("{}–{}", first + 1, std::min(first + kPlaysAPage, plays))},
               {"current", Data(first / kPlaysAPage == current)}});
  }
  return links;
}

// Writes each page as it fills, so that only one is in memory.
void WritePlays(const pipeline::Selection& in_order, const pipeline::Resources& resources,
                pipeline::Observer& observer) {
  const fs::path folder = FolderOf(in_order.library);
  const pipeline::Playbook playbook(in_order.library);
  const Phrasebook phrasebook(resources("knowledge/football.words"));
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
    return [&, article = Article(play, playbook.RolloutsOf(play), phrasebook, folder)] {
      if (articles.size() == kPlaysAPage) flush();
      articles.push_back(article);
    };
  });
  flush();
}

// With no server to ask, each figure opens a list of links that is on the same page.
void WriteScouting(const pipeline::Selection& in_order, const Scouting& scouting,
                   const pipeline::Resources& resources) {
  std::map<size_t, size_t> pages;
  for (size_t i = 0; i < in_order.chosen.size(); ++i) pages[in_order.chosen[i]] = i / kPlaysAPage;
  List lists;
  const Linker link = [&](const Figure& figure) {
    List links;
    for (const size_t i :
         std::span(figure.plays).first(std::min(figure.plays.size(), kMostPlaysLinked))) {
      const Play& play = in_order.catalog->entries[i].play;
      links.emplace_back(Object{{"href", PageName(pages.at(i)) + "#" + FileNameFor(play.id)},
                                {"text", AsUtf8(Whereabouts(play))}});
    }
    const std::string anchor = fmt::format("figure-{}", lists.size());
    const size_t more = figure.plays.size() - links.size();
    lists.emplace_back(Object{{"anchor", anchor},
                              {"title", AsUtf8(figure.title)},
                              {"links", links},
                              {"more", more > 0 ? Data(std::to_string(more)) : Data(false)}});
    return "#" + anchor;
  };
  const std::string html = ScoutingHtml(scouting, *in_order.catalog, link, resources);
  WriteFile(FolderOf(in_order.library) / "scouting.html",
            Render(resources, "scouting_page.html", Object{{"report", html}, {"lists", lists}}));
}

}  // namespace

fs::path WriteReport(const pipeline::Selection& selection, const Buckets& buckets,
                     const pipeline::Resources& resources, pipeline::Observer& observer) {
  const fs::path folder = FolderOf(selection.library);
  MakeFolder(folder);
  pipeline::Selection in_order = selection;
  in_order.chosen = pipeline::InGameOrder(selection);
  WritePlays(in_order, resources, observer);
  const Scouting scouting = Scout(selection, buckets);
  WriteScouting(in_order, scouting, resources);

  std::vector<size_t> carded;
  for (const FavouritePlay& favourite : scouting.favourites) carded.push_back(favourite.example);
  const pipeline::Catalog& catalog = *selection.catalog;
  WriteFile(folder / "cards.html",
            CardsHtml(CardsFor(carded.empty() ? in_order.chosen : carded, catalog, {}), 2, catalog,
                      resources));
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
