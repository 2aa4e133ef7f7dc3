package puzzle.grade.language;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import puzzle.grade.process.Execution;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Program;
import puzzle.grade.process.Room;
import puzzle.grade.process.Runner;
import puzzle.grade.process.Scratch;
import puzzle.grade.process.Trees;
import puzzle.grade.process.WorkingCopy;

/** A submission that is ready to run. Each run has the files as they were built, to itself. */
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
  private final Build build;

  /** The built files, which are only ever copied; null to run in the current folder. */
  private final @Nullable Path master;

  private final Queue<WorkingCopy> idleCopies = new ConcurrentLinkedQueue<>();

  Installation(Scratch scratch, Runner runner, @Nullable Path master, Build build) {
    this.scratch = scratch;
    this.runner = runner;
    this.master = master;
    this.build = build;
  }

  public Build build() {
    return build;
  }

  /**
   * Makes a run and has it read, after which its output is gone.
   *
   * @param alone whether to wait until nothing else is running
   * @param hasAnswered is shown the output whenever that pauses for a twentieth of the timeout. If
   *     it says yes, the run ends as by a timeout.
   */
  public <T> T run(
      Order order,
      Duration timeout,
      boolean alone,
      Predicate<Execution> hasAnswered,
      Function<Execution, T> reader) {
    Optional<WorkingCopy> copy = Optional.ofNullable(master).map(this::takeCopy);
    Path root = copy.map(own -> own.folder()).orElse(Path.of("").toAbsolutePath());
    try (Room room = Room.open(scratch, root)) {
      Path input = room.own().resolve("board.txt");
      scratch.betweenWrites(() -> Files.writeString(input, order.input));
      Program program = order.program.apply(input.toString());
      Path folder = root.resolve(program.folder());
      ProcessBuilder builder =
          new ProcessBuilder(Platform.command(program, folder)).directory(folder.toFile());
      if (order.piped) {
        builder.redirectInput(input.toFile());
      }
      LongSupplier growth = () -> copy.map(own -> own.growth() + room.bytes()).orElse(0L);
      var terms = new Runner.Terms(timeout, alone, true, growth, hasAnswered);
      return runner.run(builder, room, terms, text -> tidy(text, room), reader);
    } catch (IOException e) {
      throw scratch.fault(e);
    } finally {
      copy.ifPresent(this::putBack);
    }
  }

  private WorkingCopy takeCopy(Path built) {
    try {
      WorkingCopy idle = idleCopies.poll();
      return idle != null ? idle : new WorkingCopy(scratch.copyOf(built, any -> true));
    } catch (IOException e) {
      throw scratch.fault(e);
    }
  }

  private void putBack(WorkingCopy copy) {
    if (copy.isUntouched()) {
      idleCopies.add(copy);
    } else {
      Trees.delete(copy.folder());
    }
  }

  private static String tidy(String text, Room room) {
    return text.replace(room.own() + File.separator, "").replace(room.copy() + File.separator, "");
  }

  @Override
  public void close() {
    if (master != null) {
      idleCopies.forEach(copy -> Trees.delete(copy.folder()));
      Trees.delete(master);
    }
  }
}
