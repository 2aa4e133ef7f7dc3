package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/**
 * An option: how it is written, and what it does. The parser and the help are both made from these.
 * Those that several commands take are here, and the others are with their command.
 *
 * @param usage its names, with the long one last, and then {@code =} and what to call its value
 * @param choices the legal values, if they are a few words; the first is the default
 */
public record Option(String usage, String description, List<String> choices) {
  /** The end of the description of an option that may be given several times. */
  public static final String REPEATS = "; may be repeated";

  public static final Option ALGORITHMS =
      of("--algorithms=LIST", "which to run (default " + Algorithm.COURSE + ")");
  public static final Option SEED = of("--seed=S", "the same seed always gives the same boards");
  public static final Option GOAL =
      of(
          "--goal=BOARD",
          "the goal: a board, blank-first or snail (default: tiles in order, blank last)");
  public static final Option SIZE = of("--size=RxC", "rows by columns, where no board shows them");
  public static final Option MAX_STATES =
      of("--max-states=N", "give up on a search once more than N states are enqueued");
  static final Option MAX_DEPTH =
      of("--max-depth=N|none", "the cutoff (default: the algorithm's own)");
  static final Option ORDER =
      of("--order=LETTERS", "the order in which the blank's moves are tried (default UDLR)");
  static final Option BATCH = of("--batch", "many boards, from standard input or from files");
  static final Option QUIET = of("-q --quiet", "no hints or progress; warnings are still shown");
  static final Option HELP = of("-h -help --help", "show this help");
  static final Option VERSION = of("-V --version", "show the version");

  public static Option of(String usage, String description) {
    return new Option(usage, description, List.of());
  }

  public static Option format(String... formats) {
    return new Option("--format=FORMAT", "", List.of(formats));
  }

  /** The options of a search, after those that the command adds. */
  static List<Option> ofSearch(Option... own) {
    List<Option> all = new ArrayList<>(List.of(own));
    all.addAll(List.of(MAX_DEPTH, ORDER, BATCH, MAX_STATES));
    return all;
  }

  public List<String> names() {
    return List.of(usage.split("=", -1)[0].split(" ", -1));
  }

  OptionSpec spec() {
    OptionSpec.Builder builder = OptionSpec.builder(names().toArray(new String[0]));
    int label = usage.indexOf('=') + 1;
    Class<?> type = description.endsWith(REPEATS) ? String[].class : String.class;
    return label == 0
        ? builder.arity("0").build()
        : builder.paramLabel(usage.substring(label)).type(type).build();
  }

  /** The spec with its description, which only help needs. */
  OptionSpec describedSpec() {
    String text = description + String.join(", ", choices).replaceFirst(",", " (default),");
    return spec().toBuilder().description(text).build();
  }

  @Override
  public String toString() {
    return names().get(names().size() - 1);
  }
}
