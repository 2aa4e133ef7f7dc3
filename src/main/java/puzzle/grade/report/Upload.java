package puzzle.grade.report;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.grade.files.Contents;
import puzzle.grade.roster.Submission;
import puzzle.grade.roster.Submission.Address;
import puzzle.grade.roster.Submission.Site;
import puzzle.grade.ruling.Grade;
import puzzle.input.InputException;
import puzzle.input.UserText;

/** Collects the grades of a class, and makes the files that take them back to its course site. */
public final class Upload {
  public static final String SCORES = "upload.csv";
  public static final String FEEDBACK = "upload.zip";

  private static final Pattern TOTAL = Pattern.compile("Total Pts: \\D{0,9}(\\d+(?:[.,]\\d+)?)");

  /**
   * One student's result.
   *
   * @param runs the files with the output of the failing runs
   */
  record Entry(Submission submission, BigDecimal score, String report, List<Path> runs) {
    Address address() {
      return submission.address().orElseThrow();
    }
  }

  private final String column;
  private final BigDecimal max;
  private final Site site;
  private final Map<String, Submission> byName = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();

  /**
   * An upload with no grades yet.
   *
   * @param column the assignment's heading in the site's gradebook
   * @param max what a row can score
   * @throws InputException if no one site could take the grades of these submissions
   */
  public Upload(String column, BigDecimal max, List<Submission> submissions) {
    this.column = column.replaceAll("^[\\s\\h]+|[\\s\\h]+$", "");
    this.max = max;
    submissions.forEach(each -> byName.put(each.name(), each));
    List<Site> sites =
        submissions.stream()
            .flatMap(each -> each.address().stream())
            .map(Address::site)
            .distinct()
            .toList();
    if (sites.size() != 1) {
      throw new InputException(
          sites.isEmpty()
              ? "--upload needs a download from Canvas or Blackboard, and no file here is named as they name theirs"
              : "--upload is for one site, but this class has files from Canvas and from Blackboard; grade them apart");
    }
    site = sites.get(0);
    if (submissions.stream().noneMatch(Upload::isKnownToSite)) {
      throw new InputException(
          "--upload needs the students' ids, and an anonymous download from Canvas has none; enter the scores in SpeedGrader");
    }
    requireHeading();
    requireOneRowForEachUser(submissions);
  }

  /** A site takes a heading that it does not know for a new assignment. */
  private void requireHeading() {
    String example =
        switch (site) {
          case BLACKBOARD -> "Homework 1 [Total Pts: 40 Score] |409586";
          case CANVAS -> "Homework 1 (4711)";
        };
    String shape =
        switch (site) {
          case BLACKBOARD -> ".*\\|\\d+";
          case CANVAS -> ".*\\(\\d+\\)";
        };
    if (column.contains("\uFFFD")) {
      throw new InputException(
          "--upload has letters that this machine's locale has garbled; set LC_ALL=C.UTF-8 and grade again");
    } else if (!column.matches(shape)) {
      throw new InputException(
          "--upload takes the heading from the site's gradebook with the id at its end, as in '"
              + example
              + "', not "
              + UserText.quote(column));
    }
  }

  private static void requireOneRowForEachUser(List<Submission> submissions) {
    Map<String, String> rows = new HashMap<>();
    for (Submission each : submissions) {
      Optional<String> unsure = each.address().flatMap(Address::unsureFile);
      if (unsure.isPresent()) {
        throw new InputException(
            "--upload cannot tell which number in "
                + unsure.get()
                + " is the student's id; take out the _ that belongs to the student's or the file's own name, as in team7 for team_7");
      }
      Optional<String> twin = each.origin().id().map(id -> rows.put(id, each.name()));
      if (twin.isPresent()) {
        throw new InputException(
            "--upload would give one student two scores, as "
                + twin.get()
                + " and "
                + each.name()
                + "; is there a second download in the folder?");
      }
    }
  }

  /** Blackboard's file names hold the user name. Canvas's hold no id under anonymous grading. */
  private static boolean isKnownToSite(Submission submission) {
    return submission
        .address()
        .filter(
            address -> address.site() == Site.BLACKBOARD || submission.origin().id().isPresent())
        .isPresent();
  }

  /** A row with no score is left out, as the class is then not finished. */
  public void add(Grade grade, List<Path> runs) {
    Submission submission = requireNonNull(byName.get(grade.name()));
    grade
        .score()
        .ifPresent(
            score -> entries.add(new Entry(submission, score, Report.forClass(grade), runs)));
  }

  /** The files by their names, in the order in which to write them. */
  public Map<String, Contents> files(Consumer<String> warnings) {
    Matcher total = TOTAL.matcher(column);
    if (total.find() && new BigDecimal(total.group(1).replace(',', '.')).compareTo(max) != 0) {
      warnings.accept(
          "the column is out of "
              + total.group(1)
              + " points on the site, but the scores are out of "
              + max
              + "; check --points and --writeup");
    }
    List<Entry> known = new ArrayList<>();
    for (Entry each : entries) {
      if (isKnownToSite(each.submission)) {
        known.add(each);
      } else {
        warnings.accept(
            each.submission.name()
                + " is not from the site's download, and so not in the upload; enter the score yourself: "
                + each.score);
      }
    }
    return switch (site) {
      case BLACKBOARD -> BlackboardUpload.files(column, known, warnings);
      case CANVAS -> CanvasUpload.files(column, known, warnings);
    };
  }
}
