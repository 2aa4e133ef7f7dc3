package puzzle.grade.bugs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.grade.bugs.WrongSearch.Frontier;
import puzzle.grade.bugs.WrongSearch.Ties;
import puzzle.scramble.Layers;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/**
 * Chooses a few boards on which the {@link WrongSearch}es of a family go wrong, under each of the
 * 24 successor orders. A board on which a search goes wrong is a <i>witness</i> of its bug.
 *
 * <p>This is a set cover, solved greedily. First every bug gets one witness. Any boards that are
 * left give it more, since real bugs differ a little from ours.
 */
final class Witnesses {
  /** More would not fit among the usual boards. */
  private static final int MOST = 20;

  /** The value of one more witness, for a bug that has 0, 1, 2 or 3 among the chosen boards. */
  private static final int[] WORTH = {1000, 100, 10, 1};

  /** A bug with this many witnesses is easy to catch, so no more are looked for. */
  private static final int ENOUGH_WITNESSES = 10;

  /** A search with no witness under this many orders is taken to be right, and is dropped. */
  private static final int ORDERS_THAT_CLEAR = 4;

  /** The most candidates of one depth. On 3x3, that is every board of up to 12 moves. */
  private static final int MOST_OF_ONE_DEPTH = 750;

  /** About a second's work on 3x3. A count, so that the boards are the same on every machine. */
  private static final long STATES_FOR_A_FAMILY = 2_000_000;

  /** These boards caught real submissions that few other boards catch. They are chosen first. */
  private static final List<Board> FROM_SUBMISSIONS =
      Stream.of("106432758", "135482076").map(WitnessTable::board).toList();

  private record Candidate(Problem problem, int depth) {}

  /** A wrong search under one successor order, with the witnesses that were found for it. */
  private static final class Bug {
    final WrongSearch search;
    final SuccessorOrder order;

    /**
     * Whether the witnesses are boards at the cutoff that the search <i>solves</i>. Without such a
     * board, its misses would look like a cutoff that comes too early.
     */
    final boolean isAlibi;

    final BitSet witnesses = new BitSet();
    int tried;
    int caught;

    Bug(WrongSearch search, SuccessorOrder order, boolean isAlibi) {
      this.isAlibi = isAlibi;
      this.search = search;
      this.order = order;
    }
  }

  private final Trials trials = new Trials(Trials.MOST_WORK);
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Bug> bugs = new ArrayList<>();
  private final Family family;
  private final long mostStates;

  /**
   * By a search's parts other than its ties: the number of orders under which it had no witness.
   */
  private final Map<List<?>, Integer> ordersWithNoWitness = new HashMap<>();

  private final Set<List<?>> partsWithAWitness = new HashSet<>();

  private Witnesses(Family family, long mostStates) {
    this.mostStates = mostStates;
    this.family = family;
  }

  static List<Board> of(Family family, Board goal, int cutoff) {
    return WitnessTable.lookUp(family, goal, cutoff)
        .orElseGet(() -> find(family, goal, cutoff, statesFor(family, goal)));
  }

  /**
   * The bound on the work. A wrong {@code bfs} is easy to catch, and a large board takes longer.
   */
  private static long statesFor(Family family, Board goal) {
    long states =
        switch (family) {
          case BREADTH_FIRST -> STATES_FOR_A_FAMILY / 10;
          case GREEDY, BEST_FIRST -> STATES_FOR_A_FAMILY;
          case DEPTH_FIRST, DEEPENING -> 2 * STATES_FOR_A_FAMILY; // they work out no h
        };
    return states / Math.max(goal.shape().cells() / 12, 1);
  }

  /** The witnesses, best first. If the work runs out, only a sample of the bugs is studied. */
  static List<Board> find(Family family, Board goal, int cutoff, long states) {
    Witnesses cover = new Witnesses(family, states);
    cover.listCandidates(goal, cutoff);
    List<Bug> all = new ArrayList<>();
    List<WrongSearch> searches = WrongSearch.of(family, goal);
    List<Ties> allTies = List.of(Ties.values());
    for (int i = 0; i < Trials.ORDERS.size(); i++) {
      SuccessorOrder order = Trials.ORDERS.get(i);
      // The ties take turns, since all of them under every order would take too long.
      Ties ties = allTies.get(i % allTies.size());
      searches.stream()
          .filter(each -> each.frontier() == Frontier.STACK || each.ties() == ties)
          .forEach(each -> all.add(new Bug(each, order, false)));
      searches.stream()
          .filter(each -> each.limits() == WrongSearch.Limits.DEEPENING)
          .forEach(each -> all.add(new Bug(each, order, true)));
    }
    Collections.shuffle(all, new Random(0));
    // A plain depth-first search has the fewest witnesses, so it is studied first.
    all.sort(Comparator.comparing(bug -> bug.search.flaw() != Likeness.ONE_ITERATION));
    all.forEach(cover::study);

    List<Board> chosen = new ArrayList<>();
    if (family == Family.BEST_FIRST && goal.equals(Board.blankLast(goal.shape()))) {
      IntStream.range(0, cover.candidates.size())
          .filter(i -> FROM_SUBMISSIONS.contains(cover.candidates.get(i).problem.start()))
          .forEach(i -> chosen.add(cover.take(i)));
    }
    for (int best = cover.best(); best >= 0 && chosen.size() < MOST; best = cover.best()) {
      chosen.add(cover.take(best));
    }
    return chosen;
  }

