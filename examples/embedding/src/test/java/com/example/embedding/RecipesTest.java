package com.example.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;

class RecipesTest {
    private static final Path LOG = Path.of("../../samples/g1.log");

    @Test
    void printsTheFindings() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Recipes.printFindings(LOG, new PrintStream(out, true, UTF_8));
        assertTrue(out.toString(UTF_8).contains("StringTable"));
    }

    @Test
    void makesAPageAndATableFromAStream(@TempDir Path folder) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Path csv = folder.resolve("pauses.csv");
            assertTrue(Recipes.pageOfSteadyState(lens, Files.newInputStream(LOG), csv)
                    .contains("pause-goal"));
            assertTrue(Files.readString(csv).contains("Object Copy"));
        }
    }

    @Test
    void reportsOnPausesThatTheProgramHolds() throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            List<Pause> slow = Recipes.pausesOver(lens, LOG, Duration.ofMillis(8));
            RunSummary run = Recipes.ofOwnPauses(lens, slow).runs().get(0);
            assertEquals(8_457_000 + 8_169_000, run.pauses().orElseThrow().sum());
        }
    }
}
