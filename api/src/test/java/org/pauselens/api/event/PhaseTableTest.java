package org.pauselens.api.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class PhaseTableTest {
    private static final WorkerValues EACH =
            WorkerValues.of(List.of(OptionalLong.of(4), OptionalLong.empty(), OptionalLong.of(9)));
    private static final Phase COPY =
            Phase.parallel("Copy", EACH).withItems(List.of(WorkItem.of("Dead", 3), WorkItem.of("Cards", EACH)));
    private static final List<Phase> TREE = List.of(
            Phase.serial("Evacuate", 20)
                    .withChildren(List.of(
                            Phase.timestamps("Start", WorkerValues.of(2, 70, 80, 150)),
                            COPY,
                            Phase.parallel("Total", WorkerValues.of(2, 8, 10, 18))
                                    .notCountingTowardParent())),
            Phase.serial("Other", -1));

    private static PhaseTable build(PhaseTable.Builder builder, List<Phase> phases) {
        phases.forEach(phase -> builder.add(0, phase));
        return builder.build();
    }

    @Test
    void eachPhaseStandsBeforeWhatIsInsideIt() {
        PhaseTable table = PhaseTable.of(TREE);

        assertThat(table.rows())
                .map(PhaseRow::toString)
                .containsExactly("Evacuate", "  Start", "  Copy", "    Dead", "    Cards", "  Total", "Other");
        assertThat(table.rows())
                .filteredOn(PhaseRow::isItem)
                .map(PhaseRow::name)
                .containsExactly("Dead", "Cards");
        assertThat(table.rows())
                .filteredOn(PhaseRow::countsTowardParent)
                .map(PhaseRow::name)
                .containsExactly("Evacuate", "Copy", "Other");
        assertThat(List.of(table.value(2), table.min(2), table.max(2), table.sum(2)))
                .containsExactly(7L, 4L, 9L, 13L);
        assertThat(List.of(table.value(6), table.min(6), table.max(6), table.sum(6)))
                .containsOnly(-1L);
        assertThat(List.of(table.workers(2), table.workers(6))).containsExactly(2, 0);
        assertThat(table.phase(2)).isEqualTo(COPY);
    }

    @Test
    void aTableGivesBackTheTreeThatItWasBuiltFrom() {
        PhaseTable table = build(PhaseTable.builder(), TREE);

        assertThat(table.phases()).isEqualTo(TREE);
        assertThat(Pause.builder("Young", 30).phaseTable(table).build())
                .isEqualTo(Pause.builder("Young", 30).phases(TREE).build());
    }

    @Test
    void figuresGiveWhatPhasesWould() {
        PhaseTable table = PhaseTable.builder()
                .add(PhaseRow.of(0, COPY), 2, 4, 9, 13)
                .add(PhaseRow.of(1, WorkItem.of("Dead", 0)), 3)
                .add(PhaseRow.of(1, WorkItem.of("Cards", 0)), 2, 4, 9, 13)
                .build();
        WorkerValues summary = WorkerValues.of(2, 4, 9, 13);

        assertThat(table.phases())
                .containsExactly(Phase.parallel("Copy", summary)
                        .withItems(List.of(WorkItem.of("Dead", 3), WorkItem.of("Cards", summary))));
    }

    @Test
    void tablesOfOneBuilderShareTheirRowsOnlyWhileThoseAreTheSame() {
        PhaseTable.Builder builder = PhaseTable.builder();
        List<Phase> shorter = TREE.subList(0, 1);
        List<Phase> renamed = List.of(TREE.get(0), Phase.serial("Rest", 5));
        List<Phase> slower = List.of(TREE.get(0), Phase.serial("Rest", 6));
        List<List<Phase>> trees = List.of(TREE, shorter, TREE, List.of(), renamed, slower, List.of(COPY), TREE);
        List<PhaseTable> tables =
                trees.stream().map(tree -> build(builder, tree)).toList();

        assertThat(tables).map(PhaseTable::phases).isEqualTo(trees);
        assertThat(tables.get(5).rows()).isSameAs(tables.get(4).rows());
        assertThat(tables.get(0).hasRows(tables.get(7).rows())).isTrue();
        assertThat(tables.get(0).hasRows(tables.get(4).rows())).isFalse();
    }

    @Test
    void aRowInsideNoPhaseIsRefused() {
        PhaseTable.Builder builder = PhaseTable.builder();
        Phase phase = Phase.serial("Mark", 1);

        assertThatThrownBy(() -> builder.add(0, phase).add(2, phase).build()).hasMessageContaining("depth 2");
        assertThatThrownBy(() -> builder.add(0, phase).add(2, phase).build()).hasMessageContaining("depth 2");
        assertThatThrownBy(() -> builder.add(0, WorkItem.of("Dead", 1)).build()).hasMessageContaining("Dead");
        assertThat(builder.add(0, phase).build().phases()).containsExactly(phase);
    }

    @Test
    void aRowThatItDoesNotHaveIsRefused() {
        PhaseTable table = PhaseTable.of(TREE);

        assertThatThrownBy(() -> table.value(table.rows().size())).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> table.phase(3)).hasMessageContaining("work item Dead");
    }
}
