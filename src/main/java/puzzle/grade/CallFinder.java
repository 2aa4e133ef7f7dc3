package puzzle.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.check.Assessment.Kind;
import puzzle.check.Verdict;
import puzzle.submission.Execution.End;
import puzzle.submission.Installation;
import puzzle.submission.NotRunnable;
import puzzle.submission.Program;

/** Finds how one submission takes a board, for each algorithm, by trying an easy one. */
final class CallFinder {
  /** What a try shows of a call, from least to most. */
  private enum Sign {
    NONE,
    HANGS,
    UNREADABLE,
    REPORTS_FAILURE,
    ANSWERS
  }

  private record Attempt(Subject subject, Call call, Trial trial, Sign sign) {}

  private static final int MOST_HANGS = 5;
  private static final int MOST_HANGS_OF_A_CALL = 2;

  private static final Pattern COMPLAINT =
      Pattern.compile("(?i)usage|invalid|unknown|unrecogni[sz]ed|error|argument|(?:not|n't) open");

  private final Installation installation;
  private final Examiner examiner;
  private final Question easy;
  private final Question other;

  private final List<Attempt> attempts = new ArrayList<>();
  private final Map<Subject, Call> settled = new HashMap<>();
  private boolean hangConfirmed;

  /**
   * The two boards lie one move apart, so no answer to one is as long as an answer to the other.
   */
  CallFinder(Installation installation, Examiner examiner, Question easy, Question other) {
    this.installation = installation;
    this.examiner = examiner;
    this.easy = easy;
    this.other = other;
  }

  /**
   * The call for each algorithm.
   *
   * @throws NotRunnable if nothing suggests that the submission ever saw the board
   */
  Map<Subject, Call> find(List<Subject> subjects) {
    for (int tried = -1; tried < attempts.size(); ) {
      tried = attempts.size();
      subjects.forEach(this::tryUntilItHangs);
    }
    Map<Subject, Call> calls = new LinkedHashMap<>();
    for (Subject subject : subjects) {
      Call call = settled.get(subject);
      calls.put(subject, call == null ? fallback(subject) : call);
    }
    return calls;
  }

  /** A hang may be the algorithm's fault and not the call's, so the others get a turn after one. */
  private void tryUntilItHangs(Subject subject) {
    for (Call call : candidates(subject)) {
      if (settled.containsKey(subject) || hangs().count() >= MOST_HANGS) {
        return;
      }
      if (isWorthTrying(subject, call)) {
        Attempt attempt = attempt(subject, call);
        attempts.add(attempt);
        if (attempt.sign == Sign.ANSWERS) {
          settled.put(subject, call);
        } else if (attempt.sign == Sign.HANGS) {
          return;
        }
      }
    }
  }

  /** A program named after the algorithm comes first, and then what works for the others. */
  private List<Call> candidates(Subject subject) {
    Stream<Call> all = installation.programs().stream().flatMap(each -> Call.allFor(each).stream());
    return Stream.concat(known().stream(), all)
        .distinct()
        .sorted(Comparator.comparing(call -> !isNamedAfter(call.program(), subject)))
        .toList();
  }

  private List<Call> known() {
    return attempts.stream()
        .filter(attempt -> attempt.sign == Sign.ANSWERS)
        .flatMap(attempt -> Stream.of(attempt.call, attempt.call.inOtherCase()))
        .toList();
  }

  private static boolean isNamedAfter(Program program, Subject subject) {
    String last = program.words().get(program.words().size() - 1);
    return last.toLowerCase(Locale.ROOT).replaceAll("[_ -]", "").contains(subject.name());
  }

  private boolean isWorthTrying(Subject subject, Call call) {
    List<Call> known = known();
    for (Attempt earlier : attempts) {
      boolean isOver =
          earlier.call.equals(call)
              || (earlier.sign == Sign.HANGS && known.contains(earlier.call))
              || (earlier.trial.lacking().isPresent()
                  && earlier.call.program().equals(call.program()));
      if (isOver && earlier.subject.equals(subject)) {
        return false;
      }
    }
    return known.contains(call)
        || hangs().filter(hang -> hang.call.equals(call)).count() < MOST_HANGS_OF_A_CALL;
  }

