package puzzle.grade.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.grade.roster.Submission.Address;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.roster.Submission.Site;

/** Sorts the loose files of Blackboard's download by student. The latest attempt counts. */
final class Blackboard {
  /** ASSIGNMENT_USER_attempt_TIME_FILE, or a receipt, which ends in TIME.txt. */
  private static final Pattern NAME =
      Pattern.compile("(?<owner>.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");

  /** A receipt's first line, in any language: {@code Name: Ada Lovelace (s_001)}. */
  private static final Pattern USER =
      Pattern.compile("[^:\\n]+:.*\\(([^()\\s]+)\\)\\h*+(?:\\R|\\z)");

  private Blackboard() {}

  /** Takes its files out of the loose ones, and names those of earlier attempts as passed over. */
  static List<Row> take(List<SubmittedFile> loose, List<String> passedOver) {
    Map<String, TreeMap<String, List<SubmittedFile>>> attempts = new TreeMap<>();
    for (SubmittedFile file : loose) {
      Matcher name = NAME.matcher(file.path());
      if (name.matches()) {
        attempts
            .computeIfAbsent(name.group("owner"), owner -> new TreeMap<>())
            .computeIfAbsent(name.group("time"), time -> new ArrayList<>())
            .add(file);
      }
    }
    loose.removeIf(file -> NAME.matcher(file.path()).matches());

    int assignment = sharedPrefix(List.copyOf(attempts.keySet()));
    List<Row> rows = new ArrayList<>();
    attempts.forEach(
        (owner, byTime) -> {
          List<SubmittedFile> latest = byTime.pollLastEntry().getValue();
          List<String> earlier =
              byTime.values().stream().flatMap(List::stream).map(SubmittedFile::path).toList();
          passedOver.addAll(earlier);
          List<SubmittedFile> files = latest.stream().map(Blackboard::underItsOwnName).toList();
          String name = owner.substring(assignment);
          Optional<String> user =
              latest.stream().filter(Blackboard::isReceipt).findFirst().flatMap(Blackboard::userIn);
          var address = new Address(Site.BLACKBOARD, name, Optional.empty());
          Submission submission =
              Submission.ofLoose(
                  name, new Origin(user, false), Optional.of(address), files, earlier);
          rows.add(new Row(submission, owner));
        });
    return rows;
  }

  static boolean isReceipt(SubmittedFile file) {
    Matcher name = NAME.matcher(file.path());
    return name.matches() && name.group("file") == null;
  }

  /** The names of the files do not show where the assignment ends and the user name begins. */
  private static Optional<String> userIn(SubmittedFile receipt) {
    try (InputStream in = receipt.content().open()) {
      Matcher line = USER.matcher(new String(in.readNBytes(1 << 10), UTF_8));
      return line.lookingAt() ? Optional.of(line.group(1)) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static SubmittedFile underItsOwnName(SubmittedFile file) {
    Matcher name = NAME.matcher(file.path());
    return name.matches() && name.group("file") != null ? file.at(name.group("file")) : file;
  }

  /** Both an assignment and a user can hold underscores, but only the assignment is shared. */
  private static int sharedPrefix(List<String> owners) {
    String any = owners.isEmpty() ? "" : owners.get(0);
    for (int end = any.lastIndexOf('_'); end >= 0; end = any.lastIndexOf('_', end - 1)) {
      String prefix = any.substring(0, end + 1);
      if (owners.stream().allMatch(owner -> owner.startsWith(prefix))) {
        return prefix.length();
      }
    }
    return 0;
  }
}
