#include "sim_bridge/protocol.h"

#include <istream>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <ostream>

#include "data/model/error.h"
#include "data/model/text.h"

namespace filmroom::sim_bridge {
namespace {

using Json = nlohmann::json;

constexpr int kProtocolVersion = 1;
constexpr size_t kLongestLine = 64 << 10;
constexpr int kDeepestNesting = 8;

Json Parse(std::string_view line) {
  return Json::parse(line, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kDeepestNesting)
      throw InputError("line",
                       "it nests deeper than the limit of " + std::to_string(kDeepestNesting));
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
  // A misspelt holder would otherwise pass for a ball in the air.
  for (const auto& item : ball.items()) {
    if (item.key() != "holder" && item.key() != "x" && item.key() != "y" && item.key() != "dead")
      throw InputError("ball", "expected holder, x, y or dead, not '" + item.key() + "'");
  }
  return {Member<std::string>(ball, "holder", ""), Member<double>(ball, "x"),
          Member<double>(ball, "y"), Member<bool>(ball, "dead", false)};
}

class Session {
 public:
  explicit Session(const game::Playbook& playbook) : playbook_(playbook) {}

  Json Answer(const Json& request) {
    if (request.contains("play")) return Start(Member<std::string>(request, "play"));
    if (!request.contains("players")) throw InputError("line", R"(expected "play" or "players")");
    if (!offense_)
      throw InputError("line", R"(no play has been started; send {"play": NAME} first)");
    std::vector<game::Player> players;
    for (const Json& player : request["players"]) {
      const auto side = Member<std::string>(player, "side");
      if (side != "offense" && side != "defense")
        throw InputError("side", "expected offense or defense");
      players.push_back({Member<std::string>(player, "role"), side == "offense",
                         Member<double>(player, "x"), Member<double>(player, "y"),
                         Member<double>(player, "vx", 0), Member<double>(player, "vy", 0)});
    }
    Json actions = Json::array();
    for (const game::Action& action : offense_->Decide(players, BallIn(request.at("ball")))) {
      actions.push_back({{"role", action.role},
                         {"verb", action.verb},
                         {"direction", action.direction},
                         {"partner", action.partner},
                         {"pace", action.pace}});
    }
    return {{"actions", actions}};
  }

 private:
  Json Start(const std::string& play) {
    offense_ = game::Offense(playbook_, play);
    Json players = Json::array();
    for (const game::Player& player : playbook_.Formation(play)) {
      players.push_back({{"role", player.role},
                         {"side", "offense"},
                         {"x", player.x},
                         {"y", player.y},
                         {"vx", player.vx},
                         {"vy", player.vy}});
    }
    return {{"players", players}};
  }

  const game::Playbook& playbook_;
  std::optional<game::Offense> offense_;
};

}  // namespace

void ServeLines(const game::Playbook& playbook, std::istream& in, std::ostream& out) {
  const auto send = [&](const Json& message) {
    out << message.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  };
  send({{"protocol", kProtocolVersion}, {"plays", playbook.plays()}});
  Session session(playbook);
  std::string buffer(kLongestLine + 1, '\0');
  while (out && in.peek() != std::istream::traits_type::eof()) {
    if (!in.getline(buffer.data(), std::ssize(buffer))) {
      in.clear();
      in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      send({{"error",
             "line: it is longer than the limit of " + std::to_string(kLongestLine) + " bytes"}});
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
