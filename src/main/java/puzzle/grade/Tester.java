package puzzle.grade;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.check.Assessment;
import puzzle.check.Assessment.Kind;
import puzzle.check.Judge;
import puzzle.check.Verdict;
import puzzle.submission.Execution;
import puzzle.submission.Execution.End;
import puzzle.submission.Installation;

/** Runs one submission on a board, and turns what happened into a {@link Run}. */
final class Tester {
  /** Outputs above this size are read one at a time, so that memory does not grow with the jobs. */
  private static final long LARGE_OUTPUT = 1 << 18;

  private static final Object LARGE_READING = new Object();

  /** How Python, a shell, Java and the dynamic linker say that something is not installed. */
  private static final Pattern LACKING =
      Pattern.compile(
          "No module named '?(\\w[\\w.]*)"
              + "|sh: (?:(?:line )?\\d+: )?([\\w+.-]+): (?:command )?not found"
              + "|'(\\S+)' is not recognized as"
              + "|compiled by a (more recent version of the Java Runtime)"
              + "|error while loading shared libraries: ([^:]+)");

  private final ProgramRunner runner;
  private final Task task;

  Tester(ProgramRunner runner, Task task) {
    this.runner = runner;
    this.task = task;
  }

  /** Makes one run, with nothing else running if it is to be {@code alone}. */
  Run run(Invocation invocation, Subject subject, TestBoard board, boolean alone) {
    Installation.Order request = invocation.request(subject.name(), board.start(), task.goal());
    return runner.run(request, alone, ended -> readInTurn(ended, subject, board));
  }

  private Run readInTurn(Execution run, Subject subject, TestBoard board) {
    try {
      if (Files.size(run.output()) <= LARGE_OUTPUT) {
        return read(run, subject, board);
      }
      synchronized (LARGE_READING) {
        return read(run, subject, board);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Run read(Execution run, Subject subject, TestBoard board) throws IOException {
    Assessment found;
    try (InputStream in =
        run.end() == End.TOO_MUCH_OUTPUT
            ? InputStream.nullInputStream()
            : Files.newInputStream(run.output())) {
      found = board.judge(subject).assess(in);
    }
    Verdict verdict = found.verdict();
    Kind kind = found.kind();
    Optional<String> badEnd = badEnd(run);
    if (badEnd.isPresent()) {
      boolean wasRight =
          kind == Kind.RIGHT_PATH_THEN_CRASH
              || (kind == Kind.PATH && verdict.word() == Verdict.Word.PASS);
      kind = wasRight ? Kind.RIGHT_PATH_THEN_CRASH : Kind.CRASH;
      String reason =
          (wasRight ? "the path was right, but then the program " : "the program ") + badEnd.get();
      verdict = new Verdict(Verdict.Word.FAIL, reason, null, verdict.moves(), null, null);
    }
    List<String> excerpt = excerpt(run, verdict, kind);
    return new Run(
        board,
        new Verdict(
            verdict.word(),
            run.tidy().apply(verdict.reason()),
            verdict.line(),
            verdict.moves(),
            verdict.optimal(),
            verdict.enqueued()),
        kind,
        Run.PathSummary.of(found.path()),
        found.statesMoves(),
        run.end(),
        run.exit(),
        excerpt,
        run.exit() == 0 ? Optional.empty() : lacking(excerpt));
  }

  private Optional<String> badEnd(Execution run) {
    String seconds =
        BigDecimal.valueOf(task.timeout().toMillis(), 3).stripTrailingZeros().toPlainString();
    return switch (run.end()) {
      case TIMEOUT -> Optional.of("timed out after " + seconds + " s");
      case TOO_MUCH_OUTPUT ->
          Optional.of("printed too much output (more than " + Judge.MAX_MEBIBYTES + " MiB)");
      case ITSELF -> run.signal().map(signal -> "crashed with the fatal signal " + signal);
    };
  }

  /** A stack trace is clearest at its end. */
  private static List<String> excerpt(Execution run, Verdict verdict, Kind kind)
      throws IOException {
    if (verdict.word() == Verdict.Word.PASS) {
      return List.of();
    }
    if (run.end() == End.TOO_MUCH_OUTPUT) {
      return Excerpt.around(run, 1);
    }
    boolean crashed = kind == Kind.CRASH || kind == Kind.RIGHT_PATH_THEN_CRASH;
    Integer line = verdict.line();
    return line == null || crashed ? Excerpt.end(run) : Excerpt.around(run, line);
  }

  private static Optional<String> lacking(List<String> excerpt) {
    for (String line : excerpt) {
      Matcher said = LACKING.matcher(line);
      for (int group = said.find() ? said.groupCount() : 0; group > 0; group--) {
        if (said.group(group) != null) {
          String name = said.group(group);
          return Optional.of(
              group == 1 ? "the Python module " + name + " (or it was not handed in)" : name);
        }
      }
    }
    return Optional.empty();
  }
}
