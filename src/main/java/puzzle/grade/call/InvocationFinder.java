package puzzle.grade.call;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import puzzle.grade.call.Attempt.Sign;
import puzzle.grade.call.Invocation.Spelling;
import puzzle.grade.language.Build;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Subject;
import puzzle.grade.task.TestBoard;

/** Finds how one submission takes a board, for each algorithm, by trying an easy one. */
public final class InvocationFinder {
  private static final int MOST_HANGS = 5;
  private static final int MOST_HANGS_OF_ONE_WAY = 2;

  private final Build build;
  private final Tester tester;
  private final TestBoard easy;
  private final TestBoard other;
  private final List<Attempt> attempts = new ArrayList<>();
  private final Map<Subject, Invocation> settled = new LinkedHashMap<>();

  /** The two boards differ in depth by one move, so their paths never have the same length. */
  public InvocationFinder(Build build, Tester tester, TestBoard easy, TestBoard other) {
    this.build = build;
    this.tester = tester;
    this.easy = easy;
    this.other = other;
  }

  /**
   * For each algorithm, the try that shows how to start it.
   *
   * @throws NotRunnable if nothing suggests that the submission ever saw the board
   */
  public List<Attempt> find(List<Subject> subjects) {
    for (int tried = -1; tried < attempts.size(); ) {
      tried = attempts.size();
      subjects.forEach(this::tryUntilItHangs);
    }
    return subjects.stream().map(this::proven).toList();
  }

  /** The try to use. BFS in capitals is no proof if a nonsense name gets the same answer. */
  private Attempt proven(Subject subject) {
    Invocation invocation = settled.containsKey(subject) ? settled.get(subject) : fallback(subject);
    Attempt attempt = made(subject, invocation);
    boolean stands =
        invocation.spelling() == Spelling.PLAIN
            || attempt.sign() == Sign.HANGS
            || !attempt.isLike(attempt(subject, invocation.spelled(Spelling.NONSENSE)));
    return stands ? attempt : made(subject, invocation.spelled(Spelling.PLAIN));
  }

  private Attempt made(Subject subject, Invocation invocation) {
    return attempts.stream()
        .filter(each -> each.subject().equals(subject) && each.invocation().equals(invocation))
        .findFirst()
        .orElseGet(() -> attempt(subject, invocation));
  }

  /**
   * Tries each way to call one algorithm. It stops at a hang, which may be this algorithm's own
   * fault, so that the other algorithms get a turn.
   */
  private void tryUntilItHangs(Subject subject) {
    for (Invocation invocation : candidates(subject)) {
      if (settled.containsKey(subject) || hangs().count() >= MOST_HANGS) {
        return;
      }
      if (isWorthTrying(subject, invocation)) {
        Attempt attempt = attempt(subject, invocation);
        attempts.add(attempt);
        if (attempt.sign() == Sign.ANSWERS) {
          settled.put(subject, invocation);
        } else if (attempt.sign() == Sign.HANGS) {
          return;
        }
      }
    }
  }

  /** A program named after the algorithm comes first, and then what works for the others. */
  private List<Invocation> candidates(Subject subject) {
    Stream<Invocation> all =
        build.programs().stream().flatMap(each -> Invocation.allFor(each).stream());
    List<Invocation> known = known();
    return Stream.concat(known.stream(), all)
        .distinct()
        .sorted(
            Comparator.comparing((Invocation each) -> each.isRare() && !settled.containsValue(each))
                .thenComparing(each -> !isNamedAfter(each.program(), subject)))
        .toList();
  }

  private List<Invocation> known() {
    return settled.values().stream()
        .flatMap(each -> Stream.concat(Stream.of(each), Spelling.REAL.stream().map(each::spelled)))
        .toList();
  }

  private static boolean isNamedAfter(Program program, Subject subject) {
    String last = program.words().get(program.words().size() - 1);
    return last.toLowerCase(Locale.ROOT).replaceAll("[_ -]", "").contains(subject.name());
  }

