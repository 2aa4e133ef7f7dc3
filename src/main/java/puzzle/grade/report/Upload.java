package puzzle.grade.report;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import puzzle.grade.files.Contents;
import puzzle.grade.roster.Submission;
import puzzle.grade.roster.Submission.Address;
import puzzle.grade.roster.Submission.Site;
import puzzle.grade.ruling.Grade;
import puzzle.input.InputException;

/** Collects the grades of a class, and makes the files that take them back to its course site. */
public final class Upload {
  public static final String SCORES = "upload.csv";
  public static final String FEEDBACK = "upload.zip";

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
  private final Site site;
  private final Map<String, Submission> byName = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();

  /**
   * An upload with no grades yet.
   *
   * @param column the assignment's heading in the site's gradebook
   * @throws InputException if no one site could take the grades of these submissions
   */
  public Upload(String column, List<Submission> submissions) {
    this.column = column;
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
  public Map<String, Contents> files(Consumer<String> warnings, Consumer<String> hints) {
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
      case CANVAS -> CanvasUpload.files(column, known, hints);
    };
  }
}
