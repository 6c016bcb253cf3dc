"""A minimal host game over the C interface.

    python3 host.py PLAYBOOK [LIBRARY]

It runs each play at 60 Hz with no defense until the quarterback gives up the ball, and prints where he aims it.
LIBRARY is the path of libfilmroom_playbook_c.so.1, if the system does not find it.
"""

import sys
from ctypes import CDLL, POINTER, Structure, c_char, c_char_p, c_double, c_int, c_void_p

MAX_PLAYERS = 32
PLAYS = 0
STEP_S = 1 / 60
Word = c_char * 32


class Player(Structure):
    _fields_ = (("role", Word), ("offense", c_int), *((name, c_double) for name in ("x", "y", "vx", "vy")))


class Ball(Structure):
    _fields_ = (("holder", Word), ("dead", c_int), ("x", c_double), ("y", c_double))


class Action(Structure):
    _fields_ = (
        *((name, Word) for name in ("role", "verb", "partner", "target_role")),
        ("release", c_int),
        *((name, c_double) for name in ("vx", "vy", "steer_vx", "steer_vy", "target_x", "target_y", "flight_s")),
    )


def load(path: str) -> CDLL:
    """Declares the functions that this host calls. One that fails raises RuntimeError with the cause."""
    library = CDLL(path)
    library.filmroom_last_error.restype = c_char_p

    def check(result: object, *_call: object) -> object:
        if result in (None, -1):
            raise RuntimeError(library.filmroom_last_error().decode(errors="replace"))
        return result

    for name, result, arguments in (
        ("playbook_open", c_void_p, [c_char_p]),
        ("playbook_close", None, [c_void_p]),
        ("playbook_count", c_int, [c_void_p, c_int]),
        ("playbook_name", c_char_p, [c_void_p, c_int, c_int]),
        ("offense_start", c_void_p, [c_void_p, c_char_p, c_int, c_double]),
        ("team_close", None, [c_void_p]),
        ("team_players", c_int, [c_void_p, POINTER(Player), c_int]),
        ("team_step", c_int, [c_void_p, POINTER(Player), c_int, POINTER(Ball), c_double, POINTER(Action), c_int]),
    ):
        function = getattr(library, f"filmroom_{name}")
        function.restype, function.argtypes = result, arguments
        if result:
            function.errcheck = check
    return library


def run_on_air(library: CDLL, offense: int) -> str:
    players, actions = (Player * MAX_PLAYERS)(), (Action * MAX_PLAYERS)()
    count = library.filmroom_team_players(offense, players, MAX_PLAYERS)
    by_role = {player.role: player for player in players[:count]}
    for frame in range(round(6 / STEP_S)):
        ball = Ball(b"QB", 0, by_role[b"QB"].x, by_role[b"QB"].y)
        written = library.filmroom_team_step(offense, players, count, ball, STEP_S, actions, MAX_PLAYERS)
        for action in actions[:written]:
            if action.release:
                aim = f"({action.target_x:.1f}, {action.target_y:.1f})"
                return f"{action.verb.decode()} {action.target_role.decode()} at {aim} after {frame * STEP_S:.1f} s"
            player = by_role[action.role]
            player.vx, player.vy = action.vx, action.vy
            player.x += STEP_S * player.vx
            player.y += STEP_S * player.vy
    return "the quarterback keeps it"


def main(path: str = "rush", library_path: str = "libfilmroom_playbook_c.so.1") -> None:
    library = load(library_path)
    playbook = library.filmroom_playbook_open(path.encode())
    for index in range(library.filmroom_playbook_count(playbook, PLAYS)):
        play = library.filmroom_playbook_name(playbook, PLAYS, index)
        offense = library.filmroom_offense_start(playbook, play, False, 100)
        print(f"{play.decode()}: {run_on_air(library, offense)}")
        library.filmroom_team_close(offense)
    library.filmroom_playbook_close(playbook)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:3])
    except (OSError, RuntimeError) as error:
        sys.exit(str(error))
