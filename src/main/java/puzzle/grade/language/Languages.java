package puzzle.grade.language;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;

/** The languages in which a submission may be written. */
public final class Languages {
  private static final List<Language> ALL =
      List.of(new PythonFiles(), new JavaFiles(), CFiles.CPP, CFiles.C);

  private Languages() {}

  /** Whether a file of this name is in one of them. */
  public static boolean isSource(String file) {
    return ALL.stream().anyMatch(each -> each.extensions().contains(FileNames.extension(file)));
  }

  /** Their names, as in "Python, Java or C". */
  public static String inWords() {
    List<String> names = ALL.stream().map(Language::name).toList();
    return String.join(", ", names).replaceFirst(", (?=[^,]*$)", " or ");
  }

  /** What a failed run missed on this machine, going by the end of its standard error. */
  public static Optional<NotRunnable> lacking(String errors) {
    return ALL.stream().flatMap(each -> each.lacking(errors).stream()).findFirst();
  }

  /** Every language is asked, since a script may start a program in any of them. */
  public static CrashKind kindOf(String crash) {
    return ALL.stream()
        .flatMap(each -> each.crashes().entrySet().stream())
        .filter(kind -> Pattern.compile(kind.getValue()).matcher(crash).find())
        .map(Map.Entry::getKey)
        .min(Comparator.naturalOrder())
        .orElse(CrashKind.OTHER);
  }

  static List<String> commands() {
    return ALL.stream().flatMap(each -> each.commands().stream()).toList();
  }

  /** The test for a tool, whose name may have a folder before it and a version after it. */
  static Optional<Tools.Trial> trialOf(String tool) {
    String name = new File(tool).getName().replaceFirst("[-.\\d]*(\\.exe)?$", "");
    return ALL.stream()
        .flatMap(each -> each.trials().stream())
        .filter(trial -> name.matches(trial.names()))
        .findFirst();
  }

  /** Builds the submission's programs in every language. Failures are noted in the builder. */
  static List<Program> build(Builder builder) {
    List<Program> programs = new ArrayList<>();
    for (Language language : ALL) {
      try {
        if (!builder.files(language.extensions()).isEmpty()) {
          programs.addAll(language.build(builder));
        }
      } catch (NotRunnable e) {
        builder.noteFailure(e);
        builder.noteUnbuilt("the " + language.name() + " code", e.problem());
      }
    }
    return programs;
  }
}
