package puzzle.grade.call;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.grade.call.Attempt.Sign;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.Lacking;
import puzzle.grade.task.TestBoard;

/** Says why no try got an answer. It blames a file only for what the tries show. */
record NoWayIn(List<Attempt> attempts, Tester tester) {
  private static final String TELL_IT =
      "say how to start it in --commands, or with placeholders after --";

  /** The error for the whole submission. A failed build, if there is one, is its likely cause. */
  NotRunnable error(Optional<NotRunnable> unbuilt) {
    tester.runner().requireTools(programs().toList());
    for (Attempt each : attempts) {
      Optional<Lacking> lacking = each.reading().ending().lacking();
      if (lacking.isPresent()) {
        return besideOthers(
            lacking.get().errorOf(tester.nameAndTools(each.invocation())),
            Optional.of(each.invocation()));
      }
    }
    return unbuilt.map(why -> besideOthers(why, Optional.empty())).orElseGet(this::ofNearest);
  }

  /** The error of the try that came nearest. It begins with what the program itself said. */
  private NotRunnable ofNearest() {
    Attempt nearest = Attempt.nearest(attempts);
    Ending ending = nearest.reading().ending();
    TestBoard board = nearest.reading().board();
    Invocation invocation = nearest.invocation();
    List<String> details = new ArrayList<>();
    details.add(
        "This call came nearest to an answer: "
            + invocation.toRepeat(nearest.subject().name(), board.start(), board.goal()));
    details.addAll(ending.lines());
    ending.advice().ifPresent(advice -> details.addAll(advice.lines().toList()));
    boolean isRejected = ending.cause() == Ending.Cause.REJECTED;
    String problem =
        (isRejected ? tester.nameAndTools(invocation) : invocation.programName())
            + ": "
            + (nearest.reading().printedMoves() != null && ending.isClean()
                ? "the program prints the same boards whatever it is given"
                : ending.inWords(tester.task()));
    Optional<String> goal =
        nearest.sign() == Sign.HANGS ? Optional.empty() : AssumedGoal.of(List.of(nearest), tester);
    goal.ifPresent(option -> details.add(AssumedGoal.forStudent(option)));
    String advice =
        "no way of giving it a board worked" + (programs().count() > 1 ? "" : ", so " + TELL_IT);
    if (isRejected) {
      advice = "it may be written for another version, which --commands can name";
    } else if (programs().allMatch(this::hasOwnError)) {
      advice =
          "that error is the program's own, and no call gets past it; if it comes from the algorithm's name, --commands can give another";
    }
    NotRunnable why =
        new NotRunnable(
            problem,
            goal.map(AssumedGoal::forGrader).orElse(advice),
            details.toArray(String[]::new));
    return besideOthers(why, Optional.of(invocation));
  }

  /** Mentions the other files too, since the one that failed may be only a helper. */
  private NotRunnable besideOthers(NotRunnable why, Optional<Invocation> failed) {
    String others =
        attempts.stream()
            .map(Attempt::invocation)
            .filter(each -> failed.isEmpty() || !each.program().equals(failed.get().program()))
            .map(Invocation::programName)
            .distinct()
            .collect(joining(", "));
    if (others.isEmpty()) {
      return why;
    }

    List<String> details = new ArrayList<>(why.details());
    details.add("These were tried too, and gave no answer: " + others);
    return new NotRunnable(
        why.problem(),
        why.advice()
            + "; also tried, with no answer: "
            + others
            + "; if one of them is the real program, "
            + TELL_IT,
        details.toArray(String[]::new));
  }

  private boolean hasOwnError(Program program) {
    return attempts.stream()
        .anyMatch(
            each -> each.sign() == Sign.OWN_CRASH && each.invocation().program().equals(program));
  }

  private Stream<Program> programs() {
    return attempts.stream().map(each -> each.invocation().program()).distinct();
  }
}
