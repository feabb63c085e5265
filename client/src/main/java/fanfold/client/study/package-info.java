/**
 * The library's entry point. {@link fanfold.client.study.Study} runs, searches, checks and resumes
 * a simulation, locally or on Lambda.
 *
 * <p>The API is this package and {@code run}, {@code backend}, {@code dispatch}, {@code stats} and
 * {@code diagnostics} beside it. A program compiled against one release's API runs on later ones,
 * unless the changelog gives an upgrade step. All other packages may change in any release.
 */
@NullMarked
package fanfold.client.study;

import org.jspecify.annotations.NullMarked;
