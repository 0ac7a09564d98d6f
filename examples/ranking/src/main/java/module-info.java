module com.example.ranking {
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Command with
            com.example.ranking.WorstCommand;
    provides org.pauselens.api.spi.ReportFormat with
            com.example.ranking.BriefFormat;
}
