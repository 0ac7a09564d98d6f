import org.jspecify.annotations.NullMarked;

/**
 * Folds a run's events into a bounded summary in one pass, and merges, saves and compares summaries.
 *
 * <p>Programs reach all this through {@code org.pauselens.launcher.PauseLens} and read the results through the
 * interfaces of {@code org.pauselens.api.summary}, so the package is exported to the launcher alone.
 */
@NullMarked
@SuppressWarnings("module") // The launcher is compiled later.
module org.pauselens.summary {
    requires static org.jspecify;
    requires org.pauselens.api;
    requires org.pauselens.histograms;

    exports org.pauselens.summary to
            org.pauselens.launcher;
}
