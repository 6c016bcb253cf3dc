#include "sim_bridge/rollout/line_protocol.h"

#include <algorithm>
#include <istream>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <ostream>

#include "data/base/error.h"
#include "data/base/text.h"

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

class Session {
 public:
  explicit Session(const game::Playbook& playbook) : playbook_(playbook) {}

  Json Answer(const Json& request) {
    if (request.contains("play") || (request.contains("defense") && !request.contains("ball")))
      return Start(request);
    if (!request.contains("players")) throw InputError("line", R"(expected "play" or "players")");
    if (!offense_ && !defense_)
      throw InputError("line", R"(no play has been started; send {"play": NAME} first)");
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
         offense_ ? offense_->Decide(players, ball) : std::vector<game::Action>()) {
      actions.push_back({{"role", action.role},
                         {"verb", action.verb},
                         {"direction", action.direction},
                         {"partner", action.partner},
                         {"pace", action.pace}});
    }
    for (const game::DefensiveAction& action :
         defense_ ? defense_->Decide(players, ball) : std::vector<game::DefensiveAction>()) {
      actions.push_back({{"role", action.role},
                         {"verb", action.verb},
                         {"partner", action.partner},
                         {"x", action.x},
                         {"y", action.y},
                         {"pace", action.pace}});
    }
    return {{"actions", actions}};
  }

 private:
  // Answers with the players whom filmroom will drive.
  Json Start(const Json& request) {
    std::optional<game::Offense> offense;
    std::vector<game::Player> driven;
    if (request.contains("play")) {
      const auto play = Member<std::string>(request, "play");
      offense.emplace(playbook_, play);
      driven = playbook_.Formation(play);
    } else if (!request.contains("players")) {
      throw InputError("line", R"(a defense needs a "play", or the offense's "players")");
    }
    std::optional<game::Defense> defense;
    std::vector<game::Player> alignment;
    // Earlier releases passed over this key, and their playbooks have no defenses.
    if (request.contains("defense") && (!offense || !playbook_.defenses().empty())) {
      const auto name = Member<std::string>(request, "defense");
      const std::vector<game::Player> formation = offense ? driven : PlayersIn(request["players"]);
      defense.emplace(playbook_, name, formation);
      alignment = playbook_.Alignment(name, formation);
    }
    offense_ = std::move(offense);
    defense_ = std::move(defense);
    defenders_.clear();
    for (const game::Player& defender : alignment) {
      defenders_.push_back(defender.role);
      driven.push_back(defender);
    }
    return {{"players", PlayersJson(driven)}};
  }

  const game::Playbook& playbook_;
  std::optional<game::Offense> offense_;
  std::optional<game::Defense> defense_;
  std::vector<std::string> defenders_;  // the roles of `defense_`
};

}  // namespace

void ServeLines(const game::Playbook& playbook, std::istream& in, std::ostream& out) {
  const auto send = [&](const Json& message) {
    out << message.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  };
  Json greeting = {{"protocol", kProtocolVersion}, {"plays", playbook.plays()}};
  if (!playbook.defenses().empty()) greeting["defenses"] = playbook.defenses();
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
