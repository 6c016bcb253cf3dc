// Playing a down by hand, and keeping what teammates learn from it.

#include <mutex>

#include "data/library/teammates.h"
#include "pipeline/playbook.h"
#include "pipeline/teammates/roster.h"
#include "pipeline/web/routes.h"
#include "sim_bridge/mapping.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/rollout.h"
#include "sim_bridge/teammates/practice.h"

namespace filmroom::web {
namespace {

using sim_bridge::Practice;
using sim_bridge::RushPlay;
using sim_bridge::Teammate;

template <NamedEnum Enum>
Enum Named(const Request& request, const std::string& name, Enum absent) {
  const auto value = FromName<Enum>(request.body.value(name, std::string(Name(absent))));
  if (!value) throw Refused(HttpStatus::kBadRequest, name + ": it is not one of the known words");
  return *value;
}

std::vector<RushPlay> StockPlays(const Room& room) {
  std::vector<RushPlay> plays;
  for (const char* file : {"rush/pro.play", "rush/power.play", "rush/split.play"})
    std::ranges::move(sim_bridge::ReadPlayFile(room.resources()(file)), std::back_inserter(plays));
  return plays;
}

std::pair<RushPlay, learner::Knowledge> PlayCalled(Room& room, const std::string& name) {
  for (RushPlay& stock : StockPlays(room)) {
    if (stock.name == name) return {stock, {}};
  }
  const Play filmed = room.Load(name);
  std::optional<RushPlay> mapped = sim_bridge::MapToRush(filmed);
  if (!mapped) throw Refused(HttpStatus::kBadRequest, "this play cannot be run in Rush");
  return {*std::move(mapped), room.KnowledgeFor(filmed)};
}

Reply Frame(int number, const Practice& practice) {
  const rush::State& state = practice.down().state();
  Json players = Json::array();
  for (const rush::Player& player : state.players)
    players.push_back(
        {{"role", player.role}, {"side", Name(player.side)}, {"at", Brief(player.position)}});
  return JsonReply({{"down", number},
                    {"players", players},
                    {"ball", Brief(state.BallPosition())},
                    {"holder", practice.down().history().back().ball.holder},
                    {"yards_to_goal", state.yards_to_goal},
                    {"outcome", Name(state.outcome)},
                    {"gain", Brief(state.gain)}});
}

// The latest few downs, each of which a browser steps through at its own pace.
class PracticeField {
 public:
  Reply Start(Room& room, const Request& request) {
    constexpr size_t kMostDowns = 4;
    const int defense = request.body.value("defense", 0);
    if (defense < 0 || defense >= sim_bridge::kDefenses)
      throw Refused(HttpStatus::kBadRequest, "defense: expected 0 to 31");
    auto [play, knowledge] = PlayCalled(room, request.body.at("play"));
    auto practice = std::make_unique<Practice>(
        std::move(play), std::move(knowledge), RushRules(room.resources()),
        std::bind_front(pipeline::LoadTeammate, room.library()),
        Practice::Options{{defense / rush::kPlaysAFormation, defense % rush::kPlaysAFormation,
                           request.body.value("seed", 1U)},
                          request.body.value("role", ""),
                          request.body.value("teammates", std::vector<std::string>())});
    const std::lock_guard lock(mutex_);
    if (downs_.size() == kMostDowns) downs_.erase(downs_.begin());
    ++started_;
    return Frame(started_, *(downs_[started_] = std::move(practice)));
  }

  Reply Step(Room& /*room*/, const Request& request) {
    const std::lock_guard lock(mutex_);
    Practice& practice = Find(request);
    practice.Step(
        {Named(request, "stride", Heading::kStop), Named(request, "deed", sim_bridge::Deed::kRun)},
        request.body.value("recording", false));
    return Frame(request.body.at("down"), practice);
  }

  Reply Keep(Room& room, const Request& request) {
    const std::lock_guard lock(mutex_);
    const Practice& practice = Find(request);
    const std::string name(Trimmed(request.body.at("name").get<std::string>()));
    Teammate teammate =
        library::HasTeammate(room.library(), name)
            ? pipeline::LoadTeammate(room.library(), name)
            : sim_bridge::NewTeammate(name, Named(request, "engine", sim_bridge::Engine::kGrid));
    std::vector<sim_bridge::Lesson> lessons = practice.Lessons(teammate.engine());
    if (lessons.empty())
      throw Refused(HttpStatus::kBadRequest, "nothing was recorded in that down");
    Teach(teammate, std::move(lessons));
    AddRoles(teammate, std::array{practice.role()});
    pipeline::StoreTeammate(room.library(), teammate);
    return JsonReply({{"cases", teammate.size()}});
  }

 private:
  Practice& Find(const Request& request) {
    const auto found = downs_.find(request.body.at("down"));
    if (found == downs_.end())
      throw Refused(HttpStatus::kNotFound, "that down is gone; line up again");
    return *found->second;
  }

  std::mutex mutex_;
  std::map<int, std::unique_ptr<Practice>> downs_;
  int started_ = 0;
};

Reply Roster(Room& room, const Request& /*request*/) {
  std::vector<std::string> faults;
  Json teammates = Json::array();
  for (const library::TeammateCard& card : library::ListTeammates(room.library(), faults))
    teammates.push_back({{"name", AsUtf8(card.name)},
                         {"engine", card.engine},
                         {"roles", card.roles},
                         {"cases", card.cases}});
  Json plays = Json::array();
  for (const RushPlay& play : StockPlays(room)) plays.push_back(play.name);
  return JsonReply({{"teammates", teammates}, {"stock_plays", plays}, {"faults", faults}});
}

Reply ClearCases(Room& room, const Request& request) {
  Teammate teammate = pipeline::LoadTeammate(room.library(), request.body.at("name"));
  Clear(teammate);
  pipeline::StoreTeammate(room.library(), teammate);
  return JsonReply(Json::object());
}

Reply Remove(Room& room, const Request& request) {
  library::RemoveTeammate(room.library(), request.body.at("name"));
  return JsonReply(Json::object());
}

}  // namespace

Routes PracticeRoutes() {
  const auto field = std::make_shared<PracticeField>();
  return {{"POST /api/practice", std::bind_front(&PracticeField::Start, field)},
          {"POST /api/practice/step", std::bind_front(&PracticeField::Step, field)},
          {"POST /api/practice/keep", std::bind_front(&PracticeField::Keep, field)},
          {"GET /api/teammates", Roster},
          {"POST /api/teammates/clear", ClearCases},
          {"POST /api/teammates/remove", Remove}};
}

}  // namespace filmroom::web
