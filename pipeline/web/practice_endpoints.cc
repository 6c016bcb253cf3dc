// Playing a down by hand, and keeping what teammates learn from it.

#include <mutex>

#include "data/base/text.h"
#include "data/library/teammates.h"
#include "pipeline/batch/teammates.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/web/endpoints.h"
#include "sim_bridge/mapping/mapping.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/rollout/rollout.h"
#include "sim_bridge/teammates/practice.h"

namespace filmroom::web {
namespace {

using sim_bridge::Practice;
using sim_bridge::RushPlay;
using sim_bridge::Teammate;

template <NamedEnum Enum>
Enum EnumFromBody(const Request& request, const std::string& name, Enum fallback) {
  const auto value = FromName<Enum>(request.body.value(name, std::string(Name(fallback))));
  if (!value) throw HttpError(HttpStatus::kBadRequest, name + ": it is not one of the known words");
  return *value;
}

std::vector<RushPlay> StockPlays(const ServerState& state) {
  std::vector<RushPlay> plays;
  for (const char* file : {"rush/pro.play", "rush/power.play", "rush/split.play"})
    std::ranges::move(sim_bridge::ReadPlayFile(state.resources()(file)), std::back_inserter(plays));
  return plays;
}

std::pair<RushPlay, learner::Knowledge> PlayCalled(ServerState& state, const std::string& name) {
  for (RushPlay& stock : StockPlays(state)) {
    if (stock.name == name) return {stock, {}};
  }
  const Play filmed = state.Load(name);
  std::optional<RushPlay> mapped = sim_bridge::MapToRush(filmed);
  if (!mapped) throw HttpError(HttpStatus::kBadRequest, "this play cannot be run in Rush");
  return {*std::move(mapped), state.KnowledgeFor(filmed)};
}

Reply PracticeFrame(int number, const Practice& practice) {
  const rush::State& state = practice.down().state();
  Json players = Json::array();
  for (const rush::Player& player : state.players)
    players.push_back(
        {{"role", player.role}, {"side", Name(player.side)}, {"at", Rounded(player.position)}});
  return JsonReply({{"down", number},
                    {"players", players},
                    {"ball", Rounded(state.BallPosition())},
                    {"holder", practice.down().history().back().ball.holder},
                    {"yards_to_goal", state.yards_to_goal},
                    {"outcome", Name(state.outcome)},
                    {"gain", Rounded(state.gain)}});
}

// The latest few downs, each of which a browser steps through at its own pace.
class PracticeDowns {
 public:
  Reply Start(ServerState& state, const Request& request) {
    constexpr size_t kMaxDowns = 4;
    const int defense = request.body.value("defense", 0);
    if (defense < 0 || defense >= sim_bridge::kDefenses)
      throw HttpError(HttpStatus::kBadRequest, "defense: expected 0 to 31");
    auto [play, knowledge] = PlayCalled(state, request.body.at("play"));
    auto practice = std::make_unique<Practice>(
        std::move(play), std::move(knowledge), RushRules(state.resources()),
        std::bind_front(pipeline::LoadTeammate, state.library()),
        Practice::Options{{defense / rush::kPlaysPerFormation, defense % rush::kPlaysPerFormation,
                           request.body.value("seed", 1U)},
                          request.body.value("role", ""),
                          request.body.value("teammates", std::vector<std::string>())});
    const std::lock_guard lock(mutex_);
    if (downs_.size() == kMaxDowns) downs_.erase(downs_.begin());
    ++started_;
    return PracticeFrame(started_, *(downs_[started_] = std::move(practice)));
  }

  Reply Step(ServerState& /*state*/, const Request& request) {
    const std::lock_guard lock(mutex_);
    Practice& practice = Find(request);
    practice.Step({EnumFromBody(request, "stride", Heading::kStop),
                   EnumFromBody(request, "deed", sim_bridge::ActionKind::kRun)},
                  request.body.value("recording", false));
    return PracticeFrame(request.body.at("down"), practice);
  }

  Reply TeachTeammate(ServerState& state, const Request& request) {
    const std::lock_guard lock(mutex_);
    const Practice& practice = Find(request);
    const std::string name(Trimmed(request.body.at("name").get<std::string>()));
    Teammate teammate =
        library::HasTeammate(state.library(), name)
            ? pipeline::LoadTeammate(state.library(), name)
            : sim_bridge::NewTeammate(name,
                                      {EnumFromBody(request, "engine", sim_bridge::Engine::kGrid)});
    std::vector<sim_bridge::PlayerTrace> traces = practice.Traces(teammate.engine());
    if (traces.empty())
      throw HttpError(HttpStatus::kBadRequest, "nothing was recorded in that down");
    Train(teammate, std::move(traces));
    AddRoles(teammate, std::array{practice.role()});
    pipeline::StoreTeammate(state.library(), teammate);
    return JsonReply({{"cases", teammate.size()}});
  }

 private:
  Practice& Find(const Request& request) {
    const auto found = downs_.find(request.body.at("down"));
    if (found == downs_.end())
      throw HttpError(HttpStatus::kNotFound, "that down is gone; line up again");
    return *found->second;
  }

  std::mutex mutex_;
  std::map<int, std::unique_ptr<Practice>> downs_;
  int started_ = 0;
};

Reply Teammates(ServerState& state, const Request& /*request*/) {
  std::vector<std::string> faults;
  Json teammates = Json::array();
  for (const library::TeammateCard& card : library::ListTeammates(state.library(), faults))
    teammates.push_back({{"name", AsUtf8(card.name)},
                         {"engine", card.engine},
                         {"roles", card.roles},
                         {"cases", card.cases}});
  Json plays = Json::array();
  for (const RushPlay& play : StockPlays(state)) plays.push_back(play.name);
  return JsonReply({{"teammates", teammates}, {"stock_plays", plays}, {"faults", faults}});
}

Reply ClearCases(ServerState& state, const Request& request) {
  Teammate teammate = pipeline::LoadTeammate(state.library(), request.body.at("name"));
  Clear(teammate);
  pipeline::StoreTeammate(state.library(), teammate);
  return JsonReply(Json::object());
}

Reply DeleteTeammate(ServerState& state, const Request& request) {
  library::RemoveTeammate(state.library(), request.body.at("name"));
  return JsonReply(Json::object());
}

}  // namespace

Endpoints PracticeEndpoints() {
  const auto downs = std::make_shared<PracticeDowns>();
  return {{"POST /api/practice", std::bind_front(&PracticeDowns::Start, downs)},
          {"POST /api/practice/step", std::bind_front(&PracticeDowns::Step, downs)},
          {"POST /api/practice/keep", std::bind_front(&PracticeDowns::TeachTeammate, downs)},
          {"GET /api/teammates", Teammates},
          {"POST /api/teammates/clear", ClearCases},
          {"POST /api/teammates/remove", DeleteTeammate}};
}

}  // namespace filmroom::web
