package org.pauselens.api.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class EventsTest {
    @Test
    void whatWasNeverSetIsAbsent() {
        Pause pause = Pause.builder("Full", 5).build();
        assertThat(pause.id()).isEmpty();
        assertThat(pause.start()).isEmpty();
        assertThat(pause.heap()).isEmpty();
        assertThat(pause.workers()).isEmpty();
    }

    @Test
    void aPauseDoesNotChangeWithTheListItWasBuiltFrom() {
        List<Phase> phases = new ArrayList<>(List.of(Phase.serial("Mark", 3)));
        Pause pause = Pause.builder("Full", 5).phases(phases).build();
        phases.clear();
        assertThat(pause.phases()).containsExactly(Phase.serial("Mark", 3));
        assertThat(pause.toBuilder().build()).isEqualTo(pause);
    }

    @Test
    void spacesKeepTheirOrderAndCannotBeChanged() {
        Occupancy eden = Occupancy.of(9, 0);
        Occupancy old = Occupancy.of(5, 6);
        Pause first = Pause.builder("Young", 5).spaces(Map.of("Old", eden)).build();
        Pause pause = first.toBuilder().space("Eden", eden).space("Old", old).build();
        assertThat(first.spaces()).isEqualTo(Map.of("Old", eden));
        assertThat(pause.spaces()).containsExactly(Map.entry("Old", old), Map.entry("Eden", eden));
        assertThat(pause.spaces().get("Survivor")).isNull();
        assertThatThrownBy(() -> pause.spaces().clear()).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aNegativeDurationIsRefusedWithItsValue() {
        assertThatThrownBy(() -> Pause.builder("Full", -7)).hasMessageContaining("-7");
    }

    @Test
    void aParallelPhaseCountsItsSumOverTheWorkersThatRan() {
        WorkerValues workers = WorkerValues.of(List.of(OptionalLong.of(10), OptionalLong.empty(), OptionalLong.of(30)));
        assertThat(workers.workers()).isEqualTo(2);
        assertThat(Phase.parallel("Object Copy", workers).durationNanos()).isEqualTo(20);
    }

    @Test
    void aTimestampMovesOnAllItsClocksAndKeepsItsOffset() {
        Timestamp moved = Timestamp.of(5, 0, ZoneOffset.ofHours(2)).plusNanos(1_000_000_000);
        assertThat(moved.uptimeNanos()).hasValue(1_000_000_005);
        assertThat(moved.dateTime().orElseThrow()).hasToString("1970-01-01T02:00:01+02:00");
        assertThat(Timestamp.ofTicks(5).uptimeNanos()).isEmpty();
    }
}
