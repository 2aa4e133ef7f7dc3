package puzzle.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.output.Format;
import puzzle.search.Outcome;

/** {@code solver ALGORITHM --batch}: one record for each board. */
final class BatchAnswers implements Batch.Handler<BatchAnswers.Answer> {
  /** A record, with the outcome behind it unless the board could not be read. */
  record Answer(String text, @Nullable Outcome outcome) {}

  private final Search search;
  private final Format format;
  private final Streams streams;
  private final Advice advice = new Advice();
  private boolean first = true;

  BatchAnswers(Search search, Format format, Streams streams) {
    this.search = search;
    this.format = format;
    this.streams = streams;
  }

  int run(Arguments arguments, List<String> boards) {
    Batch batch = new Batch(arguments, streams);
    batch.run(boards, this);
    return batch.finish(advice);
  }

  @Override
  public Answer answer(Board start, Board goal) {
    Outcome outcome = search.runAmongOthers(start, goal);
    return new Answer(format.answer(search.name(), start, outcome), outcome);
  }

  @Override
  public Answer reject(String message) {
    return new Answer(format.error(search.name(), message), null);
  }

  @Override
  public void accept(Answer answer) {
    streams.print(first ? answer.text : format.separator() + answer.text);
    first = false;
    if (answer.outcome != null) {
      advice.note(answer.outcome);
    }
  }
}
