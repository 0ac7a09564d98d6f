package org.pauselens.memory.bounded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LeadersTest {
    @Property(seed = "21", tries = 100)
    void aKeyWithOverHalfOfAllLeadsWhereverItComes(
            @ForAll List<@IntRange(min = 1, max = 500) Integer> others, @ForAll @IntRange(max = 100) int percent) {
        Leaders<Integer> leaders = new Leaders<>(4);
        int place = others.size() * percent / 100;

        others.subList(0, place).forEach(key -> leaders.add(key, 1));
        leaders.add(0, others.size() + 1L);
        others.subList(place, others.size()).forEach(key -> leaders.add(key, 1));

        assertThat(leaders.first()).contains(0);
        assertThat(leaders.total()).isEqualTo(2L * others.size() + 1);
        assertThat(leaders.ranked()).hasSizeLessThanOrEqualTo(4);
    }
}
