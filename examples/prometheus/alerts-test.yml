# promtool test rules alerts-test.yml
rule_files:
  - alerts.yml

tests:
  - name: each alert fires for the JVM in trouble alone
    interval: 1m
    input_series:
      - { series: 'pauselens_runs_total{instance="ill"}', values: 1x30 }
      - { series: 'pauselens_stop_seconds_bucket{instance="ill",le="0.2"}', values: 0+20x30 }
      - { series: 'pauselens_stop_seconds_bucket{instance="ill",le="0.5"}', values: 0+40x30 }
      - { series: 'pauselens_stop_seconds_bucket{instance="ill",le="+Inf"}', values: 0+40x30 }
      - { series: 'pauselens_pause_seconds_sum{instance="ill",kind="Young"}', values: 0+10x30 }
      - { series: 'pauselens_pause_seconds_count{instance="ill",kind="Full"}', values: _x25 1x5 }
      - { series: 'pauselens_pause_marks_total{instance="ill",mark="Evacuation Failure"}', values: 1+1x30 }
      - { series: 'pauselens_stalled_seconds_total{instance="ill",kind="Pacing"}', values: 0+3x30 }
      - { series: 'pauselens_gc_cpu_seconds_total{instance="ill"}', values: 0+40x30 }
      - { series: 'pauselens_heap_after_bytes{instance="ill"}', values: 95x30 }
      - { series: 'pauselens_heap_max_bytes{instance="ill"}', values: 100x30 }
      - { series: 'up{instance="ill",job="pauselens"}', values: 0x30 }
      - { series: 'pauselens_runs_total{instance="well"}', values: 1x30 }
      - { series: 'pauselens_stop_seconds_bucket{instance="well",le="0.2"}', values: 0+40x30 }
      - { series: 'pauselens_stop_seconds_bucket{instance="well",le="+Inf"}', values: 0+40x30 }
      - { series: 'pauselens_pause_seconds_sum{instance="well",kind="Young"}', values: 0+1x30 }
      - { series: 'pauselens_pause_seconds_count{instance="well",kind="Full"}', values: 1x30 }
      - { series: 'pauselens_pause_marks_total{instance="well",mark="Pinned"}', values: 1+1x30 }
      - { series: 'pauselens_stalled_seconds_total{instance="well",kind="Pacing"}', values: 0+0.1x30 }
      - { series: 'pauselens_gc_cpu_seconds_total{instance="well"}', values: 0+2x30 }
      - { series: 'pauselens_heap_after_bytes{instance="well"}', values: 50x30 }
      - { series: 'pauselens_heap_max_bytes{instance="well"}', values: 100x30 }
      - { series: 'up{instance="well",job="pauselens"}', values: 1x30 }
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - { labels: '{instance="ill"}', value: 8 }
