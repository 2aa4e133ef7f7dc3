package puzzle.grade.language;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static puzzle.grade.files.FileNames.last;
import static puzzle.grade.files.FileNames.stem;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.Program;

/**
 * Finds the files that may be another version of a program, such as {@code hw1-1.ipynb} beside
 * {@code hw1.py}. One name contains the other, and neither file uses the other.
 */
record Namesakes(Builder builder, Map<Program, String> sources) {
  /** In a notebook, a quote stands before each line of code. */
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^[\\h\"]*+(?:from\\h++\\S++\\h++)?import\\h[^#\\n]*+");

  /** Code that calls other files by their whole names. */
  private static final Pattern CALL =
      Pattern.compile("(?:#\\h*+include|system\\(|%run|!python).*+|\\bsubprocess\\b(?s:.*+)");

  private static final String PACKED = "(?i).+\\.(ipynb|zip)";
  private static final Pattern JAVA_CLASS = Pattern.compile("(?U)\\bclass\\s++\\w++");

  Map<String, List<Program>> of(Program program) {
    String own = sources.get(program);
    if (own == null) {
      return Map.of();
    }
    List<String> files = builder.files(file -> Languages.isSource(file) || file.matches(PACKED));
    Map<String, List<String>> byName = files.stream().collect(groupingBy(FileNames::last));
    Set<String> used = reachedFrom(own, byName);
    return files.stream()
        .filter(file -> !used.contains(file) && !file.endsWith(".jar"))
        .filter(file -> file.endsWith(".java") || !program.build().contains(file)) // linked to it
        .filter(file -> core(file).contains(core(own)) || core(own).contains(core(file)))
        .filter(file -> !reachedFrom(file, byName).contains(own))
        .limit(Language.MOST_PROGRAMS)
        .collect(toMap(file -> file, this::programsIn));
  }

  private List<Program> programsIn(String file) {
    return sources.keySet().stream().filter(each -> file.equals(sources.get(each))).toList();
  }

  /** For {@code old/HW1-2.py}, this is {@code hw}. A name of digits alone keeps them. */
  private static String core(String file) {
    return stem(last(file)).toLowerCase(Locale.ROOT).replaceFirst("(?<=\\p{L})\\P{L}++$", "");
  }

  /** A file and all that it uses, perhaps through other files. */
  private Set<String> reachedFrom(String start, Map<String, List<String>> byName) {
    Set<String> reached = new HashSet<>(Set.of(start));
    for (Queue<String> next = new ArrayDeque<>(reached); !next.isEmpty(); ) {
      namesUsedBy(next.remove())
          .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
          .filter(reached::add)
          .forEach(next::add);
    }
    return reached;
  }

  private Stream<String> namesUsedBy(String file) {
    String code = builder.text(file);
    if (file.endsWith(".java")) {
      Set<String> declared = words(all(JAVA_CLASS, code)).collect(toSet());
      Stream<String> words = words(CFiles.withoutCommentsAndStrings(code));
      return words.filter(word -> !declared.contains(word)).map(word -> word + ".java");
    }
    Stream<String> modules = words(all(IMPORT, code)).map(word -> word + ".py");
    return Stream.concat(modules, Stream.of(all(CALL, code).split("(?U)[^\\w.-]+")));
  }

  private static String all(Pattern pattern, String code) {
    return pattern.matcher(code).results().map(MatchResult::group).collect(joining("\n"));
  }

  private static Stream<String> words(String text) {
    return Stream.of(text.split("(?U)\\W+"));
  }
}
