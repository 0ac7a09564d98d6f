module com.example.bursts {
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Section with
            com.example.bursts.BurstsSection;
}
