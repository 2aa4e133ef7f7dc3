package puzzle.submission;

import java.nio.file.Path;

/**
 * A run that is over, with more than its {@link Execution} tells.
 *
 * @param errors the file that holds its standard error
 * @param fillsDisk whether the output that was too much went to files of its own
 * @param mayBeStarved whether its time was taken by the clock, so that a busy machine may be to
 *     blame for a timeout
 */
public record Ended(Execution execution, Path errors, boolean fillsDisk, boolean mayBeStarved) {}
