/**
 * Runs anything, within limits. Nothing here knows about puzzles or builds. Only {@code
 * Environment} and {@code Sandbox} know a little of Java and Python: what they need to run well.
 *
 * <p>The {@code Runner} starts a {@code Program} in a {@code WorkingCopy}, which lies in the {@code
 * Scratch} folder. A {@code Stopwatch} tells when the time is up. The result is an {@code
 * Execution}, or else {@code NotRunnable} is thrown.
 *
 * <p>Each run writes in a {@code Room}. A {@code Sandbox} keeps it to that and a {@code View} of
 * the machine, with {@code Bubblewrap} or {@code SandboxExec}. The {@code Environment} and the
 * {@code Memory} are limited with or without one. {@code Trees} cleans up after a program.
 */
@NullMarked
package puzzle.grade.process;

import org.jspecify.annotations.NullMarked;
