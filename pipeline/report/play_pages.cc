#include "pipeline/report/play_pages.h"

#include <fmt/format.h>

#include <set>

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/review_text.h"
#include "pipeline/catalog/play_basis.h"
#include "pipeline/catalog/play_cache.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "pipeline/job/program_stamp.h"
#include "pipeline/report/diagram.h"
#include "pipeline/report/film_drawing.h"
#include "pipeline/report/goal_text.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/templates.h"
#include "pipeline/report/track_diagram.h"

namespace filmroom::report {
namespace {

namespace fs = std::filesystem;
using pipeline::Entry;

constexpr size_t kPlaysPerPage = 50;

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

// An article as the cache keeps it. It is made of texts, lists and objects.
struct PackedArticle {
  Data data;
};

void PackData(const Data& data, library::Packer& pack) {
  pack(data.type());
  if (data.is_string()) return pack(data.get_ref<const std::string&>());
  pack(data.size());
  for (auto item = data.begin(); item != data.end(); ++item) {
    if (data.is_object()) pack(item.key());
    PackData(*item, pack);
  }
}

Data UnpackData(library::Unpacker& unpack) {
  Data::value_t type{};
  std::string text;
  unpack(type);
  if (type == Data::value_t::string) {
    unpack(text);
    return text;
  }
  Data data = type == Data::value_t::object ? Data::object() : Data::array();
  size_t size = 0;
  unpack(size);
  for (size_t i = 0; i < size; ++i) {
    if (data.is_object()) unpack(text);
    (data.is_object() ? data[text] : data.emplace_back()) = UnpackData(unpack);
  }
  return data;
}

void Members(const PackedArticle& article, library::Packer& pack) { PackData(article.data, pack); }
void Members(PackedArticle& article, library::Unpacker& unpack) {
  article.data = UnpackData(unpack);
}

// Writes each page as it fills, so that only one is in memory.
class PageWriter {
 public:
  PageWriter(const pipeline::Selection& in_order, const fs::path& folder,
             const pipeline::Resources& resources)
      : in_order_(in_order), folder_(folder), resources_(resources) {
    for (size_t i = 0; i < in_order.chosen.size(); ++i) {
      const Entry& entry = EntryAt(i);
      places_[&entry] = i;
      play_bases_.push_back(basis_.OfWhole(entry) + skills_.RolloutsBasis(entry.play));
    }
  }

  void WriteChanged(pipeline::Observer& observer) {
    pipeline::Selection changed{in_order_.library, in_order_.catalog};
    std::set<std::string> names;
    for (size_t page = 0; page == 0 || First(page) < play_bases_.size(); ++page) {
      names.insert(PageName(page));
      if (pages_.Find<bool>(PageName(page), PageBasis(page))) continue;
      due_.insert(page);
      for (size_t i = First(page); i < First(page + 1); ++i)
        changed.chosen.push_back(in_order_.chosen[i]);
    }
    const auto recall = [&](const Entry& entry) -> pipeline::Finish {
      auto kept = articles_.FileOf(entry)->Find<PackedArticle>(entry.play.id, ArticleBasis(entry));
      if (!kept) return {};
      return [&, article = *std::move(kept)]() mutable { Add(entry, std::move(article.data)); };
    };
    ForEachPlay(changed, "report", observer, recall,
                [&](const Entry& entry, const Play& play) -> pipeline::Finish {
                  PackedArticle made{Article(play, skills_.RolloutsOf(play), goal_text_, folder_)};
                  if (basis_.StillHolds(entry))
                    articles_.FileOf(entry)->Put(play.id, ArticleBasis(entry), made);
                  return [&, made]() mutable { Add(entry, std::move(made.data)); };
                });
    while (!due_.empty()) WriteNext();
    articles_.Save();
    pages_.Save([&](const std::string& name) { return names.contains(name); });
  }

 private:
  const Entry& EntryAt(size_t place) const {
    return in_order_.catalog->entries[in_order_.chosen[place]];
  }
  size_t First(size_t page) const { return std::min(page * kPlaysPerPage, play_bases_.size()); }

  std::string ArticleBasis(const Entry& entry) const {
    const std::string stem = folder_ / FileNameFor(entry.play.id);
    return Digest(library::Pack(program_, play_bases_[places_.at(&entry)], FileStamp(stem + ".jpg"),
                                FileStamp(stem + ".mp4").empty()));
  }

  std::string PageBasis(size_t page) const {
    std::string text =
        library::Pack(program_, play_bases_.size(), FileStamp(folder_ / PageName(page)));
    for (size_t i = First(page); i < First(page + 1); ++i) text += ArticleBasis(EntryAt(i));
    return Digest(text);
  }

  void Add(const Entry& entry, Data article) {
    while (*due_.begin() < places_.at(&entry) / kPlaysPerPage) WriteNext();
    if (last_ != nullptr && last_->game != entry.game) articles_.Close(*last_);
    last_ = &entry;
    on_page_.push_back(std::move(article));
  }

  void WriteNext() {
    const size_t page = due_.extract(due_.begin()).value();
    const size_t plays = play_bases_.size();
    // A play that could not be read must be reported the next time too.
    bool is_sound = on_page_.size() == First(page + 1) - First(page);
    for (size_t i = First(page); i < First(page + 1); ++i)
      is_sound &= basis_.StillHolds(EntryAt(i));
    Data data = Object{{"count", fmt::format("{} play{}", plays, plays == 1 ? "" : "s")},
                       {"pages", PageLinks(plays, page)}};
    data["plays"] = std::exchange(on_page_, {});
    WriteFile(folder_ / PageName(page), Render(resources_, "page.html", std::move(data)));
    if (is_sound) pages_.Put(PageName(page), PageBasis(page), true);
  }

  const pipeline::Selection& in_order_;
  const fs::path& folder_;
  const pipeline::Resources& resources_;
  FolderLock lock_{folder_};  // so that a page's stamp is of the page that was written
  pipeline::PlayBasis basis_{*in_order_.catalog};
  pipeline::LearnedSkills skills_{in_order_.library};
  GoalText goal_text_{resources_("knowledge/football.words")};
  std::string program_ = ProgramStamp(resources_, {"knowledge", "report"});
  library::ResultCache pages_{DerivedFolder(in_order_.library) / "pages.h5"};
  pipeline::PlayCache articles_{*in_order_.catalog, "articles"};
  std::map<const Entry*, size_t> places_;
  std::vector<std::string> play_bases_;
  std::set<size_t> due_;  // the pages that are still to be written
  List on_page_;
  const Entry* last_ = nullptr;
};

}  // namespace

void WritePlayPages(const pipeline::Selection& in_order, const fs::path& folder,
                    const pipeline::Resources& resources, pipeline::Observer& observer) {
  PageWriter(in_order, folder, resources).WriteChanged(observer);
}

std::map<size_t, std::string> PlayUrls(const pipeline::Selection& in_order) {
  std::map<size_t, std::string> urls;
  for (size_t i = 0; i < in_order.chosen.size(); ++i) {
    urls[in_order.chosen[i]] = PageName(i / kPlaysPerPage) + "#" +
                               FileNameFor(in_order.catalog->entries[in_order.chosen[i]].play.id);
  }
  return urls;
}

}  // namespace filmroom::report
