package puzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Boards;

/** Makes files as people write them, each with the boards that were put in. */
final class Corpus {
  /**
   * @param title the first line if it is one, or else empty
   * @param boards a start and perhaps its goal, or the boards of a batch
   */
  record File(String title, String text, List<Board> boards) {}

  /** Each 9 stands for 0, 7 or 9, so that no number is nearly a board. */
  private static final List<String> TITLES =
      List.of(
          "Homework 1",
          "My 8-puzzle",
          "CS4365",
          "CS 4365",
          "Puzzle: easy",
          "Case: 799999",
          "Homework #1",
          "Version 1.0, part 2",
          "Homework 2026-12-25",
          "Homework 20261225",
          "abc999999",
          "Student 202199999",
          "Ada Lovelace,xyz999999,",
          "ID: 20219999",
          "ID: 202199999");

  private static final List<String> LABELS =
      List.of("", "", "", "Board: ", "Board:\n", "Start: ", "Start:\n", "Initial state\n", "s = ");
  private static final List<String> GOAL_LABELS =
      List.of("Goal: ", "Goal:\n", "Goal state\n", "goal = ", "GOAL\n");
  private static final List<String> BLANKS = List.of("*", "*", "0", "0", "_", "-", "x", "None");
  private static final List<String> SEPARATORS =
      List.of(" ", " ", ",", ", ", "\t", ";", " | ", "，", "、");
  private static final int[][] SHAPES = {
    {3, 3}, {3, 3}, {3, 3}, {2, 3}, {2, 3}, {4, 4}, {3, 2}, {3, 4}, {2, 2}, {5, 5}
  };

  private final Random random;

  Corpus(long seed) {
    random = new Random(seed);
  }

  File oneBoard() {
    Board board = Boards.random(shape(), random);
    return file(written(board, pick(LABELS), false), List.of(board));
  }

  File startAndGoal() {
    Shape shape = shape();
    Board start = Boards.random(shape, random);
    Board goal = Boards.random(shape, random);
    String startText = written(start, pick(LABELS), false);
    String goalText = written(goal, pick(GOAL_LABELS), false);
    String between = pick(List.of("", "\n", "\n", "-----\n"));
    return file(
        random.nextBoolean() ? startText + between + goalText : goalText + between + startText,
        List.of(start, goal));
  }

  File batch() {
    List<Board> boards = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    String label = pick(LABELS);
    // No grid has fewer rows than the one before it, or it would need a size line.
    Stream<Shape> shapes = Stream.generate(this::shape).limit(1 + random.nextInt(4));
    for (Shape shape : shapes.sorted(Comparator.comparing(Shape::rows)).toList()) {
      Board board = Boards.random(shape, random);
      String one = written(board, label, true);
      boards.add(board);
      text.append(one).append(one.lines().count() > 1 || random.nextInt(4) == 0 ? "\n" : "");
    }
    return file(text.toString(), boards);
  }

  private File file(String body, List<Board> boards) {
    StringBuilder title = new StringBuilder();
    if (random.nextBoolean()) {
      pick(TITLES).chars().forEach(c -> title.append(c == '9' ? digit() : (char) c));
    }
    String head = title.isEmpty() ? "" : title + pick(List.of("\n", "\n", "\n\n", "\n=====\n"));
    String text = pick(List.of("", "", "", "\n", "# saved from class\n")) + head + body;
    return new File(title.toString(), text.replace("\n", pick(List.of("\n", "\r\n"))), boards);
  }

  private String written(Board board, String label, boolean inBatch) {
    Shape shape = board.shape();
    String cells = board.toString();
    String separated = cells.replace(" ", pick(SEPARATORS)).replace("*", pick(BLANKS));
    String packed = cells.replace(" ", "").replace("*", pick(List.of("*", "0", "_")));
    String grid = separated.replace('/', '\n');
    List<String> forms = new ArrayList<>(List.of(grid, grid, grid, separated));
    forms.add("[[" + cells.replace("*", "0").replace(" ", ", ").replace("/", "], [") + "]]");
    if (shape.cells() <= 10) {
      forms.addAll(List.of(packed, packed.replace('/', '\n')));
    }
    boolean isSquare = shape.rows() == shape.columns();
    if (isSquare ? !inBatch || shape.rows() > 2 : shape.equals(Shape.of(2, 3))) {
      forms.addAll(List.of(joined(board, pick(SEPARATORS)), "[" + joined(board, ",") + "]"));
      forms.add(joined(board, "\n"));
      forms.add(joined(board, shape.cells() <= 10 ? "" : " "));
    }
    if (!label.endsWith(" ")) {
      forms.add(shape.rows() + (isSquare ? "" : " " + shape.columns()) + "\n" + grid);
    }
    return label + pick(forms) + pick(List.of("\n", "\n", "\n", " \n", " # a note\n"));
  }

  private static String joined(Board board, String separator) {
    return Arrays.stream(board.tilesByCell())
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(separator));
  }

  private Shape shape() {
    int[] sides = SHAPES[random.nextInt(SHAPES.length)];
    return Shape.of(sides[0], sides[1]);
  }

  private char digit() {
    return "079".charAt(random.nextInt(3));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
