package puzzle.grade.check;

/** What the number in a clause is a number of. */
enum Measure {
  TOTAL,
  MOVES,
  /** It may count the boards, and so be one more than the moves. */
  SIZE,
  /** Moves, with an unlisted word that may change the meaning. */
  VAGUE,
  ENQUEUED,
  EXPLORED,
  NONE;

  static final Table<Measure> TABLE =
      Table.of(
          Measure::valueOf,
          NONE,
          """
          ENQUEUED  states enqueued: 9       enqueued mark+number
          NONE      tile 6 moves             usage+number
          NONE      step 3 move left         step+number
          NONE      move 3                   move !moves|total !number+move
          SIZE      found at depth 4         length|depth goal|found !moves|not|failed|limit|cutoff|exceeded|range|or|unlisted
          NONE      enqueued at depth 3      depth+number
          ENQUEUED  9 states enqueued        enqueued !moves|seconds
          NONE      at most 7 moves          limit|cutoff|exceeded|range|means|direction|going_on|seconds|valid
          NONE      7 moves or so            or !mark
          NONE      no path in 7 moves       not|failed|gave_up|unsolvable !mark
          EXPLORED  states explored: 9       work !moves|depth|steps
          NONE      7 moves tried            work|states
          SIZE      solved in 7 steps        steps !moves|unlisted
          NONE      total 7                  !moves|move
          NONE      after 3 moves            after !goal|solved|found|reached|filler|unlisted
          VAGUE     that makes 7 moves       unlisted|depth|search|rival|not|start|usage|or
          VAGUE     max depth 10, 7 moves    !mark|goal|solved <limit|cutoff|depth|not|failed|unlisted
          TOTAL     number of moves = 7      total
          MOVES     we made 7 moves          moves|move
          """);
}
