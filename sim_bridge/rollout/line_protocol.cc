#include "sim_bridge/rollout/line_protocol.h"

#include <algorithm>
#include <istream>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <ostream>

#include "data/base/error.h"
#include "data/base/kinematics.h"
#include "data/base/text.h"
#include "sim_bridge/host/play_observer.h"

namespace filmroom::sim_bridge {
namespace {

using Json = nlohmann::json;

constexpr int kProtocolVersion = 1;
constexpr size_t kMaxLineBytes = 64 << 10;
constexpr int kMaxNesting = 8;

Json Parse(std::string_view line) {
  return Json::parse(line, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kMaxNesting)
      throw InputError("line", "it nests deeper than the limit of " + std::to_string(kMaxNesting));
    return true;
  });
}

// A member of an object, which may be absent or null if it has a default.
template <typename T>
T Member(const Json& object, const std::string& name, std::optional<T> otherwise = std::nullopt) {
  if (!object.contains(name) || object[name].is_null()) {
    if (!otherwise) throw InputError(name, "it is missing");
    return *otherwise;
  }
  const bool suits = std::is_same_v<T, double> ? object[name].is_number()
                                               : object[name].type() == Json(T()).type();
  if (!suits)
    throw InputError(name, std::string("expected a ") + Json(T()).type_name() + ", not a " +
                               object[name].type_name());
  return object[name].get<T>();
}

game::Ball BallIn(const Json& ball) {
  // A misspelled "holder" key would otherwise be read as a ball in the air.
  for (const auto& item : ball.items()) {
    if (item.key() != "holder" && item.key() != "x" && item.key() != "y" && item.key() != "dead")
      throw InputError("ball", "expected holder, x, y or dead, not '" + item.key() + "'");
  }
  return {Member<std::string>(ball, "holder", ""), Member<double>(ball, "x"),
          Member<double>(ball, "y"), Member<bool>(ball, "dead", false)};
}

std::vector<game::Player> PlayersIn(const Json& list) {
  std::vector<game::Player> players;
  for (const Json& player : list) {
    const auto side = Member<std::string>(player, "side");
    if (side != "offense" && side != "defense")
      throw InputError("side", "expected offense or defense");
    players.push_back({Member<std::string>(player, "role"), side == "offense",
                       Member<double>(player, "x"), Member<double>(player, "y"),
                       Member<double>(player, "vx", 0), Member<double>(player, "vy", 0)});
  }
  return players;
}

Json PlayersJson(const std::vector<game::Player>& players) {
  Json list = Json::array();
  for (const game::Player& player : players) {
    list.push_back({{"role", player.role},
                    {"side", player.offense ? "offense" : "defense"},
                    {"x", player.x},
                    {"y", player.y},
                    {"vx", player.vx},
                    {"vy", player.vy}});
  }
  return list;
}

// Adds a motion's members to an action.
Json WithMotion(Json action, const game::Motion& motion) {
  action.update({{"vx", motion.vx},
                 {"vy", motion.vy},
                 {"steer_vx", motion.steer_vx},
                 {"steer_vy", motion.steer_vy},
                 {"target_x", motion.target_x},
                 {"target_y", motion.target_y},
                 {"target_role", motion.target_role}});
  return action;
}

// Returns a message for each key of a line that is not among the known ones.
std::vector<std::string> UnknownKeys(const Json& request,
                                     std::initializer_list<std::string_view> known) {
  std::string expected;
  for (const std::string_view key : known)
    expected.append(expected.empty() ? "" : ", ").append(key);
  std::vector<std::string> messages;
  for (const auto& item : request.items()) {
    if (std::ranges::count(known, item.key()) == 0)
      messages.push_back("'" + item.key() + "' is not one of the keys " + expected);
  }
  return messages;
}

void RefuseAny(const std::vector<std::string>& messages) {
  if (!messages.empty()) throw InputError("line", messages.front());
}

class Session {
 public:
  explicit Session(const game::Playbook& playbook) : playbook_(playbook) {}

  Json Answer(const Json& request) {
    if (request.contains("play") || (request.contains("defense") && !request.contains("ball")))
      return Start(request);
    if (!request.contains("players")) throw InputError("line", R"(expected "play" or "players")");
    if (!offense_ && !defense_)
      throw InputError("line", R"(no play has been started; send {"play": NAME} first)");
    if (strict_) RefuseAny(UnknownKeys(request, {"players", "ball", "step_s"}));
    const auto step_s = Member<double>(request, "step_s", step_s_);
    const std::vector<game::Player> players = PlayersIn(request["players"]);
    const game::Ball ball = BallIn(request.at("ball"));
    // This comes first, so that a tick which the defense would refuse does not move the offense on.
    for (const std::string& role : defenders_) {
      const auto is_he = [&](const game::Player& player) {
        return !player.offense && player.role == role;
      };
      if (std::ranges::none_of(players, is_he))
        throw InputError("players", "the defense has no " + role);
    }
    Json actions = Json::array();
    for (const game::Action& action :
         offense_ ? offense_->Step(players, ball, step_s) : std::vector<game::Action>()) {
      actions.push_back(WithMotion({{"role", action.role},
                                    {"verb", action.verb},
                                    {"direction", action.direction},
                                    {"partner", action.partner},
                                    {"pace", action.pace},
                                    {"release", action.release},
                                    {"flight_s", action.flight_s}},
                                   action.motion));
    }
    for (const game::DefensiveAction& action :
         defense_ ? defense_->Step(players, ball, step_s) : std::vector<game::DefensiveAction>()) {
      actions.push_back(WithMotion({{"role", action.role},
                                    {"verb", action.verb},
                                    {"partner", action.partner},
                                    {"x", action.x},
                                    {"y", action.y},
                                    {"pace", action.pace}},
                                   action.motion));
    }
    return {{"actions", actions}};
  }

