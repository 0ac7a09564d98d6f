package org.pauselens.diagnoses.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

class PhaseFinderTest {
    private final PhaseFinder finder = new PhaseFinder(Set.of("Refs", "Weak"));

    private static PhaseTable table(Phase... phases) {
        return PhaseTable.of(List.of(phases));
    }

    @Test
    void aPhaseInsideAnotherThatIsWantedIsNotCountedAgain() {
        Phase weak = Phase.serial("Weak", 3);
        PhaseTable table = table(
                Phase.serial("Refs", 10).withChildren(List.of(weak)),
                Phase.serial("Other", 5).withChildren(List.of(weak)).withItems(List.of(WorkItem.of("Refs", 900))));

        assertThat(finder.sumNanos(table, 1)).isEqualTo(13);
        assertThat(finder.sumNanos(table, 4)).isEqualTo(10);
    }

    @Test
    void theLongestIsThatOfTheSlowestWorker() {
        PhaseTable table = table(Phase.serial("Refs", 5), Phase.parallel("Weak", WorkerValues.of(4, 0, 8, 8)));

        assertThat(finder.longest(table)).isEqualTo(1);
    }

    @Test
    void itSearchesAgainWhenTheRowsChange() {
        Phase copy = Phase.serial("Copy", 50);

        assertThat(finder.sumNanos(table(Phase.serial("Refs", 5), copy), 1)).isEqualTo(5);
        assertThat(finder.sumNanos(table(copy, Phase.serial("Refs", 6)), 1)).isEqualTo(6);
        assertThat(finder.longest(table(copy))).isEqualTo(PhaseFinder.NONE);
    }
}
