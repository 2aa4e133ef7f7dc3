package puzzle.grade.score;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import puzzle.board.Board;
import puzzle.grade.bugs.Causes;
import puzzle.grade.bugs.Family;
import puzzle.grade.bugs.Likeness;
import puzzle.grade.call.AssumedGoal;
import puzzle.grade.call.Invocation;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Run;
import puzzle.grade.reading.Symptom;
import puzzle.grade.task.Fault;

/** What the grader should know, beyond the faults. No note changes a score. */
public final class Notes {
  /**
   * A note, and whether a person has to look at the submission because of it.
   *
   * @param forStudent the same in the report's words, if the student should know too
   * @param algorithms those that it is about; none if it is about the whole submission
   */
  public record Note(String text, boolean needsPerson, String forStudent, List<String> algorithms)
      implements Serializable {
    Note(String text, boolean needsPerson, String forStudent) {
      this(text, needsPerson, forStudent, List.of());
    }
  }

  private final List<AlgorithmGrade> all;
  private final List<Note> notes = new ArrayList<>();

  private Notes(List<AlgorithmGrade> all) {
    this.all = all;
  }

  /**
   * The notes on one submission.
   *
   * @param rival another of its programs that answers
   * @param broken those of its programs that do not build or run, each with its error
   * @param goal the option for another goal, if it solves boards for that one
   * @param nameAndTools names a program with the version of what runs it
   */
  public static List<Note> on(
      List<AlgorithmGrade> algorithms,
      Optional<Invocation> rival,
      List<String> broken,
      Optional<String> goal,
      Function<Invocation, String> nameAndTools) {
    Notes notes = new Notes(algorithms);
    notes.noteEach(
        true,
        each ->
            each.finding(Fault.NOTHING_SOLVED)
                .map(
                    finding ->
                        "nothing was solved; "
                            + goal.map(AssumedGoal::forGrader).orElse(whyNothing(each, finding))));
    for (Fault fault : Fault.values()) {
      notes.noteEach(
          true,
          each -> each.finding(fault).filter(any -> isInDoubt(each, fault)).map(Finding::doubt));
    }
    notes.noteEach(
        true,
        each ->
            Optional.of(each.invocation())
                .filter(any -> isRejected(each))
                .map(nameAndTools)
                .map(name -> name + ", may be written for another version"));
    notes.noteEach(true, Notes::mayEndAfterAll);
    notes.ask(
        each -> each.runs().stream().noneMatch(run -> run.board().isWithinCutoff()),
        "no board within the cutoff was set, so the score says nothing about the search");
    notes.noteEach(
        false,
        each ->
            each.runs().stream()
                .flatMap(run -> run.message().stream())
                .findFirst()
                .map(
                    line ->
                        "this line was taken for its failure message: \"" + line.strip() + "\""));
    notes.noteCounts();
    notes.noteEach(true, Notes::isNoAStar);
    notes.ask(Notes::isTooShortForDfs, "every path is a shortest one, so it may be bfs");
    notes.noteEach(
        true,
        each ->
            pathElsewhere(each)
                .filter(any -> goal.isEmpty() && !each.knowsGoal())
                .map(end -> "a legal path ends at " + end + ", so check --goal"));
    String tooMany = " answers too; if it is the one to grade, say so in --commands";
    rival.ifPresent(other -> notes.notes.add(new Note(other.programName() + tooMany, true, "")));
    broken.forEach(notes::noteBroken);
    return notes.notes;
  }

  private void noteBroken(String problem) {
    notes.add(
        new Note(
            problem + "; another program was graded, so check which one is the student's",
            true,
            "Another of your programs was graded, because " + problem));
  }

  private static String whyNothing(AlgorithmGrade grade, Finding finding) {
    Run.Result result = finding.run().result();
    boolean refuses =
        result == Run.Result.REFUSAL
            || (Run.areAlike(grade.runs()) && !finding.run().answers() && !finding.run().hangs());
    String doubt = finding.doubt();
    String name =
        "the program may know this algorithm by another name, which --commands can give it";
    if (refuses) {
      return (result == Run.Result.CRASH ? "every board gets the same error; " : "") + name;
    } else if (!doubt.isEmpty()) {
      return doubt;
    }
    return grade.knowsGoal()
        ? "the search may be unfinished; or " + name
        : "check that --goal and --algorithms are those of the handout; or " + name;
  }

