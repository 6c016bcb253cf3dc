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

class Session {
 public:
  explicit Session(const game::Playbook& playbook) : playbook_(playbook) {}

  Json Answer(const Json& request) {
    if (request.contains("play")) return Start(request["play"].get<std::string>());
    if (!request.contains("players")) throw InputError("line", R"(expected "play" or "players")");
    if (!offense_)
      throw InputError("line", R"(no play has been started; send {"play": NAME} first)");
    std::vector<game::Player> players;
    for (const Json& player : request["players"]) {
      const auto side = player.at("side").get<std::string>();
      if (side != "offense" && side != "defense")
        throw InputError("side", "expected offense or defense");
      players.push_back({player.at("role"), side == "offense", player.at("x"), player.at("y"),
                         player.value("vx", 0.0), player.value("vy", 0.0)});
    }
    const Json& ball = request.at("ball");
    Json actions = Json::array();
    for (const game::Action& action : offense_->Decide(
             players,
             {ball.value("holder", ""), ball.at("x"), ball.at("y"), ball.value("dead", false)})) {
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
      if (!line.empty()) send(session.Answer(Parse(line)));
    } catch (const Json::exception& error) {
      const std::string_view cause = error.what();
      send({{"error", "line:" + std::string(cause.substr(cause.find(']') + 1))}});
    } catch (const InputError& error) {
      send({{"error", error.what()}});
    }
  }
}

}  // namespace filmroom::sim_bridge
