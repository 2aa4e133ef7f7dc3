package puzzle.grade.process;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches how much memory a run holds. Only Linux tells. */
final class Memory {
  private static final long MOST_KIBIBYTES = 1 << 20;
  private static final long NANOS_BETWEEN_LOOKS = 100_000_000;

  /** The proportional set size, which counts a page once even if several processes share it. */
  private static final Pattern PSS = Pattern.compile("(?m)^Pss: +(\\d+) kB");

  private final ProcessHandle process;
  private long lastLook = System.nanoTime();

  Memory(ProcessHandle process) {
    this.process = process;
  }

  /** Asking the system is slow, so this asks only now and then, and never about a quick run. */
  boolean isOverTheLimit() {
    if (!Platform.IS_LINUX || System.nanoTime() - lastLook < NANOS_BETWEEN_LOOKS) {
      return false;
    }
    lastLook = System.nanoTime();
    Stream<ProcessHandle> all =
        Stream.concat(Stream.of(process), Platform.descendants(process).stream());
    return all.mapToLong(Memory::kibibytesOf).sum() > MOST_KIBIBYTES;
  }

  private static long kibibytesOf(ProcessHandle process) {
    Matcher size = PSS.matcher(Platform.procFile(process.pid(), "smaps_rollup"));
    return size.find() ? Long.parseLong(size.group(1)) : 0;
  }
}
