/**
 * Calls a program on its boards.
 *
 * <p>{@code InvocationFinder} makes {@code Attempt}s until an {@code Invocation} gets an answer. If
 * none does, {@code NoWayIn} says why. A {@code RunSeries} then has the {@code Tester} set every
 * board, through a {@code ProgramRunner}.
 */
@NullMarked
package puzzle.grade.call;

import org.jspecify.annotations.NullMarked;
