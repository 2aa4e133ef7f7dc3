/**
 * Other people's programs: finding, unpacking, building and running them. Nothing here knows about
 * puzzles.
 *
 * <p>A {@link puzzle.submission.Roster} lists the submissions. The {@link
 * puzzle.submission.Workshop} turns each into an {@link puzzle.submission.Installation}, which runs
 * its programs in scratch copies. The programs are taken to be careless, not hostile: this is no
 * sandbox.
 */
@NullMarked
package puzzle.submission;

import org.jspecify.annotations.NullMarked;
