/**
 * Text to boards, as a pipeline:
 *
 * <ol>
 *   <li><b>Lines.</b> {@link puzzle.input.LineReader} turns bytes into text. {@code Line} drops
 *       what stands around a board, keeps its {@code Label}, and cuts the rest into {@code Token}s.
 *   <li><b>Blocks.</b> {@code Title} sets a title aside, and the other lines are cut into a {@code
 *       Block} for each board. A block is a start or a goal.
 *   <li><b>Cells.</b> {@code Rows} and {@code Cells} make a block's tokens into a {@code Layout}.
 *   <li><b>A board or a fault.</b> {@code Parsed} is the result of the checks in {@code Tiles} and
 *       {@code ShapeFinder}. {@code Diagnosis} and {@code Comment} look for a fault's cause.
 * </ol>
 *
 * <p>{@link puzzle.input.BoardReader} gathers the whole text of one puzzle, and only then looks for
 * a title and for the {@code Seam} between a start and its goal. {@code Segmenter} tells it when a
 * typist has finished. It uses no lambdas or regular expressions, since the first use of either
 * slows start-up.
 *
 * <p>{@link puzzle.input.BatchReader} answers as it reads, and goes on after a fault. It cuts its
 * input into {@code Stretch}es, those into {@code Grids}, and those into {@code Squares}. It reads
 * the commonest lines by a short cut, {@code PlainLine}.
 */
@NullMarked
package puzzle.input;

import org.jspecify.annotations.NullMarked;