 private:
  // Returns a message for each key of a start line that will have no effect.
  std::vector<std::string> IgnoredKeys(const Json& request) const {
    std::vector<std::string> messages = UnknownKeys(
        request, {"play", "defense", "players", "mirror", "step_s", "yards_to_goal", "strict"});
    if (!request.contains("play")) {
      if (request.contains("mirror"))
        messages.emplace_back("'mirror' has no effect without a play");
      return messages;
    }
    if (request.contains("players"))
      messages.emplace_back("'players' has no effect beside a play, which has its own formation");
    if (request.contains("defense") && playbook_.defenses().empty())
      messages.emplace_back("'defense' has no effect, since the playbook has no defenses");
    return messages;
  }

  // Answers with the players whom filmroom will drive.
  Json Start(const Json& request) {
    const bool strict = Member<bool>(request, "strict", false);
    const std::vector<std::string> warnings = IgnoredKeys(request);
    if (strict) RefuseAny(warnings);
    const auto step_s = Member<double>(request, "step_s", kTickS);
    game::CheckStep(step_s);
    const game::PlayOptions options{Member<bool>(request, "mirror", false),
                                    Member<double>(request, "yards_to_goal", game::kFarGoalYd)};
    std::optional<game::Offense> offense;
    std::vector<game::Player> driven;
    if (request.contains("play")) {
      const auto play = Member<std::string>(request, "play");
      offense.emplace(playbook_, play, options);
      driven = playbook_.Formation(play);
      if (options.mirror) driven = game::Mirrored(driven);
    } else if (!request.contains("players")) {
      throw InputError("line", R"(a defense needs a "play", or the offense's "players")");
    }
    std::optional<game::Defense> defense;
    std::vector<game::Player> alignment;
    // Earlier releases passed over this key, and their playbooks have no defenses.
    if (request.contains("defense") && (!offense || !playbook_.defenses().empty())) {
      const auto name = Member<std::string>(request, "defense");
      const std::vector<game::Player> formation = offense ? driven : PlayersIn(request["players"]);
      defense.emplace(playbook_, name, formation, options.yards_to_goal);
      alignment = playbook_.Alignment(name, formation);
    }
    offense_ = std::move(offense);
    defense_ = std::move(defense);
    strict_ = strict;
    step_s_ = step_s;
    defenders_.clear();
    for (const game::Player& defender : alignment) {
      defenders_.push_back(defender.role);
      driven.push_back(defender);
    }
    Json reply = {{"players", PlayersJson(driven)}};
    if (!warnings.empty()) reply["warnings"] = warnings;
    return reply;
  }

  const game::Playbook& playbook_;
  std::optional<game::Offense> offense_;
  std::optional<game::Defense> defense_;
  std::vector<std::string> defenders_;  // the roles of `defense_`
  bool strict_ = false;
  double step_s_ = kTickS;  // for a frame that gives none
};

}  // namespace

void ServeLines(const game::Playbook& playbook, std::istream& in, std::ostream& out) {
  const auto send = [&](const Json& message) {
    out << message.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  };
  Json greeting = {{"protocol", kProtocolVersion}, {"plays", playbook.plays()}};
  if (!playbook.defenses().empty()) greeting["defenses"] = playbook.defenses();
  if (!playbook.designs().empty()) greeting["designs"] = playbook.designs();
  send(greeting);
  Session session(playbook);
  std::string buffer(kMaxLineBytes + 1, '\0');
  while (out && in.peek() != std::istream::traits_type::eof()) {
    if (!in.getline(buffer.data(), std::ssize(buffer))) {
      in.clear();
      in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      send({{"error",
             "line: it is longer than the limit of " + std::to_string(kMaxLineBytes) + " bytes"}});
      continue;
    }
    const std::string_view line = Trimmed(buffer.c_str());
    try {
      send(session.Answer(Parse(line)));
    } catch (const Json::exception& error) {
      const std::string_view cause = error.what();
      send({{"error", "line:" + std::string(cause.substr(cause.find(']') + 1))}});
    } catch (const InputError& error) {
      send({{"error", error.what()}});
    }
  }
}

}  // namespace filmroom::sim_bridge
