package org.pauselens.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.PluginContext;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.Severity;

/** A suite that no provider can fail is worth nothing, so each gets a provider with a typical fault. */
class ContractsCatchFaultsTest {
    @Test
    void anActivatorThatPrintsKeepsAThreadAndTakesAnySetting() {
        Semaphore end = new Semaphore(0);
        PluginActivatorContract suite = new PluginActivatorContract() {
            @Override
            protected PluginActivator activator() {
                return new PluginActivator() {
                    @Override
                    public void start(PluginContext context) {
                        System.out.print(context.settings().get("greeting").orElse(" "));
                        new Thread(end::acquireUninterruptibly, "left running").start();
                    }
                };
            }
        };

        try {
            assertThatThrownBy(suite::isDeclaredAsAService).hasMessageContaining("is not declared");
            assertThatThrownBy(suite::printsNothing).hasMessageContaining("inform or warn");
            assertThatThrownBy(suite::leavesNothingBehind).hasMessageContaining("left running");
            assertThatThrownBy(suite::refusesAnUnknownSetting).hasMessageContaining("OptionException");
        } finally {
            end.release(100);
        }
    }

    @Test
    void aCommandWhoseNameIsTaken() {
        Command usurper = mock(Command.class);
        when(usurper.name()).thenReturn("report");
        when(usurper.description()).thenReturn("count the pauses");
        CommandContract suite = new CommandContract() {
            @Override
            protected Command provider() {
                return usurper;
            }
        };

        assertThatThrownBy(suite::hasHelp).hasMessageContaining("another command");
    }

    @Test
    void aSequenceThatOverstatesItsPrecision() {
        SequenceProvider binary = ServiceLoader.load(SequenceProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.name().equals("binary"))
                .findFirst()
                .orElseThrow();
        SequenceProvider boastful = mock(SequenceProvider.class);
        when(boastful.create()).thenAnswer(call -> {
            Sequence sequence = mock(Sequence.class, delegatesTo(binary.create()));
            when(sequence.relativeError()).thenReturn(0.01);
            return sequence;
        });
        SequenceProviderContract suite = new SequenceProviderContract() {
            @Override
            protected SequenceProvider provider() {
                return boastful;
            }
        };

        suite.keepsItsTotalsExact();
        assertThatThrownBy(suite::ranksWithinItsStatedError).hasMessageContaining(", not ");
        assertThatThrownBy(suite::isDeclaredAsAService).hasMessageContaining("is not declared");
    }

    @Test
    void aSinkThatWritesInPlaceAndIgnoresOptions(@TempDir Path folder) throws IOException {
        PhaseTimeSink hasty = mock(PhaseTimeSink.class);
        when(hasty.open(any())).thenAnswer(call -> {
            Files.writeString(Path.of(call.<SinkContext>getArgument(0).options().require("file")), "begun");
            return (PhaseTimeSink.Session) run -> new RunListener() {};
        });
        PhaseTimeSinkContract suite = new PhaseTimeSinkContract() {
            @Override
            protected PhaseTimeSink provider() {
                return hasty;
            }
        };

        assertThatThrownBy(() -> suite.discardsUnfinishedOutput(folder)).hasMessageContaining("left behind");
        assertThatThrownBy(() -> suite.refusesAnUnknownOption(folder)).hasMessageContaining("allowOnly");
    }

    @Test
    void aRuleThatCountsAcrossRuns() {
        AtomicInteger asked = new AtomicInteger();
        Rule forgetful = mock(Rule.class);
        when(forgetful.name()).thenReturn("counter");
        when(forgetful.start(any()))
                .thenReturn(summary ->
                        Verdict.found(Finding.builder("other", Severity.NOTE, "call " + asked.incrementAndGet())
                                .build()));
        RuleContract suite = new RuleContract() {
            @Override
            protected Rule provider() {
                return forgetful;
            }
        };

        assertThatThrownBy(suite::keepsItsStateInTheCheck).hasMessageContaining("call 1");
        assertThatThrownBy(suite::judgesEverySample).hasMessageContaining("the finding's rule");
    }

    @Test
    void aPrescriberThatCountsItsQuestionsAndChangesNothing() {
        AtomicInteger asked = new AtomicInteger();
        Prescriber.Study study = mock(Prescriber.Study.class);
        Forecast silent = Forecast.of(OptionalLong.empty(), "");
        when(study.forecast(any(), anyLong())).thenReturn(Optional.of(silent));
        when(study.prescribe(any()))
                .thenAnswer(call -> Optional.of(Prescription.of(
                        Action.of("call " + asked.incrementAndGet()), silent, OptionalLong.empty(), List.of())));
        Prescriber careless = mock(Prescriber.class);
        when(careless.start(any())).thenReturn(study);
        PrescriberContract suite = new PrescriberContract() {
            @Override
            protected Prescriber provider() {
                return careless;
            }
        };

        assertThatThrownBy(suite::keepsItsStateInTheStudy).hasMessageContaining("call 1");
        assertThatThrownBy(suite::prescribesSomethingOrNothing).hasMessageContaining("changes no argument");
        assertThatThrownBy(suite::forecastsEverySampleOrSaysWhyNot).hasMessageContaining("the forecast's heap");
    }

    @Test
    void aFormatThatPrintsInputAsItIsThroughAPrintWriter() {
        ReportFormatContract suite = new ReportFormatContract() {
            @Override
            protected ReportFormat provider() {
                return new ReportFormat() {
                    @Override
                    public String name() {
                        return "raw";
                    }

                    @Override
                    public void write(Report report, Options options, Writer out) {
                        new PrintWriter(out).println(report.runs().get(0).run().name());
                    }
                };
            }
        };

        assertThatThrownBy(suite::keepsTextText).hasMessageContaining("terminal command");
        assertThatThrownBy(suite::passesOnTheWritersFailure).hasMessageContaining("nothing was thrown");
    }

    @Test
    void aCachedSerializerWhoseEntriesChange() {
        AtomicInteger chunks = new AtomicInteger();
        TypeSerializerContract suite = new TypeSerializerContract() {
            @Override
            protected TypeSerializer provider() {
                return new TypeSerializer() {
                    @Override
                    public String name() {
                        return "acme.chunk-number";
                    }

                    @Override
                    public void serialize(ConstantPoolWriter pool) {
                        pool.entry(1, chunks.incrementAndGet());
                    }
                };
            }
        };

        assertThatThrownBy(suite::permitsCachingOnlyIfConstant).hasMessageContaining("must be false");
        assertThatThrownBy(suite::writesEntriesThatFitItsFields).hasMessageContaining("cannot hold");
        assertThatThrownBy(suite::hasJavaNames).hasMessageContaining("class name");
    }

    @Test
    void aSourceThatClaimsEverythingAndTidiesNothing() {
        SourceContract suite = new SourceContract() {
            @Override
            protected Optional<byte[]> sample() {
                return Optional.of(new byte[10]);
            }

            @Override
            protected Source provider() {
                return new Source() {
                    @Override
                    public String name() {
                        return "greedy";
                    }

                    @Override
                    public Recognition recognise(byte[] head) {
                        return Recognition.CERTAIN;
                    }

                    @Override
                    public void read(List<Input> inputs, SourceContext context) throws IOException {
                        inputs.get(0).open();
                        context.startRun(SampleRun.EMPTY.run());
                    }
                };
            }
        };

        assertThatThrownBy(suite::claimsNothingForeign).hasMessageContaining("CERTAIN");
        assertThatThrownBy(suite::readsItsSample)
                .hasMessageContaining("not ended")
                .hasStackTraceContaining("streams left open");
    }
}
