package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Samples;

/** Pastes every action and prescription onto its run's arguments, and starts a real JVM with the result. */
class AdvisedFlagsStartTest {
    private static final PauseLens LENS = PauseLens.create();
    private static final Set<Integer> RELEASES = Set.of(8, 11, 17, 21, 25);
    private static final long MOST_INITIAL_BYTES = 256 << 20;

    /** Of another machine's arguments, those that advice can clash with. The rest name its files, agents and ports. */
    private static final Pattern SHAPES_THE_COLLECTOR = Pattern.compile(
            "-Xm[sxn].*|-XX:(?!.*(Print|Log|Dump|Path))(?=.*(GC|G1|CMS|Heap|New|Survivor|Tenur|Metaspace|RAM|VMOptions))"
                    + "[+-]?\\w+(=[\\w.]+)?");

    @TempDir
    private static Path folder;

    private record CommandLine(int jdk, List<String> arguments) {}

    /** Each different command line, with the first action that led to it. */
    private final Map<CommandLine, Action> trials = new LinkedHashMap<>();

    @AfterAll
    static void close() {
        LENS.close();
    }

    @TestFactory
    Stream<DynamicTest> onTheRecordingOfEachRuleWithAndWithoutItsArguments() throws IOException {
        for (RuleRecording recording : RuleRecording.all()) {
            for (RunSummary summary : List.of(
                    recording.analysis(LENS).run().runs().get(0),
                    recording
                            .analysis(LENS)
                            .jvmArguments(recording.flags())
                            .run()
                            .runs()
                            .get(0))) {
                addAdvice(summary, recording.jdk(), recording.flags());
            }
        }
        return startEach();
    }

    @TestFactory
    Stream<DynamicTest> onTheSharedSamples() throws IOException {
        for (String set : List.of("recorded", "public")) {
            for (Samples.Expected sample : Samples.manifest(set)) {
                if (Files.isRegularFile(sample.path())
                        && sample.number("pauses").orElse(0.0) > 0) {
                    LENS.read(sample.path()).runs().forEach(this::addAdviceForUnknownCommand);
                }
            }
        }
        try (Stream<Path> logs = Files.list(Samples.shared("samples/public/production"))) {
            for (Path log : logs.filter(file -> file.toString().endsWith(".gz"))
                    .sorted()
                    .toList()) {
                LENS.read(log).runs().forEach(this::addAdviceForUnknownCommand);
            }
        }
        return startEach();
    }

    private void addAdviceForUnknownCommand(RunSummary summary) {
        Run run = summary.run();
        int jdk = run.jdkFeature().orElse(releaseThatFits(run));
        if (RELEASES.contains(jdk)) {
            addAdvice(
                    summary,
                    jdk,
                    run.arguments().orElseGet(() -> argumentsThatFit(run)).stream()
                            .filter(SHAPES_THE_COLLECTOR.asMatchPredicate())
                            .toList());
        }
    }

    private static int releaseThatFits(Run run) {
        if (run.format().equals(Optional.of(Names.Format.LEGACY))) {
            return 8;
        }
        return switch (run.collector().orElse("")) {
            case Names.Collector.ZGC -> run.generational().orElse(false) ? 25 : 17;
            case Names.Collector.SHENANDOAH -> 17;
            default -> 11;
        };
    }

    private static List<String> argumentsThatFit(Run run) {
        List<String> arguments = new ArrayList<>();
        run.collector()
                .map(name -> name.equals(Names.Collector.CMS) ? "ConcMarkSweep" : name.replace("GC", ""))
                .ifPresent(name ->
                        arguments.addAll(List.of("-XX:+UnlockExperimentalVMOptions", "-XX:+Use" + name + "GC")));
        run.initialHeapBytes().ifPresent(bytes -> arguments.add("-Xms" + JvmArguments.size(bytes)));
        run.maxHeapBytes().ifPresent(bytes -> arguments.add("-Xmx" + JvmArguments.size(bytes)));
        return arguments;
    }

    private void addAdvice(RunSummary summary, int jdk, List<String> arguments) {
        Stream.concat(
                        summary.findings().stream().flatMap(finding -> finding.actions().stream()),
                        summary.prescription().map(Prescription::change).stream())
                .filter(Action::changesFlags)
                // The permanent generation shows that the run is older than any of these JDKs.
                .filter(action -> !settingsOf(action.add()).containsKey("PermSize"))
                .forEach(action -> trials.putIfAbsent(new CommandLine(jdk, pasted(action, arguments)), action));
    }

    /** A log does not say how an argument was typed, so a user removes the one for the same flag. */
    private static List<String> pasted(Action action, List<String> arguments) {
        Set<String> removed = settingsOf(action.remove()).keySet();
        Stream<String> kept = arguments.stream()
                .filter(typed ->
                        Collections.disjoint(JvmArguments.flagsSetBy(typed).keySet(), removed));
        return Stream.concat(kept, action.add().stream()).toList();
    }

    private static Map<String, String> settingsOf(List<String> arguments) {
        Map<String, String> settings = new HashMap<>();
        arguments.forEach(argument -> settings.putAll(JvmArguments.flagsSetBy(argument)));
        return settings;
    }

    private Stream<DynamicTest> startEach() {
        assertThat(trials).isNotEmpty();
        return trials.entrySet().stream()
                .map(trial -> DynamicTest.dynamicTest(
                        trial.getKey().toString(), () -> assertStarts(trial.getKey(), trial.getValue())));
    }

    private static void assertStarts(CommandLine line, Action action) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Needs.jdk(line.jdk()) + "/bin/java"));
        command.addAll(line.arguments());
        Map<String, String> settings = settingsOf(line.arguments());
        long initialBytes = Long.parseLong(settings.getOrDefault("InitialHeapSize", "0"));
        // This machine need not have the run's memory, so a large heap is only reserved.
        if (initialBytes > MOST_INITIAL_BYTES) {
            assertThat(initialBytes)
                    .as("the initial heap of %s", line)
                    .isLessThanOrEqualTo(Long.parseLong(settings.getOrDefault("MaxHeapSize", "" + initialBytes)));
            command.addAll(List.of("-Xms" + MOST_INITIAL_BYTES, "-XX:NewSize=1m", "-XX:-AlwaysPreTouch"));
        }
        command.add("-version");
        Command result = Command.run(new ProcessBuilder(command).directory(folder.toFile()));
        String said = result.out() + result.err();
        assumeFalse(said.contains("Unrecognized VM option 'UseShenandoahGC'"), "this build lacks the run's collector");
        assertThat(result.status()).as("%s%n%s%n%s", action, command, said).isZero();
        for (String flag : settingsOf(action.add()).keySet()) {
            assertThat(said).as("%s", command).doesNotContainPattern("(?i)option " + flag + "\\b");
        }
    }
}
