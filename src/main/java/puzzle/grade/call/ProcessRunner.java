package puzzle.grade.call;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import puzzle.grade.check.Judge;
import puzzle.grade.language.Installation;
import puzzle.grade.language.Workshop;
import puzzle.grade.process.Capture;
import puzzle.grade.process.Execution;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Output;
import puzzle.grade.reading.Printout;

/** Runs a submission's programs as real processes. */
public record ProcessRunner(
    Workshop workshop, Installation installation, Duration timeout, Runnable afterEachRun)
    implements ProgramRunner {
  /** Outputs above this size are read one at a time, so that memory does not grow with the jobs. */
  private static final long LARGE_OUTPUT = 1 << 18;

  private static final Object LARGE_READING = new Object();

  /** If a program prints too much, only this many bytes are searched for its answer. */
  private static final int HEAD_OF_A_FLOOD = 1 << 20;

  @Override
  public <T> T run(
      Installation.Order request,
      boolean alone,
      Predicate<Output> hasAnswered,
      Function<Output, T> reader) {
    T read =
        installation.run(
            request,
            timeout,
            alone,
            soFar -> read(soFar, hasAnswered::test),
            ended -> read(ended, reader));
    afterEachRun.run();
    return read;
  }

  @Override
  public List<String> requireTools(List<Program> programs) {
    return workshop.requireTools(programs);
  }

  private static <T> T read(Execution run, Function<Output, T> reader) {
    synchronized (run.bytesPrinted() > LARGE_OUTPUT ? LARGE_READING : new Object()) {
      Printout out = printout(run, run.output(), false);
      Printout err = printout(run, run.errors(), true);
      return reader.apply(
          new Output(run.end(), run.exit(), run.signal(), out, err, run.mayBeStarved()));
    }
  }

  private static Printout printout(Execution run, Capture stream, boolean isError) {
    int mostBytes = run.end().isTooMuch() ? HEAD_OF_A_FLOOD : Judge.MAX_MEBIBYTES << 20;
    return new Printout(run.tidy().apply(stream.head(mostBytes)), isError);
  }
}
