package puzzle.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A process to time, with a file for its input and one for its output. */
record Job(List<String> command, Path input, Path output) {
  static final Path FOLDER = Path.of("target", "bench");
  static final Path SAMPLE = Path.of("samples", "assignment.txt");
  private static final int NEEDS_A_PERSON = 4;
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** A run of {@code java} with these arguments, which spaces separate. */
  static Job java(String arguments, Path input, Path output) {
    List<String> command = new ArrayList<>(List.of(JAVA));
    command.addAll(List.of(arguments.strip().split(" ")));
    return new Job(command, input, output);
  }

  static Job solver(Path input, String heap, String arguments) {
    return java(
        heap + " -jar target/solver.jar " + arguments + " --quiet",
        input,
        FOLDER.resolve(input.getFileName() + ".out"));
  }

  /** Runs the command, which must finish its work, and returns its wall time in milliseconds. */
  double run() throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    long start = System.nanoTime();
    int exit = builder.start().waitFor();
    long end = System.nanoTime();
    if (exit != 0 && exit != NEEDS_A_PERSON) {
      throw new IllegalStateException(command + " exited with " + exit);
    }
    return (end - start) / 1e6;
  }

  static void printHeadings() {
    System.out.println("| work | baseline | ms | baseline ms | ratio |");
    System.out.println("| --- | --- | ---: | ---: | ---: |");
  }

  /** Runs this job and its baseline in turn, and prints a row of their medians. */
  void compare(String name, String baselineName, Job baseline, int runs) throws Exception {
    List<Double> times = new ArrayList<>();
    List<Double> baselineTimes = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      baselineTimes.add(baseline.run());
      times.add(run());
    }
    printRow(name, baselineName, median(times), median(baselineTimes));
  }

  static void printRow(String name, String baselineName, double time, double baselineTime) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %,.0f | %,.0f | %.2f |%n",
        name,
        baselineName,
        time,
        baselineTime,
        time / baselineTime);
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}
