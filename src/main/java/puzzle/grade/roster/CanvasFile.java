package puzzle.grade.roster;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file of Canvas's download, and one reading of its name: STUDENT_USER_ID_NAME.
 *
 * @param id that of the file. A link or a text has none.
 * @param isSure whether the name has no other reading that may be the right one
 */
record CanvasFile(
    SubmittedFile file,
    String student,
    String user,
    boolean isLate,
    @Nullable String id,
    String name,
    boolean isSure) {
  private static final String FILE = "_(?:(?<id>\\d+)_(?=.)|(?=(?:link|text)\\.html$))(?<file>.+)";
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?<late>LATE_)?(?<name>anon_(?<user>\\p{Alnum}+))" + FILE);
  private static final Pattern NAMED =
      Pattern.compile("(?<name>.+?)(?<late>(?i)_late)?_(?<user>\\d+)" + FILE);

  /** What follows the first two numbers, if it can hold the id too. No id begins with a zero. */
  private static final Pattern THIRD_NUMBER =
      Pattern.compile("(?:(?<id>[1-9]\\d*)_(?=.)|(?=(?:link|text)\\.html$))(?<file>.+)");

  /** One reading must lie this many times nearer to the known ids than the next. */
  private static final int CLEARLY = 10;

  /**
   * The files that are named as Canvas names them. Three numbers in a row can be read in two ways:
   * the 7 of {@code team_7_5101_9001_hw.c} belongs to the group's name, and the last number of
   * {@code kim_5101_9001_20261234_hw.c} to the file's. The ids of the other files decide.
   *
   * @param guesses gets the files for which they do not
   */
  static List<CanvasFile> among(List<SubmittedFile> files, List<CanvasFile> guesses) {
    List<List<CanvasFile>> all =
        files.stream().map(CanvasFile::readingsOf).filter(readings -> !readings.isEmpty()).toList();
    Map<List<?>, Long> uses =
        all.stream().flatMap(List::stream).collect(groupingBy(CanvasFile::ids, counting()));
    List<List<CanvasFile>> possible = new ArrayList<>();
    for (List<CanvasFile> readings : all) {
      List<CanvasFile> unique =
          readings.stream().filter(each -> uses.getOrDefault(each.ids(), 0L) == 1).toList();
      possible.add(unique.isEmpty() ? readings.subList(0, 1) : unique);
    }
    List<CanvasFile> known =
        possible.stream()
            .filter(readings -> readings.size() == 1)
            .map(readings -> readings.get(0))
            .toList();
    List<CanvasFile> firsts = all.stream().map(readings -> readings.get(0)).toList();
    boolean mayHaveGroups =
        firsts.stream().map(each -> List.of(each.student, each.user)).distinct().count()
            > firsts.stream().map(CanvasFile::student).distinct().count();
    return possible.stream().map(each -> nearest(each, known, mayHaveGroups, guesses)).toList();
  }

  private static List<CanvasFile> readingsOf(SubmittedFile file) {
    Matcher anonymous = ANONYMOUS.matcher(file.path());
    Matcher name = anonymous.matches() ? anonymous : NAMED.matcher(file.path());
    if (!name.matches()) {
      return List.of();
    }
    var first =
        new CanvasFile(
            file,
            name.group("name"),
            name.group("user"),
            name.group("late") != null,
            name.group("id"),
            name.group("file"),
            true);
    return anonymous.matches() || first.isLate ? List.of(first) : first.andLaterReadings();
  }

  private List<CanvasFile> andLaterReadings() {
    List<CanvasFile> readings = new ArrayList<>(List.of(this));
    Matcher rest = THIRD_NUMBER.matcher(name);
    if (id != null && !id.startsWith("0") && rest.matches()) {
      readings.addAll(
          new CanvasFile(
                  file, student + "_" + user, id, false, rest.group("id"), rest.group("file"), true)
              .andLaterReadings());
    }
    return readings;
  }

  private List<?> ids() {
    return Arrays.asList(user, id);
  }

  /**
   * If no reading is clearly the nearest, it is the first one. That is unsure if its user may be a
   * group's number: a short one, or one of several after a name, as in team_101 and team_102.
   */
  private static CanvasFile nearest(
      List<CanvasFile> readings,
      List<CanvasFile> known,
      boolean mayHaveGroups,
      List<CanvasFile> guesses) {
    if (readings.size() == 1) {
      return readings.get(0);
    }
    List<CanvasFile> sorted =
        readings.stream()
            .sorted(Comparator.comparingDouble(each -> each.distanceTo(known)))
            .toList();
    if (CLEARLY * sorted.get(0).distanceTo(known) < sorted.get(1).distanceTo(known)) {
      return sorted.get(0);
    }
    CanvasFile first = readings.get(0);
    guesses.add(first);
    boolean isUsual = sorted.get(0).equals(first) && first.user.length() >= 3 && !mayHaveGroups;
    return new CanvasFile(
        first.file, first.student, first.user, false, first.id, first.name, isUsual);
  }

  /** The users of a course were numbered at about the same time, and so were its files. */
  private double distanceTo(List<CanvasFile> known) {
    return gap(user, known.stream().map(CanvasFile::user))
        * (id == null ? 1 : gap(id, known.stream().flatMap(each -> Stream.ofNullable(each.id))));
  }

  private static double gap(String number, Stream<String> others) {
    double own = Double.parseDouble(number);
    return 1
        + others
            .filter(other -> other.chars().allMatch(Character::isDigit))
            .mapToDouble(other -> Math.abs(Double.parseDouble(other) - own))
            .min()
            .orElse(0);
  }
}
