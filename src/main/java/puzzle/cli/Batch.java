package puzzle.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BatchReader;
import puzzle.input.BoardText;
import puzzle.input.InputException;
import puzzle.output.Words;

/** {@code --batch}: reads boards from every source, and answers them on all cores, in order. */
final class Batch {
  /** What a command does with a batch. The first two are called on any thread. */
  interface Handler<T> {
    T answer(Board start, Board goal);

    T reject(String message);

    /** Takes the results in input order. */
    void accept(T result);
  }

  /** The weight of an error's record, in cells. */
  private static final int ERROR_WEIGHT = 16;

  private final Streams streams;
  private final @Nullable Shape size;
  private final Goals goals;

  private long boards;
  private long rejected;
  private String firstError = "";

  Batch(Arguments arguments, Streams streams) {
    this.streams = streams;
    this.size = arguments.size();
    this.goals = new Goals(arguments);
  }

  <T> void run(List<String> operands, Handler<T> handler) {
    try (InOrder<T> jobs = new InOrder<>(handler::accept, streams::flush)) {
      for (String operand : operands.isEmpty() ? List.of(Sources.STANDARD_INPUT) : operands) {
        new Source<>(operand, handler, jobs).read();
      }
      jobs.drain();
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
  private final class Source<T> implements BatchReader.Sink {
    private final String operand;
    private final Handler<T> handler;
    private final InOrder<T> jobs;

    Source(String operand, Handler<T> handler, InOrder<T> jobs) {
      this.operand = operand;
      this.handler = handler;
      this.jobs = jobs;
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
        Board goal = goals.of(start.shape());
        boards++;
        jobs.submit(() -> handler.answer(start, goal), start.shape().cells());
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
      jobs.submit(() -> handler.reject(message), ERROR_WEIGHT);
    }

    @Override
    public void waiting() {
      jobs.drain();
      streams.flush();
    }
  }
}
