"""Copy the top of the committed board into the README."""

from timing import HERE, show

from igibench.board import published, tables
from igibench.board.ranking import Board

ROWS = 6
COLUMNS = ("Rank", "Entry", "Family", "Score", "95% interval", "To ceiling", "CPU s/run")

if __name__ == "__main__":
    rows = tables.grid(Board.of(published.read(HERE.parent / "leaderboard")), "core")[:ROWS]
    show("top", [{column: row[column] for column in COLUMNS} for row in rows])
