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
import java.util.function.Predicate;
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
 *
 * <p>A cutoff that comes too early costs little, and would hide a bug that shows only on the
 * deepest boards. So each depth-first search is studied with such cutoffs too. That leaves some
 * bugs with very few witnesses, and those are served first.
 */
final class Witnesses {
  /** More would not fit among the usual boards. */
  private static final int MOST = 20;

  /** The value of one more witness, for a bug that has 0, 1, 2 or 3 among the chosen boards. */
  private static final int[] WORTH = {1000, 100, 10, 1};

  /** A bug with this many witnesses is easy to catch, so no more are looked for. */
  private static final int ENOUGH_WITNESSES = 10;

  /** A cutoff that is this much too early still counts as {@code cutoff-early}. */
  private static final int MOST_EARLY = 2;

  /** A search with no witness under this many orders is taken to be right, and is dropped. */
  private static final int ORDERS_THAT_CLEAR = 4;

  /** The most candidates of one depth. On 3x3, that is every board of up to 12 moves. */
  private static final int MOST_OF_ONE_DEPTH = 750;

  /** About a second's work on 3x3. A count, so that the boards are the same on every machine. */
  private static final long STATES_FOR_A_FAMILY = 2_000_000;

  /** These boards caught real submissions that few other boards catch. They are chosen first. */
  private static final List<Board> FROM_SUBMISSIONS =
      Stream.of("106432758", "135482076").map(WitnessTable::board).toList();

  /** Such a search has so few witnesses that it would use up the work, so it is studied last. */
  private static final Predicate<WrongSearch> IS_RARE = each -> each.flaw() == Likeness.SEEN_ONCE;

  private static final Set<Likeness> SHOWN_BY_MISSES =
      Set.of(Likeness.VISITED_SET, Likeness.ONE_ITERATION_WITH_VISITED_SET);

  private record Candidate(Problem problem, int depth) {}

  private enum Proof {
    ANY_ERROR,
    /** An error on a board so shallow that no early cutoff would explain it. */
    SHALLOW_ERROR,
    /** A deep board that the search solves, which shows that its misses are no early cutoff. */
    ALIBI
  }

  /** A wrong search under one successor order, with the witnesses that were found for it. */
  private static final class Bug {
    final WrongSearch search;
    final SuccessorOrder order;

    /** The search's own cutoff, which a second bug may have made too early. */
    final int cutoff;

    final Proof proof;
    final BitSet witnesses = new BitSet();
    int tried;
    int caught;

    /** One board in this many is a witness. It is known for the depth-first searches only. */
    long rarity = 1;

    Bug(WrongSearch search, SuccessorOrder order, int cutoff, Proof proof) {
      this.search = search;
      this.order = order;
      this.cutoff = cutoff;
      this.proof = proof;
    }

    Bug by(Proof other) {
      return new Bug(search, order, cutoff, other);
    }
  }

  private final Trials trials = new Trials(Trials.MOST_WORK);
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Bug> bugs = new ArrayList<>();
  private final Family family;
  private final long mostStates;

  /** How many orders gave a search no witness. Searches that differ only in ties count as one. */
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

  /** How much work to allow. A wrong bfs is easy to catch, and a large board takes longer. */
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
    List<WrongSearch> searches = WrongSearch.of(family, goal);
    for (int early = 0; early <= (family.goesDepthFirst() ? MOST_EARLY : 0); early++) {
      cover.study(searches.stream().filter(IS_RARE.negate()).toList(), cutoff - early);
    }
    cover.study(searches.stream().filter(IS_RARE).toList(), cutoff);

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

  private void study(List<WrongSearch> searches, int cutoff) {
    List<Bug> all = new ArrayList<>();
    for (int i = 0; i < Trials.ORDERS.size(); i++) {
      SuccessorOrder order = Trials.ORDERS.get(i);
      // The usual ties take turns, since all of them under every order would take too long.
      List<Ties> resting = new ArrayList<>(Ties.USUAL);
      resting.remove(i % resting.size());
      searches.stream()
          .filter(each -> each.frontier() == Frontier.STACK || !resting.contains(each.ties()))
          .forEach(each -> all.add(new Bug(each, order, cutoff, Proof.ANY_ERROR)));
    }
    Collections.shuffle(all, new Random(0));
    // A plain depth-first search has the fewest witnesses, so it is studied first.
    all.sort(Comparator.comparing(bug -> bug.search.flaw() != Likeness.ONE_ITERATION));
    for (Bug bug : all) {
      // A wrong dfs misses many shallow boards, so it seldom needs to spend a board on an alibi.
      boolean isShown = family == Family.DEPTH_FIRST && findsWitnesses(bug.by(Proof.SHALLOW_ERROR));
      if (!isShown && findsWitnesses(bug) && family.goesDepthFirst()) {
        findsWitnesses(bug.by(Proof.ALIBI));
      }
    }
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

  /** If little work is allowed, it stops at two witnesses, to reach more bugs. */
  private boolean findsWitnesses(Bug bug) {
    int enough =
        mostStates > 2 * STATES_FOR_A_FAMILY || family == Family.BEST_FIRST ? ENOUGH_WITNESSES : 2;
    WrongSearch search = bug.search;
    List<?> parts = List.of(search.flaw(), search.h(), search.memory(), bug.cutoff, bug.proof);
    if (!partsWithAWitness.contains(parts)
        && ordersWithNoWitness.getOrDefault(parts, 0) >= ORDERS_THAT_CLEAR) {
      return false;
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
      bug.rarity = family.goesDepthFirst() ? bug.tried / bug.witnesses.cardinality() : 1;
    }
    return !bug.witnesses.isEmpty();
  }

  /** The index of the best candidate, or -1 if none helps. The shallower one wins a tie. */
  private int best() {
    long[] worth = new long[candidates.size()];
    bugs.removeIf(bug -> bug.caught == WORTH.length);
    bugs.forEach(
        bug -> bug.witnesses.stream().forEach(i -> worth[i] += WORTH[bug.caught] * bug.rarity));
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
    int room = bug.cutoff - candidate.depth;
    boolean isShallow = candidate.depth <= candidate.problem.maxDepth() - MOST_EARLY;
    boolean fits =
        bug.proof == Proof.ALIBI
            ? room == 0 && !isShallow
            : isShallow || bug.proof == Proof.ANY_ERROR;
    // A plain dfs goes wrong only where a longer path fits within its cutoff.
    if (!fits || room < (bug.search.flaw() == Likeness.ONE_ITERATION ? 2 : 0)) {
      return false;
    }
    Problem problem = candidate.problem.withMaxDepth(bug.cutoff);
    int moves = trials.moves(bug.search, bug.order, problem, candidate.depth);
    if (bug.proof == Proof.ALIBI) {
      return moves == candidate.depth;
    }
    boolean anyLength = family == Family.GREEDY || SHOWN_BY_MISSES.contains(bug.search.flaw());
    return moves == Causes.Answer.NO_PATH || (moves > candidate.depth && !anyLength);
  }
}
