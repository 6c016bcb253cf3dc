#include <filmroom/playbook.h>
#include <filmroom/playbook_c.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <span>
#include <string_view>
#include <variant>

#include "data/base/error.h"
#include "data/base/statistics.h"

struct FilmroomPlaybook {
  filmroom::game::Playbook playbook;
  std::array<std::vector<std::string>, 3> names;  // by list
};

struct FilmroomTeam {
  std::variant<filmroom::game::Offense, filmroom::game::Defense> side;
  std::vector<filmroom::game::Player> players;  // at the snap
};

namespace filmroom::game {
namespace {

using Word = std::span<char, FILMROOM_WORD_SIZE>;

// The size is fixed, so that reporting a failure cannot itself fail.
thread_local std::array<char, 1024> last_error;

// Returns the call's result, or `failure` if it throws.
template <typename Call>
auto Catching(const Call& call, decltype(call()) failure) noexcept {
  try {
    return call();
  } catch (const std::exception& error) {
    std::snprintf(last_error.data(), last_error.size(), "%s", error.what());
  } catch (...) {
    std::snprintf(last_error.data(), last_error.size(), "an unknown error");
  }
  return failure;
}

template <typename T>
T* NotNull(T* pointer, const char* name) {
  if (pointer == nullptr) throw InputError(name, "it is NULL");
  return pointer;
}

void CheckRange(const char* name, int value, int min, int max) {
  if (value < min || value > max)
    throw InputError(name, "it is " + std::to_string(value) + ", and must be from " +
                               std::to_string(min) + " to " + std::to_string(max));
}

void CheckCapacity(const FilmroomTeam& team, int capacity) {
  if (capacity < Count(team.players))
    throw InputError("capacity", "it is " + std::to_string(capacity) + ", and the team has " +
                                     std::to_string(team.players.size()) + " players");
}

std::string TextOf(std::span<const char, FILMROOM_WORD_SIZE> word, const char* name) {
  const auto end = std::ranges::find(word, '\0');
  if (end == word.end())
    throw InputError(name,
                     "it must end in a zero within " + std::to_string(word.size()) + " bytes");
  return {word.begin(), end};
}

// The word must be all zeros. Roles, verbs and zones are short, or came in a word of the same size.
void CopyText(std::string_view text, Word word) { text.copy(word.data(), word.size() - 1); }

std::vector<Player> PlayersOf(const FilmroomPlayer* players, int count) {
  CheckRange("count", count, 0, FILMROOM_MAX_PLAYERS);
  std::vector<Player> all;
  for (const FilmroomPlayer& player : std::span(NotNull(players, "players"), count)) {
    all.push_back({TextOf(player.role, "role"), player.offense != 0, player.x, player.y, player.vx,
                   player.vy});
  }
  return all;
}

FilmroomPlayer ForC(const Player& player) {
  FilmroomPlayer result{{}, player.offense ? 1 : 0, player.x, player.y, player.vx, player.vy};
  CopyText(player.role, result.role);
  return result;
}

template <typename EitherAction>
FilmroomAction ForC(const EitherAction& action) {
  const Motion& motion = action.motion;
  FilmroomAction result{.vx = motion.vx,
                        .vy = motion.vy,
                        .steer_vx = motion.steer_vx,
                        .steer_vy = motion.steer_vy,
                        .target_x = motion.target_x,
                        .target_y = motion.target_y};
  CopyText(action.role, result.role);
  CopyText(action.verb, result.verb);
  CopyText(action.partner, result.partner);
  CopyText(motion.target_role, result.target_role);
  if constexpr (std::is_same_v<EitherAction, Action>) {
    result.release = action.release ? 1 : 0;
    result.flight_s = action.flight_s;
  }
  return result;
}

int WriteAll(const auto& values, auto* out) {
  for (const auto& value : values) *out++ = ForC(value);
  return Count(values);
}

const std::vector<std::string>& ListOf(const FilmroomPlaybook* playbook, int list) {
  CheckRange("list", list, FILMROOM_PLAYS, FILMROOM_DEFENSES);
  return NotNull(playbook, "playbook")->names.at(list);
}

}  // namespace

// A function with C linkage is the same function in whichever namespace it is defined.
// NOLINTBEGIN(readability-identifier-naming): these are C's names.
extern "C" {

const char* filmroom_last_error() { return last_error.data(); }

FilmroomPlaybook* filmroom_playbook_open(const char* path) {
  const auto open = [&] {
    const Playbook playbook(NotNull(path, "path"));
    return new FilmroomPlaybook{playbook,
                                {playbook.plays(), playbook.designs(), playbook.defenses()}};
  };
  return Catching(open, nullptr);
}

void filmroom_playbook_close(FilmroomPlaybook* playbook) { delete playbook; }

int filmroom_playbook_count(const FilmroomPlaybook* playbook, int list) {
  return Catching([&] { return Count(ListOf(playbook, list)); }, -1);
}

const char* filmroom_playbook_name(const FilmroomPlaybook* playbook, int list, int index) {
  const auto name = [&] {
    const std::vector<std::string>& names = ListOf(playbook, list);
    if (index < 0 || index >= Count(names))
      throw InputError("index", "it is " + std::to_string(index) + ", and the list's length is " +
                                    std::to_string(names.size()));
    return names[index].c_str();
  };
  return Catching(name, nullptr);
}

FilmroomTeam* filmroom_offense_start(const FilmroomPlaybook* playbook, const char* play, int mirror,
                                     double yards_to_goal) {
  const auto start = [&] {
    const Playbook& book = NotNull(playbook, "playbook")->playbook;
    const std::vector<Player> formation = book.Formation(NotNull(play, "play"));
    return new FilmroomTeam{Offense(book, play, {mirror != 0, yards_to_goal}),
                            mirror != 0 ? Mirrored(formation) : formation};
  };
  return Catching(start, nullptr);
}

FilmroomTeam* filmroom_defense_start(const FilmroomPlaybook* playbook, const char* defense,
                                     const FilmroomPlayer* offense, int count,
                                     double yards_to_goal) {
  const auto start = [&] {
    const Playbook& book = NotNull(playbook, "playbook")->playbook;
    const std::vector<Player> formation = PlayersOf(NotNull(offense, "offense"), count);
    return new FilmroomTeam{Defense(book, NotNull(defense, "defense"), formation, yards_to_goal),
                            book.Alignment(defense, formation)};
  };
  return Catching(start, nullptr);
}

void filmroom_team_close(FilmroomTeam* team) { delete team; }

int filmroom_team_players(const FilmroomTeam* team, FilmroomPlayer* players, int capacity) {
  const auto write = [&] {
    CheckCapacity(*NotNull(team, "team"), capacity);
    return WriteAll(team->players, NotNull(players, "players"));
  };
  return Catching(write, -1);
}

int filmroom_team_step(FilmroomTeam* team, const FilmroomPlayer* players, int count,
                       const FilmroomBall* ball, double step_s, FilmroomAction* actions,
                       int capacity) {
  const auto step = [&](auto& side) {
    const Ball seen{TextOf(NotNull(ball, "ball")->holder, "holder"), ball->x, ball->y,
                    ball->dead != 0};
    return WriteAll(side.Step(PlayersOf(players, count), seen, step_s), actions);
  };
  const auto step_either_side = [&] {
    CheckCapacity(*NotNull(team, "team"), capacity);
    NotNull(actions, "actions");
    return std::visit(step, team->side);
  };
  return Catching(step_either_side, -1);
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming)

}  // namespace filmroom::game
