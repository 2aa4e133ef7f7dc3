package puzzle.cli;

import puzzle.board.Board;

/**
 * A start and its goal.
 *
 * @param goalAssumed whether the goal is the default, because the user named none
 */
record Puzzle(Board start, Board goal, boolean goalAssumed) {}
