# Scrapes "pauselens watch --prometheus 9464 PID". Add a target for each JVM.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: pauselens
    static_configs:
      - targets: ["127.0.0.1:9464"]
