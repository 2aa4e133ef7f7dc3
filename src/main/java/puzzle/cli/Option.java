package puzzle.cli;

import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/** Every option of every command. {@link Arguments} interprets their values. */
enum Option {
  MAX_DEPTH("N", "--max-depth"),
  MAX_STATES("N", "--max-states"),
  GOAL("BOARD", "--goal"),
  SIZE("RxC", "--size"),
  FORMAT("FORMAT", "--format"),
  BATCH("", "--batch"),
  ANY_LENGTH("", "--any-length"),
  ALGORITHMS("LIST", "--algorithms"),
  TIME("", "--time"),
  MOVES("N", "--moves"),
  COUNT("K", "--count"),
  SEED("S", "--seed"),
  UNSOLVABLE("", "--unsolvable"),
  QUIET("", "--quiet", "-q"),
  HELP("", "--help", "-h"),
  VERSION("", "--version", "-V");

  static final List<Option> EVERYWHERE = List.of(GOAL, SIZE, QUIET, HELP, VERSION);

  /** What to call the value in a message; empty for an option that takes none. */
  private final String label;

  private final String longName;
  private final String shortName;

  Option(String label, String longName) {
    this(label, longName, longName);
  }

  Option(String label, String longName, String shortName) {
    this.label = label;
    this.longName = longName;
    this.shortName = shortName;
  }

  OptionSpec spec() {
    OptionSpec.Builder builder =
        shortName.equals(longName)
            ? OptionSpec.builder(longName)
            : OptionSpec.builder(shortName, longName);
    return label.isEmpty()
        ? builder.arity("0").build()
        : builder.paramLabel(label).type(String.class).build();
  }

  @Override
  public String toString() {
    return longName;
  }
}
