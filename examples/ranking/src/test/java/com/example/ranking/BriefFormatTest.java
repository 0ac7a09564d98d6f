package com.example.ranking;

import org.pauselens.api.spi.ReportFormat;
import org.pauselens.testkit.ReportFormatContract;

class BriefFormatTest extends ReportFormatContract {
    @Override
    protected ReportFormat provider() {
        return new BriefFormat();
    }
}
