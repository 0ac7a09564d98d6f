package com.example.alerts.sink;

import java.nio.file.Path;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.testkit.PhaseTimeSinkContract;

class AlertSinkTest extends PhaseTimeSinkContract {
    @Override
    protected PhaseTimeSink provider() {
        return new AlertSink();
    }

    @Override
    protected Options options(Path folder) {
        return Options.of("over", "1ms");
    }

    @Override
    protected boolean writesFiles() {
        return false;
    }
}
