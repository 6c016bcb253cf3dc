#include "pipeline/report/report.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "data/base/files.h"
#include "data/base/text.h"
#include "pipeline/batch/simulation.h"
#include "pipeline/graph/play_graph.h"
#include "pipeline/report/cards.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/drive_chart.h"
#include "pipeline/report/play_pages.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/scouting_page.h"
#include "pipeline/report/templates.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxPlaysLinked = 200;  // from one number of the report

fs::path FolderOf(const library::Library& library) { return library.folder() / "report"; }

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
  RunDueRollouts(selection, observer);
  WritePlayPages(in_order, folder, resources, observer);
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
  return folder / "index.html";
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
