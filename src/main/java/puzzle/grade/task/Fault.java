package puzzle.grade.task;

import java.util.Locale;

/**
 * The faults that a grade can name, with their usual costs. In a group, only the costliest counts.
 */
public enum Fault {
  BACKWARDS(Group.OUTPUT, 10, "The path is printed goal first."),
  END_MISSING(Group.OUTPUT, 10, "The path lacks its start or its goal."),
  EXTRA_BOARDS(Group.OUTPUT, 10, "Other boards are printed before the answer."),
  WRONG_COUNT(Group.OUTPUT, 10, "The number of moves does not match the path."),
  STRAY_FAILURE(Group.OUTPUT, 10, "A failure message follows a path to the goal."),
  NO_COUNT(Group.OUTPUT, 0, "The number of moves or of states is missing."),
  BAD_ENDING(Group.OUTPUT, 0, "The program hangs or ends badly after its answer."),

  SOLVED_BOARD(Group.EDGES, 5, "The solved board gets no right answer."),
  CUTOFF_EARLY(Group.EDGES, 10, "The search stops one or two moves too early."),
  CUTOFF_LATE(Group.EDGES, 10, "A path goes beyond the cutoff."),
  NO_END(Group.EDGES, 15, "A board out of reach gets no failure message."),

  MISSES(Group.SEARCH, 30, "Failure is reported for a board within the cutoff."),
  TOO_LONG(Group.SEARCH, 30, "A path is not a shortest one."),
  CRASHES(Group.SEARCH, 30, "A board within the cutoff gets a crash or no output."),
  SLOW(Group.SEARCH, 30, "A board within the cutoff gets no answer in time."),
  UNREADABLE(Group.SEARCH, 30, "An output could not be read with certainty."),
  ILLEGAL(Group.SEARCH, 50, "The boards printed are no path to the goal."),
  MOSTLY_WRONG(Group.SEARCH, 70, "Over two thirds of the boards within the cutoff go wrong."),
  NOTHING_SOLVED(Group.SEARCH, 100, "No path to the goal could be read in any output.");

  /** The faults that one bug is likely to cause together. */
  public enum Group {
    OUTPUT,
    EDGES,
    SEARCH
  }

  private final Group group;
  private final int percent;
  private final String symptom;

  Fault(Group group, int percent, String symptom) {
    this.group = group;
    this.percent = percent;
    this.symptom = symptom;
  }

  public Group group() {
    return group;
  }

  /** Its usual cost, as a share of the algorithm's points. */
  public int percent() {
    return percent;
  }

  public String symptom() {
    return symptom;
  }

  /** Whether a run that shows it counts as passed all the same. */
  public boolean isHarmless() {
    return this == NO_COUNT || this == BAD_ENDING;
  }

  /** What was seen and what to check, if the fault needs a person. Otherwise it is empty. */
  public String doubt() {
    return switch (this) {
      case CRASHES ->
          "a board within the cutoff gets a crash or no answer; check that the cause is in the program";
      case SLOW ->
          "it was stopped on a board within the cutoff; check that --timeout is long enough, and read the code for a wrong search";
      case UNREADABLE -> "some output could not be read; check whether it is a right answer";
      case MOSTLY_WRONG ->
          "most boards go wrong; check in the code how much of the search is right";
      default -> "";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
