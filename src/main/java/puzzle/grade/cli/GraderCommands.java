package puzzle.grade.cli;

import java.util.List;
import puzzle.cli.Arguments;
import puzzle.cli.Command;
import puzzle.cli.Streams;
import puzzle.grade.language.Languages;
import puzzle.grade.task.Rubric;

/** The commands that the grader adds. The solver finds this class by its name. */
public final class GraderCommands {
  private GraderCommands() {}

  public static Command[] all() {
    return new Command[] {new CheckCommand(), new Grade()};
  }

  private static final class Grade extends Command {
    Grade() {
      super("grade [SUBMISSION]", "run and score a program, or a whole class", GraderOption.ALL);
    }

    @Override
    protected int run(Arguments arguments, Streams streams) {
      return GradeCommand.run(arguments, streams);
    }

    /** What follows {@code --} is the program's. */
    @Override
    protected Arguments parse(List<String> args) {
      int end = args.contains("--") ? args.indexOf("--") : args.size();
      List<String> program = args.subList(Math.min(end + 1, args.size()), args.size());
      Arguments arguments = Arguments.parse(this, args.subList(0, end), program);
      if (end == args.size() && !arguments.unknownOption().orElse("--").startsWith("--")) {
        ProgramSlips.requireDashes(arguments.operands()); // as in: grade java -jar hw1.jar
      }
      return arguments.withKnownOptions();
    }

    @Override
    protected List<String> usage() {
      return List.of(super.usage().get(0), "grade [OPTIONS] -- PROGRAM [ARG...]");
    }

    @Override
    protected String prose() {
      String prose = super.prose().replace("{languages}", Languages.inWords());
      return prose.replace("{faults}\n", Rubric.table().replace("%", "%%"));
    }
  }
}
