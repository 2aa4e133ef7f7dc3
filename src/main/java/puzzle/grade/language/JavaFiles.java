package puzzle.grade.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;

/** Compiles all Java sources. Any class with a main method, or any jar, may be the program. */
final class JavaFiles implements Language {
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^[ \\t]*+public\\s+(?:final\\s+|abstract\\s+)?(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)");

  private static final Pattern PACKAGE = Pattern.compile("(?mU)^\\h*+package\\s++([\\w.]++)");
  private static final Pattern MAIN_IN_SOURCE = Pattern.compile("\\bvoid\\s++main\\s*+\\(");
  private static final Pattern BARE_MAIN = Pattern.compile("\\bvoid\\s++main\\s*+\\(\\s*+\\)");

  private static final Pattern SYMBOL = Pattern.compile("(?m)^ +symbol: +(.{1,200})");
  private static final Pattern MISSING_PACKAGE = Pattern.compile("package \\S+ does not exist");
  private static final Pattern BUILD_FILE =
      Pattern.compile("(?:^|/)(?:pom.xml|build.gradle(?:.kts)?)$");
  private static final Pattern NO_MAIN = Pattern.compile("Main method (?:not found|is not static)");

  /** How a class file spells the name of a main method, and its usual parameters. */
  private static final String MAIN_NAME = "\0\4main";

  private static final String MAIN_PARAMETERS = "([Ljava/lang/String;)V";

  @Override
  public String name() {
    return "Java";
  }

  @Override
  public Set<String> extensions() {
    return Set.of("java", "jar");
  }

  @Override
  public List<Tools.Trial> trials() {
    String source = "class T { public static void main(String[] a) {} }";
    return List.of(
        new Tools.Trial("javac", source, "T.java", "-version", ""),
        new Tools.Trial("java", "", "-cp . T", "-version", "javac"));
  }

  @Override
  public List<String> commands() {
    return List.of("java", "javac");
  }

  @Override
  public Map<CrashKind, String> crashes() {
    return Map.of(
        CrashKind.MEMORY,
        "java.lang.OutOfMemoryError",
        CrashKind.TIE,
        "cast to (?:class )?java.lang.Comparable",
        CrashKind.INPUT,
        "AssertionError|FileNotFound|NoSuch|OutOfBounds|NumberFormat|InputMismatch|IllegalArgument|NullPointer");
  }

  @Override
  public Optional<NotRunnable> lacking(String errors) {
    if (NO_MAIN.matcher(errors).find()) {
      return Optional.of(
          new NotRunnable(
              "Java finds no public static void main(String[] args) in it",
              "a newer JDK may run the program, since Java 25 accepts other forms of main"));
    }
    String newer = "more recent version of the Java Runtime";
    return errors.contains("compiled by a " + newer)
        ? Optional.of(NotRunnable.lacking(newer))
        : Optional.empty();
  }

  @Override
  public List<Program> build(Builder builder) {
    String java = Builder.tool("java");
    List<String> jars = builder.files(Set.of("jar"));

    List<Program> programs = new ArrayList<>();
    try {
      programs.addAll(compiled(builder, jars));
    } catch (NotRunnable e) {
      builder.noteFailure(e); // a jar may run all the same
      builder.noteUnbuilt("the Java code", e.problem());
    }
    for (String jar : jars) {
      if (isRunnable(builder.root().resolve(jar))) {
        Program program = Program.command(List.of(java, "-jar", Builder.argument(jar)));
        programs.add(builder.from(jar, program));
      }
    }
    return programs.stream().limit(MOST_PROGRAMS).toList();
  }

  /** Unit tests are left out, since their library is not here. */
  private static List<Program> compiled(Builder builder, List<String> jars) {
    builder.files(Set.of("java")).forEach(file -> dropByteOrderMark(file, builder));
    boolean utf8 =
        builder.files(Set.of("java")).stream()
            .allMatch(file -> isUtf8(builder.root().resolve(file)));
    Charset encoding = utf8 ? UTF_8 : ISO_8859_1;
    List<String> sources =
        builder.files(Set.of("java")).stream()
            .filter(file -> !file.endsWith("module-info.java"))
            .filter(file -> !builder.text(file).contains("org.junit"))
            .map(file -> namedAfterItsClass(file, builder, encoding))
            .toList();
    if (sources.isEmpty()) {
      return programs(builder, ".", jars, List.of());
    }
    List<String> all = javac(encoding, sources, ".", jars);
    Tools.Reply reply = builder.compile(all);
    if (reply.errors().isEmpty()) {
      return programs(builder, ".", jars, all);
    }
    builder.noteFailedBuild(
        all.get(0),
        firstError(reply, builder),
        "if it builds for its author, a newer JDK may run the program; otherwise ");
    return compiledApart(builder, encoding, sources, jars);
  }

  /** For "cannot find symbol", adds the symbol, which javac prints some lines further down. */
  private static String firstError(Tools.Reply reply, Builder builder) {
    String error = reply.errors().get(0);
    if (MISSING_PACKAGE.matcher(error).find()
        && builder.files().stream().anyMatch(BUILD_FILE.asPredicate())) {
      return error
          + "; it may be a library that Maven or Gradle would fetch, and grade fetches none";
    }
    Matcher symbol = SYMBOL.matcher(reply.text());
    return error.endsWith("cannot find symbol") && symbol.find()
        ? error + ": " + symbol.group(1)
        : error;
  }

