package org.pauselens.serializers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.PoolField;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.testsupport.Samples;

@Timeout(60)
class JfrTypeManagerTest {
    private static final JfrEventType TICK =
            JfrEventType.instant("test.Tick", "Tick").build();

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<String, Throwable> failures = new LinkedHashMap<>();
    private final JfrTypeManager types = new JfrTypeManager((serializer, cause) ->
            assertThat(failures.put(serializer.name(), cause)).isNull());

    @Test
    void writesEachStageNewestFirst() throws IOException {
        register(new Stub("A"), false, true);
        register(new Stub("S"), true, false);
        register(new Stub("B"), false, true);
        register(new Stub("T"), true, false);
        register(new Stub("C"), false, true);

        assertThat(chunks(2)).containsExactly(List.of("CBA", "TS"), List.of("CBA", "TS"));
    }

    @Test
    void runsACachedSerializerOnceAndAnUncachedOneForEachChunk() throws IOException {
        Stub cached = register(new Stub("A"), false, true);
        Stub uncached = register(new Stub("B"), false, false);

        assertThat(chunks(3)).containsExactly(List.of("BA"), List.of("BA"), List.of("BA"));
        assertThat(List.of(cached.calls, uncached.calls)).containsExactly(1, 3);
        assertThat(List.of(cached.rotations, uncached.rotations)).containsExactly(2, 2);
    }

    @Test
    void asksASilentSerializerAgain() throws IOException {
        Stub shy = new Stub("A", (call, pool) -> {
            if (call > 1) {
                pool.entry(1, "A");
            }
        });
        register(shy, false, true);

        assertThat(chunks(3)).containsExactly(List.of(""), List.of("A"), List.of("A"));
        assertThat(shy.calls).isEqualTo(2);
    }

    @Test
    void writesALateSerializerAtOnceAndThenInItsPlace() throws IOException {
        register(new Stub("A"), false, true);
        types.declareType("B", new Stub("B").fields());
        try (JfrWriter writer = open()) {
            register(new Stub("B"), false, true);
            writer.rotate();
            assertThatThrownBy(() -> register(new Stub("C"), false, true))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("C must be declared before");
        }

        assertThat(Layout.checkpoints(out.toByteArray())).containsExactly(List.of("A", "B"), List.of("BA"));
    }

