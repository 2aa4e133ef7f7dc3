package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Runs one algorithm of one submission on every board, shallowest first, and minds its timeouts.
 */
final class Exam {
  private static final int MOST_TIMEOUTS = 2;

  private final Examiner examiner;
  private final Subject subject;
  private final Call call;
  private final List<Question> questions;
  private final List<CompletableFuture<Trial>> runs = new ArrayList<>();

  /** The places of the boards that timed out. Guarded by this exam's lock. */
  private final List<Integer> timeouts = new ArrayList<>();

  /** Starts the runs. The questions are in order of depth. */
  Exam(Examiner examiner, Subject subject, Call call, List<Question> questions, Executor threads) {
    this.examiner = examiner;
    this.subject = subject;
    this.call = call;
    this.questions = questions;
    for (int i = 0; i < questions.size(); i++) {
      int place = i;
      runs.add(CompletableFuture.supplyAsync(() -> run(place), threads));
    }
  }

  private Trial run(int place) {
    Question question = questions.get(place);
    if (isGivenUp(place)) {
      return Trial.unrun(question);
    }
    Trial trial = examiner.run(call, subject, question, false);
    return trial.timedOut() ? confirm(trial, place) : trial;
  }

  /** A busy machine may be to blame, until one timeout has recurred with nothing else running. */
  private synchronized Trial confirm(Trial timedOut, int place) {
    Trial trial =
        timeouts.isEmpty() ? examiner.run(call, subject, timedOut.question(), true) : timedOut;
    if (trial.timedOut()) {
      timeouts.add(place);
    }
    return trial;
  }

  private synchronized boolean isGivenUp(int place) {
    return timeouts.stream().filter(earlier -> earlier < place).count() >= MOST_TIMEOUTS;
  }

  /** Waits for the runs. One that began before an earlier timeout was known counts as unrun too. */
  Marks marks() {
    List<Trial> trials = new ArrayList<>();
    for (int place = 0; place < runs.size(); place++) {
      Trial trial = runs.get(place).join();
      trials.add(isGivenUp(place) ? Trial.unrun(trial.question()) : trial);
    }
    return new Marks(subject, call, trials);
  }
}
