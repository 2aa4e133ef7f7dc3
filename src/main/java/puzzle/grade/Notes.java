package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.search.BreadthFirst;
import puzzle.search.Solver;

/** What the grader should know, beyond the faults. No note changes a score. */
final class Notes {
  /** A note, and whether a person has to look at the submission because of it. */
  record Note(String text, boolean needsPerson) {}

  private static final Solver BFS = new BreadthFirst();

  /**
   * However a blind search for shortest paths counts, it has to visit a good part of what ours
   * enqueues. Testing on generation and counting only expansions gives about a third.
   */
  private static final int LEAST_SHARE_OF_BFS = 10;

  private final List<AlgorithmGrade> all;
  private final List<Note> notes = new ArrayList<>();

  private Notes(List<AlgorithmGrade> all) {
    this.all = all;
  }

  /** With the other program of the submission that answers, if there is one to look at. */
  static List<Note> on(List<AlgorithmGrade> algorithms, Optional<Invocation> rival) {
    Notes notes = new Notes(algorithms);
    for (Fault fault : Fault.values()) {
      notes.note(true, each -> each.shows(fault) && !fault.question().isEmpty(), fault.question());
    }
    notes.note(
        true,
        Notes::mayEndAfterAll,
        "a board out of reach gets a timeout or a complaint; is it only slow, or is that its failure message?");
    notes.note(
        true,
        each -> each.runs().stream().noneMatch(run -> run.board().isSolvable()),
        "no solvable board was set, so the score says nothing of the search");
    notes.note(false, Notes::countsTooFew, "the count is too small to be of states enqueued");
    notes.noteTwins();
    notes.note(
        true,
        Notes::isBlind,
        "it enqueues more than half of what bfs does; is its heuristic helping?");
    notes.note(true, Notes::isTooShortForDfs, "every path is a shortest one; is it bfs?");
    notes.noteOtherGoal();
    String tooMany = " answers too; if it is the one to grade, say so in --commands";
    rival.ifPresent(other -> notes.notes.add(new Note(other.programName() + tooMany, true)));
    return notes.notes;
  }

  /** One note for all the algorithms of which it is true. */
  private void note(boolean needsPerson, Predicate<AlgorithmGrade> isTrue, String text) {
    String names =
        all.stream().filter(isTrue).map(each -> each.subject().name()).collect(joining(", "));
    if (!names.isEmpty()) {
      notes.add(new Note(names + ": " + text, needsPerson));
    }
  }

  /** A search that goes beyond the cutoff elsewhere is not merely slow. */
  private static boolean mayEndAfterAll(AlgorithmGrade grade) {
    return !grade.shows(Fault.CUTOFF_LATE)
        && grade.runs().stream()
            .flatMap(run -> run.symptom(Fault.NO_END).stream())
            .anyMatch(Symptom::isDoubtful);
  }

  /**
   * It says something only if, in whatever order, a true dfs finds a longer path for some board.
   */
  private static boolean isTooShortForDfs(AlgorithmGrade grade) {
    List<Run> runs = grade.runs().stream().filter(run -> run.board().isSolvable()).toList();
    return Family.of(grade.subject()) == Family.DEPTH_FIRST
        && runs.stream().allMatch(run -> run.reachesGoal() && run.moves() == run.board().depth())
        && WrongSearch.ORDERS.stream()
            .allMatch(
                order ->
                    runs.stream()
                        .map(Run::board)
                        .anyMatch(
                            board ->
                                WrongSearch.NO_DEEPENING.moves(board.problem(), order)
                                    != board.depth()));
  }

  private static boolean countsTooFew(AlgorithmGrade grade) {
    long least = grade.counted().stream().mapToLong(run -> run.board().depth()).sum();
    if (!grade.subject().informed() && grade.subject().reference().findsShortest()) {
      least = Math.max(least, grade.enqueuedBy(BFS).orElse(0) / LEAST_SHARE_OF_BFS);
    }
    return grade.enqueued().orElse(least) < least;
  }

  /** On very small boards a good heuristic saves little too, so ours must be well ahead. */
  private static boolean isBlind(AlgorithmGrade grade) {
    Subject subject = grade.subject();
    long count = grade.enqueued().orElse(0);
    return subject.informed()
        && subject.reference().findsShortest()
        && count > grade.enqueuedBy(BFS).orElse(Long.MAX_VALUE) / 2
        && count / 2 > grade.enqueuedBy(subject.reference()).orElse(Long.MAX_VALUE);
  }

  private void noteTwins() {
    List<AlgorithmGrade> left = new ArrayList<>(all);
    while (!left.isEmpty()) {
      AlgorithmGrade first = left.remove(0);
      List<AlgorithmGrade> twins = left.stream().filter(each -> areTwins(first, each)).toList();
      left.removeAll(twins);
      if (!twins.isEmpty()) {
        note(
            true,
            each -> each.equals(first) || twins.contains(each),
            "the same paths and counts on every board; is it one search under several names?");
      }
    }
  }

  /** Right searches can share their paths, and on easy boards their counts, as ours would show. */
  private static boolean areTwins(AlgorithmGrade one, AlgorithmGrade other) {
    OptionalLong ours = one.enqueuedBy(one.subject().reference());
    return !one.counted().isEmpty()
        && (ours.isEmpty() || !ours.equals(other.enqueuedBy(other.subject().reference())))
        && IntStream.range(0, one.runs().size())
            .allMatch(i -> areAlike(one.runs().get(i), other.runs().get(i)));
  }

  private static boolean areAlike(Run one, Run other) {
    return one.path().equals(other.path()) && one.enqueued().equals(other.enqueued());
  }

  private void noteOtherGoal() {
    Optional<Reading.PathSummary> first = all.stream().flatMap(Notes::pathsElsewhere).findFirst();
    first.ifPresent(
        path ->
            note(
                true,
                each -> pathsElsewhere(each).findAny().isPresent(),
                "a legal path ends at " + path.last() + "; is --goal right?"));
  }

  private static Stream<Reading.PathSummary> pathsElsewhere(AlgorithmGrade grade) {
    return grade.runs().stream()
        .filter(run -> run.shows(Fault.ILLEGAL))
        .flatMap(
            run -> run.path().filter(path -> !path.last().equals(run.board().start())).stream());
  }
}
