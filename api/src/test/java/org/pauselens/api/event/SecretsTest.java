package org.pauselens.api.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource({
        "UseG1GC, true, true",
        "MaxHeapSize, 512m, 512m",
        "MaxRAMPercentage, 75.000000, 75.000000",
        "ShenandoahGCMode, generational, generational",
        "OnOutOfMemoryError, kill -9 %p, (withheld)",
        "HeapDumpPath, 1234, (withheld)",
        "OfALaterJdk, hunter2, (withheld)"
    })
    void aRunHoldsOnlySwitchesNumbersAndChoices(String flag, String value, String held) {
        assertThat(Run.builder("run").flags(Map.of(flag, value)).build().flags())
                .isEqualTo(Map.of(flag, held));
    }

    @Test
    void aRunDropsANameThatIsAPieceOfAValue() {
        assertThat(Run.builder("run")
                        .flags(Map.of("UseG1GC -jar hunter2.jar", "true"))
                        .build()
                        .flags())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cut: -XX:NewSize=1 -XX:OnError=a b -XX:+C | cut: -XX:NewSize=1 -XX:OnError=(withheld)
            cut: java -Ddb.password=hunter2           | cut: java -Ddb.password=(withheld)
            [GC Dumping heap to /hunter2 ...          | [GC Dumping heap to (withheld)
            [GC Executing /bin/sh -c "hunter2"        | [GC Executing (withheld)
            logs/a-Day=1: raise -XX:NewSize=16m       | logs/a-Day=1: raise -XX:NewSize=16m
            """)
    void aMessageEndsBeforeTheFirstText(String message, String kept) {
        assertThat(Notice.builder(message).build().message()).isEqualTo(kept);
    }
}
