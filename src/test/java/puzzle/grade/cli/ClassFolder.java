package puzzle.grade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import puzzle.cli.Result;
import puzzle.testing.Zips;

/** Grades a class in this process. Its students hand in no program, so nothing has to run. */
abstract class ClassFolder {
  @TempDir Path folder;

  void handIn(String... namesAndContents) throws IOException {
    Zips.write(folder.resolve("class"), namesAndContents);
  }

  Path reports(String file) {
    return folder.resolve("out").resolve(file);
  }

  Result grade(String... options) {
    return gradeWithoutReports(
        Stream.concat(Stream.of("--reports=" + reports("")), Stream.of(options))
            .toArray(String[]::new));
  }

  Result gradeWithoutReports(String... options) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "grade",
                "--algorithms=bfs",
                "--boards=1",
                "--no-sandbox",
                "--jobs=4",
                "--format=csv"));
    arguments.add("--class=" + folder.resolve("class"));
    arguments.addAll(List.of(options));
    return Result.run(arguments.toArray(String[]::new));
  }

  /** The option for a file of these lines, as made on the class as it is now. */
  String rulings(String... lines) throws IOException {
    Zips.write(folder, "rulings.csv", gradeWithoutReports().versioned(String.join("\n", lines)));
    return "--rulings=" + folder.resolve("rulings.csv");
  }
}
