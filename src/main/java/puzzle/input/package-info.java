/**
 * Text to boards, as a pipeline:
 *
 * <ol>
 *   <li><b>Lines.</b> {@link puzzle.input.LineReader} turns bytes into text. {@code Line} drops
 *       what stands around a board, keeps its {@code Label}, and cuts the rest into {@code Token}s.
 *   <li><b>Blocks.</b> {@code Title} sets a title aside, and {@code Segmenter} decides where each
 *       {@code Block} of lines ends. A block is a start or a goal.
 *   <li><b>Cells.</b> {@code Rows} and {@code Cells} make a block's tokens into a {@code Layout}.
 *   <li><b>A board or a fault.</b> {@code Parsed} is the result of the checks in {@code Tiles} and
 *       {@code ShapeFinder}. {@code Diagnosis} and {@code Comment} look for a fault's cause.
 * </ol>
 *
 * <p>{@link puzzle.input.BoardReader} and {@link puzzle.input.BatchReader} drive the steps, each by
 * its own rules in {@code Title} and {@code Segmenter}. The first gathers the whole text of one
 * puzzle, and only then looks for a title and for the {@code Seam} between a start and its goal.
 * The second must answer as it reads: it judges a title by the next line alone, cuts off each board
 * as it ends ({@code Squares} parts grids with no gap), takes a goal for one more puzzle, goes on
 * after a fault, and reads the commonest lines by a short cut, {@code PlainLine}.
 *
 * <p>The steps use no lambdas or regular expressions: every run passes through them, and the first
 * use of either slows start-up.
 */
@NullMarked
package puzzle.input;

import org.jspecify.annotations.NullMarked;