  private void noteCounts() {
    note(
        Counts::areTooFew,
        new Note(
            "the count is too small to be of states enqueued",
            false,
            "Your count is too small to be the number of states enqueued. Add one each time that a board is put on the frontier."));
    List<AlgorithmGrade> left = new ArrayList<>(all);
    while (!left.isEmpty()) {
      AlgorithmGrade first = left.remove(0);
      List<AlgorithmGrade> twins =
          left.stream()
              .filter(each -> Counts.areTwins(first.onSharedBoards(), each.onSharedBoards()))
              .toList();
      left.removeAll(twins);
      note(
          each -> twins.contains(each) || (each.equals(first) && !twins.isEmpty()),
          new Note(
              "the same paths and counts on every board, so it may be one search under several names",
              true,
              "These print the same paths and counts on every board. Check that each name starts its own search."));
    }
    note(
        Counts::isBlind,
        new Note(
            "it enqueues more than half of what our own bfs does, so its heuristic may not be helping",
            true,
            "Your count is high for an A*. It is over half of what our own bfs enqueues on the same boards. Check that h is used, and that the lowest g + h goes first."));
  }

  private void ask(Predicate<AlgorithmGrade> isTrue, String text) {
    note(isTrue, new Note(text, true, ""));
  }

  /** One note for each text that some algorithm gets. */
  private void noteEach(boolean needsPerson, Function<AlgorithmGrade, Optional<String>> textOf) {
    all.stream()
        .flatMap(each -> textOf.apply(each).stream())
        .distinct()
        .forEach(
            text ->
                note(
                    each -> textOf.apply(each).equals(Optional.of(text)),
                    new Note(text, needsPerson, "")));
  }

  /** One note for all the algorithms of which it is true. */
  private void note(Predicate<AlgorithmGrade> isTrue, Note note) {
    List<String> algorithms =
        all.stream().filter(isTrue).map(each -> each.subject().name()).toList();
    String names = String.join(", ", algorithms);
    if (!names.isEmpty()) {
      notes.add(
          new Note(
              names + ": " + note.text,
              note.needsPerson,
              note.forStudent.isEmpty() ? "" : names + ": " + note.forStudent,
              algorithms));
    }
  }

  /** More time would not help a search that is no A*, and another note asks about that search. */
  private static boolean isInDoubt(AlgorithmGrade grade, Fault fault) {
    return !fault.doubt().isEmpty()
        && grade.shows(fault)
        && !grade.shows(Fault.NOTHING_SOLVED)
        && (fault != Fault.SLOW || isNoAStar(grade).isEmpty());
  }

  private static boolean isRejected(AlgorithmGrade grade) {
    return grade.findings().stream()
        .filter(each -> !each.fault().isHarmless())
        .flatMap(each -> each.crash().stream())
        .anyMatch(crash -> crash.cause() == Ending.Cause.REJECTED);
  }

  /**
   * The note for a doubtful no-end. A search that went past the cutoff elsewhere is not just slow,
   * so its timeout gets none.
   */
  private static Optional<String> mayEndAfterAll(AlgorithmGrade grade) {
    boolean goesBeyond =
        grade.runs().stream()
            .anyMatch(run -> run.reachesGoal() && run.moves() > run.board().problem().maxDepth());
    return grade.runs().stream()
        .filter(
            run ->
                !grade.shows(Fault.NOTHING_SOLVED)
                    && !(goesBeyond && run.result() != Run.Result.OTHER))
        .flatMap(
            run ->
                run.symptom(Fault.NO_END).filter(Symptom::isDoubtful).stream()
                    .map(
                        symptom ->
                            "on a board out of reach, "
                                + symptom.reason()
                                + (run.hangs()
                                    ? "; it may only be "
                                        + (run.isOutOfMemory() ? "wasteful" : "slow")
                                    : "; judge whether that is its failure message")))
        .findFirst();
  }

  /**
   * Whether a dfs printed only shortest paths, where a true dfs would print a longer one under
   * every successor order.
   */
  private static boolean isTooShortForDfs(AlgorithmGrade grade) {
    List<Run> runs = grade.runs().stream().filter(run -> run.board().isWithinCutoff()).toList();
    return grade.subject().family() == Family.DEPTH_FIRST
        && !runs.isEmpty()
        && runs.stream().allMatch(run -> run.reachesGoal() && run.moves() == run.board().depth())
        && !Causes.fitsDepthFirst(runs.stream().map(Run::answer).toList());
  }

  /** The note for a search that is no A*. There is none if an A* with a bug fits the runs too. */
  private static Optional<String> isNoAStar(AlgorithmGrade grade) {
    return grade.findings().stream()
        .map(finding -> finding.causes().like())
        .filter(like -> !like.isEmpty() && like.stream().allMatch(Likeness::isNoAStar))
        .findFirst()
        .map(
            like ->
                "it behaves like "
                    + Likeness.inWords(like)
                    + ", which is no A*; check that in the code");
  }

  /** Where a legal path ends that misses the goal. */
  private static Optional<Board> pathElsewhere(AlgorithmGrade grade) {
    return grade.runs().stream()
        .filter(run -> run.shows(Fault.ILLEGAL))
        .flatMap(
            run ->
                run
                    .path()
                    .map(Reading.PathSummary::last)
                    .filter(last -> !last.equals(run.board().start()))
                    .stream())
        .findFirst();
  }
}
