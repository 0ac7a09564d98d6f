package org.pauselens.api.spi;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * A subcommand of {@code pauselens}. Its {@linkplain #name() name} is the word that users type, and its {@linkplain
 * #description() description} is its line in the help, such as "rank logs by their longest pause". Help and shell
 * completion are made from what it declares.
 *
 * <p>The host sorts the arguments by its {@link #options}, and then calls {@link #run} once. That may take as long as it
 * likes.
 *
 * @since 1.1
 */
public interface Command extends Provider {
    /** Options that {@code report} has, and that the host applies for a command. */
    enum SharedOptions {
        /** {@code --goal}, {@code --threshold}, {@code --skip-rule}, {@code --from}, {@code --to} and {@code --sequence} shape each reading. */
        READING,
        /** {@code --format}, {@code --output}, {@code --force} and {@code --all} say how and where a document is written. */
        OUTPUT
    }

    /** {@return what follows the options in its usage line, such as <code>LOG...</code>} */
    default String operands() {
        return "";
    }

    /** {@return its own options} None may have the name of a shared one, or of one that every command has. */
    default List<CommandOption> options() {
        return List.of();
    }

    /** {@return the options of <code>report</code> that it takes too} */
    default Set<SharedOptions> sharedOptions() {
        return Set.of();
    }

    /**
     * {@return the {@linkplain ExitStatus exit status}, from 0 to 255, having done the work} If a provider failed in a
     * reading or a document, the host names it and raises the status to {@link ExitStatus#PLUGIN_FAILED}.
     *
     * @throws OptionException if the arguments are wrong; the status is {@link ExitStatus#USAGE}
     * @throws IOException if it cannot read or write; the status is {@link ExitStatus#INPUT_OUTPUT}
     */
    int run(CommandContext context) throws IOException;
}
