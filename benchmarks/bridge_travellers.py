"""Check our scores, matchpoints and IMPs against those that scoring programs wrote.

python benchmarks/bridge_travellers.py FOLDER

Each row of each ScoreTable is taken out, and scored against the rest as if the player had made it. Some
programs count a pair as tying with itself, so that a top is under 100%. Their rows match when scored against
the whole table, which is what the player gets for equalling one.
"""

import sys
from pathlib import Path

from sidedeck_bridge import files
from sidedeck_bridge.duplicate.traveller import compared, score_table, scoring_of, table_rows

COLUMNS = ("imp_ns", "percentage_ns", "mp_ns")


def differences(board, scoring, own_tie):
    [table] = [table for table in board.tables if table.name == "ScoreTable"]
    lines = score_table(board)
    rows = [row for row in table_rows(table) if "score_ns" in row]  # not a director's averages
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        rest = [*lines[:index], line._replace(tables=line.tables - (not own_tie)), *lines[index + 1 :]]
        theirs = next(float(row[name]) for name in COLUMNS if name in row)
        yield abs(compared(scoring, line.score, 0, rest) - theirs)


if __name__ == "__main__":
    for path in sorted(Path(sys.argv[1]).glob("*.pbn")):
        boards = files.read(path).boards
        scoring = scoring_of(boards)
        for own_tie in (False, True):
            found = [each for board in boards for each in differences(board, scoring, own_tie)]
            how = "against the whole table" if own_tie else "against the rest"
            print(f"{path.name}: {len(found):,} rows at {scoring} {how}, largest difference {max(found):.3f}")
        played = [line for board in boards for line in score_table(board) if line.board.finished]
        same = sum(line.board.score == line.score for line in played)
        print(f"{path.name}: {len(boards)} boards; {same:,} of {len(played):,} contracts scored the same")
