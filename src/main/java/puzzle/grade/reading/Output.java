package puzzle.grade.reading;

import java.util.Optional;
import puzzle.grade.process.Execution.End;

/**
 * What one run printed, and how it ended.
 *
 * @param signal the fatal signal that ended it, if one did
 * @param mayBeStarved whether a busy machine may be to blame for a timeout
 */
public record Output(
    End end, int exit, Optional<String> signal, Printout out, Printout err, boolean mayBeStarved) {}
