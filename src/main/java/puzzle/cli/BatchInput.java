package puzzle.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.batch.Batch;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BatchReader;
import puzzle.input.BoardText;
import puzzle.input.InputException;
import puzzle.output.Words;

/** {@code --batch}: reads the boards of every source into a {@link Batch}. */
final class BatchInput {
  private final Streams streams;
  private final @Nullable Shape size;
  private final GoalOption goal;

  private long boards;
  private long rejected;
  private String firstError = "";

  BatchInput(Arguments arguments, Streams streams) {
    this.streams = streams;
    this.size = arguments.size();
    this.goal = new GoalOption(arguments);
  }

  <T> void run(List<String> operands, Batch.Handler<T> handler) {
    try (Batch<T> batch = new Batch<>(handler, streams::flush)) {
      for (String operand : operands.isEmpty() ? List.of(Sources.STANDARD_INPUT) : operands) {
        new Source(operand, batch).read();
      }
      batch.drain();
    }
    if (boards + rejected == 0) {
      throw new InputException("no board: the input is empty");
    }
  }

  /** Says on standard error what went wrong, if anything did, and returns the exit code. */
  int finish(Advice advice) {
    streams.flush();
    if (rejected == 0 || advice.exit() > Exit.BAD_INPUT) {
      return advice.giveForBatch(streams);
    }
    streams.error(Words.plural(rejected, "bad board") + "; the first: " + firstError);
    return Exit.BAD_INPUT;
  }

  /** One argument's boards. */
  private final class Source implements BatchReader.Sink {
    private final String operand;
    private final Batch<?> batch;

    Source(String operand, Batch<?> batch) {
      this.operand = operand;
      this.batch = batch;
    }

    void read() {
      if (operand.equals(Sources.STANDARD_INPUT)) {
        BatchReader.read(streams.in(), size, this);
      } else if (Sources.meansFile(operand)) {
        try (InputStream file = Sources.open(operand)) {
          BatchReader.read(file, size, this);
        } catch (InputException e) {
          reject(e);
        } catch (IOException e) {
          reject(Sources.unreadable(e));
        }
      } else {
        try {
          board(BoardText.of(operand).toBoard(size), 0);
        } catch (InputException e) {
          error(e);
        }
      }
    }

    @Override
    public void board(Board start, int line) {
      try {
        batch.add(start, goal.of(start.shape()));
        boards++;
      } catch (InputException e) {
        error(e.orAt(line));
      }
    }

    @Override
    public void error(InputException error) {
      reject(error.in(operand.equals(Sources.STANDARD_INPUT) ? "standard input" : operand));
    }

    private void reject(InputException error) {
      String message = error.getMessage();
      firstError = rejected == 0 ? message : firstError;
      rejected++;
      batch.reject(message);
    }

    @Override
    public void waiting() {
      batch.drain();
      streams.flush();
    }
  }
}
