package org.pauselens.diagnoses.rules.settings;

import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.FindingBuilder;

/** Switches that are meant for tests and investigations, and do harm in production. */
final class SwitchChecks {
    private static final String JMX = "-Dcom.sun.management.jmxremote.";
    private static final List<String> HEAP_WALKS = List.of(
            "HeapDumpBeforeFullGC",
            "HeapDumpAfterFullGC",
            "PrintClassHistogramBeforeFullGC",
            "PrintClassHistogramAfterFullGC",
            "VerifyBeforeGC",
            "VerifyAfterGC");

    private final FlagFaults faults;
    private final JvmSettings settings;
    private final List<String> arguments;

    SwitchChecks(FlagFaults faults) {
        this.faults = faults;
        settings = faults.settings();
        arguments = faults.summary().run().arguments().orElse(List.of());
    }

    void noTestSwitches() {
        warnIfOff(
                "UseContainerSupport", "sizes the heap and the threads for the whole machine, not for the container.");
        warnIfOff(
                "BytecodeVerificationRemote",
                "lets bad bytecode corrupt the JVM. Class data sharing speeds up the start safely.");
        warnIfOff("UseCompiler", "turns the compilers off, so all code runs many times slower.");
        warnIfOff("UseInterpreter", "compiles all code at once and without a profile, so it starts and runs slower.");
        warnIfOff("UseTLAB", "makes all threads allocate on one shared, slow path.");
        for (String flag : HEAP_WALKS) {
            if (settings.isOn(flag)) {
                faults.addRemoval(Severity.WARNING, "adds a walk of the whole heap to a pause.", flag);
            }
        }
    }

    /** At their cap, the JDK calls System.gc() to free direct buffers, and gives up if that frees none. */
    void directBuffersCanBeFreed(double shareOfCap) {
        if (settings.isOn("DisableExplicitGC") && shareOfCap > 0.8) {
            faults.add(
                            Severity.WARNING,
                            "Direct buffers took " + Amounts.percent(shareOfCap)
                                    + " of their cap, and -XX:+DisableExplicitGC keeps the JDK from freeing them before it runs out.",
                            "DisableExplicitGC")
                    .advise(Action.of("Let it collect.").removing(settings.argumentsFor("DisableExplicitGC")))
                    .advise(Action.of("Turn the calls into concurrent cycles.")
                            .adding("-XX:+ExplicitGCInvokesConcurrent"));
        }
    }

    private void warnIfOff(String flag, String harm) {
        if (settings.isOff(flag)) {
            faults.addRemoval(Severity.WARNING, harm, flag);
        }
    }

    /** The options are not quoted, as they hold addresses. */
    void noOpenPorts() {
        for (String argument : arguments) {
            if (argument.startsWith("-agentlib:jdwp") || argument.startsWith("-Xrunjdwp")) {
                // From JDK 9, a port without a host is bound to the loopback address.
                boolean isLocal = argument.contains("address=")
                        ? argument.contains("address=localhost:")
                        : faults.summary().run().jdkFeature().orElse(0) >= 9;
                openPort("A debugger's port", isLocal).advise("Take the jdwp agent out of the arguments.");
                break;
            }
        }
        if (arguments.contains(JMX + "authenticate=false")
                && arguments.stream().anyMatch(each -> each.startsWith(JMX + "port="))) {
            openPort("A JMX port without a password", arguments.contains(JMX + "host=localhost"))
                    .advise("Turn authentication on, or close the port.");
        }
    }

    private FindingBuilder openPort(String port, boolean isLocal) {
        return faults.add(
                isLocal ? Severity.NOTE : Severity.WARNING,
                port + " is open" + (isLocal ? " on the loopback address" : "")
                        + ". Whoever reaches it can run code in the JVM.");
    }

    void compilersHaveRoom(boolean wasCodeCacheFull) {
        boolean stopsAtC1 = settings.number("TieredStopAtLevel").orElse(4) == 1;
        RunSummary summary = faults.summary();
        if (wasCodeCacheFull) {
            faults.addRemoval(
                    Severity.WARNING,
                    "keeps the code cache small, and it filled up.",
                    Stream.of(
                                    stopsAtC1 ? "TieredStopAtLevel" : "",
                                    settings.isOff("TieredCompilation") ? "TieredCompilation" : "",
                                    settings.number("ReservedCodeCacheSize").orElse(Long.MAX_VALUE) < 240 << 20
                                            ? "ReservedCodeCacheSize"
                                            : "")
                            .toArray(String[]::new));
        } else if (stopsAtC1 && summary.elapsedNanos().orElse(0) > 600e9 && RunLookup.pauses(summary) >= 100) {
            faults.addRemoval(
                    Severity.NOTE,
                    "gives a quick start but slower code, which a long, busy run pays for.",
                    "TieredStopAtLevel");
        }
    }
}
