package org.pauselens.sources.legacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.pauselens.sources.legacy.Logs.K;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Line;

/** Each form of record gives one pause, of the right kind and with the outermost duration. */
class PauseFormsTest {
    private static final String TIMES = " [Times: user=0.09 sys=0.01, real=0.05 secs] ";

    /** A tilde stands for a line end, SIZES for a space's sizes, and END for the outermost duration. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Young | | | | [GC SIZES END
            Young | | | | 7.001: [ParNew SIZES END
            Young | | | | 2.5e-006: [GC 2.5e-006: [DefNew: SIZES, 0.0100000 secs] SIZES END
            Full | | | | [Full GC[Unloading class a.B]~[Unloading class a.C]~ SIZES END
            Full | System.gc() | | | 7.001: [Full GC (System) SIZES END
            Young | Allocation Failure | | | [GC (Allocation Failure) , 0.0456789 secs]
            Young | Allocation Failure | Promotion Failed | | [GC (Allocation Failure) -- SIZES END
            Young | | Promotion Failed | Parallel | 7.001: [GC-- [PSYoungGen: SIZES] SIZES END
            Young | Allocation Failure | Promotion Failed | Parallel | [GC (Allocation Failure) ~Desired survivor size 8 bytes, new threshold 1 (max 15)~--[PSYoungGen: SIZES] SIZES END
            Young | | | Parallel | [GCAdaptiveSizePolicy::compute_survivor_space_size_and_thresh:  survived: 8  promoted: 0  overflow: false~AdaptiveSizeStop: collection: 1 ~ [PSYoungGen: SIZES] SIZES END
            Full | Heap Dump Initiated GC | | Parallel | [Full GC (Heap Dump Initiated GC) [PSYoungGen: SIZES] [PSOldGen: SIZES] SIZES [PSPermGen: SIZES] END
            Full | Ergonomics | | Parallel | [pre compact{Heap before GC invocations=2 (full 1):~, 0.0000100 secs]~[Full GC (Ergonomics) [marking phase[par mark, 0.0100000 secs]~, 0.0200000 secs]~[PSYoungGen: SIZES] [ParOldGen: SIZES] SIZES, [Metaspace: SIZES] END
            Full | | | Parallel | [Full GC [PSYoungGen: SIZES] [ParOldGen: SIZES] SIZES [PSPermGen: SIZES]      GC time would exceed GCTimeLimit of 98%~END
            Full | | Promotion Failed;Includes Young | Serial | 7.001: [GC 7.001: [DefNew (promotion failed) : SIZES, 0.0100000 secs]7.011: [Tenured[Unloading class a.B]~: SIZES, 0.0300000 secs] SIZES, [Perm : SIZES] END
            Full | | Includes Young | Serial | 7.001: [GC7.001: [ParNew: SIZES, 0.0000100 secs]7.001: [Tenured: SIZES, 0.0300000 secs] SIZES END
            Young | | | | 7.001: [Full GC 7.001: [ParNew: SIZES, 0.0100000 secs] SIZES END
            Young | | | | 7.001: [GC 7.001: [ASParNew: SIZES, 0.0100000 secs] SIZES icms_dc=12 END
            Young | | | | 7.001: [GC {Heap before gc invocations=3:~ par new generation   total 90K, used 80K [0x10, 0x20, 0x30)~7.001: [ParNew: SIZES, 0.0100000 secs] SIZESHeap after gc invocations=4:~  eden space 80K,   0% used [0x10, 0x10, 0x20)~} END
            Full | | Concurrent Mode Interrupted | CMS | 7.001: [Full GC 7.001: [CMS7.002: [CMS-concurrent-mark: 0.100/0.200 secs] [Times: user=1.00 sys=0.00, real=0.20 secs] ~ (concurrent mode interrupted): SIZES, 0.0300000 secs] SIZES, [CMS Perm : SIZES] END
            Full | | Concurrent Mode Failure;Includes Young | CMS | 7.001: [GC 7.001: [ParNew: SIZES, 0.0000100 secs]7.001: [CMSbailing out to foreground collection~7.002: [CMS-concurrent-mark: 0.100/0.200 secs]~ (concurrent mode failure)[YG occupancy: 9 K (90 K)]7.003: [Rescan (parallel) , 0.0010000 secs]7.004: [weak refs processing, 0.0010000 secs]: SIZES, 0.0300000 secs] SIZES END
            Full | | Promotion Failed;Includes Young | CMS | 7.001: [GC 7.001: [ParNew (0: promotion failure size = 2)  (promotion failed): SIZES, 0.0100000 secs]7.011: [CMSCMS: Large block 0x00000007~: SIZES, 0.0300000 secs] SIZESAfter GC:~Statistics for BinaryTreeDictionary:~------------------------------------~END
            Full | | | CMS | 7.001: [Full GC 7.001: [Class Histogram: ~   1:   20   640  [C~   2:   10   320  [[Ljava.lang.String;~Total   30   960~, 0.0100000 secs]7.011: [CMS: SIZES, 0.0300000 secs] SIZES END
            Young | | | CMS | 7.000: [Preclean FinalReferences7.001: [GC 7.001: [ParNew: SIZES, 0.0100000 secs] SIZES END~, 0.0600000 secs]7.060: [CMS-concurrent-preclean: 0.010/0.060 secs]
            Young | | | CMS | 7.001: [GC 7.001: [ParNew CMS: abort preclean due to time 7.002: [CMS-concurrent-abortable-preclean: 0.100/5.000 secs] [Times: user=1.00 sys=0.00, real=5.00 secs] ~: SIZES, 0.0100000 secs] SIZES END
            Initial Mark | | | CMS | 7.001: [GC (CMS Initial Mark) [1 CMS-initial-mark: 30K(90K)] 40K(200K) END
            Full | | Concurrent Mode Failure | CMS | 7.000: [Preclean FinalReferences7.001: [Full GC 7.001: [CMS, 0.0020000 secs]7.002: [Preclean PhantomReferences, 0.0000100 secs]~ (concurrent mode failure): SIZES, 0.0300000 secs] SIZES END
            Initial Mark | | | CMS | 7.001: [GC 40K(200K) END
            Remark | | | CMS | 7.001: [GC (CMS Final Remark)  40K(200K) END
            Remark | | Includes Young | CMS | [GC [GC SIZES, 0.0100000 secs]~ 40K(200K) END
            Remark | | Includes Young | CMS | 7.001: [GC[YG occupancy: 9 K (90 K)]7.001: [Full GC 7.001: [ParNew: SIZES, 0.0100000 secs] SIZES, 0.0110000 secs] [Times: user=1.00 sys=0.00, real=0.01 secs] ~7.012: [Rescan (parallel) , 0.0100000 secs] [1 CMS-remark: 30K(90K)] 40K(200K) END
            Remark | | Includes Young | CMS | 7.001: [GC[YG occupancy: 9 K (90 K)]7.001: [ParNew: SIZES, 0.0100000 secs]7.012: [Rescan (parallel) , 0.0100000 secs] [1 CMS-remark: 30K(90K)] 40K(200K) END
            Young (Normal) | | | G1 | 7.001: [GC pause (young) SIZES END
            Young (Mixed) | | Evacuation Failure | G1 | 7.001: [GC pause (partial) (to-space overflow) END
            Young (Mixed) | G1 Evacuation Pause | Evacuation Failure | G1 | 7.001: [GC pause (G1 Evacuation Pause) (mixed) 7.001: [G1Ergonomics (Heap Sizing) expand the heap, attempted: 8 bytes]~-- SIZES END
            Young (Concurrent Start) | System.gc() | | G1 | 7.001: [GC pause (System.gc()) (young)7.002: [GC concurrent-mark-end, 0.5000000 sec]~ (initial-mark) END
            Full | Metadata GC Threshold | | G1 | 7.0007.001: : [Full GC (Metadata GC Threshold) [GC concurrent-root-region-scan-start]~7.002: [GC concurrent-root-region-scan-end, 0.0010000 secs]~ SIZES END
            Remark | | | G1 | 7.001: [GC remark 7.001: [GC ref-proc7.001: [SoftReference, 0 refs, 0.0000100 secs], 0.0010000 secs] 7.002: [Unloading[Unloading class a.B 0x07]~, 0.0100000 secs] END
            Remark | | | G1 | 7.001: [GC remark 7.001: [A Later Phase~, 0.0100000 secs] END
            Cleanup | | | G1 | 7.001: [GC cleanup 7.002: [GC concurrent-string-deduplication, 8.0K->0.0B(8.0K), avg 90.0%, 0.0001000 secs]~SIZES END
            Init Mark | | | Shenandoah | 7.001: [Pause Init Mark (process weakrefs) (unload classes), 45.6789 ms]
            Final Update Refs | | | Shenandoah | [Pause Final Update Refs, start]~    Using 2 of 4 workers for final reference update~[Pause Final Update Refs, 45.6789 ms]
            Degenerated GC | Outside of Cycle | | Shenandoah | 7.001: [Pause Degenerated GC (Outside of Cycle) SIZES, 45.6789 ms]
            Full | | | Shenandoah | 7.001: [Pause Full SIZES, 45.6789 ms], [Metaspace: SIZES]
            """)
    void readsTheForm(String kind, String cause, String marks, String collector, String form) {
        String log =
                form.replace("~", "\n").replace("SIZES", "80K->20K(200K)").replace("END", ", 0.0456789 secs]" + TIMES);
        for (String spelling : List.of(log, log.replaceAll("(\\d)\\.(\\d)", "$1,$2"))) {
            Pause pause = Logs.pause(spelling);

            assertThat(pause.kind()).isEqualTo(kind);
            assertThat(pause.durationNanos()).isEqualTo(45_678_900);
            assertThat(pause.cause()).isEqualTo(Optional.ofNullable(cause));
            assertThat(String.join(";", pause.marks())).isEqualTo(marks == null ? "" : marks);
            assertThat(pause.cpu().map(CpuTimes::userNanos))
                    .isEqualTo(form.contains("END") ? Optional.of(90_000_000L) : Optional.empty());
            assertThat(Logs.run(spelling).run().collector()).isEqualTo(Optional.ofNullable(collector));
            assertThat(spelling.lines().map(Line::of)).anyMatch(LegacyParser::recognises);
        }
    }

    @Test
    void theOtherGenerationIsTheRestOfTheHeap() {
        Pause pause = Logs.pause("[GC [PSYoungGen: 800K->100K(900K)] 1800K->1300K(4900K), 0.0100000 secs]");

        assertThat(pause.heap()).contains(Occupancy.of(1800 * K, 1300 * K, 4900 * K));
        assertThat(pause.spaces())
                .containsOnly(
                        entry("Young", Occupancy.of(800 * K, 100 * K, 900 * K)),
                        entry("Old", Occupancy.of(1000 * K, 1200 * K, 4000 * K)));
    }

    @Test
    void aYoungCollectionThatBecameFullHasTheSizesOfItsTwoEnds() {
        Pause pause = Logs.pause(
                "[GC [DefNew: 800K->900K(900K), 0.0100000 secs][Tenured: 3900K->2000K(4000K), 0.0300000 secs]"
                        + " 4500K->2010K(4900K), [Metaspace: 70K->60K(1056768K)], 0.0410000 secs]");

        assertThat(pause.spaces())
                .containsOnly(
                        entry("Young", Occupancy.of(800 * K, 10 * K, 900 * K)),
                        entry("Old", Occupancy.of(3700 * K, 2000 * K, 4000 * K)),
                        entry("Metaspace", Occupancy.of(70 * K, 60 * K)));
        assertThat(pause.phases())
                .containsExactly(Phase.serial("DefNew", 10_000_000), Phase.serial("Tenured", 30_000_000));
    }

    @Test
    void aRemarkHasItsPhasesWithTheirReferenceCounts() {
        Pause pause = Logs.pause("""
                #4: [GC (CMS Final Remark) [YG occupancy: 10 K (90 K)][Rescan (parallel)  (Survivor:0chunks) Finished young gen rescan work in 0th thread: 0.001 sec
                , 0.0020000 secs][weak refs processing[PhantomReference, 3 refs, 4 refs, 0.0010000 secs], 0.0030000 secs][1 CMS-remark: 30K(110K)] 40K(200K), 0.0060000 secs]
                """);

        assertThat(pause.id()).hasValue(4);
        assertThat(pause.phases()).extracting(Phase::name).containsExactly("Rescan (parallel)", "weak refs processing");
        assertThat(Logs.phase(pause.phases(), "weak refs processing", "PhantomReference")
                        .items())
                .containsExactly(WorkItem.of("refs", 7));
    }

    @Test
    void bareCmsMarksAlternateUntilAFullCollection() {
        String mark = "[GC 40K(200K), 0.0010000 secs]\n";
        String young = "[GC 80K->20K(200K), 0.0010000 secs]\n";

        assertThat(Logs.run(mark + young + mark + mark + young.replace("GC", "Full GC") + mark)
                        .pauses())
                .extracting(Pause::kind)
                .containsExactly("Initial Mark", "Young", "Remark", "Initial Mark", "Full", "Initial Mark");
    }

    @Test
    void anAgeTableLeavesOutEmptyAges() {
        Ages ages = Logs.pause("""
                [GC [ParNew
                Desired survivor size 4096 bytes, new threshold 3 (max 6)
                - age   1:       1000 bytes,       1000 total
                - age   3:       3500 bytes,       4500 total
                : 80K->5K(90K), 0.0010000 secs] 80K->20K(200K), 0.0020000 secs]
                """).ages().orElseThrow();

        assertThat(ages)
                .isEqualTo(Ages.builder()
                        .desiredSurvivorBytes(4096)
                        .threshold(3)
                        .maxThreshold(6)
                        .bytesByAge(List.of(0L, 1000L, 0L, 3500L))
                        .build());
    }

    @Test
    void parallelHasAThresholdAndNoTable() {
        Ages ages = Logs.pause("""
                [GC
                Desired survivor size 4096 bytes, new threshold 7 (max 15)
                 [PSYoungGen: 80K->5K(90K)] 80K->20K(200K), 0.0020000 secs]
                """).ages().orElseThrow();

        assertThat(ages.threshold()).hasValue(7);
        assertThat(ages.bytesByAge()).isEmpty();
    }

    @Test
    void theSizesOfPromotionBuffersHideNoHeap() {
        Pause pause = Logs.pause("1.000: [GC 1.000: [ParNew (plab_sz = 395  desired_plab_sz = 395) : 100K->10K(200K),"
                + " 0.0100000 secs] 300K->210K(900K) icms_dc=5 , 0.0200000 secs]\n");

        assertThat(pause.heap()).contains(Occupancy.of(300 << 10, 210 << 10, 900 << 10));
    }
}
