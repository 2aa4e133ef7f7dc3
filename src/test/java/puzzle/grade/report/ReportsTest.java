package puzzle.grade.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.grade.Course;
import puzzle.grade.WrongPrograms;
import puzzle.grade.bugs.Likeness;
import puzzle.grade.ruling.Grade;
import puzzle.grade.task.Fault;

/**
 * The whole report on each of the {@link WrongPrograms} is kept in a file. {@code -Drewrite} brings
 * the files up to date. Read their diff as the author of each program would.
 */
@Execution(ExecutionMode.CONCURRENT)
class ReportsTest {
  private static final Path FOLDER = Path.of("src/test/resources/reports");

  static Set<String> names() {
    return WrongPrograms.ALL.keySet();
  }

  @ParameterizedTest
  @MethodSource("names")
  void theReportIsTheOneThatWasRead(String name) throws IOException {
    Grade grade = WrongPrograms.ALL.get(name).get();
    String report =
        Gradebook.report().row(grade).replaceFirst("by solver \\S+\\.", "by solver VERSION.");
    for (Fault fault : Fault.values()) {
      if (name.equals(nameOf("fault", fault))) {
        assertThat(Course.faults(grade)).contains(fault.toString());
      }
    }
    for (Likeness cause : Likeness.values()) {
      if (name.equals(nameOf("cause", cause))) {
        assertThat(report).contains(cause.search());
      }
    }
    Path file = FOLDER.resolve(name + ".txt");
    if (System.getProperty("rewrite") != null) {
      Files.writeString(file, report);
    }
    assertThat(file).as("stale; run mvn test -Drewrite -Dtest=ReportsTest").hasContent(report);
  }

  @Test
  void eachFaultAndEachCauseHasAProgram() {
    assertThat(Fault.values()).allMatch(fault -> names().contains(nameOf("fault", fault)));
    assertThat(Likeness.values()).allMatch(cause -> names().contains(nameOf("cause", cause)));
  }

  @Test
  void noReportHasLostItsProgram() {
    assertThat(FOLDER.toFile().list()).allMatch(file -> names().contains(file.replace(".txt", "")));
  }

  private static String nameOf(String kind, Enum<?> constant) {
    return kind + "-" + constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
