package puzzle.submission;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A submission that is ready to run. Runs at the same time each have a copy of their own. */
public final class Installation implements AutoCloseable {
  /**
   * One run to make.
   *
   * @param program the program, with its arguments, given the path of a file that holds the input
   * @param piped whether that file is its standard input too, which is otherwise empty
   */
  public record Order(Function<String, Program> program, String input, boolean piped) {}

  private final Scratch scratch;
  private final Runner runner;
  private final List<Program> programs;
  private final Optional<NotRunnable> unbuilt;

  /** The built files, which are only ever copied; null to run in the current folder. */
  private final @Nullable Path master;

  private final Queue<Path> idleCopies = new ConcurrentLinkedQueue<>();

  Installation(
      Scratch scratch,
      Runner runner,
      @Nullable Path master,
      List<Program> programs,
      Optional<NotRunnable> unbuilt) {
    this.unbuilt = unbuilt;
    this.scratch = scratch;
    this.runner = runner;
    this.master = master;
    this.programs = List.copyOf(programs);
  }

  /** What might be the main program, the likeliest first. */
  public List<Program> programs() {
    return programs;
  }

  /** Why some other part could not be built. If no program answers, that is the likely cause. */
  public Optional<NotRunnable> unbuilt() {
    return unbuilt;
  }

  /**
   * Makes a run and has it read, after which its output is gone.
   *
   * @param alone whether to wait until nothing else is running
   */
  public <T> T run(Order order, Duration timeout, boolean alone, Function<Execution, T> reader) {
    return run(order, null, timeout, alone, reader);
  }

  /** As {@link #run}, but standard error goes to a file of its own, which the reader gets too. */
  public <T> T runApart(
      Order order, Duration timeout, boolean alone, BiFunction<Execution, Path, T> reader) {
    Path errors = scratch.newName();
    return run(order, errors, timeout, alone, ended -> reader.apply(ended, errors));
  }

  private <T> T run(
      Order order,
      @Nullable Path errors,
      Duration timeout,
      boolean alone,
      Function<Execution, T> reader) {
    Path input = Path.of(scratch.newName() + ".txt");
    try {
      scratch.betweenWrites(() -> Files.writeString(input, order.input));
      Path copy = takeCopy();
      try {
        ProcessBuilder builder = builderFor(order.program.apply(input.toString()), copy);
        if (order.piped) {
          builder.redirectInput(input.toFile());
        }
        return runner.run(builder, errors, timeout, alone, line -> tidy(line, input, copy), reader);
      } finally {
        idleCopies.add(copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Scratch.delete(input);
    }
  }

  private Path takeCopy() throws IOException {
    Path idle = idleCopies.poll();
    if (idle != null) {
      return idle;
    }
    return master == null ? Path.of("").toAbsolutePath() : scratch.copyOf(master);
  }

  private static ProcessBuilder builderFor(Program program, Path copy) {
    Path folder = copy.resolve(program.folder());
    List<String> words = new ArrayList<>(program.words());
    if (program.isShell()) {
      words.addAll(0, Workshop.IS_WINDOWS ? List.of("cmd", "/c") : List.of("sh", "-c"));
    } else if (Workshop.IS_WINDOWS && words.get(0).startsWith("./")) {
      words.set(0, folder.resolve(words.get(0)).toString()); // it would look in our own folder
    }
    return new ProcessBuilder(words).directory(folder.toFile());
  }

  private static String tidy(String line, Path input, Path copy) {
    return line.replace(input.toString(), "board.txt").replace(copy + File.separator, "");
  }

  @Override
  public void close() {
    if (master != null) {
      idleCopies.forEach(Scratch::delete);
      Scratch.delete(master);
    }
  }
}
