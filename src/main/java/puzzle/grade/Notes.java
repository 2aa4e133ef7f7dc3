package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.check.Assessment.Kind;
import puzzle.check.Verdict;
import puzzle.search.BreadthFirst;
import puzzle.search.Solver;

/** What a person should know, which the paths alone do not show. No note changes a score. */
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

  static List<Note> on(List<AlgorithmGrade> marks) {
    return new Notes(marks).collect();
  }

  private List<Note> collect() {
    note(
        false,
        each -> each.solved().stream().anyMatch(run -> !run.statesMoves()),
        "the number of moves is missing");
    note(
        false,
        each -> each.counted().size() < each.solved().size(),
        "the number of states enqueued is missing");
    note(false, Notes::countsTooFew, "the count is too small to be of states enqueued");
    note(
        true,
        each -> each.count(Verdict.Word.UNCLEAR) > 0,
        "some output could not be read and earned nothing; judge it yourself");
    noteTwins();
    note(
        true,
        Notes::isBlind,
        "it enqueues more than half of what bfs does; is its heuristic helping?");
    noteOtherGoal();
    note(
        true,
        each -> !each.solvedAnything(),
        "nothing was solved; are --goal and --algorithms right?");
    note(
        true,
        each -> each.runs().stream().anyMatch(run -> run.kind() == Kind.RIGHT_PATH_THEN_CRASH),
        "a right path is followed by a crash or a hang, and earned nothing; does it wait for a last Enter?");
    return notes;
  }

  /** One note for all the algorithms of which it is true. */
  private void note(boolean needsPerson, Predicate<AlgorithmGrade> isTrue, String text) {
    String names =
        all.stream().filter(isTrue).map(each -> each.subject().name()).collect(joining(", "));
    if (!names.isEmpty()) {
      notes.add(new Note(names + ": " + text, needsPerson));
    }
  }

  private static boolean countsTooFew(AlgorithmGrade marks) {
    long least = marks.counted().stream().mapToLong(run -> run.board().depth()).sum();
    if (!marks.subject().informed() && marks.subject().reference().findsShortest()) {
      least = Math.max(least, marks.enqueuedBy(BFS).orElse(0) / LEAST_SHARE_OF_BFS);
    }
    return marks.enqueued().orElse(least) < least;
  }

  /** On very small boards a good heuristic saves little too, so ours must be well ahead. */
  private static boolean isBlind(AlgorithmGrade marks) {
    Subject subject = marks.subject();
    long count = marks.enqueued().orElse(0);
    return subject.informed()
        && subject.reference().findsShortest()
        && count > marks.enqueuedBy(BFS).orElse(Long.MAX_VALUE) / 2
        && count / 2 > marks.enqueuedBy(subject.reference()).orElse(Long.MAX_VALUE);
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
    return Objects.equals(one.path(), other.path())
        && Objects.equals(one.verdict().enqueued(), other.verdict().enqueued());
  }

  private void noteOtherGoal() {
    Optional<Run.PathSummary> first = all.stream().flatMap(Notes::pathsElsewhere).findFirst();
    first.ifPresent(
        path ->
            note(
                true,
                each -> pathsElsewhere(each).findAny().isPresent(),
                "a legal path ends at " + path.last() + "; is --goal right?"));
  }

  private static Stream<Run.PathSummary> pathsElsewhere(AlgorithmGrade marks) {
    return marks.runs().stream()
        .filter(run -> run.kind() == Kind.OTHER_GOAL && run.moved())
        .flatMap(run -> Stream.ofNullable(run.path()));
  }
}
