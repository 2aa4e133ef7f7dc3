package puzzle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.LongStream;

/**
 * Times whole processes, each in turn with its baseline, and prints the medians and their ratio.
 * After {@code mvn package}, run it from the project's root:
 *
 * <pre>java src/bench/java/puzzle/bench/Cold.java [KORF]</pre>
 *
 * <p>KORF is a file of Korf's 100 boards, one a line: an id, the 16 tiles and the optimal length,
 * with tabs between the three.
 */
final class Cold {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final Path FOLDER = Path.of("target", "bench");
  private static final Path SAMPLE = Path.of("samples", "assignment.txt");

  private Cold() {}

  public static void main(String[] args) throws Exception {
    Files.createDirectories(FOLDER);
    Job empty = emptyJar();
    Job sample = solver(SAMPLE, "", "astar2");
    System.out.println("| work | baseline | ms | baseline ms | ratio |");
    System.out.println("| --- | --- | ---: | ---: | ---: |");
    compare("the sample, `astar2`", sample, "empty jar", empty, 61);

    Path easy = scramble("easy", "--size 4x4 --moves 20");
    compare("a 4x4 of 20 moves, `idastar`", solver(easy, "", "idastar"), "the sample", sample, 31);

    String batch = "astar2 --batch --format count";
    Path within = scramble("within", "--moves 0..10 --count all");
    compare("706 boards, `astar2`", solver(within, "", batch), "the sample", sample, 31);
    Job million = solver(repeated(within, 1_000_000), "-Xmx64m", batch);
    Job tenth = solver(repeated(within, 100_000), "-Xmx64m", batch);
    compare("1,000,000 boards, `astar2 -Xmx64m`", million, "100,000 boards", tenth, 5);

    Path all = scramble("all", "--moves 0..31 --count all");
    Job allBoards = solver(all, "", "idastar --batch --format count");
    compare("all 181,440 3x3 boards, `idastar`", allBoards, "empty jar", empty, 11);

    String deep = "idastar --batch --format json";
    Job random = solver(scramble("random", "--size 4x4 --count 100"), "-Xmx512m", deep);
    compare("100 random 4x4 boards, `idastar`", random, "empty jar", empty, 11);
    String totals = "Random boards: " + totals(random);
    if (args.length > 0) {
      List<String[]> rows =
          Files.readAllLines(Path.of(args[0])).stream().map(row -> row.split("\t")).toList();
      Path boards = Files.write(FOLDER.resolve("korf"), rows.stream().map(row -> row[1]).toList());
      Job korf = solver(boards, "-Xmx512m", deep + " --goal blank-first");
      compare("Korf's 100, `idastar`", korf, "empty jar", empty, 11);
      List<Long> optimal = rows.stream().map(row -> Long.valueOf(row[2].strip())).toList();
      if (!field(korf, "moves").boxed().toList().equals(optimal)) {
        throw new IllegalStateException("a length differs from the one in " + args[0]);
      }
      totals += "\nKorf's boards: " + totals(korf) + ", every length right";
    }
    System.out.println("\n" + totals);
  }

  private static void compare(String name, Job job, String baselineName, Job baseline, int runs)
      throws Exception {
    List<Double> times = new ArrayList<>();
    List<Double> baselineTimes = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      baselineTimes.add(baseline.run());
      times.add(job.run());
    }
    double time = median(times);
    double baselineTime = median(baselineTimes);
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

  private static String totals(Job job) throws IOException {
    return String.format(
        Locale.ROOT,
        "%,d moves, %,d states generated",
        field(job, "moves").sum(),
        field(job, "enqueued").sum());
  }

  /** One number from each JSON record that the job last printed. */
  private static LongStream field(Job job, String name) throws IOException {
    return Pattern.compile("\"" + name + "\":(\\d+)")
        .matcher(Files.readString(job.output()))
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)));
  }

  /** A jar whose main method does nothing: what any Java program costs. */
  private static Job emptyJar() throws IOException {
    String code = "class Empty { public static void main(String[] args) {} }";
    Path source = Files.writeString(FOLDER.resolve("Empty.java"), code);
    String jar = FOLDER.resolve("empty.jar").toString();
    runTool("javac", source.toString());
    runTool("jar", "cfe", jar, "Empty", "-C", FOLDER.toString(), "Empty.class");
    return new Job("-jar " + jar, SAMPLE, FOLDER.resolve("empty.out"));
  }

  private static void runTool(String name, String... args) {
    if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args) != 0) {
      throw new IllegalStateException(name + " failed");
    }
  }

  private static Job solver(Path input, String heap, String arguments) {
    String options = heap + " -jar target/solver.jar " + arguments + " --quiet";
    return new Job(options.strip(), input, FOLDER.resolve(input.getFileName() + ".out"));
  }

  private static Path scramble(String name, String options) throws Exception {
    Job job =
        new Job(
            "-jar target/solver.jar scramble --seed 1 " + options, SAMPLE, FOLDER.resolve(name));
    job.run();
    return job.output();
  }

  private static Path repeated(Path boards, int count) throws IOException {
    List<String> lines = Files.readAllLines(boards);
    List<String> repeated = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      repeated.add(lines.get(index % lines.size()));
    }
    return Files.write(FOLDER.resolve("repeated-" + count), repeated);
  }

  /** One run of {@code java} with these arguments, which spaces separate. */
  private record Job(String arguments, Path input, Path output) {
    /** Runs the command, which must succeed, and returns its wall time in milliseconds. */
    double run() throws Exception {
      List<String> command = new ArrayList<>(List.of(JAVA));
      command.addAll(List.of(arguments.split(" ")));
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectInput(input.toFile())
              .redirectOutput(output.toFile())
              .redirectError(ProcessBuilder.Redirect.INHERIT);
      long start = System.nanoTime();
      int exit = builder.start().waitFor();
      long end = System.nanoTime();
      if (exit != 0) {
        throw new IllegalStateException(command + " exited with " + exit);
      }
      return (end - start) / 1e6;
    }
  }
}
