package puzzle.submission;

import java.util.ArrayList;
import java.util.List;

/** The languages in which a submission may be written. */
final class Languages {
  private static final List<Language> ALL =
      List.of(new PythonFiles(), new JavaFiles(), CFiles.CPP, CFiles.C);

  private Languages() {}

  static boolean canUse(String file) {
    return ALL.stream().anyMatch(each -> each.extensions().contains(SubmittedFile.extension(file)));
  }

  /** The programs in every language that it holds. The builder knows of any that failed. */
  static List<Program> build(Builder builder) {
    List<Program> programs = new ArrayList<>();
    for (Language language : ALL) {
      try {
        if (!builder.files(language.extensions()).isEmpty()) {
          programs.addAll(language.build(builder));
        }
      } catch (NotRunnable e) {
        builder.noteFailure(e);
      }
    }
    return programs;
  }
}
