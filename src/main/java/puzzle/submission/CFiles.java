package puzzle.submission;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * C or C++. Each file with a main function becomes a program of the same name. There is no
 * optimizing, which can crash code that ran well for its author.
 */
record CFiles(Set<String> extensions, List<String> compilers) implements Builder.Language {
  static final CFiles C = new CFiles(Set.of("c"), List.of("gcc", "cc", "clang"));
  static final CFiles CPP =
      new CFiles(Set.of("cpp", "cc", "cxx"), List.of("g++", "c++", "clang++"));

  private static final Pattern MAIN = Pattern.compile("\\b(?:int|void|auto)\\s+main\\s*\\(");

  @Override
  public List<Program> build(Builder builder) {
    List<String> mains = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    for (String file : builder.files(extensions)) {
      if (!file.contains("CMakeFiles/")) {
        (MAIN.matcher(builder.text(file)).find() ? mains : parts).add(file);
      }
    }
    List<Program> programs = new ArrayList<>();
    for (String main : mains.subList(0, Math.min(mains.size(), Builder.MOST_PROGRAMS))) {
      List<String> command = command(main, parts, builder);
      Optional<NotRunnable> failure = builder.compile(command);
      if (failure.isPresent() && !parts.isEmpty()) { // it may #include the other files
        command = command(main, List.of(), builder);
        failure = builder.compile(command).isPresent() ? failure : Optional.empty();
      }
      failure.ifPresent(builder::noteFailure);
      if (failure.isEmpty()) {
        programs.add(new Program("", List.of(binary(main)), false, command));
      }
    }
    return programs;
  }

  private List<String> command(String main, List<String> parts, Builder builder) {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(Builder.tool(compilers.toArray(String[]::new)), "-o", binary(main)));
    builder.files(Set.of("h", "hpp")).stream()
        .filter(header -> header.contains("/"))
        .map(header -> "-I./" + header.substring(0, header.lastIndexOf('/')))
        .distinct()
        .forEach(command::add);
    command.add(Builder.argument(main));
    parts.forEach(part -> command.add(Builder.argument(part)));
    command.add("-lm");
    return command;
  }

  private static String binary(String main) {
    return "./" + SubmittedFile.stem(main) + (Workshop.IS_WINDOWS ? ".exe" : "");
  }
}
