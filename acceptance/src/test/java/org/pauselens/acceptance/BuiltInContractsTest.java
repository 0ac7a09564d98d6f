package org.pauselens.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testkit.FlagCatalogContract;
import org.pauselens.testkit.PhaseTimeSinkContract;
import org.pauselens.testkit.PrescriberContract;
import org.pauselens.testkit.ReportFormatContract;
import org.pauselens.testkit.RuleContract;
import org.pauselens.testkit.SectionContract;
import org.pauselens.testkit.SequenceProviderContract;
import org.pauselens.testkit.SourceContract;
import org.pauselens.testkit.TypeSerializerContract;
import org.pauselens.testsupport.Samples;

/** Every built-in provider passes the suite that authors of plugins get. */
class BuiltInContractsTest {
    private static final String HERE = "org.pauselens.acceptance.BuiltInContractsTest#";

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "sequences")
    class Sequences extends SequenceProviderContract {
        @Parameter
        SequenceProvider provider;

        @Override
        protected SequenceProvider provider() {
            return provider;
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "rules")
    class Rules extends RuleContract {
        @Parameter
        Rule provider;

        @Override
        protected Rule provider() {
            return provider;
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "sections")
    class Sections extends SectionContract {
        @Parameter
        Section provider;

        @Override
        protected Section provider() {
            return provider;
        }
    }

    @Nested
    class Prescribers extends PrescriberContract {
        @Override
        protected Prescriber provider() {
            return ServiceLoader.load(Prescriber.class).findFirst().orElseThrow();
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "formats")
    class Formats extends ReportFormatContract {
        @Parameter
        ReportFormat provider;

        @Override
        protected ReportFormat provider() {
            return provider;
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "serializers")
    class Serializers extends TypeSerializerContract {
        @Parameter
        TypeSerializer provider;

        @Override
        protected TypeSerializer provider() {
            return provider;
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "sinks")
    class Sinks extends PhaseTimeSinkContract {
        @Parameter
        PhaseTimeSink provider;

        @Override
        protected PhaseTimeSink provider() {
            return provider;
        }

        @Override
        protected boolean writesFiles() {
            return !provider.name().equals("prometheus");
        }

        @Override
        protected Options options(Path folder) {
            return writesFiles()
                    ? super.options(folder)
                    : Options.of("host", "127.0.0.1").with("port", "0");
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "sources")
    class Sources extends SourceContract {
        @Parameter
        Source provider;

        @TempDir
        Path folder;

        @Override
        protected Source provider() {
            return provider;
        }

        @Override
        protected Optional<byte[]> sample() throws IOException {
            return switch (provider.name()) {
                case "log" -> Optional.of(Files.readAllBytes(Samples.own("g1.log")));
                case "archive" -> Optional.of(Files.readAllBytes(Samples.own("findings/full-gc.silent.log.gz")));
                case "jfr" -> Optional.of(recording());
                case "openj9" -> Optional.of(Files.readAllBytes(Samples.own("other-vms/openj9.log")));
                default -> Optional.empty();
            };
        }

        private byte[] recording() throws IOException {
            Path file = folder.resolve("g1.jfr");
            try (PauseLens lens = PauseLens.create()) {
                lens.analysis()
                        .input(Samples.own("g1.log"))
                        .sink("jfr", Options.of("file", file.toString()))
                        .run();
            }
            return Files.readAllBytes(file);
        }
    }

    @Nested
    @ParameterizedClass
    @MethodSource(HERE + "catalogs")
    class Catalogs extends FlagCatalogContract {
        @Parameter
        FlagCatalog provider;

        @Override
        protected FlagCatalog provider() {
            return provider;
        }

        @Override
        protected Run run() {
            Run.Builder run = Run.builder("gc.log");
            return switch (provider.name()) {
                case "openj9" -> run.vm(Names.Vm.OPENJ9).collector("gencon").build();
                case "native-image" -> run.vm(Names.Vm.NATIVE_IMAGE).build();
                default ->
                    run.vm(Names.Vm.HOTSPOT).collector("G1").jdkFeature(17).build();
            };
        }
    }

    static Stream<Named<FlagCatalog>> catalogs() {
        return builtIn(FlagCatalog.class);
    }

    static Stream<Named<SequenceProvider>> sequences() {
        return builtIn(SequenceProvider.class);
    }

    static Stream<Named<Rule>> rules() {
        return builtIn(Rule.class);
    }

    static Stream<Named<Section>> sections() {
        return builtIn(Section.class);
    }

    static Stream<Named<ReportFormat>> formats() {
        return builtIn(ReportFormat.class);
    }

    static Stream<Named<TypeSerializer>> serializers() {
        return builtIn(TypeSerializer.class);
    }

    static Stream<Named<PhaseTimeSink>> sinks() {
        return builtIn(PhaseTimeSink.class);
    }

    static Stream<Named<Source>> sources() {
        return builtIn(Source.class);
    }

    private static <P extends Provider> Stream<Named<P>> builtIn(Class<P> service) {
        return ServiceLoader.load(service).stream()
                .map(ServiceLoader.Provider::get)
                .map(provider -> Named.of(provider.name(), provider));
    }
}
