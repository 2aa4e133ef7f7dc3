package puzzle.submission;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * C or C++. Each file with a main function becomes a program of the same name. There is no
 * optimizing, which can crash code that ran well for its author.
 *
 * @param forgiving the options of a second build, for code that needs another compiler's habits
 */
record CFiles(Set<String> extensions, List<String> compilers, List<String> forgiving)
    implements Language {
  /** What some standard libraries bring in unasked. */
  private static final String LEAKED_HEADERS =
      "algorithm array climits cmath cstdint cstdio cstdlib cstring functional limits memory string";

  static final CFiles C =
      new CFiles(
          Set.of("c"),
          List.of("gcc", "cc", "clang"),
          List.of("-std=gnu99", "-fcommon", "-fpermissive"));
  static final CFiles CPP =
      new CFiles(
          Set.of("cpp", "cc", "cxx"),
          List.of("g++", "c++", "clang++"),
          Stream.concat(
                  Stream.of("-std=gnu++2a", "-fpermissive"),
                  Stream.of(LEAKED_HEADERS.split(" ")).flatMap(name -> Stream.of("-include", name)))
              .toList());

  /** Without these, g++ from 13 on and clang crash a function that lacks its return. */
  private static final List<String> NO_TRAPS =
      List.of("-fno-unreachable-traps", "-fno-strict-return");

  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//.*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\\n]*+\"");
  private static final Pattern MAIN = Pattern.compile("(?<![\\w.>:])main\\s*+\\(");

  @Override
  public List<Program> build(Builder builder) {
    List<String> mains = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    for (String file : builder.files(extensions)) {
      if (!file.contains("CMakeFiles/")) {
        String code = COMMENT_OR_STRING.matcher(builder.text(file)).replaceAll(" ");
        (MAIN.matcher(code).find() ? mains : parts).add(file);
      }
    }
    String compiler = Builder.tool(compilers.toArray(String[]::new));
    List<String> usual = new ArrayList<>(List.of(compiler));
    NO_TRAPS.stream().filter(option -> builder.accepts(compiler, option)).forEach(usual::add);
    builder.files(Set.of("h", "hpp")).stream()
        .filter(header -> header.contains("/"))
        .map(header -> "-I./" + header.substring(0, header.lastIndexOf('/')))
        .distinct()
        .forEach(usual::add);

    List<Program> programs = new ArrayList<>();
    for (String main : mains.subList(0, Math.min(mains.size(), MOST_PROGRAMS))) {
      String binary = binary(main, builder);
      List<List<String>> commands = new ArrayList<>();
      for (List<String> options : List.of(List.<String>of(), forgiving)) {
        commands.add(command(usual, options, binary, main, parts));
        commands.add(command(usual, options, binary, main, List.of())); // it may #include them
      }
      builder
          .compileByFirst(commands.stream().distinct().toList())
          .ifPresent(command -> programs.add(new Program("", List.of(binary), false, command)));
    }
    return programs;
  }

  private static List<String> command(
      List<String> usual, List<String> options, String binary, String main, List<String> parts) {
    List<String> command = new ArrayList<>(usual);
    command.addAll(options);
    command.addAll(List.of("-o", binary, Builder.argument(main)));
    parts.forEach(part -> command.add(Builder.argument(part)));
    command.add("-lm");
    return command;
  }

  private static String binary(String main, Builder builder) {
    String stem = "./" + SubmittedFile.stem(main);
    boolean isTaken = Files.isDirectory(builder.root().resolve(stem));
    return stem + (Platform.IS_WINDOWS ? ".exe" : isTaken ? ".out" : "");
  }
}