  private boolean isWorthTrying(Subject subject, Invocation invocation) {
    List<Invocation> known = known();
    for (Attempt earlier : attempts) {
      boolean isOver =
          earlier.invocation().equals(invocation)
              || (earlier.sign() == Sign.HANGS && known.contains(earlier.invocation()))
              || (earlier.reading().ending().lacking().isPresent()
                  && earlier.invocation().program().equals(invocation.program()));
      if (isOver && earlier.subject().equals(subject)) {
        return false;
      }
    }
    return known.contains(invocation)
        || hangs().filter(hang -> hang.invocation().equals(invocation)).count()
            < MOST_HANGS_OF_ONE_WAY;
  }

  private Stream<Attempt> hangs() {
    return attempts.stream().filter(attempt -> attempt.sign() == Sign.HANGS);
  }

  private Attempt attempt(Subject subject, Invocation invocation) {
    Run run = tester.run(invocation, subject, easy);
    return Attempt.of(subject, invocation, run, () -> tester.run(invocation, subject, other));
  }

  /** What works for the other algorithms, or else whatever came nearest to an answer. */
  private Invocation fallback(Subject subject) {
    List<Invocation> known = known();
    Comparator<Attempt> bySign = Comparator.comparing(Attempt::sign);
    if (!known.isEmpty()) {
      return attempts.stream()
          .filter(
              attempt -> attempt.subject().equals(subject) && known.contains(attempt.invocation()))
          .filter(attempt -> attempt.sign().compareTo(Sign.HANGS) >= 0)
          .max(bySign)
          .map(Attempt::invocation)
          .orElse(known.get(0));
    }
    Attempt best = Attempt.nearest(attempts);
    boolean isLacking =
        attempts.stream().anyMatch(each -> each.reading().ending().lacking().isPresent());
    if (isLacking || build.failure().isPresent() || best.sign().compareTo(Sign.UNREADABLE) < 0) {
      throw new NoWayIn(attempts, tester).error(build.failure());
    }
    return best.invocation();
  }

  /** The files that gave no answer, and may still be the student's real program. */
  public List<String> broken(List<Attempt> chosen) {
    List<String> broken = new ArrayList<>(build.unbuilt());
    broken.addAll(PassedOver.among(attempts, chosen, tester.task()));
    for (int i = 0; i < chosen.size() && broken.isEmpty(); i++) {
      Attempt call = chosen.get(i);
      Predicate<Program> answers =
          each ->
              isTaken(each) || answer(call.subject(), call.invocation(), each, true).isPresent();
      build.namesakes().apply(call.invocation().program()).entrySet().stream()
          .filter(file -> file.getValue().stream().noneMatch(answers))
          .map(file -> file.getKey() + " gives no answer, and is named like the graded program")
          .forEach(broken::add);
    }
    return broken;
  }

  /**
   * Another program that answers as well as the one chosen, and so may be the one that was meant.
   *
   * @param isGathered whether it may be another student's, and so take a board in another way
   */
  public Optional<Invocation> rival(Subject subject, Invocation chosen, boolean isGathered) {
    boolean inAnyWay = isGathered || !build.namesakes().apply(chosen.program()).isEmpty();
    return build.programs().stream()
        .filter(program -> !program.equals(chosen.program()) && !isTaken(program))
        .flatMap(program -> answer(subject, chosen, program, inAnyWay).stream())
        .findFirst();
  }

  private boolean isTaken(Program program) {
    return settled.values().stream().anyMatch(each -> each.program().equals(program));
  }

  /** How a program that was not chosen answers. The chosen way is tried first. */
  private Optional<Invocation> answer(
      Subject subject, Invocation chosen, Program program, boolean inAnyWay) {
    Invocation alike = new Invocation(program, chosen.channel(), chosen.blank(), chosen.spelling());
    return Stream.concat(Stream.of(alike), Invocation.allFor(program).stream())
        .distinct()
        .filter(way -> way.equals(alike) || (inAnyWay && !way.isRare()))
        .map(way -> made(subject, way))
        .takeWhile(attempt -> attempt.sign() != Sign.HANGS)
        .filter(attempt -> attempt.sign() == Sign.ANSWERS)
        .map(Attempt::invocation)
        .findFirst();
  }
}
