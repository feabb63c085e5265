/**
 * The library's entry point. {@link fanfold.client.study.Study} runs, searches, checks and resumes
 * a simulation, locally or on Lambda.
 *
 * <p>The API is {@code fanfold.core}, {@code fanfold.core.play}, {@code fanfold.core.text} and,
 * under {@code fanfold.client}, the packages {@code study}, {@code run}, {@code backend}, {@code
 * dispatch}, {@code stats}, {@code diagnostics} and {@code analysis.game}. A program compiled
 * against one release's API runs on later ones, unless the changelog gives an upgrade step. All
 * other packages may change in any release.
 */
@NullMarked
package fanfold.client.study;

import org.jspecify.annotations.NullMarked;
