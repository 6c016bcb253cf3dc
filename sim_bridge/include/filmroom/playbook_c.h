#ifndef FILMROOM_PLAYBOOK_C_H
#define FILMROOM_PLAYBOOK_C_H

// The C interface to <filmroom/playbook.h>, for game engines and other languages. It is in the
// shared library libfilmroom_playbook_c. docs/hosts.md is the manual.
//
// Places are in yards, in the offense's frame: x to its right of where the ball was snapped, and y
// downfield of the line. A function that fails returns NULL or -1 and changes nothing, and
// filmroom_last_error gives the cause. Text is UTF-8 and ends in a zero byte.

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this header is C.

#ifdef __cplusplus
extern "C" {
#endif

enum {
  FILMROOM_MAX_PLAYERS = 32,  // of both teams together
  FILMROOM_WORD_SIZE = 32     // the bytes of a role or a verb, with its zero
};

// The lists of names that a playbook has.
enum { FILMROOM_PLAYS = 0, FILMROOM_DESIGNS = 1, FILMROOM_DEFENSES = 2 };

// An exported playbook. Any number of threads may use it at once.
typedef struct FilmroomPlaybook FilmroomPlaybook;

// One side in one running of a play. It may outlive its playbook, and is for one thread at a time.
typedef struct FilmroomTeam FilmroomTeam;

typedef struct FilmroomPlayer {
  char role[FILMROOM_WORD_SIZE];  // unique in the play
  int offense;                    // 0 for a defender
  double x, y;
  double vx, vy;  // yards a second
} FilmroomPlayer;

typedef struct FilmroomBall {
  char holder[FILMROOM_WORD_SIZE];  // a role; empty while the ball is in the air
  int dead;
  double x, y;
} FilmroomBall;

// The members are those of Action and Motion in <filmroom/playbook.h>.
typedef struct FilmroomAction {
  char role[FILMROOM_WORD_SIZE];
  char verb[FILMROOM_WORD_SIZE];
  char partner[FILMROOM_WORD_SIZE];      // a role, a defender's zone, or empty
  char target_role[FILMROOM_WORD_SIZE];  // empty if the target is only a point
  int release;                           // whether the ball is to leave his hands now
  double vx, vy;                         // his velocity for this step
  double steer_vx, steer_vy;             // the velocity that he is working up to
  double target_x, target_y;             // with `release`, where to aim
  double flight_s;                       // with `release`, how long the ball takes to get there
} FilmroomAction;

// Why this thread's latest failure happened. The text lasts until its next failure.
const char* filmroom_last_error(void);

// Opens an export's folder, or one of its play files.
FilmroomPlaybook* filmroom_playbook_open(const char* path);
// This accepts NULL.
void filmroom_playbook_close(FilmroomPlaybook* playbook);

// `list` is FILMROOM_PLAYS, FILMROOM_DESIGNS or FILMROOM_DEFENSES. A name lasts as long as its
// playbook.
int filmroom_playbook_count(const FilmroomPlaybook* playbook, int list);
const char* filmroom_playbook_name(const FilmroomPlaybook* playbook, int list, int index);

// Starts a play or a design. `yards_to_goal` is from the line; give 100 if there is no goal line.
FilmroomTeam* filmroom_offense_start(const FilmroomPlaybook* playbook, const char* play, int mirror,
                                     double yards_to_goal);
// Starts a defense against the `count` players of a formation, whose quarterback must be "QB".
FilmroomTeam* filmroom_defense_start(const FilmroomPlaybook* playbook, const char* defense,
                                     const FilmroomPlayer* offense, int count,
                                     double yards_to_goal);
// This accepts NULL.
void filmroom_team_close(FilmroomTeam* team);

// Writes where the team stands at the snap, and returns the number of its players. `capacity` must
// be at least that number.
int filmroom_team_players(const FilmroomTeam* team, FilmroomPlayer* players, int capacity);

// Call this once a frame, from the snap on, with the `count` players of both teams. `step_s` is how
// long the frame will last. It writes an action for each of the team's players who has a goal, and
// returns their number. `capacity` must be at least the number of the team's players.
int filmroom_team_step(FilmroomTeam* team, const FilmroomPlayer* players, int count,
                       const FilmroomBall* ball, double step_s, FilmroomAction* actions,
                       int capacity);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-use-using, readability-identifier-naming)

#endif  // FILMROOM_PLAYBOOK_C_H