  private Stream<Attempt> hangs() {
    return attempts.stream().filter(attempt -> attempt.sign == Sign.HANGS);
  }

  private Attempt attempt(Subject subject, Call call) {
    Trial trial = examiner.run(call, subject, easy, false);
    if (trial.timedOut() && !hangConfirmed) {
      trial = examiner.run(call, subject, easy, true);
      hangConfirmed = trial.timedOut();
    }
    return new Attempt(subject, call, trial, sign(subject, call, trial));
  }

  private Sign sign(Subject subject, Call call, Trial trial) {
    if (trial.passed() || trial.moved()) {
      return Sign.ANSWERS;
    }
    if (trial.end() != End.ITSELF) {
      return Sign.HANGS;
    }
    if (trial.kind() == Kind.PATH && !isAlike(trial, examiner.run(call, subject, other, false))) {
      return Sign.ANSWERS; // wrongly, as with the goal first, but not from a board of its own
    }
    if (trial.kind() == Kind.FAILURE_REPORT) {
      return Sign.REPORTS_FAILURE;
    }
    boolean complains =
        trial.exit() != 0 || trial.excerpt().stream().anyMatch(COMPLAINT.asPredicate());
    return trial.verdict().word() == Verdict.Word.UNCLEAR && !complains
        ? Sign.UNREADABLE
        : Sign.NONE;
  }

  private static boolean isAlike(Trial one, Trial another) {
    return Objects.equals(one.verdict().moves(), another.verdict().moves());
  }

  /** What works for the other algorithms, or else whatever came nearest to an answer. */
  private Call fallback(Subject subject) {
    List<Call> known = known();
    Comparator<Attempt> bySign = Comparator.comparing(Attempt::sign);
    if (!known.isEmpty()) {
      return attempts.stream()
          .filter(attempt -> attempt.subject.equals(subject) && known.contains(attempt.call))
          .filter(attempt -> attempt.sign != Sign.NONE)
          .max(bySign)
          .map(Attempt::call)
          .orElse(known.get(0));
    }
    Optional<String> lacking =
        attempts.stream().flatMap(each -> each.trial.lacking().stream()).findFirst();
    if (lacking.isPresent()) {
      throw NotRunnable.lacking(lacking.get());
    }
    if (installation.unbuilt().isPresent()) {
      throw installation.unbuilt().get();
    }
    Attempt best = attempts.stream().max(bySign).orElseThrow();
    if (best.sign.compareTo(Sign.UNREADABLE) < 0) {
      throw noWayIn(best);
    }
    return best.call;
  }

  private NotRunnable noWayIn(Attempt best) {
    List<String> excerpt = best.trial.excerpt();
    return new NotRunnable(
        "found no way to give it a board; with "
            + best.call.programName()
            + ": "
            + best.trial.verdict().reason()
            + (best.trial.kind() == Kind.NOTHING && !excerpt.isEmpty()
                ? " (" + excerpt.get(excerpt.size() - 1).replaceFirst("^ *\\d+ \\| ?", "") + ")"
                : "")
            + "; say how to start it in --commands, or after -- with placeholders");
  }

  /**
   * Another program that answers as well as the one chosen, and so may be the one that was meant.
   */
  Optional<Call> rival(Subject subject, Call chosen) {
    return installation.programs().stream()
        .filter(
            program -> settled.values().stream().noneMatch(call -> call.program().equals(program)))
        .filter(program -> !program.equals(chosen.program()))
        .map(program -> new Call(program, chosen.channel(), chosen.blank(), chosen.capitals()))
        .filter(call -> examiner.run(call, subject, easy, false).passed())
        .findFirst();
  }
}
