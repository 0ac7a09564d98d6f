# Fails a pull request whose garbage collection costs more for the same work than its base does.
# Copy this file to .github/workflows, put your own build and workload into the step "Run both sides", and set the
# repository variable PAUSELENS_REPOSITORY to the git URL of pauselens.
name: GC regression

on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/checkout@v4
        with:
          path: new
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21

      - name: Get pauselens
        env:
          REPOSITORY: ${{ vars.PAUSELENS_REPOSITORY }}
        run: |
          git clone --depth 1 -- "$REPOSITORY" pauselens
          pauselens/pauselens --version

      # The sides take turns, so that a busy spell of the machine hits both. Three runs each show what is noise.
      - name: Run both sides
        run: |
          for side in base new; do
            mvn --batch-mode --quiet --file "$side/pom.xml" -DskipTests package
            mkdir -p "logs/$side"
          done
          for round in 1 2 3; do
            for side in base new; do
              java -Xms1g -Xmx1g -XX:+UseG1GC "-Xlog:gc*,safepoint:file=logs/$side/$round.log:time,uptime,level,tags" \
                -jar "$side/target/workload.jar"
            done
          done

      - name: Compare
        shell: bash
        run: pauselens/pauselens diff --fail-on regression --format markdown logs/base logs/new | tee -a "$GITHUB_STEP_SUMMARY"
