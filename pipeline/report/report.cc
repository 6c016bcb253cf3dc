#include "pipeline/report/report.h"

#include <fmt/core.h>

#include <set>

#include <kainjow/mustache.hpp>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "data/model/text.h"
#include "pipeline/play_graph.h"
#include "pipeline/playbook.h"
#include "pipeline/report/diagram.h"
#include "pipeline/report/film_drawing.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;
using Data = kainjow::mustache::data;
using List = kainjow::mustache::list;
using Object = kainjow::mustache::object;

constexpr size_t kPlaysAPage = 50;
constexpr size_t kMostTemplateBytes = 1 << 20;

fs::path FolderOf(const library::Library& library) { return library.folder() / "report"; }
std::string PageName(size_t page) {
  return page == 0 ? "index.html" : fmt::format("page-{}.html", page + 1);
}

std::string Words(std::initializer_list<std::string_view> words, std::string_view separator = " ") {
  std::string joined;
  for (const std::string_view word : words) {
    if (!word.empty()) joined.append(joined.empty() ? "" : separator).append(word);
  }
  return joined;
}

std::string Yards(const std::optional<double>& yards) {
  return yards ? fmt::format("{} yd", Round(*yards)) : "";
}

// As a coach would say it: "toss right", "pass short left".
std::string Headline(const Play& play) {
  const PlayCall& call = play.chart.call;
  if (call.type == PlayType::kRun)
    return Words({call.scheme.empty() ? "run" : call.scheme, Name(call.side)});
  if (call.type == PlayType::kPass)
    return Words({call.play_action == true ? "play-action" : "", "pass", call.pass_zone});
  if (call.type == PlayType::kKick) return "kick";
  return play.chart.formation.name.empty() ? "no play" : "formation";
}

List Facts(const Play& play) {
  const Chart& chart = play.chart;
  const Tags& tags = play.tags;
  List facts;
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) facts.emplace_back(Object{{"name", name}, {"value", AsUtf8(value)}});
  };
  const auto carrier = std::ranges::find(chart.players, chart.carrier, &PlayerChart::player);
  add("Game", Words({tags.game, tags.number ? "play " + std::to_string(*tags.number) : ""}, ", "));
  add("Offense", tags.team);
  if (tags.down && tags.distance)
    add("Down and distance", fmt::format("{} and {}", *tags.down, *tags.distance));
  add("Staff's call", Words({tags.staff_formation, tags.staff_play}, ", "));
  add("Formation", chart.formation.name);
  add("Personnel", chart.formation.personnel);
  add("Front", chart.front.name);
  add("To the goal", Yards(chart.yards_to_goal));
  add("Hash", std::string(Name(chart.hash)));
  add("Snap", chart.snap_s ? fmt::format("{:.1f} s", *chart.snap_s) : "");
  add("Ball to",
      carrier == chart.players.end() ? "" : Words({carrier->role, carrier->route}, ", "));
  add("Result", Words({Name(chart.outcome), Yards(chart.gain)}, ", "));
  return facts;
}

void DescribeRollouts(std::span<const Rollout> rollouts, const View& view, Data& card) {
  if (rollouts.empty()) return;
  double total_yd = 0;
  for (const Rollout& rollout : rollouts) total_yd += rollout.gain;
  const Rollout& first = rollouts.front();
  card.set("simulated",
           Object{{"svg", SimulatedTracks(rollouts, view)},
                  {"caption",
                   fmt::format("{}, {} against {} {}; {:.1f} yd on average over {} runs",
                               Name(first.outcome), Yards(first.gain), first.defense,
                               first.defense_play, total_yd / Count(rollouts), rollouts.size())}});
}

