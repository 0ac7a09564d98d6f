# The limits suit a service with a pause goal of 200 ms. A series appears with its first event, which increase() does
# not see; the clauses with "unless" catch that, for a watcher that was already being scraped.
groups:
  - name: pauselens
    rules:
      - alert: GcPausesLong
        expr: histogram_quantile(0.99, rate(pauselens_stop_seconds_bucket[10m])) > 0.2
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }}: one stop in a hundred takes more than 200 ms"
      - alert: GcOverheadHigh
        expr: sum without (kind) (rate(pauselens_pause_seconds_sum[5m])) > 0.1
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }}: paused for more than a tenth of the time"
      - alert: GcFullCollection
        expr: |
          increase(pauselens_pause_seconds_count{kind=~"Full|Degenerated GC.*"}[10m]) > 0
          or (
            pauselens_pause_seconds_count{kind=~"Full|Degenerated GC.*"}
            unless pauselens_pause_seconds_count offset 10m
            and ignoring (kind) pauselens_runs_total offset 10m
          )
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }}: a pause of the kind {{ $labels.kind }}"
      - alert: GcRanOutOfRoom
        expr: |
          increase(pauselens_pause_marks_total{mark=~".* (Failure|Failed)"}[10m]) > 0
          or (
            pauselens_pause_marks_total{mark=~".* (Failure|Failed)"}
            unless pauselens_pause_marks_total offset 10m
            and ignoring (mark) pauselens_runs_total offset 10m
          )
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }}: {{ $labels.mark }}"
      - alert: GcAllocationStalls
        expr: sum without (kind) (rate(pauselens_stalled_seconds_total[5m])) > 0.01
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }}: threads are stalled or paced"
      - alert: GcCpuHigh
        expr: rate(pauselens_gc_cpu_seconds_total[5m]) > 0.5
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }}: pauses alone keep more than half a core busy"
      - alert: GcHeapNearlyFull
        expr: min_over_time(pauselens_heap_after_bytes[15m]) / pauselens_heap_max_bytes > 0.9
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }}: collections leave the heap more than 90% full"
      - alert: GcWatcherDown
        expr: up{job="pauselens"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }}: the watcher does not answer; it ends with its JVM"
