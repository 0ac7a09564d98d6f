module com.example.rule {
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Rule with
            com.example.rule.BackToBack;
}