    @Test
    void refusesASecondSerializerForATypeInEitherStage() {
        register(new Stub("A"), false, true);

        assertThatThrownBy(() -> register(new Stub("A"), true, false)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> types.registerAll(List.of(new Stub("B"), new Stub("B"))))
                .isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> types.registerSerializer("C", false, true, null))
                .isInstanceOf(NullPointerException.class);
    }

    @Test
    void leavesNothingOfASerializerThatFails() throws IOException {
        register(new Stub("A"), false, true);
        Stub twice = new Stub("Twice", (call, pool) -> {
            pool.entry(1, "half");
            pool.entry(1, "again");
        });
        register(twice, false, false);
        register(new Stub("Misfit", (call, pool) -> pool.entry(1, 42)), true, false);
        register(
                new Stub("Dangling") {
                    @Override
                    public List<PoolField> fields() {
                        return List.of(PoolField.ofKey("other", "Nowhere"));
                    }
                },
                false,
                true);
        types.registerAll(List.of(new Stub("not a name"), new Stub("com.default.Type")));

        assertThat(chunks(2)).containsExactly(List.of("A"), List.of("A"));
        assertThat(failures).containsOnlyKeys("Twice", "Misfit", "Dangling", "not a name", "com.default.Type");
        assertThat(twice.calls).isEqualTo(1);
    }

    @Test
    void refusesEntriesAndEventsFromASerializerAtTheWrongTime() throws IOException {
        AtomicReference<ConstantPoolWriter> kept = new AtomicReference<>();
        AtomicReference<JfrWriter> writer = new AtomicReference<>();
        register(new Stub("Keeps", (call, pool) -> kept.set(pool)), false, true);
        register(
                new Stub("Writes", (call, pool) -> {
                    if (call > 1) {
                        writer.get().newEvent(TICK).begin(0).commit();
                    }
                }),
                true,
                false);
        writer.set(open());
        writer.get().rotate();

        assertThatThrownBy(() -> kept.get().entry(1, "late")).isInstanceOf(IllegalStateException.class);
        assertThat(failures.get("Writes")).hasMessageContaining("must not use the writer");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void holdsUpOtherThreadsOnlyForASafepointSerializer(boolean safepoint) throws Exception {
        AtomicReference<Thread> other = new AtomicReference<>();
        AtomicReference<Thread.State> settled = new AtomicReference<>();
        Stub watcher = new Stub("A", (call, pool) -> {
            if (call == 2) {
                other.get().start();
                Set<Thread.State> ends = Set.of(Thread.State.WAITING, Thread.State.TERMINATED);
                do {
                    Thread.yield();
                    settled.set(other.get().getState());
                } while (!ends.contains(settled.get()));
            }
        });
        register(watcher, safepoint, false);
        try (JfrWriter writer = open()) {
            other.set(new Thread(writer.newEvent(TICK).begin(0)::commit));
            writer.rotate();
            other.get().join();
        }

        assertThat(settled).hasValue(safepoint ? Thread.State.WAITING : Thread.State.TERMINATED);
    }

    @Test
    void registersHotSpotsTypesInItsOrderAndTheRestByName() {
        List<TypeSerializer> all = new ArrayList<>(List.of(new Stub("z.Last"), new Stub("a.First")));
        ServiceLoader.load(TypeSerializer.class).forEach(all::add);
        Collections.shuffle(all, new Random(1));

        assertThat(String.join(" ", types.registerAll(all).registeredTypes()).replace("jdk.types.", ""))
                .isEqualTo("FlagValueOrigin InflateCause GCCause GCName GCWhen G1HeapRegionType GCThresholdUpdater"
                        + " MetadataType MetaspaceObjectType G1YCType ReferenceType NarrowOopMode CompilerPhaseType"
                        + " CodeBlobType VMOperationType ThreadState ZStatisticsCounterType ZStatisticsSamplerType"
                        + " ThreadGroup java.lang.Thread a.First z.Last");
        assertThat(new JfrTypeManager().registerProviders().registeredTypes()).hasSize(20);
        assertThat(all).allMatch(type -> type.requiresSafepoint() != type.permitsCache());
        assertThat(all.stream().filter(TypeSerializer::requiresSafepoint).map(TypeSerializer::name))
                .containsExactlyInAnyOrder("jdk.types.ThreadGroup", "java.lang.Thread");
    }

    @Test
    void hasTheValuesThatJdk25Records() throws IOException {
        List<String> recorded = Files.readAllLines(Samples.shared("reference/jfr-constants.tsv")).stream()
                .filter(row -> row.endsWith("25") && !row.contains("\t*\t"))
                .map(row -> row.substring(0, row.lastIndexOf('\t')))
                .toList();
        List<String> written = new ArrayList<>();
        for (TypeSerializer type : ServiceLoader.load(TypeSerializer.class)) {
            if (type.permitsCache()) {
                String field = type.fields().get(0).name();
                type.serialize(
                        (key, values) -> written.add(type.name() + "\t" + field + "\t" + key + "\t" + values[0]));
            }
        }

        assertThat(written).isNotEmpty().containsExactlyInAnyOrderElementsOf(recorded);
    }

    private Stub register(Stub stub, boolean safepoint, boolean cache) {
        types.registerSerializer(stub.name(), safepoint, cache, stub);
        return stub;
    }

    private JfrWriter open() {
        return JfrWriter.builder(out, types).eventTypes(TICK).open();
    }

    private List<List<String>> chunks(int count) throws IOException {
        try (JfrWriter writer = open()) {
            for (int chunk = 1; chunk < count; chunk++) {
                writer.rotate();
            }
        }
        return Layout.checkpoints(out.toByteArray());
    }
}