  private void listCandidates(Board goal, int cutoff) {
    Layers layers = new Layers(goal, cutoff, Integer.MAX_VALUE);
    for (int depth = 1; depth <= layers.depth(); depth++) {
      List<Board> layer = layers.at(depth);
      for (int i = 0; i < layer.size(); i += 1 + layer.size() / MOST_OF_ONE_DEPTH) {
        Board board = layer.get(i);
        candidates.add(new Candidate(new Problem(board, goal).withMaxDepth(cutoff), depth));
      }
    }
    Collections.shuffle(candidates, new Random(0));
  }

  /**
   * Looks for a bug's witnesses. If little work is allowed, it stops at two, to reach more bugs.
   */
  private void study(Bug bug) {
    int enough =
        mostStates > 2 * STATES_FOR_A_FAMILY || family == Family.BEST_FIRST ? ENOUGH_WITNESSES : 2;
    WrongSearch search = bug.search;
    List<?> parts = List.of(search.flaw(), search.h(), search.memory());
    if (!partsWithAWitness.contains(parts)
        && ordersWithNoWitness.getOrDefault(parts, 0) >= ORDERS_THAT_CLEAR) {
      return;
    }
    for (;
        bug.tried < candidates.size()
            && trials.work() < mostStates
            && bug.witnesses.cardinality() < enough;
        bug.tried++) {
      bug.witnesses.set(bug.tried, shows(bug, candidates.get(bug.tried)));
    }
    if (bug.witnesses.isEmpty()) {
      ordersWithNoWitness.merge(parts, 1, Integer::sum);
    } else {
      partsWithAWitness.add(parts);
      bugs.add(bug);
    }
  }

  /**
   * The index of the most valuable candidate, or -1 if none helps. The shallower one wins a tie.
   */
  private int best() {
    long[] worth = new long[candidates.size()];
    bugs.removeIf(bug -> bug.caught == WORTH.length);
    bugs.forEach(bug -> bug.witnesses.stream().forEach(i -> worth[i] += WORTH[bug.caught]));
    return IntStream.range(0, worth.length)
        .filter(i -> worth[i] > 0)
        .boxed()
        .max(
            Comparator.comparingLong((Integer i) -> worth[i])
                .thenComparingInt(i -> -candidates.get(i).depth))
        .orElse(-1);
  }

  /**
   * Chooses a candidate, and counts it for each bug that it shows. This may pass the bound by a
   * quarter.
   */
  private Board take(int index) {
    Candidate candidate = candidates.get(index);
    for (Bug bug : bugs) {
      boolean isCaught =
          index < bug.tried
              ? bug.witnesses.get(index)
              : trials.work() < mostStates + mostStates / 4 && shows(bug, candidate);
      bug.caught += isCaught ? 1 : 0;
      bug.witnesses.clear(index);
    }
    return candidate.problem.start();
  }

  /** Whether the candidate is a witness. If any length is allowed, only a miss counts. */
  private boolean shows(Bug bug, Candidate candidate) {
    int room = candidate.problem.maxDepth() - candidate.depth;
    boolean deepens = bug.search.limits() == WrongSearch.Limits.DEEPENING;
    // A later iteration would make up for a miss, so ids is tried only on boards at the cutoff.
    // A plain dfs is tried only on boards where a longer path fits within the cutoff.
    if (deepens ? room > 0 : bug.search.flaw() == Likeness.ONE_ITERATION && room < 2) {
      return false;
    }
    int moves = trials.moves(bug.search, bug.order, candidate.problem, candidate.depth);
    if (bug.isAlibi) {
      return moves == candidate.depth;
    }
    boolean anyLength = family == Family.GREEDY || bug.search.flaw() == Likeness.VISITED_SET;
    return moves == Causes.Answer.NO_PATH || (moves > candidate.depth && !anyLength);
  }
}
