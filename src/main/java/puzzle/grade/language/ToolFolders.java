package puzzle.grade.language;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.Confinement;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Runner;
import puzzle.grade.process.Scratch;
import puzzle.grade.process.View;

/**
 * Where the machine's interpreters and compilers are installed. A sandbox shows all of them to
 * every run, since a program may need its compiler's libraries. A tool that is hidden may not even
 * fail: without pyenv's folder, python3 is silently the system's.
 *
 * @param variables what the tools need to find their files with another home folder
 */
record ToolFolders(List<Path> paths, Map<String, String> variables) {
  private static final String ASK_PYTHON =
      """
      import site, sys
      print('user base=' + site.getuserbase())
      print('python=' + sys.executable)
      for path in [sys.executable, sys.prefix, sys.base_prefix, sys.exec_prefix] + sys.path:
          print('path=' + path)
      """;

  /** Python is asked outside the sandbox, in an empty folder. If it fails, it tells nothing. */
  static ToolFolders find(Scratch scratch, Runner outside) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String command : Languages.commands()) {
      Optional<File> tool = Platform.find(command);
      if (tool.isPresent()) {
        paths.addAll(installationsOf(tool.get().toPath()));
      }
    }
    String ownJdk = System.getProperty("java.home"); // a Mac's /usr/bin/java finds no other inside
    String jdk = System.getenv().getOrDefault("JAVA_HOME", ownJdk);
    Stream.of(jdk, ownJdk).filter(FileNames::canSpell).map(Path::of).forEach(paths::add);
    String said = askPython(scratch, outside);
    valuesOf("path=", said).filter(FileNames::canSpell).map(Path::of).forEach(paths::add);
    Map<String, String> variables =
        new HashMap<>(Map.of("JAVA_HOME", jdk, "PATH", pathPastShims(said, ownJdk)));
    valuesOf("user base=", said).forEach(base -> variables.put("PYTHONUSERBASE", base));
    paths.removeIf(
        path -> !path.isAbsolute() || path.startsWith(scratch.root()) || holdsSecrets(path));
    return new ToolFolders(paths, variables);
  }

  /**
   * The shims of asdf and mise need the real home folder, so their tools come before them. Python's
   * folder may be /usr/bin, so it goes only as far forward as it must to beat the other Pythons.
   */
  private static String pathPastShims(String pythonSaid, String jdk) {
    Predicate<String> isInShims = name -> (name + "/").contains("/shims/");
    Predicate<String> isShim =
        tool -> Platform.find(tool).map(File::getPath).filter(isInShims).isPresent();
    String own = System.getenv().getOrDefault("PATH", "");
    List<String> path = new ArrayList<>(List.of(own.split(File.pathSeparator, -1)));
    if (isShim.test("python3")) {
      Predicate<String> hasPython = folder -> new File(folder, "python3").canExecute();
      List<String> shims = path.stream().filter(hasPython.and(isInShims)).toList();
      path.removeAll(shims);
      int place = (int) path.stream().takeWhile(hasPython.negate()).count();
      path.addAll(place, shims);
      valuesOf("python=", pythonSaid)
          .forEach(python -> path.add(place, new File(python).getParent()));
    }
    path.addAll(0, isShim.test("java") ? List.of(jdk + "/bin") : List.of());
    return String.join(File.pathSeparator, path);
  }

  /**
   * The tool and its installations. For {@code /opt/jdk/bin/java}, that is {@code /opt/jdk}. Each
   * link on the way to the real file may add one.
   */
  private static List<Path> installationsOf(Path tool) throws IOException {
    List<Path> paths = new ArrayList<>(List.of(tool));
    List<Path> places = new ArrayList<>(View.linksTo(tool));
    places.add(tool.toRealPath());
    for (Path place : places) {
      Path folder = requireNonNull(place.getParent());
      if (folder.endsWith("bin") || folder.endsWith("shims")) {
        paths.add(requireNonNull(folder.getParent()));
      }
    }
    return paths;
  }

  /** Whether this folder is, or contains, the home folder or another with private files. */
  private static boolean holdsSecrets(Path folder) {
    Path home = Platform.home();
    return Stream.of(home, home.resolve(".local"), home.resolve(".cargo"), Path.of("/tmp"))
        .anyMatch(secret -> View.holds(folder, secret));
  }

  private static String askPython(Scratch scratch, Runner outside) throws IOException {
    try {
      List<String> command = List.of(Builder.tool("python3", "python"), "-c", ASK_PYTHON);
      // The folders of PYTHONPATH are no part of Python, and may hold an answer key.
      Confinement withoutPath =
          (python, room) -> {
            Confinement.NONE.apply(python, room);
            python.environment().remove("PYTHONPATH");
          };
      return new Tools(scratch, outside.within(withoutPath))
          .run(command, scratch.makeFolder(scratch.newName()))
          .text();
    } catch (NotRunnable e) {
      return "";
    }
  }

  private static Stream<String> valuesOf(String key, String lines) {
    return lines
        .lines()
        .filter(line -> line.startsWith(key))
        .map(line -> line.substring(key.length()));
  }
}
