"""Checks `pawnpost analyse` against Stockfish, on games of chess between the computer's levels 1 and 2.

    judgement.py PAWNPOST STOCKFISH [GAMES [SEED]]

It needs python-chess, which also has to read the annotated games without an error.
"""

import io
import math
import random
import subprocess
import sys

import chess
import chess.engine
import chess.pgn

BLUNDER = chess.pgn.NAG_BLUNDER
MOST_PLIES = 80
STOCKFISH_DEPTH = 14


def play(engine: chess.engine.SimpleEngine, chance: random.Random) -> chess.pgn.Game:
    """Two random moves keep the games apart."""
    board, levels = chess.Board(), [chance.randint(1, 2), chance.randint(1, 2)]
    while not board.is_game_over() and board.ply() < MOST_PLIES:
        if board.ply() < 2:
            board.push(chance.choice(list(board.legal_moves)))
            continue
        move = engine.play(board, chess.engine.Limit(time=1), options={"Level": levels[board.turn]}).move
        if not move:
            break
        board.push(move)
    return chess.pgn.Game.from_board(board)


def annotate(pawnpost: str, game: chess.pgn.Game) -> chess.pgn.Game:
    done = subprocess.run([pawnpost, "analyse", "-"], input=str(game), text=True, capture_output=True, check=True)
    annotated = chess.pgn.read_game(io.StringIO(done.stdout))
    if annotated is None or annotated.errors or list(annotated.mainline_moves()) != list(game.mainline_moves()):
        sys.exit(f"python-chess does not read this as the same game:\n{done.stdout}")
    return annotated


def whites_chance(stockfish: chess.engine.SimpleEngine, board: chess.Board) -> float:
    """In percent, by Lichess's formula."""
    score = stockfish.analyse(board, chess.engine.Limit(depth=STOCKFISH_DEPTH))["score"]
    return 100 / (1 + math.exp(-0.00368208 * score.white().score(mate_score=10_000)))


def main(pawnpost: str, peer: str, games: str = "30", seed: str = "1") -> None:
    chance = random.Random(int(seed))
    # For each move: whether we call it a blunder, and what it loses by Stockfish.
    moves: list[tuple[bool, float]] = []
    popen = chess.engine.SimpleEngine.popen_uci
    with popen([pawnpost, "uci"]) as engine, popen(peer) as stockfish:
        for number in range(1, int(games) + 1):
            game = annotate(pawnpost, play(engine, chance))
            before = whites_chance(stockfish, game.board())
            for node in game.mainline():
                after = whites_chance(stockfish, node.board())
                moves.append((BLUNDER in node.nags, before - after if node.turn() == chess.BLACK else after - before))
                before = after
            called = [loss >= 20 for is_called, loss in moves if is_called]
            found = [is_called for is_called, loss in moves if loss >= 30]
            print(
                f"{number} games, {len(moves)} moves: {sum(called)} of our {len(called)} blunders lose 20 points;"
                f" we find {sum(found)} of the {len(found)} that lose 30",
                flush=True,
            )


if __name__ == "__main__":
    if not 3 <= len(sys.argv) <= 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
