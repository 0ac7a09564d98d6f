package com.example.grades;

import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.testkit.PhaseTimeSinkContract;

class GradeSinkTest extends PhaseTimeSinkContract {
    @Override
    protected PhaseTimeSink provider() {
        return new GradeSink();
    }
}
