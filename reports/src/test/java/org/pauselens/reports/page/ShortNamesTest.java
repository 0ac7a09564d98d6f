package org.pauselens.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortNamesTest {
    @ParameterizedTest
    @CsvSource({
        "/var/pods/a/logs/gc.log /var/pods/b/logs/gc.log, a|b",
        "/x/eu/a/gc.log /x/us/a/gc.log /x/us/b/gc.log, eu/a|us/a|b",
        "x/one.log x/y/two.log, one.log|two.log",
        "a/gc.log b/gc.log b/old.log, a/gc.log|b/gc.log|old.log",
        "gc.log old/gc.log, gc.log|old/gc.log",
        "x/gc.log x/gc.log, gc.log (run 1)|gc.log (run 2)"
    })
    void keepsOnlyWhatTellsPathsApart(String paths, String names) {
        assertThat(ShortNames.of(List.of(paths.split(" ")))).containsExactly(names.split("\\|"));
    }
}
