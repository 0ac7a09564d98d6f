import org.jspecify.annotations.NullMarked;

/**
 * Folds a run's events into a bounded summary in one pass, and merges, saves and compares summaries.
 *
 * <p>Programs reach all this through {@code org.pauselens.launcher.PauseLens} and read the results through the
 * interfaces of {@code org.pauselens.api.summary}, so the packages are exported to the launcher alone.
 */
@NullMarked
@SuppressWarnings("module") // The launcher is compiled later.
module org.pauselens.summary {
    requires static org.jspecify;
    requires org.pauselens.api;
    requires org.pauselens.histograms;

    exports org.pauselens.summary to
            org.pauselens.launcher;
    exports org.pauselens.summary.attribution to
            org.pauselens.launcher;
    exports org.pauselens.summary.codec to
            org.pauselens.launcher;
    exports org.pauselens.summary.compare to
            org.pauselens.launcher;
    exports org.pauselens.summary.events to
            org.pauselens.launcher;
    exports org.pauselens.summary.fold to
            org.pauselens.launcher;
    exports org.pauselens.summary.history to
            org.pauselens.launcher;
    exports org.pauselens.summary.merge to
            org.pauselens.launcher;
    exports org.pauselens.summary.saved to
            org.pauselens.launcher;
    exports org.pauselens.summary.totals to
            org.pauselens.launcher;
}
