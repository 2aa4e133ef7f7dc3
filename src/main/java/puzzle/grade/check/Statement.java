package puzzle.grade.check;

import java.util.List;
import java.util.Set;

/** What a clause says about how the search ended. */
enum Statement {
  FAILURE,
  /** A failure that may be one iteration's, or has unlisted words that may change its meaning. */
  HEDGED,
  /** Any other clause that gives up, or denies something of the search. */
  DENIAL,
  COMPLAINT,
  GOING_ON,
  SUCCESS,
  AT_GOAL,
  SOME_MOVES, // which Measure finds
  NOTHING;

  static final Table<Statement> TABLE =
      Table.of(
          Statement::valueOf,
          NOTHING,
          """
          FAILURE    solution found: false    mark+false goal|solved|found !not|already|means|unlisted
          NOTHING    unsolvable: no           mark+false
          COMPLAINT  invalid input            blame
          COMPLAINT  timed out                trouble !mark
          COMPLAINT  out of memory            means not|failed|gave_up|faulty|exceeded|exhausted
          COMPLAINT  node limit reached       means|states limit reached !depth|mark
          COMPLAINT  gave up after 99 states  states number|limit gave_up|exceeded !depth|mark
          COMPLAINT  no such tile             usage not|failed|faulty|exceeded
          COMPLAINT  wrong board              board faulty !goal
          COMPLAINT  no algorithm given       board|valid not|failed !goal|solved|unsolvable|already
          COMPLAINT  no, the board is odd     <not board|usage unlisted !goal|solved|unsolvable|mark|search
          COMPLAINT  a.txt: not found         <means|usage|faulty not !goal|solved|unsolvable
          AT_GOAL    the start is the goal    already goal|solved|start !not
          AT_GOAL    no moves needed          not needed moves|goal !rival
          NOTHING    not already solved       already
          NOTHING    not unsolvable           not+unsolvable
          NOTHING    no failure               not+failed
          FAILURE    no path exists           not|failed|gave_up goal|solved !rival|unlisted|mark|work|exceeded|shallow
          FAILURE    unsolvable               unsolvable !unlisted|mark|work|shallow
          HEDGED     no path at depth 3       not|failed|gave_up|unsolvable goal|solved|unsolvable !rival
          NOTHING    depth 3: failure         shallow not|failed|gave_up|cutoff|limit|exceeded|stop
          NOTHING    failed: 0                mark+number not|failed|limit|cutoff|exceeded|found
          NOTHING    limit not reached        not limit|cutoff reached|exceeded
          FAILURE    search failed            failed|gave_up !not|unlisted|work
          DENIAL     it cannot be done        not !unlisted
          DENIAL     no new nodes to expand   not|failed found|search|depth|limit|cutoff|states|work|goal
          DENIAL     giving up on this mess   gave_up
          GOING_ON   trying depth 4           going_on
          SUCCESS    found it                 solved|found
          SUCCESS    goal reached             goal reached
          HEDGED     depth limit reached      limit|cutoff reached|exhausted
          HEDGED     deeper than 10 moves     exceeded depth|limit|cutoff|goal|moves
          HEDGED     too deep                 cutoff !number|depth|unlisted
          DENIAL     frontier exhausted       exhausted
          DENIAL     ran out of nodes         exceeded states
          DENIAL     depth 10 hit, exiting    stop <reached
          SUCCESS    move 5 left              direction !unlisted|mark|moves|states
          """);

  /** A report of failure stands unless something undoes it: a later statement, or any at all. */
  record Report(Statement statement, Set<Statement> later, Set<Statement> anywhere) {}

  static final List<Report> REPORTS =
      List.of(
          new Report(FAILURE, Set.of(SUCCESS, AT_GOAL), Set.of(COMPLAINT)),
          new Report(HEDGED, Set.of(SUCCESS, AT_GOAL, SOME_MOVES, GOING_ON), Set.of(COMPLAINT)),
          new Report(DENIAL, Set.of(GOING_ON), Set.of(SUCCESS, AT_GOAL, SOME_MOVES, COMPLAINT)));
}
