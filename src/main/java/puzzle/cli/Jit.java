package puzzle.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * While a class is graded, every core runs a student's program and Java mostly waits. Its
 * optimizing compiler would take over ten seconds of processor time from them, and win little back.
 */
final class Jit {
  private Jit() {}

  /** As {@code -XX:TieredStopAtLevel=1}, which a jar cannot ask for. */
  static void keepToQuickCompiler() {
    try {
      Path file = Files.createTempFile("solver", ".json");
      try {
        Files.writeString(file, "[{match: \"*.*\", c2: {Exclude: true}}]");
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "compilerDirectivesAdd",
                new Object[] {new String[] {file.toString()}},
                new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException | RuntimeException e) {
      // This Java has no such command, and grading only takes longer.
    }
  }
}
