/**
 * Builds a submission, in any of the {@code Languages}.
 *
 * <p>The {@code Workshop} unpacks it, and each {@code Language} looks for programs in it with a
 * {@code Builder}. {@code Tools} runs the compilers, and finds out whether they work. {@code
 * ToolFolders} finds what the sandbox must show of them. The result is an {@code Installation},
 * which is ready to run.
 */
@NullMarked
package puzzle.grade.language;

import org.jspecify.annotations.NullMarked;
