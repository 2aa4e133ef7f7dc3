package puzzle.bench;

import static puzzle.bench.Job.FOLDER;
import static puzzle.bench.Job.SAMPLE;
import static puzzle.bench.Job.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Boards;

/**
 * Times whole processes, each in turn with its baseline, and prints the medians and their ratio.
 *
 * <p>The optional argument is a file of Korf's 100 boards, one a line: an id, the 16 tiles and the
 * optimal length, with tabs between the three.
 */
final class Cold {
  private static final String COUNT = "idastar --batch --format count";
  private static final String JSON = "idastar --batch --format json";

  private Cold() {}

  public static void main(String[] args) throws Exception {
    Files.createDirectories(FOLDER);
    Job empty = emptyJar();
    Job sample = solver(SAMPLE, "", "astar2");
    Job.printHeadings();
    sample.compare("the sample, `astar2`", "empty jar", empty, 61);

    Path easy = scramble("easy", "--size 4x4 --moves 20");
    solver(easy, "", "idastar").compare("a 4x4 of 20 moves, `idastar`", "the sample", sample, 31);
    Path few = scramble("few", "--size 4x4 --moves 20 --count 5");
    solver(few, "", COUNT).compare("five of those", "the sample", sample, 31);

    String batch = "astar2 --batch --format count";
    Path within = scramble("within", "--moves 0..10 --count all");
    solver(within, "", batch).compare("706 boards, `astar2`", "the sample", sample, 31);
    Job tenth = solver(repeated(within, 100_000), "-Xmx64m", batch);
    solver(repeated(within, 1_000_000), "-Xmx64m", batch)
        .compare("1,000,000 of those, `-Xmx64m`", "100,000 of those", tenth, 5);
    besideHipster(solver(scramble("3x3", "--count 10000"), "", batch + " --max-depth none"));

    Path all = scramble("all", "--moves 0..31 --count all");
    solver(all, "", COUNT).compare("all 181,440 3x3 boards, `idastar`", "empty jar", empty, 11);
    solver(middling(), "", COUNT).compare("2,000 middling 4x4 boards", "empty jar", empty, 11);
    solver(middling(), "", JSON).compare("the same, `json`", "empty jar", empty, 11);
    Job random = solver(scramble("random", "--size 4x4 --count 100"), "-Xmx512m", JSON);
    random.compare("100 random 4x4 boards", "empty jar", empty, 11);
    String korf = args.length > 0 ? "\nKorf's boards: " + korf(Path.of(args[0]), empty) : "";
    System.out.println("\nRandom boards: " + totals(random) + korf);
  }

  private static void besideHipster(Job own) throws Exception {
    Job hipster =
        new Job(
            List.of(
                Job.JAVA,
                "-cp",
                System.getProperty("java.class.path"),
                HipsterPuzzle.class.getName()),
            own.input(),
            FOLDER.resolve("hipster.out"));
    hipster.compare("Hipster's A* on 10,000 random 3x3 boards", "`astar2` on them", own, 7);
    if (Files.mismatch(hipster.output(), own.output()) >= 0) {
      throw new IllegalStateException("Hipster's lengths differ from ours");
    }
  }

  private static String korf(Path file, Job empty) throws Exception {
    List<String[]> rows = Files.readAllLines(file).stream().map(row -> row.split("\t")).toList();
    Path boards = Files.write(FOLDER.resolve("korf"), rows.stream().map(row -> row[1]).toList());
    solver(boards, "-Xmx512m", COUNT + " --goal blank-first")
        .compare("Korf's 100", "empty jar", empty, 11);
    Job json = solver(boards, "-Xmx512m", JSON + " --goal blank-first");
    json.run();
    List<Long> optimal = rows.stream().map(row -> Long.valueOf(row[2].strip())).toList();
    if (!field(json, "moves").boxed().toList().equals(optimal)) {
      throw new IllegalStateException("a length differs from the one in " + file);
    }
    return totals(json) + ", every length right";
  }

  /** Boards that are 60 random steps from the goal, never straight back. */
  private static Path middling() throws IOException {
    Random random = new Random(1);
    Board goal = Board.blankLast(Shape.of(4, 4));
    return Files.write(
        FOLDER.resolve("middling"),
        Stream.generate(() -> Boards.walk(goal, 60, random).toString()).limit(2000).toList());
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
    return Job.java("-jar " + jar, SAMPLE, FOLDER.resolve("empty.out"));
  }

  private static void runTool(String name, String... args) {
    if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args) != 0) {
      throw new IllegalStateException(name + " failed");
    }
  }

  private static Path scramble(String name, String options) throws Exception {
    Job job =
        Job.java(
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
}
