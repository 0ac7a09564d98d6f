package org.pauselens.sources.log;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.lines.LineFeed;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LineSplitter;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.prefixes.PrefixStripper;
import org.pauselens.sources.log.prefixes.WriterFilter;
import org.pauselens.sources.log.records.RecordOpener;

/** The JVM's lines in one input: the first three steps, run afresh for each pass over it. */
final class InputLines implements LineFeed {
    private static final Pattern NAME_OF_A_LOG =
            Pattern.compile("(?i)(^|[/\\\\])([^/\\\\]*[^a-z/\\\\])?gc[^/\\\\]*$|\\.log\\b[^/\\\\]*$");

    private final Input input;
    private final BooleanSupplier isCancelled;
    private boolean countsAsProgress;
    private int linesBeforeXml;
    private Refusal refusal = Refusal.BLANK;

    InputLines(Input input, BooleanSupplier isCancelled) {
        this.input = input;
        this.isCancelled = isCancelled;
    }

    /** The host shows what is read through its own streams as progress, which only the last pass is. */
    void beginLastPass() {
        countsAsProgress = true;
    }

    @Override
    public void feed(LineSink sink) throws IOException {
        PrefixStripper prefixes = new PrefixStripper(new WriterFilter(sink));
        ForeignLogs foreign = new ForeignLogs(RecordOpener.before(prefixes));
        Input opened = countsAsProgress ? input : input.path().map(Input::of).orElse(input);
        LineSplitter splitter = new LineSplitter(opened, isCancelled, foreign);
        splitter.read();
        refusal = refusal(splitter, foreign, prefixes);
        linesBeforeXml = foreign.linesBeforeXml();
    }

    /**
     * Hands back the log of another VM that a program's output hid from its own source, without that output. Returns
     * false if the last pass found none.
     */
    boolean handBackHiddenLog(Input given, SourceContext context) throws IOException {
        if (linesBeforeXml == 0 || !input.isReopenable() || input.isLive()) {
            return false;
        }
        Input rest = BlankedLines.of(input, linesBeforeXml);
        context.read(given.isDiscovered() ? rest.asDiscovered() : rest);
        return true;
    }

    /** Why the input is no GC log, given that the last pass found it to be none. */
    Refusal refusal() {
        return refusal;
    }

    private Refusal refusal(LineSplitter splitter, ForeignLogs foreign, PrefixStripper prefixes) {
        if (foreign.jvm() != null) {
            return new Refusal("a GC log of " + foreign.jvm() + ", which no installed source can read", true);
        }
        if (splitter.wasCutOff()) {
            return new Refusal(
                    "it is cut off before any GC data",
                    NAME_OF_A_LOG.matcher(input.name()).find());
        }
        if (splitter.looksBinary()) {
            return new Refusal(
                    "not a HotSpot GC log: it is binary data, or UTF-16 without a byte-order mark",
                    NAME_OF_A_LOG.matcher(input.name()).find());
        }
        if (prefixes.sawLongPrefix()) {
            return new Refusal(
                    "more than " + LogLimits.PREFIX_BYTES
                            + " bytes stand before the JVM's part of its lines, which is the limit; cut them off",
                    true);
        }
        return foreign.sawText()
                ? new Refusal(
                        "no HotSpot GC data found; a JVM writes it with -Xlog:gc*, or up to JDK 8 with -XX:+PrintGCDetails."
                                + " OpenJ9's output must begin within 1,000 lines; its -Xverbosegclog writes a file",
                        prefixes.sawPauseEnd())
                : Refusal.BLANK;
    }
}
