package puzzle.grade.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.Confinement;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.process.Runner;
import puzzle.grade.process.Sandbox;
import puzzle.grade.process.Scratch;
import puzzle.grade.process.Trees;
import puzzle.grade.roster.Submission;

/** Where submissions are built and run. Closing it, as Ctrl-C does too, leaves nothing behind. */
public final class Workshop implements AutoCloseable {
  private static final long NANOS_FOR_CTRL_C_TO_ARRIVE = 200_000_000;
  private static final int FILES_NAMED = 5;

  /** Kinds of file that no command would start. */
  private static final Set<String> DOCUMENTS =
      Set.of("pdf", "doc", "docx", "txt", "md", "html", "ipynb");

  private final Scratch scratch;

  /** The runner with no sandbox. Stopping it stops the other runner too. */
  private final Runner outside;

  private final Runner runner;
  private final Tools tools;
  private final Confinement confinement;
  private final Thread onInterrupt = new Thread(this::clear);

  /**
   * An empty workshop.
   *
   * @param jobs how many processes may run at a time
   * @param mostOutput the bytes that a process may print, and that it may write in its copy
   */
  public Workshop(int jobs, long mostOutput, Isolation isolation)
      throws IOException, Sandbox.Unavailable {
    scratch = new Scratch(mostOutput);
    outside = new Runner(scratch, jobs, mostOutput);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      confinement =
          switch (isolation.kind()) {
            case OWN_COMMAND -> Confinement.NONE;
            case NO_SANDBOX -> Confinement.SHORT_ENVIRONMENT;
            case SANDBOX -> sandbox(scratch, outside, isolation);
          };
    } catch (Sandbox.Unavailable e) {
      close();
      throw e;
    }
    runner = outside.within(confinement);
    tools = new Tools(scratch, runner);
  }

  private static Sandbox sandbox(Scratch scratch, Runner outside, Isolation isolation)
      throws IOException, Sandbox.Unavailable {
    Sandbox.requireTool(); // before the search for the other tools, which takes longer
    ToolFolders found = ToolFolders.find(scratch, outside);
    List<Path> shown = Stream.concat(found.paths().stream(), isolation.shared().stream()).toList();
    return Sandbox.tested(scratch, outside, shown, isolation.hidden(), found.variables());
  }

  /** See {@link Sandbox#hiddenFolders}. */
  public List<String> hiddenFolders() {
    return confinement instanceof Sandbox sandbox ? sandbox.hiddenFolders() : List.of();
  }

  /**
   * Adds advice on this machine, such as its sandbox, to the error of a program that did not run.
   */
  public NotRunnable explained(NotRunnable why) {
    // Every file of a copy may be started, unless the whole file system forbids it.
    if (confinement != Confinement.NONE && why.problem().matches("cannot start \\./.*denied.*")) {
      return new NotRunnable(
          why.problem(),
          "the temporary folder seems to be mounted noexec, so " + Scratch.OTHER_FOLDER);
    }
    return confinement instanceof Sandbox ? why.adding(Sandbox.ADVICE) : why;
  }

  /** A program that runs in the current folder, as it is. */
  public Installation inPlace(Program program) {
    return new Installation(scratch, runner, null, Build.of(List.of(program)));
  }

  /**
   * Unpacks and builds a submission.
   *
   * @param given how to start it, if somebody has said. Then a failed build is no obstacle.
   * @throws NotRunnable if that leaves nothing to start
   */
  public Installation install(Submission submission, Optional<Program> given) {
    Path master = scratch.newName();
    try {
      submission.unpack(scratch, scratch.makeFolder(master), Languages::isSource);
      Builder builder = new Builder(tools, master);
      List<Program> programs = Languages.build(builder);
      if (given.isPresent()) {
        Optional<NotRunnable> brokenTool = builder.failure().filter(tools::caused);
        return new Installation(
            scratch,
            runner,
            master,
            new Build(
                List.of(given.get().builtAs(programs)), brokenTool, List.of(), any -> Map.of()));
      }
      if (programs.isEmpty()) {
        throw builder
            .failure()
            .map(this::explained)
            .orElseGet(() -> noProgram(builder, submission));
      }
      return new Installation(scratch, runner, master, builder.result(programs));
    } catch (IOException e) {
      throw scratch.fault(e);
    } catch (NotRunnable e) {
      Trees.delete(master);
      throw e;
    }
  }

  /**
   * Makes sure that the interpreters and compilers which these programs start do work. Call it once
   * a program has failed, from any thread. Each tool is tried only once in a workshop. A tool that
   * is unknown or not installed is passed over.
   *
   * @return their versions, such as "Python 3.11.7"
   * @throws NotRunnable if one of them is broken
   */
  public List<String> requireTools(List<Program> programs) {
    return programs.stream().flatMap(tools::requireFor).distinct().toList();
  }

  private static NotRunnable noProgram(Builder builder, Submission submission) {
    List<String> files = new ArrayList<>(builder.files());
    files.removeAll(submission.secondNames());
    List<String> earlier = submission.earlier();
    String found = files.isEmpty() ? ", and no other file" : ", only " + some(files);
    return new NotRunnable(
        "found no program in " + Languages.inWords() + found,
        earlier.isEmpty()
            ? adviceOn(files)
            : "an earlier attempt holds "
                + some(earlier)
                + ". If that attempt counts, grade it on its own");
  }

  /** Students read this advice too, so the part for graders begins "When you grade a class". */
  private static String adviceOn(List<String> files) {
    List<String> kinds = files.stream().map(FileNames::extension).toList();
    if (files.stream().anyMatch(Languages::isSource)) {
      return "a program needs a main function, and must lie outside any folder of tests. When you grade a class, you can start it with --commands";
    } else if (kinds.stream().anyMatch(kind -> kind.matches("tar|t?gz|bz2|xz|7z|rar"))) {
      return "only zips are opened, so unpack the archive and grade again";
    }
    return "the program's source files are needed"
        + (kinds.contains("ipynb") ? ", so save the notebook's code as a .py file" : "")
        + ". When you grade a class, you can read the files and write a ruling on the total"
        + (DOCUMENTS.containsAll(kinds)
            ? ""
            : ", or start a program in another language with --commands");
  }

  /** Text files come last, since they are mostly receipts and notes. */
  private static String some(List<String> files) {
    List<String> named =
        files.stream()
            .sorted(Comparator.comparing(file -> file.endsWith(".txt")))
            .limit(FILES_NAMED)
            .toList();
    return String.join(", ", named) + (files.size() > named.size() ? " and more" : "");
  }

  /**
   * Throws if the grading has been stopped, since results that were under way then are false.
   * Ctrl-C reaches the programs a moment before it reaches us, and looks like their failure.
   */
  public void requireOpen(boolean hasFailed) {
    LockSupport.parkNanos(hasFailed ? NANOS_FOR_CTRL_C_TO_ARRIVE - scratch.nanosSinceLastRun() : 0);
    scratch.requireOpen();
  }

  /** A process that was just killed may still be writing, or on Windows hold its files. */
  private void clear() {
    scratch.close();
    outside.stopAll();
    for (int tries = 0; !Trees.delete(scratch.root()) && tries < 20; tries++) {
      LockSupport.parkNanos(50_000_000);
    }
  }

  @Override
  public void close() {
    clear();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      // Java is already shutting down, and the hook finds nothing left to do.
    }
  }
}
