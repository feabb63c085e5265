"""Prints the simulations a second of OpenSpiel's C++ tree search, on one core."""

import random
import sys
import time

import pyspiel

SECONDS = 5
EXPLORATION = 1.4
MEGABYTES = 1000


def main(name: str, simulations: int, whole_games: bool) -> None:
    game = pyspiel.load_game(name)
    rollouts = pyspiel.RandomRolloutEvaluator(1, 1)
    # It does not solve positions, which would end a search before its simulations are used.
    bot = pyspiel.MCTSBot(game, rollouts, EXPLORATION, simulations, MEGABYTES, False, 1, False)
    dice = random.Random(1)
    state = game.new_initial_state()
    searches = 0
    start = time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        # A forced move takes no search, so it must not count as one.
        if state.is_chance_node() or len(state.legal_actions()) == 1:
            state.apply_action(dice.choice(state.legal_actions()))
        else:
            state.apply_action(bot.step(state))
            searches += 1
        if state.is_terminal() or not whole_games:
            state = game.new_initial_state()
    print(searches * simulations / (time.perf_counter() - start))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3] == "true")