  /** Builds each main class alone, since two programs may each have a class of the same name. */
  private static List<Program> compiledApart(
      Builder builder, Charset encoding, List<String> sources, List<String> jars) {
    List<String> mains =
        sources.stream()
            .filter(file -> MAIN_IN_SOURCE.matcher(builder.text(file)).find())
            .limit(MOST_PROGRAMS)
            .toList();
    List<Program> programs = new ArrayList<>();
    for (String main : mains) {
      String classes = "classes-of-" + FileNames.stem(main).replace('/', '-');
      List<String> command = javac(encoding, List.of(main), classes, jars);
      command.addAll(1, List.of("-sourcepath", sourceRoot(main, builder)));
      Tools.Reply reply = builder.compile(command);
      if (reply.errors().isEmpty()) {
        programs.addAll(programs(builder, classes, jars, command));
      } else {
        builder.noteUnbuilt(main, firstError(reply, builder));
      }
    }
    return programs;
  }

  /** The folder in which the file's package begins: src/ for src/edu/Main.java in package edu. */
  private static String sourceRoot(String file, Builder builder) {
    Matcher declared = PACKAGE.matcher(builder.text(file));
    String inPackage = declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
    String folder = "./" + file.substring(0, file.lastIndexOf('/') + 1);
    return folder.substring(
        0, folder.length() - (folder.endsWith(inPackage) ? inPackage.length() : 0));
  }

  private static List<String> javac(
      Charset encoding, List<String> sources, String classes, List<String> jars) {
    List<String> command = new ArrayList<>(List.of(Builder.tool("javac"), "-proc:none"));
    command.addAll(List.of("-encoding", encoding.name()));
    command.addAll(List.of("-cp", classPath(classes, jars), "-d", classes));
    sources.forEach(file -> command.add(Builder.argument(file)));
    return command;
  }

  private static String classPath(String classes, List<String> jars) {
    return String.join(
        File.pathSeparator, Stream.concat(Stream.of(classes), jars.stream()).toList());
  }

  /** A file that was renamed after its student gets back the name that javac insists on. */
  private static String namedAfterItsClass(String file, Builder builder, Charset encoding) {
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    List<String> declared =
        PUBLIC_TYPE
            .matcher(builder.text(file, encoding))
            .results()
            .filter(
                type -> type.group().startsWith("public") || file.endsWith(type.group(1) + ".java"))
            .map(type -> folder + type.group(1) + ".java")
            .toList();
    if (declared.isEmpty() || declared.contains(file)) {
      return file;
    }
    String wanted = declared.get(0);
    if (!FileNames.canSpell(wanted)) {
      String problem = "this machine has no locale set, so Java cannot make the file " + wanted;
      builder.noteFailure(new NotRunnable(problem, "set LC_ALL=C.UTF-8 and grade again"));
      return file;
    }
    File target = builder.root().resolve(wanted).toFile();
    return !target.exists() && builder.root().resolve(file).toFile().renameTo(target)
        ? wanted
        : file;
  }

  /** Editors on Windows may begin a file with this mark, and javac refuses it. */
  private static void dropByteOrderMark(String file, Builder builder) {
    Path path = builder.root().resolve(file);
    try {
      for (Charset encoding : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        if (builder.text(file, encoding).startsWith("\uFEFF")) {
          Files.writeString(path, new String(Files.readAllBytes(path), encoding).substring(1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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

  /**
   * The classes that have a main method. A class file holds the class's full name. If its path does
   * not match that name, an IDE left it there, and it is skipped.
   *
   * <p>A main with no parameters is found in the source, whose name the class file also holds. Such
   * classes come last, since only Java 25 and later can start them.
   */
  private static List<Program> programs(
      Builder builder, String classes, List<String> jars, List<String> build) {
    String folder = classes.equals(".") ? "" : classes + "/";
    List<Program> usual = new ArrayList<>();
    List<Program> bare = new ArrayList<>();
    for (String file : builder.files(Set.of("class"))) {
      String name = file.startsWith(folder) ? FileNames.stem(file).substring(folder.length()) : "";
      String code = name.isEmpty() ? "" : builder.text(file);
      if (code.contains(name) && code.contains(MAIN_NAME)) {
        String source =
            build.stream()
                .filter(word -> word.endsWith(".java") && code.contains(FileNames.last(word)))
                .max(Comparator.comparing(word -> FileNames.last(word).length()))
                .orElse(file);
        List<String> words =
            List.of("java", "-cp", classPath(classes, jars), name.replace('/', '.'));
        boolean isUsual = code.contains(MAIN_PARAMETERS);
        if (isUsual || BARE_MAIN.matcher(builder.text(source)).find()) {
          (isUsual ? usual : bare).add(builder.from(source, new Program("", words, false, build)));
        }
      }
    }
    return Stream.concat(usual.stream(), bare.stream()).toList();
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
