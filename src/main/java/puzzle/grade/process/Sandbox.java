package puzzle.grade.process;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;

/** Keeps a run to its {@link Room} and a {@link View}, with the system's own tool. */
public final class Sandbox implements Confinement {
  /** What to do if something is missing inside. */
  public static final String ADVICE = "the sandbox may hide what it needs, which --share can show";

  /** No sandbox works here. The message gives the cause and the fix. */
  public static final class Unavailable extends Exception {
    private static final long serialVersionUID = 1;

    Unavailable(String cause, String fix) {
      super(cause + "; " + fix);
    }
  }

  /** A system's tool for sandboxes. */
  interface Tool {
    /** The name of its command, with which its errors begin too. */
    String name();

    /** The folders that every program needs. */
    List<Path> systemFolders();

    /** The tool with whatever it needs for all the runs of a grading. */
    default Tool preparedIn(Scratch scratch) throws IOException {
      return this;
    }

    /** Changes a command so that this tool runs it. The tool's own file is {@code self}. */
    void wrap(ProcessBuilder program, File self, View view, Room room) throws IOException;

    /** Where a program finds the room's folder of temporary files. */
    Path temporary(Room room);

    String fix(boolean isInstalled);
  }

  private static final Tool OF_THIS_SYSTEM = Platform.IS_MAC ? new SandboxExec() : new Bubblewrap();

  /** Writes inside, and then tries to read and to write the file outside that it is given. */
  private static final String TEST =
      "echo ran > inside; read line < \"$1\"; echo \"$line\" >> inside; echo changed > \"$1\"";

  private final Tool tool;
  private final File command;
  private final View view;
  private final Map<String, String> variables;

  Sandbox(Tool tool, File command, View view, Map<String, String> variables) {
    this.tool = tool;
    this.command = command;
    this.view = view;
    this.variables = variables;
  }

  /** Where this system's tool is. */
  public static File requireTool() throws Unavailable {
    if (!Platform.IS_LINUX && !Platform.IS_MAC) {
      throw new Unavailable("this system has no tool for one", "on Windows, grade inside WSL 2");
    }
    String name = OF_THIS_SYSTEM.name();
    return Platform.find(name)
        .orElseThrow(
            () -> new Unavailable(name + " is not on your PATH", OF_THIS_SYSTEM.fix(false)));
  }

  /**
   * This system's sandbox, once it has passed its test.
   *
   * @param variables what the tools need to find their files with another home folder
   */
  public static Sandbox tested(
      Scratch scratch,
      Runner runner,
      List<Path> shown,
      List<Path> hidden,
      Map<String, String> variables)
      throws IOException, Unavailable {
    File command = requireTool();
    View view =
        new View(
            Stream.concat(OF_THIS_SYSTEM.systemFolders().stream(), shown.stream()).toList(),
            Stream.concat(hidden.stream(), Stream.of(scratch.root())).toList());
    Sandbox sandbox = new Sandbox(OF_THIS_SYSTEM.preparedIn(scratch), command, view, variables);
    sandbox.test(scratch, runner.within(sandbox));
    return sandbox;
  }

  private void test(Scratch scratch, Runner runner) throws IOException, Unavailable {
    Path outside = Files.writeString(scratch.newName(), "secret\n");
    Path inside = scratch.makeFolder(scratch.newName()).resolve("inside");
    try {
      runner.runTool(
          List.of("/bin/sh", "-c", TEST, "sh", outside.toString()),
          requireNonNull(inside.getParent()),
          Execution::exit);
    } catch (NotRunnable e) {
      throw new Unavailable("its test " + e.problem(), tool.fix(true));
    }
    if (!Files.exists(inside)) {
      throw new Unavailable(tool.name() + " did not run a tiny test", tool.fix(true));
    } else if (Files.readString(inside).contains("secret")
        || !Files.readString(outside).contains("secret")) {
      throw new Unavailable(
          tool.name() + " let a tiny test reach a file outside",
          "check that " + command + " is the system's own");
    }
  }

  /** The folders that variables such as PYTHONPATH list, and that no program can read. */
  public List<String> hiddenFolders() {
    return Environment.listedFolders()
        .filter(folder -> FileNames.canSpell(folder.getPath()) && !view.shows(folder.toPath()))
        .map(File::getPath)
        .distinct()
        .toList();
  }

  @Override
  public void apply(ProcessBuilder program, Room room) throws IOException {
    room.makeFolder("tmp");
    Environment.shorten(program.environment());
    Path home = room.makeFolder("home");
    copyFontLists(home);
    Environment.setFolders(program.environment(), home, tool.temporary(room));
    program.environment().putAll(variables);
    tool.wrap(program, command, view, room);
  }

  /** Without its list of fonts, matplotlib makes one in each run. On a Mac that takes over 10 s. */
  private static void copyFontLists(Path home) throws IOException {
    for (String place : List.of(".matplotlib", ".cache/matplotlib")) {
      File own =
          new File(System.getenv().getOrDefault("MPLCONFIGDIR", Platform.home() + "/" + place));
      File[] lists =
          own.listFiles(file -> file.getName().matches("fontlist-.*\\.json") && file.canRead());
      for (File list : lists == null ? new File[0] : lists) {
        Files.copy(
            list.toPath(), Files.createDirectories(home.resolve(place)).resolve(list.getName()));
      }
    }
  }

  @Override
  public Optional<String> refusal(int exit, Capture errors) {
    Stream<String> lines = exit == 0 ? Stream.empty() : errors.head(1 << 10).lines();
    return lines.findFirst().filter(line -> line.startsWith(tool.name() + ": "));
  }
}
