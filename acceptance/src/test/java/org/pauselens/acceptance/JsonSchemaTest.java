package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Real output against the schemas in the docs, made strict here so that a key which they lack fails too. */
class JsonSchemaTest {
    private static final String BASE = "docs:/";
    private static final JsonMapper JSON = JsonMapper.shared();

    private static PauseLens lens;
    private static Schema reportSchema;
    private static Schema diffSchema;

    @BeforeAll
    static void open() throws IOException {
        lens = PauseLens.create();
        Map<String, String> documents = new HashMap<>();
        for (String name : List.of("report.schema.json", "diff.schema.json")) {
            JsonNode schema = JSON.readTree(
                    Files.readString(Samples.root().resolve("docs").resolve(name)));
            forbidOtherKeys(schema);
            documents.put(BASE + name, schema.toString());
        }
        SchemaRegistry registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12, builder -> builder.schemas(documents));
        reportSchema = registry.getSchema(SchemaLocation.of(BASE + "report.schema.json"));
        diffSchema = registry.getSchema(SchemaLocation.of(BASE + "diff.schema.json"));
    }

    @AfterAll
    static void close() {
        lens.close();
    }

    private static void forbidOtherKeys(JsonNode node) {
        node.forEach(JsonSchemaTest::forbidOtherKeys);
        if (node instanceof ObjectNode object && object.has("required")) {
            object.put("additionalProperties", false);
        }
    }

    @Test
    void theSchemaRefusesAWrongTypeAMissingKeyAndAnUnknownOne() throws IOException {
        JsonNode valid = JSON.readTree(lens.format(lens.read(Samples.own("g1.log")), "json"));
        assertThat(reportSchema.validate(valid)).isEmpty();
        List<Consumer<ObjectNode>> faults = List.of(
                pauses -> pauses.put("count", "24"),
                pauses -> pauses.remove("p99Ms"),
                pauses -> pauses.put("p95Ms", 1));
        for (Consumer<ObjectNode> fault : faults) {
            JsonNode broken = valid.deepCopy();
            fault.accept((ObjectNode) broken.at("/runs/0/pauses"));
            assertThat(reportSchema.validate(broken)).hasSize(1);
        }
    }

    @Test
    void theProjectsOwnSampleIsValidInEveryShape() throws IOException {
        assertValid(Samples.own("g1.log"));
    }

    @TestFactory
    Stream<DynamicTest> everySharedSampleIsValidInEveryShape() throws IOException {
        return Stream.concat(Samples.manifest("recorded").stream(), Samples.manifest("public").stream())
                .filter(sample -> !sample.toString().startsWith("foreign/"))
                .map(sample -> DynamicTest.dynamicTest(sample.toString(), () -> assertValid(sample.path())));
    }

    private static void assertValid(Path sample) throws IOException {
        Report report = lens.read(sample);
        Report base = lens.read(Samples.own("g1.log"));
        Report fleet = lens.merge(List.of(base, report));
        Diff diff = lens.diff(base, report);
        assertThat(reportSchema.validate(JSON.readTree(lens.format(report, "json"))))
                .isEmpty();
        assertThat(reportSchema.validate(JSON.readTree(lens.format(fleet, "json"))))
                .isEmpty();
        assertThat(diffSchema.validate(JSON.readTree(lens.format(diff, "json", Options.none()))))
                .isEmpty();
    }
}
