package puzzle.grade.language;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Program;

/**
 * C or C++. Each file with a main function becomes a program of the same name. There is no
 * optimizing, which can crash code that ran well for its author.
 *
 * @param commands its compilers, of which the first that is installed is used
 * @param builds the options of each build to try. All but the first are for code that was written
 *     for another compiler.
 */
record CFiles(
    String name,
    Set<String> extensions,
    List<String> commands,
    List<Tools.Trial> trials,
    List<String> builds)
    implements Language {
  /** Headers that some compilers include without being asked, so students forget them. */
  private static final String LEAKED_HEADERS =
      "algorithm array climits cmath cstdint cstdio cstdlib cstring functional limits memory string";

  /** The other leaked headers declare names such as count, which clash with students' globals. */
  private static final String HARMLESS_HEADERS = "climits cstdint limits";

  /** The headers in gcc's bits/stdc++.h, except those that another header includes. */
  private static final String ALL_HEADERS =
      LEAKED_HEADERS
          + " any bit bitset cassert cctype cfloat chrono cinttypes complex csignal cstdarg ctime"
          + " deque forward_list fstream future iomanip iostream iterator list map numeric optional"
          + " queue random ranges regex set span sstream stack thread tuple unordered_map"
          + " unordered_set utility valarray variant vector";

  /** Allows what gcc 12 only warns of. The last option is for clang, and gcc ignores it. */
  private static final String LENIENT = " -fpermissive -w -Wno-everything";

  /** Makes clang's library keep what C++17 removed. gcc's library keeps it anyway. */
  private static final String REMOVED =
      " RANDOM_SHUFFLE AUTO_PTR BINDERS UNARY_BINARY_FUNCTION"
          .replace(" ", " -D_LIBCPP_ENABLE_CXX17_REMOVED_");

  /** The default of gcc 12. It is always asked for, since Apple's clang 15 defaults to C++98. */
  private static final String STANDARD = "-std=gnu++17";

  /** From gcc 15 on, the library checks indexes unless it is told not to. */
  private static final String UNCHECKED = " -D_GLIBCXX_NO_ASSERTIONS";

  private static final String CPP_20 = "-std=gnu++2a" + UNCHECKED + LENIENT + REMOVED;

  /** C++14 allows a global size, data or byte, and a set's comparator that is not const. */
  private static final String CPP_14 = "-std=gnu++14" + UNCHECKED + LENIENT;

  private static final String C_99 = "-std=gnu99 -fcommon" + LENIENT;

  static final CFiles C =
      new CFiles(
          "C",
          Set.of("c"),
          List.of("gcc", "cc", "clang"),
          List.of(new Tools.Trial("gcc|cc|clang", "#include <stdio.h>\nint main() {}", "t.c")),
          List.of("", C_99, C_99 + including("stdbool.h")));
  static final CFiles CPP =
      new CFiles(
          "C++",
          Set.of("cpp", "cc", "cxx"),
          List.of("g++", "c++", "clang++"),
          List.of(
              new Tools.Trial(
                  "(g|c|clang)[+]{2}", "#include <map>\nint main() {}", STANDARD + " t.cpp")),
          List.of(
              STANDARD + UNCHECKED,
              CPP_20 + including(LEAKED_HEADERS),
              CPP_14 + including(LEAKED_HEADERS),
              CPP_20 + including(HARMLESS_HEADERS),
              CPP_14 + including(HARMLESS_HEADERS)));

  /** Without these, g++ from 13 on and clang crash a function that lacks its return. */
  private static final List<String> NO_TRAPS =
      List.of("-fno-unreachable-traps", "-fno-strict-return");

  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//.*+|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\\n]*+\"");
  private static final Pattern MAIN = Pattern.compile("(?<![\\w.>:])main\\s*+\\(");
  private static final Predicate<String> NAMES_A_LINE = Pattern.compile(":\\d+: ").asPredicate();
  private static final Pattern CONFLICT = Pattern.compile("conflicting types for '(\\w+)'");

  @Override
  public List<Program> build(Builder builder) {
    List<String> mains = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    for (String file : builder.files(extensions)) {
      if (!file.contains("CMakeFiles/")) {
        String code = withoutCommentsAndStrings(builder.text(file));
        (MAIN.matcher(code).find() ? mains : parts).add(file);
      }
    }
    String compiler = Builder.tool(commands.toArray(String[]::new));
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
      compile(builder, usual, List.of("-o", binary, Builder.argument(main)), parts)
          .map(command -> builder.from(main, new Program("", List.of(binary), false, command)))
          .ifPresent(programs::add);
    }
    return programs;
  }

  static String withoutCommentsAndStrings(String code) {
    return COMMENT_OR_STRING.matcher(code).replaceAll(" ");
  }

  /** The first command that builds it. A main file is tried alone too, as it may #include parts. */
  private Optional<List<String>> compile(
      Builder builder, List<String> usual, List<String> main, List<String> parts) {
    List<List<String>> failures = new ArrayList<>();
    for (String options : builds) {
      for (List<String> others : Stream.of(parts, List.<String>of()).distinct().toList()) {
        List<String> command = new ArrayList<>(usual);
        Stream.of(options.split(" ")).filter(option -> !option.isEmpty()).forEach(command::add);
        command.addAll(main);
        others.forEach(part -> command.add(Builder.argument(part)));
        command.add("-lm");
        List<String> errors = builder.compile(command).errors();
        if (addHeader(command, String.join("\n", errors))) {
          errors = builder.compile(command).errors();
        }
        if (errors.isEmpty()) {
          return Optional.of(command);
        } else if (others.equals(parts)) {
          failures.add(errors);
        }
      }
    }
    // The build with the fewest errors is likely the one that the source was written for.
    List<String> nearest =
        Collections.min(
            failures, Comparator.comparing(errors -> errors.stream().filter(NAMES_A_LINE).count()));
    String error = nearest.stream().filter(NAMES_A_LINE).findFirst().orElse(nearest.get(0));
    builder.noteFailedBuild(usual.get(0), error, "");
    builder.noteUnbuilt(main.get(main.size() - 1), error);
    return Optional.empty();
  }

  /**
   * clang has no bits/stdc++.h, and refuses a call to a void function that is declared later. A
   * small header fixes either. The command writes that header itself, so that a person can repeat
   * the build. Returns whether the command was changed.
   */
  private boolean addHeader(List<String> command, String errors) {
    String late =
        CONFLICT.matcher(errors).results().map(name -> " " + name.group(1)).collect(joining());
    String write;
    if (Platform.IS_WINDOWS) {
      return false;
    } else if (errors.contains("'bits/stdc++.h' file not found")) {
      write = "printf \"#include <%s>\\n\" " + ALL_HEADERS + " > .grade/bits/stdc++.h";
      command.add("-I.grade");
    } else if (equals(C) && !late.isEmpty()) {
      write = "printf \"void %s();\\n\"" + late + " > .grade/late.h";
      command.addAll(List.of("-include", ".grade/late.h"));
    } else {
      return false;
    }
    command.addAll(
        0, List.of("sh", "-c", "mkdir -p .grade/bits; " + write + "; exec \"$@\"", "sh"));
    return true;
  }

  private static String including(String headers) {
    return (" " + headers).replace(" ", " -include ");
  }

  private static String binary(String main, Builder builder) {
    String stem = "./" + FileNames.stem(main);
    boolean isTaken = Files.isDirectory(builder.root().resolve(stem));
    return stem + (Platform.IS_WINDOWS ? ".exe" : isTaken ? ".out" : "");
  }
}
