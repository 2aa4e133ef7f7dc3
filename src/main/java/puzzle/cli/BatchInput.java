package puzzle.cli;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.batch.Batch;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BatchReader;
import puzzle.input.BoardText;
import puzzle.input.InputException;
import puzzle.input.UserText;
import puzzle.output.Words;

/** {@code --batch}: reads the boards of every source into a {@link Batch}. */
final class BatchInput {
  private final Streams streams;
  private final @Nullable Shape size;
  private final GoalOption goal;

  private long boards;
  private long rejected;
  private String firstError = "";
  private boolean sawGoal;

  BatchInput(Arguments arguments, Streams streams) {
    this.streams = streams;
    this.size = arguments.size();
    this.goal = new GoalOption(arguments, streams);
  }

  <T> void run(List<String> operands, Batch.Handler<T> handler) {
    List<String> withoutBoards = new ArrayList<>();
    try (Batch<T> batch = new Batch<>(handler, streams::flush)) {
      for (String operand : operands.isEmpty() ? List.of(Sources.STANDARD_INPUT) : operands) {
        long before = boards + rejected;
        Source source = new Source(operand, batch);
        source.read();
        if (boards + rejected == before) {
          withoutBoards.add(UserText.printable(source.name()));
        }
      }
      batch.drain();
    }
    if (boards + rejected == 0) {
      throw new InputException("no board in " + String.join(" or ", withoutBoards));
    }
    for (String name : withoutBoards) {
      streams.warn(name + " holds no board");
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
      boolean isFile = Sources.meansFile(operand);
      try {
        if (operand.equals(Sources.STANDARD_INPUT)) {
          readAll(streams.in());
        } else if (isFile) {
          Sources.read(operand, this::readAll);
        } else {
          BoardText text = BoardText.of(operand);
          text.warnings().forEach(this::warn);
          text.boards().forEach(this::read);
        }
      } catch (InputException e) {
        reject(isFile ? e : e.in(name()));
      }
    }

    private Source readAll(InputStream in) {
      new BatchReader(size, this).read(in);
      return this;
    }

    private void read(BoardText text) {
      if (text.isGoal()) {
        labelledAsGoal(0);
      }
      try {
        board(text.toBoard(size), 0);
      } catch (InputException e) {
        error(e);
      }
    }

    String name() {
      return operand.equals(Sources.STANDARD_INPUT) ? "standard input" : operand;
    }

    @Override
    public void labelledAsGoal(int line) {
      if (!sawGoal) {
        sawGoal = true;
        InputException remark =
            new InputException(
                "a board is labelled as a goal, but in a batch every board is a puzzle; use --goal");
        streams.warn(remark.orAt(line).in(name()).getMessage());
      }
    }

    @Override
    public void warn(String sentence) {
      Sources.warn(name(), sentence, streams);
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
      reject(error.in(name()));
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
