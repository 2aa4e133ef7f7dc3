package puzzle.submission;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles all Java sources into the root. Each class with a main method or jar may be the one. */
final class JavaFiles implements Builder.Language {
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^[ \\t]*+public\\s+(?:final\\s+|abstract\\s+)?(?:class|interface|enum|record)\\s+(\\w+)");

  /** How a class file spells the name and the parameters of a main method. */
  private static final List<String> MAIN_METHOD = List.of("\0\4main", "([Ljava/lang/String;)V");

  @Override
  public Set<String> extensions() {
    return Set.of("java", "jar");
  }

  @Override
  public List<Program> build(Builder builder) {
    String java = Builder.tool("java");
    List<String> jars = builder.files(Set.of("jar"));
    String classPath =
        String.join(File.pathSeparator, Stream.concat(Stream.of("."), jars.stream()).toList());
    List<Program> programs = new ArrayList<>();
    try {
      List<String> compile = compile(builder, classPath);
      for (String main : mainClasses(builder)) {
        programs.add(new Program("", List.of(java, "-cp", classPath, main), false, compile));
      }
    } catch (NotRunnable e) {
      builder.noteFailure(e); // a jar may run all the same
    }
    for (String jar : jars) {
      if (isRunnable(builder.root().resolve(jar))) {
        programs.add(Program.command(List.of(java, "-jar", Builder.argument(jar))));
      }
    }
    return programs.stream().limit(Builder.MOST_PROGRAMS).toList();
  }

  /** Returns the command that it ran. Unit tests are left out, since their library is not here. */
  private static List<String> compile(Builder builder, String classPath) {
    List<String> sources =
        builder.files(Set.of("java")).stream()
            .filter(file -> !file.endsWith("module-info.java"))
            .filter(file -> !builder.text(file).contains("org.junit"))
            .map(file -> namedAfterItsClass(file, builder))
            .toList();
    if (sources.isEmpty()) {
      return List.of();
    }
    boolean utf8 = sources.stream().allMatch(file -> isUtf8(builder.root().resolve(file)));
    List<String> command = new ArrayList<>(List.of(Builder.tool("javac"), "-proc:none"));
    command.addAll(
        List.of("-encoding", utf8 ? "UTF-8" : "ISO-8859-1", "-cp", classPath, "-d", "."));
    sources.forEach(file -> command.add(Builder.argument(file)));
    Optional<NotRunnable> failure = builder.compile(command);
    if (failure.isPresent()) {
      throw failure.get();
    }
    return command;
  }

  /** A file that was renamed after its student gets back the name that javac insists on. */
  private static String namedAfterItsClass(String file, Builder builder) {
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    List<String> declared =
        PUBLIC_TYPE
            .matcher(builder.text(file))
            .results()
            .filter(
                type -> type.group().startsWith("public") || file.endsWith(type.group(1) + ".java"))
            .map(type -> folder + type.group(1) + ".java")
            .toList();
    if (declared.isEmpty() || declared.contains(file)) {
      return file;
    }
    String wanted = declared.get(0);
    File target = builder.root().resolve(wanted).toFile();
    return !target.exists() && builder.root().resolve(file).toFile().renameTo(target)
        ? wanted
        : file;
  }

  /** javac refuses a file for one accented letter in a comment, if the encoding is wrong. */
  private static boolean isUtf8(Path file) {
    try (var lines = Files.newBufferedReader(file)) {
      lines.skip(Long.MAX_VALUE);
      return true;
    } catch (CharacterCodingException e) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A class holds its own full name, which tells ours from those an IDE left in other folders. */
  private static List<String> mainClasses(Builder builder) {
    List<String> names = new ArrayList<>();
    for (String file : builder.files(Set.of("class"))) {
      String code = builder.text(file);
      if (code.contains(SubmittedFile.stem(file))
          && MAIN_METHOD.stream().allMatch(code::contains)) {
        names.add(SubmittedFile.stem(file).replace('/', '.'));
      }
    }
    return names;
  }

  private static boolean isRunnable(Path file) {
    try (JarFile jar = new JarFile(file.toFile())) {
      Manifest manifest = jar.getManifest();
      return manifest != null
          && manifest.getMainAttributes().containsKey(Attributes.Name.MAIN_CLASS);
    } catch (IOException e) {
      return false;
    }
  }
}
