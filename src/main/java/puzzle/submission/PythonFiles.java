package puzzle.submission;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Any Python file may be the main one. Each runs in its own folder, as its author ran it. */
final class PythonFiles implements Builder.Language {
  private static final Pattern TAKES_INPUT = Pattern.compile("argv|argparse|stdin|\\binput\\(");
  private static final Pattern MAIN_NAME = Pattern.compile("(?i)main[^/]*$");
  private static final Pattern TEST_NAME = Pattern.compile("(?i)\\btest|_test|\\bsetup|__init__");

  private record Candidate(String file, int promise) {}

  @Override
  public Set<String> extensions() {
    return Set.of("py");
  }

  @Override
  public List<Program> build(Builder builder) {
    String python =
        Workshop.IS_WINDOWS ? Builder.tool("py", "python") : Builder.tool("python3", "python");
    return builder.files(extensions()).stream()
        .map(file -> new Candidate(file, promise(file, builder.text(file))))
        .sorted(Comparator.comparingInt(Candidate::promise).reversed())
        .limit(Builder.MOST_PROGRAMS)
        .map(candidate -> program(python, candidate.file))
        .toList();
  }

  private static int promise(String file, String code) {
    return (TAKES_INPUT.matcher(code).find() ? 4 : 0)
        + (code.contains("__main__") ? 2 : 0)
        + (MAIN_NAME.matcher(file).find() ? 1 : 0)
        - (TEST_NAME.matcher(file).find() ? 4 : 0);
  }

  private static Program program(String python, String file) {
    int slash = file.lastIndexOf('/');
    List<String> words = List.of(python, Builder.argument(file.substring(slash + 1)));
    return new Program(file.substring(0, Math.max(slash, 0)), words, false, List.of());
  }
}
