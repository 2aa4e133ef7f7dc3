package puzzle.submission;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sorts the files that a course website hands out in one heap by student, under their own names.
 */
final class BulkDownload {
  /** ASSIGNMENT_USER_attempt_TIME_FILE, or a receipt, which ends in TIME.txt. */
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?<owner>.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");

  /** NAME[_LATE]_USERID_FILEID_FILE. */
  private static final Pattern CANVAS =
      Pattern.compile("(?<name>.+?)(?<late>(?i)_late)?_(?<user>\\d+)_(?<id>\\d+)_(?<file>.+)");

  /** Canvas turns a second upload of Main.java into Main-1.java. */
  private static final Pattern UPLOAD_NUMBER = Pattern.compile("-\\d+(?=\\.\\w+$)");

  /** By ASSIGNMENT_USER, then by time. */
  private final Map<String, TreeMap<String, List<SubmittedFile>>> attempts = new TreeMap<>();

  /** By name and user id. */
  private final Map<List<String>, List<Upload>> uploads = new LinkedHashMap<>();

  private record Upload(BigInteger id, boolean isLate, SubmittedFile item) {}

  /** Takes the file if it is named as in a bulk download, and says whether it did. */
  boolean take(SubmittedFile item) {
    Matcher blackboard = BLACKBOARD.matcher(item.path());
    if (blackboard.matches()) {
      List<SubmittedFile> attempt =
          attempts
              .computeIfAbsent(blackboard.group("owner"), owner -> new TreeMap<>())
              .computeIfAbsent(blackboard.group("time"), time -> new ArrayList<>());
      if (blackboard.group("file") != null) {
        attempt.add(item.at(blackboard.group("file")));
      }
      return true;
    }
    Matcher canvas = CANVAS.matcher(item.path());
    if (canvas.matches()) {
      String file = UPLOAD_NUMBER.matcher(canvas.group("file")).replaceFirst("");
      uploads
          .computeIfAbsent(
              List.of(canvas.group("name"), canvas.group("user")), key -> new ArrayList<>())
          .add(
              new Upload(
                  new BigInteger(canvas.group("id")), canvas.group("late") != null, item.at(file)));
    }
    return canvas.matches();
  }

  /** The latest work of each student, with a longer name for when two share the short one. */
  List<Roster.Entry> entries() {
    List<Roster.Entry> entries = new ArrayList<>();
    int assignment = sharedPrefix();
    attempts.forEach(
        (owner, byTime) ->
            entries.add(
                new Roster.Entry(
                    new Submission(owner.substring(assignment), byTime.lastEntry().getValue()),
                    owner)));
    uploads.forEach(
        (student, files) -> {
          Map<String, SubmittedFile> latest = new TreeMap<>();
          files.sort(Comparator.comparing(Upload::id));
          files.forEach(upload -> latest.put(upload.item.path(), upload.item));
          entries.add(
              new Roster.Entry(
                  new Submission(
                      student.get(0),
                      new Submission.Origin(
                          Optional.of(student.get(1)), files.stream().anyMatch(Upload::isLate)),
                      List.copyOf(latest.values())),
                  String.join("_", student)));
        });
    return entries;
  }

  /** Both an assignment and a user can hold underscores, but only the assignment is shared. */
  private int sharedPrefix() {
    String any = attempts.keySet().stream().findFirst().orElse("");
    for (int end = any.lastIndexOf('_'); end >= 0; end = any.lastIndexOf('_', end - 1)) {
      String prefix = any.substring(0, end + 1);
      if (attempts.keySet().stream().allMatch(owner -> owner.startsWith(prefix))) {
        return prefix.length();
      }
    }
    return 0;
  }
}
