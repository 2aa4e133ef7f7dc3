package puzzle.grade.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import puzzle.grade.roster.Submission.Address;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.roster.Submission.Site;

/** Sorts the loose files of Blackboard's download by student. The latest attempt counts. */
final class Blackboard {
  private static final String ATTEMPT = "attempt";
  private static final String TIME = "\\d{4}(?:-\\d\\d){5}";
  private static final Predicate<String> HOLDS_TIME =
      Pattern.compile("_" + TIME + "_").asPredicate();

  /**
   * ASSIGNMENT_USER_attempt_TIME_FILE, or a receipt, which ends in TIME.txt. The site translates
   * the word.
   */
  private static final Pattern NAME =
      Pattern.compile("(?<owner>.+?)_(?<word>[^_]+)_(?<time>" + TIME + ")(?:_(?<file>.+)|\\.txt)");

  /** A receipt's first line, in any language: {@code Name: Ada Lovelace (s_001)}. */
  private static final Pattern USER = Pattern.compile("[^:\\uFF1A]++.*\\(([^()\\s]+)\\)\\h*+$");

  private Blackboard() {}

  /** Takes its files out of the loose ones, and names those of earlier attempts as passed over. */
  static List<Row> take(List<SubmittedFile> loose, List<String> passedOver) {
    Map<String, TreeMap<String, List<SubmittedFile>>> attempts = new TreeMap<>();
    Predicate<Matcher> isOurs = namesOfDownload(loose);
    for (SubmittedFile file : loose) {
      Matcher name = NAME.matcher(file.path());
      if (isOurs.test(name)) {
        attempts
            .computeIfAbsent(name.group("owner"), owner -> new TreeMap<>())
            .computeIfAbsent(name.group("time"), time -> new ArrayList<>())
            .add(file);
      }
    }
    loose.removeIf(file -> isOurs.test(NAME.matcher(file.path())));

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
              latest.stream()
                  .filter(file -> isReceipt(file, true))
                  .findFirst()
                  .flatMap(Blackboard::userIn);
          var address = new Address(Site.BLACKBOARD, name, Optional.empty(), Optional.empty());
          Submission submission =
              Submission.ofLoose(
                  name, new Origin(user, false), Optional.of(address), files, earlier);
          rows.add(new Row(submission, owner));
        });
    return rows;
  }

  /**
   * Tells the names of the download. Other people name files by their time too, so a word other
   * than the English one counts only if most of the files have it.
   */
  private static Predicate<Matcher> namesOfDownload(List<SubmittedFile> loose) {
    Map<String, Long> uses =
        loose.stream()
            .map(file -> NAME.matcher(file.path()))
            .filter(name -> name.matches() && name.group("owner").contains("_"))
            .collect(groupingBy(name -> name.group("word"), counting()));
    int files = loose.size();
    return name ->
        name.matches()
            && (name.group("word").equals(ATTEMPT)
                || 2 * uses.getOrDefault(name.group("word"), 0L) > files);
  }

  /** Outside a download that was recognized, only the English name makes a receipt. */
  static boolean isReceipt(SubmittedFile file, boolean isInDownload) {
    Matcher name = NAME.matcher(file.path());
    return name.matches()
        && name.group("file") == null
        && (isInDownload || name.group("word").equals(ATTEMPT));
  }

  /**
   * What a student typed into the site's boxes. The lines above a receipt's first empty line change
   * with every grade. Two more lines name each file, and the second holds the time of the attempt.
   */
  static String typedIn(SubmittedFile receipt) {
    List<String> lines = textOf(receipt).lines().dropWhile(line -> !line.isBlank()).toList();
    IntPredicate holdsTime = at -> at < lines.size() && HOLDS_TIME.test(lines.get(at));
    return IntStream.range(0, lines.size())
        .filter(at -> !holdsTime.test(at) && !holdsTime.test(at + 1))
        .mapToObj(lines::get)
        .collect(joining("\n"))
        .strip();
  }

  /** Empty if it cannot be read. Unpacking it then fails too, so the row is not run. */
  private static String textOf(SubmittedFile receipt) {
    try (InputStream in = receipt.content().open()) {
      return new String(in.readNBytes(1 << 20), UTF_8);
    } catch (IOException e) {
      return "";
    }
  }

  /** The names of the files do not show where the assignment ends and the user name begins. */
  private static Optional<String> userIn(SubmittedFile receipt) {
    Matcher line = USER.matcher(textOf(receipt).lines().findFirst().orElse(""));
    return line.lookingAt() ? Optional.of(line.group(1)) : Optional.empty();
  }

  private static SubmittedFile underItsOwnName(SubmittedFile file) {
    Matcher name = NAME.matcher(file.path());
    return name.matches() && name.group("file") != null ? file.at(name.group("file")) : file;
  }

  /** The length of the assignment's name. It is the part that all the files begin with. */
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
