package org.pauselens.api.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class AgesTest {
    @Test
    void anEmptyTableIsNotAMissingOne() {
        Ages missing = Ages.builder().build();
        Ages empty = Ages.builder().bytesByAge(List.of()).build();

        assertThat(missing.hasTable()).isFalse();
        assertThat(missing.bytesByAge()).isEmpty();
        assertThat(empty.hasTable()).isTrue();
        assertThat(empty.bytesByAge()).contains(List.of());
        assertThat(List.of(missing.tableSize(), empty.tableSize())).containsOnly(0);
        assertThat(empty).isNotEqualTo(missing);
    }

    @Test
    void agesSetOneByOneGiveWhatTheListWould() {
        Ages ages = Ages.builder().bytesAt(1, 7).bytesAt(6, 9).bytesAt(3, 8).build();
        Ages listed =
                Ages.builder().bytesByAge(List.of(0L, 7L, 0L, 8L, 0L, 0L, 9L)).build();

        assertThat(ages).isEqualTo(listed).hasSameHashCodeAs(listed);
        assertThat(ages.bytesByAge()).contains(List.of(0L, 7L, 0L, 8L, 0L, 0L, 9L));
        assertThat(ages.tableSize()).isEqualTo(7);
        assertThat(ages.bytesAt(3)).isEqualTo(8);
    }

    @Test
    void noBuilderChangesWhatWasBuilt() {
        Ages.Builder builder = Ages.builder().bytesByAge(List.of(0L, 7L));
        Ages ages = builder.build();

        assertThat(builder.bytesAt(1, 8).build().bytesAt(1)).isEqualTo(8);
        assertThat(ages.toBuilder().bytesAt(1, 9).build().bytesAt(1)).isEqualTo(9);
        assertThat(ages.bytesAt(1)).isEqualTo(7);
    }

    @Test
    void anAgeOutsideTheTableIsRefused() {
        Ages ages = Ages.builder().bytesAt(1, 7).build();

        assertThatThrownBy(() -> ages.bytesAt(2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Ages.builder().build().bytesAt(0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Ages.builder().bytesAt(-1, 7)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
