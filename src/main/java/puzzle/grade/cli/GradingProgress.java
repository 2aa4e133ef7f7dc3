package puzzle.grade.cli;

import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import puzzle.cli.Progress;
import puzzle.cli.Streams;
import puzzle.input.UserText;
import puzzle.output.Words;

/** Shows the progress: a line for each student of a class, or a count of one program's runs. */
final class GradingProgress {
  private static final long SECOND = 1_000_000_000L;

  private final Streams streams;
  private final boolean isClass;
  private final Progress ticks;
  private final Thread onInterrupt = new Thread(this::interrupted);
  private final AtomicLong runs = new AtomicLong();
  private final AtomicLong delivered = new AtomicLong();
  private final Set<String> underWay = new ConcurrentSkipListSet<>();
  private volatile boolean hasFailed;
  private volatile long started;
  private volatile int students;

  GradingProgress(Streams streams, boolean isClass) {
    this.streams = streams;
    this.isClass = isClass;
    ticks = new Progress(streams);
  }

  void begin(int submissions) {
    students = submissions;
    started = System.nanoTime();
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** Called on any thread. */
  void ran() {
    long done = runs.incrementAndGet();
    if (!isClass && ticks.isDue(started, System.nanoTime()) && streams.terminal().isInteractive()) {
      streams.hint("grading: " + Words.plural(done, "run"));
    }
  }

  /** Grades a row, on any thread. A row that begins after a failure is not blamed for it. */
  <T> T ofRow(String name, Supplier<T> grading) {
    if (!hasFailed) {
      underWay.add(name);
    }
    try {
      T row = grading.get();
      underWay.remove(name);
      return row;
    } catch (RuntimeException e) {
      hasFailed = true;
      throw e;
    }
  }

  void delivered(String name) {
    long done = delivered.incrementAndGet();
    long left = (System.nanoTime() - started) / done * (students - done) / SECOND + 1;
    String time = left < 100 ? left + " s" : (left + 30) / 60 + " min";
    if (isClass) {
      streams.hint(
          "graded "
              + UserText.printable(name)
              + " ("
              + done
              + " of "
              + students
              + ")"
              + (done < students ? "; about " + time + " left" : ""));
    }
  }

  /** The end of an error line, if rows are missing. */
  String unfinished() {
    return isClass && delivered.get() < students
        ? "; the gradebook is partial, with "
            + delivered
            + " of "
            + Words.plural(students, "row")
            + (underWay.isEmpty() ? "" : "; these were under way: " + String.join(", ", underWay))
        : "";
  }

  private void interrupted() {
    if (!unfinished().isEmpty()) {
      streams.error("interrupted" + unfinished());
    }
  }

  void end() {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      // Java is already shutting down, and the hook says so.
    }
  }
}
