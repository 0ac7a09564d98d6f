package org.pauselens.memory.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;

class ProcessFindingsTest {
    private static final long MB = 1 << 20;
    private static final Run IN_ONE_GIGABYTE =
            Run.builder("app").memoryBytes(1024 * MB).maxHeapBytes(128 * MB).build();

    private final ProcessHistory history = new ProcessHistory();

    /** A reading for each second of a minute. */
    private void read(Gauge gauge, LongUnaryOperator atSecond) {
        for (long second = 1; second <= 60; second++) {
            history.onEvent(
                    GaugeReading.of(Timestamp.ofUptime(second * 1_000_000_000), gauge, atSecond.applyAsLong(second)));
        }
    }

    private List<Finding> findings() {
        RuleContext defaults = mock(RuleContext.class, call -> {
            Threshold threshold = call.getArgument(0);
            return threshold.quantity().parse(threshold.defaultText());
        });
        return new ProcessFindings(history, defaults, IN_ONE_GIGABYTE).all();
    }

    @Test
    void growingDirectBuffersReachTheLimitAtTheirOwnRate() {
        read(Gauge.DIRECT_BYTES, second -> 4 * second * MB);
        read(Gauge.RESIDENT_BYTES, second -> (584 + 4 * second) * MB);

        assertThat(findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message())
                    .startsWith("Direct buffers keep growing")
                    .contains("limit of 1.00 GB about 50.0 s later");
            assertThat(finding.advice()).last().asString().contains("--profile");
        });
    }

    @Test
    void buffersThatAreFreedAgainAndAPoolThatFillsAreNoGrowth() {
        read(Gauge.DIRECT_BYTES, second -> 10 * ((second - 1) % 20) * MB);
        read(Gauge.THREADS, second -> Math.min(30, second) * 20);

        assertThat(findings()).isEmpty();
    }

    @Test
    void buffersThatHaveStoppedGrowingAtTheirCapAreCritical() {
        read(Gauge.DIRECT_LIMIT_BYTES, second -> 100 * MB);
        read(Gauge.DIRECT_BYTES, second -> Math.min(100, 5 * second) * MB);

        assertThat(findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).startsWith("Direct buffers stay at their cap of 100 MB");
            assertThat(finding.severity()).isEqualTo(Severity.CRITICAL);
        });
    }

    @Test
    void aHeapThatIsUsedForTheFirstTimeIsNoNativeLeak() {
        read(Gauge.HEAP_BYTES, second -> 700 * MB);
        read(Gauge.DIRECT_BYTES, second -> 0);
        read(Gauge.RESIDENT_BYTES, second -> (100 + 12 * second) * MB);

        assertThat(findings()).isEmpty();
    }

    @Test
    void growthInNoKnownPartIsNativeAndCriticalNearTheLimit() {
        read(Gauge.HEAP_BYTES, second -> 128 * MB);
        read(Gauge.DIRECT_BYTES, second -> 0);
        read(Gauge.RESIDENT_BYTES, second -> (220 + 13 * second) * MB);

        assertThat(findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).startsWith("The process keeps growing outside the heap");
            assertThat(finding.severity()).isEqualTo(Severity.CRITICAL);
        });
    }

    @Test
    void aLevelProcessNearItsLimitIsWarnedOf() {
        read(Gauge.RESIDENT_BYTES, second -> 1000 * MB);

        assertThat(findings()).extracting(Finding::severity).containsExactly(Severity.WARNING);
    }

    @Test
    void classesThatLoadAtStartUpAreALeakOnlyWithTheirLoaders() {
        read(Gauge.CLASSES, second -> 2000 + 200 * second);
        assertThat(findings()).isEmpty();

        read(Gauge.CLASS_LOADERS, second -> 200 * second);
        assertThat(findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("11,800 more class loaders");
    }
}
