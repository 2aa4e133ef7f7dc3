package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import puzzle.grade.Grade;

/** {@code --reports}: a text file for each submission, named as nearly after it as is safe. */
final class ReportsFolder {
  private static final int LONGEST_NAME = 60;

  private final Path folder;

  /** In lower case, since many file systems do not tell cases apart. */
  private final Set<String> taken = new HashSet<>();

  private ReportsFolder(Path folder) {
    this.folder = folder;
  }

  /** Makes the folder at once, so that a bad name costs no grading time. */
  static Optional<ReportsFolder> of(Arguments arguments) {
    if (!arguments.has(Option.REPORTS)) {
      return Optional.empty();
    }
    try {
      Path folder = GradeCommand.path(arguments.text(Option.REPORTS, ""));
      return Optional.of(new ReportsFolder(Files.createDirectories(folder)));
    } catch (IOException e) {
      throw arguments.invalid(Option.REPORTS, "a folder that exists or can be made");
    }
  }

  void write(Grade grade) {
    String safe = grade.name().replaceAll("^[.-]|[^\\w.-]", "_");
    String stem = safe.substring(0, Math.min(safe.length(), LONGEST_NAME));
    String name = stem;
    for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = stem + "-" + copy;
    }
    try {
      // Not writeString, which refuses half a character where a long line was cut.
      Files.write(folder.resolve(name + ".txt"), grade.report().getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