Data Card(const Play& play, std::span<const Rollout> rollouts, const fs::path& folder) {
  Data card = Object{{"id", AsUtf8(play.id)},
                     {"source", AsUtf8(play.source)},
                     {"status", std::string(Name(play.status))},
                     {"note", AsUtf8(play.note)},
                     {"headline", AsUtf8(Headline(play))},
                     {"facts", Facts(play)}};
  const std::string name = FileNameFor(play.id);
  if (const std::string jpeg = AnnotatedFrame(play); !jpeg.empty()) {
    WriteFile(folder / (name + ".jpg"), jpeg);
    card.set("frame", name + ".jpg");
    if (fs::exists(folder / (name + ".mp4"))) card.set("video", name + ".mp4");
  }
  if (play.chart.scrimmage.direction == Direction::kUnknown) return card;
  const View view = ViewFor(play, rollouts);
  card.set("diagram", PlayDiagram(play, view));
  if (!play.percepts.empty()) card.set("filmed", FilmedTracks(play, view));
  DescribeRollouts(rollouts, view, card);
  List goals;
  for (const PlayerChart& player : play.chart.players) {
    if (player.goal.name.empty()) continue;
    goals.emplace_back(Object{{"role", AsUtf8(player.role)},
                              {"route", AsUtf8(player.route)},
                              {"goal", ToText(player.goal)}});
  }
  if (!goals.empty()) card.set("assignments", Object{{"goals", goals}});
  return card;
}

// Writes each page as it fills, so that only one is in memory.
class Pages {
 public:
  Pages(const fs::path& template_path, fs::path folder, size_t plays)
      : template_(ReadTextFile(template_path, kMostTemplateBytes)),
        folder_(std::move(folder)),
        plays_(plays) {
    if (!template_.is_valid()) throw InputError(template_path, template_.error_message());
  }

  void Add(const Data& card) {
    if (cards_.size() == kPlaysAPage) Flush();
    cards_.push_back(card);
  }

  void Flush() {
    List links;
    for (size_t first = 0; plays_ > kPlaysAPage && first < plays_; first += kPlaysAPage) {
      links.emplace_back(
          Object{{"href", PageName(first / kPlaysAPage)},
                 {"text", fmt::format("{}–{}", first + 1, std::min(first + kPlaysAPage, plays_))},
                 {"current", Data(first / kPlaysAPage == page_)}});
    }
    const Data page = Object{{"count", fmt::format("{} play{}", plays_, plays_ == 1 ? "" : "s")},
                             {"pages", links},
                             {"plays", cards_}};
    WriteFile(folder_ / PageName(page_++), template_.render(page));
    cards_.clear();
  }

 private:
  kainjow::mustache::mustache template_;
  fs::path folder_;
  size_t plays_;
  size_t page_ = 0;
  List cards_;
};

}  // namespace

fs::path WriteReport(const pipeline::Selection& selection, const pipeline::Resources& resources,
                     pipeline::Observer& observer) {
  const fs::path folder = FolderOf(selection.library);
  MakeFolder(folder);
  const pipeline::Playbook playbook(selection.library);
  // The report goes by game and number.
  pipeline::Selection in_order = selection;
  in_order.chosen = pipeline::InGameOrder(selection);
  Pages pages(resources("report/page.html"), folder, selection.chosen.size());
  ForEachPlay(in_order, "report", observer, [&](const Play& play) -> pipeline::Finish {
    return [&, card = Card(play, playbook.RolloutsOf(play), folder)] { pages.Add(card); };
  });
  pages.Flush();
  return folder / PageName(0);
}

int WriteOverlays(const library::Library& library, std::span<const std::string> ids,
                  pipeline::Observer& observer) {
  MakeFolder(FolderOf(library));
  int written = 0;
  pipeline::Selection selection = pipeline::Select(library, {}, observer);
  const std::set<std::string> wanted(ids.begin(), ids.end());
  std::erase_if(selection.chosen,
                [&](size_t i) { return !wanted.contains(selection.catalog.entries[i].play.id); });
  ForEachPlay(selection, "overlay", observer, [&](const Play& play) -> pipeline::Finish {
    if (!WriteOverlay(play, FolderOf(library) / (FileNameFor(play.id) + ".mp4"))) return {};
    return [&] { ++written; };
  });
  return written;
}

}  // namespace filmroom::report
