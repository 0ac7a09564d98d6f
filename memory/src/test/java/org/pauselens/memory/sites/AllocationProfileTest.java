package org.pauselens.memory.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionTree;

class AllocationProfileTest {
    private final AllocationProfile profile = new AllocationProfile();

    private void add(long bytes, String... methods) {
        List<StackTraceElement> frames = Stream.of(methods)
                .map(name -> new StackTraceElement(
                        name.substring(0, name.lastIndexOf('.')), name.substring(name.lastIndexOf('.') + 1), null, 7))
                .toList();
        profile.add(AllocationSample.weighed(Timestamp.ofUptime(0), CallStack.of(frames), "byte[]", 1, bytes, bytes));
    }

    private SectionContent content() {
        return profile.content().orElseThrow().build();
    }

    @Test
    void aSiteIsTheFirstFrameOutsideTheJdkAndItsCallersLieUnderIt() {
        add(300, "java.util.Arrays.copyOf", "java.lang.StringBuilder.append", "shop.Page.render", "shop.Home.get");
        add(100, "shop.Page.render", "shop.Cart.get");
        add(600, "java.util.Arrays.copyOf", "com.sun.tools.javac.Parser.parse");

        assertThat(content().tables().get(0).rows())
                .extracting(row -> row.stream().map(Amounts::value).toList())
                .containsExactly(
                        List.of("com.sun.tools.javac.Parser.parse", "60.0%", "600 B", "7", "Arrays.copyOf", "byte[]"),
                        List.of("shop.Page.render", "40.0%", "400 B", "7", "StringBuilder.append", "byte[]"));
        assertThat(content().trees().get(0).parts().get(1).parts())
                .extracting(SectionTree::name, SectionTree::amount)
                .containsExactly(tuple("shop.Home.get", 300.0), tuple("shop.Cart.get", 100.0));
    }

    @Test
    void tooManySitesArePooledWithANoteAndALateLeaderStillLeads() {
        for (int i = 0; i < 60_000; i++) {
            add(10, "app.C" + i + ".m", "app.Caller" + i + ".m");
            if (i >= 50_000) {
                add(60, "app.Late.m");
            }
        }

        SectionContent content = content();
        assertThat(profile.ranked()).hasSizeLessThanOrEqualTo(2_000);
        assertThat(profile.share(profile.ranked().get(0))).isEqualTo(0.5);
        assertThat(content.figures().keySet()).anyMatch(label -> label.startsWith("Pooled"));
        assertThat(content.trees().get(0).name()).contains("pooled");
        assertThat(content.trees().get(0).amount()).isEqualTo(1_200_000);
        assertThat(content.trees().get(0).parts().get(0).name()).isEqualTo("app.Late.m");
    }
}
