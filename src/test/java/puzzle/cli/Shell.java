package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the packaged jar, alone or in a bash script where {@code solver} stands for it. */
public final class Shell {
  public static final Path JAR = Path.of("target", "solver.jar").toAbsolutePath();
  public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  private Shell() {}

  public static Result jar(Path folder, Path input, String... args) throws Exception {
    List<String> command = new ArrayList<>(List.of(JAVA.toString(), "-jar", JAR.toString()));
    command.addAll(List.of(args));
    return run(
        new ProcessBuilder(command).directory(folder.toFile()).redirectInput(input.toFile()));
  }

  static Result java(Path folder, String... args) throws Exception {
    List<String> command = new ArrayList<>(List.of(JAVA.toString()));
    command.addAll(List.of(args));
    return run(new ProcessBuilder(command).directory(folder.toFile()));
  }

  /** {@code $HEAP} holds options for Java. */
  public static Result bash(Path folder, String script) throws Exception {
    String prelude = "solver() { \"$JAVA\" $HEAP -jar \"$JAR\" \"$@\"; }\n";
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", prelude + script);
    builder
        .environment()
        .putAll(Map.of("JAVA", JAVA.toString(), "JAR", JAR.toString(), "HEAP", ""));
    return run(builder.directory(folder.toFile()));
  }

  private static Result run(ProcessBuilder builder) throws Exception {
    Path out = Files.createTempFile("solver", ".out");
    Path err = Files.createTempFile("solver", ".err");
    builder.environment().remove("JAVA_TOOL_OPTIONS"); // Java would announce it on standard error
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("the process ends").isTrue();
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
